"""An import on the terminal: what was read, what was found, and the deck."""

from cardsmith.cli.output import question_and_answer, say, show_findings
from cardsmith.games.load import game_of
from cardsmith.ingest.changes import Changes
from cardsmith.model.deck import BETWEEN_ANSWERS, Deck
from cardsmith.project.decks import DECK_FILE
from cardsmith.project.importing import Imported
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import counted, listed, number_runs, quoted

_MOST_LINES = 3
# Notes that say how the file was read, which the first question shows well enough.
_DETAILS = ("quiz", "columns-guessed", "filled-down", "passed-over", "hidden-columns", "choices")


def show_import(imported: Imported, verbose: bool) -> None:
    _show_reading(imported, verbose)
    shown = [
        f for f in imported.findings if verbose or f.severity != "info" or f.kind not in _DETAILS
    ]
    if any(finding.kind == "few-cards" for finding in shown) and not verbose:
        shown = [finding for finding in shown if finding.kind != "spares"]
    if shown:
        say()
        show_findings(shown, False, len(imported.read_as) > 1, None if verbose else 3, "--verbose")
    say()
    _show_deck(imported, verbose)


def _show_reading(imported: Imported, verbose: bool) -> None:
    names = {"group": game_of(imported.deck).group_noun}
    if not verbose:
        sheets = [
            quoted(t.sheet) for t in imported.tables if t.sheet and len(imported.read_as) == 1
        ]
        sheets = list(dict.fromkeys(sheets))
        where = f" (sheet{'s' * (len(sheets) > 1)} {listed(sheets, most=6)})" if sheets else ""
        count = counted(len(imported.deck.questions), "question")
        say(f"Read {count} from {listed(imported.read_as, most=6)}{where}.", bold=True)
    for file, read_as in imported.read_as.items() if verbose else ():
        say(f"Read {file} ({read_as})", bold=True)
        for table in (table for table in imported.tables if table.file == file):
            header = f"header in row {table.header_row}" if table.header_row else "no header row"
            header = (
                header
                if table.layout == "rows"
                else sentence(f"ingest.layout_{table.layout}").lower()
            )
            columns = ", ".join(
                f"{names.get(field, field)} {'from' if place[0].islower() else 'in'} {place}"
                for field, place in table.columns.items()
            )
            sheet = f"Sheet {quoted(table.sheet)}: " if table.sheet else ""
            say(f"{sheet}{counted(table.questions, 'question')}; {header}; {columns}.", indent=2)
    first = imported.deck.questions[0]
    asked, answer = (
        f"{text} [{picture.name}]".strip() if picture else text
        for text, picture in ((first.question, first.picture), (first.answer, first.answer_picture))
    )
    say(f"First: {question_and_answer(asked, answer)}", indent=2)
    if wrong := [
        quoted(choice, 20)
        for choice in first.choices
        if choice not in (*first.answer.split(BETWEEN_ANSWERS), first.answer)
    ]:
        say(f"Other choices: {listed(wrong, most=3)}", indent=9)
    passed = list(imported.passed_over)
    lines = sum(f.kind == "passed-over" and f.severity == "info" for f in imported.findings)
    passed += [f"{counted(lines, 'line')} outside the questions."] * (lines > 0 and not verbose)
    passed.sort(key=lambda line: " not read" not in line and "no questions" not in line)
    for line in passed if verbose or len(passed) <= _MOST_LINES else passed[: _MOST_LINES - 1]:
        say(f"Passed over: {line}", indent=2)
    if len(passed) > _MOST_LINES and not verbose:
        say(
            f"Passed over: {len(passed) - _MOST_LINES + 1:,} more things. --verbose lists them.",
            indent=2,
        )


def _show_deck(imported: Imported, verbose: bool) -> None:
    deck, game = imported.deck, game_of(imported.deck)
    held = sum(len(card.questions) for card in deck.withheld)
    unused = {"spare": len(deck.spares) - held, "on withheld cards": held}
    spare = ", ".join(f"{count:,} {state}" for state, count in unused.items() if count)
    spare = spare and f" ({spare})"
    say(
        f"Wrote {imported.file}: {game.title}, {counted(len(deck.questions), 'question')}{spare}, "
        f"{counted(len(deck.cards), 'card')}.",
        "green",
        bold=True,
    )
    if counts := imported.counts:
        say(", ".join(f"{g.label} {counts[g.key]:,}" for g in game.groups) + ".", indent=2)
    if folder := imported.picture_folder:
        pictures = counted(imported.pictures, "picture")
        say(f"The folder {folder} holds its {pictures}. Keep it beside the deck.", indent=2)
    left_out = [f"{counted(imported.drafts, 'row')} marked as draft or cut"] * bool(imported.drafts)
    left_out += [f"{counted(imported.skipped, 'row')} with errors"] * bool(imported.skipped)
    if left_out:
        say(f"Left out: {listed(left_out)}.", indent=2)
    if imported.changes:
        _show_changes(imported.changes)
        if verbose:
            _show_wording(imported.changes, deck, game.group_noun)
        elif imported.changes.changed:
            say("With --verbose, an import shows the old and new wording.", indent=2)
    if deck.cards:
        name = "" if str(imported.file) == DECK_FILE else f" {imported.file}"
        say(f"Next: cardsmith audit{name}, or cardsmith print deck{name}", indent=2)


def _show_changes(changes: Changes) -> None:
    questions = {"added": changes.added, "changed": changes.changed, "removed": changes.removed}
    cards = {
        "New cards": changes.new_cards,
        "Changed cards": changes.changed_cards,
        "Cards withheld, to take out of the box": changes.removed_cards,
    }
    if any(questions.values()):
        parts = [
            f"{len(ids):,} {verb}" + (f" ({listed(ids, most=3)})" if ids else "")
            for verb, ids in questions.items()
        ]
        say(f"Since the last import: {', '.join(parts)}.", indent=2)
    else:
        say("Since the last import: no question added, changed or removed.", indent=2)
    if changes.recounted:
        say(f"New playtest counts for {counted(len(changes.recounted), 'question')}.", indent=2)
    for heading, numbers in cards.items():
        if numbers:
            say(f"{heading}: {listed(number_runs(numbers), most=12)}.", indent=2)


def _show_wording(changes: Changes, deck: Deck, group_noun: str) -> None:
    for change in changes.wording:
        q, name = deck.by_id.get(change.id), change.field.replace("_", " ")
        cell = f" ({q.origin.locate(change.field).cell})" if q and q.origin else ""
        say(f"{change.id}{cell}, {group_noun if name == 'group' else name}", bold=True, indent=2)
        for sign, text, colour in (("-", change.before, "red"), ("+", change.after, "green")):
            if text:
                say(f"{sign} {text.replace(chr(10), '↵')}", colour, indent=4)
