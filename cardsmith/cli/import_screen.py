"""An import on the terminal: what was read, what was found, and the deck."""

from cardsmith.api.importing import Imported
from cardsmith.cli.options import DEFAULT_DECK
from cardsmith.cli.output import say, show_findings
from cardsmith.deck.phrases import counted, listed, quoted
from cardsmith.deck.selection import number_runs
from cardsmith.games.load import game_of
from cardsmith.ingest.changes import Changes

_MOST_LINES = 8


def show_import(imported: Imported, name_files: bool) -> None:
    _show_reading(imported)
    if imported.findings:
        say()
        show_findings(imported.findings, name_files=name_files)
    say()
    _show_deck(imported)


def _show_reading(imported: Imported) -> None:
    names = {"group": game_of(imported.deck).group_noun}
    for file, read_as in imported.read_as.items():
        say(f"Read {file} ({read_as})", bold=True)
        lines = []
        for table in (table for table in imported.tables if table.file == file):
            header = f"header in row {table.header_row}" if table.header_row else "no header"
            columns = ", ".join(
                f"{names.get(field, field)} {'in' if place.isupper() else 'from'} {place}"
                for field, place in table.columns.items()
            )
            sheet = f"Sheet {quoted(table.sheet)}: " if table.sheet else ""
            lines.append(f"{sheet}{counted(table.questions, 'question')}; {header}; {columns}.")
        _show_capped(lines)
    if imported.passed_over:
        say("Passed over", bold=True)
        _show_capped(list(imported.passed_over))


def _show_capped(lines: list[str]) -> None:
    shown = lines if len(lines) <= _MOST_LINES + 1 else lines[:_MOST_LINES]
    for line in shown:
        say(line, indent=2)
    if len(lines) > len(shown):
        say(f"And {len(lines) - len(shown):,} more. --json lists them all.", indent=2)


def _show_deck(imported: Imported) -> None:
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
    left_out = [f"{counted(imported.drafts, 'row')} marked as draft or cut"] * bool(imported.drafts)
    left_out += [f"{counted(imported.skipped, 'row')} with errors"] * bool(imported.skipped)
    if left_out:
        say(f"Left out: {listed(left_out)}.", indent=2)
    if imported.changes:
        _show_changes(imported.changes)
    if deck.cards:
        name = "" if imported.file == DEFAULT_DECK else f" {imported.file}"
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
    for heading, numbers in cards.items():
        if numbers:
            say(f"{heading}: {listed(number_runs(numbers), most=12)}.", indent=2)
