"""`cardsmith import`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardsmith.cli.options import DEFAULT_DECK, Json, example
from cardsmith.cli.output import progress_bar, say, show_findings, show_json
from cardsmith.deck.errors import CardsmithError, UsageError
from cardsmith.deck.phrases import counted, listed, quoted
from cardsmith.deck.selection import number_ranges
from cardsmith.games.load import game_of

if TYPE_CHECKING:
    from cardsmith.api.importing import Imported
    from cardsmith.ingest.changes import Changes

_MOST_LINES = 8


def add_commands(app: typer.Typer) -> None:
    epilog = example(
        "import questions.xlsx",
        "import quiz.csv --map question=B --map answer=Solution",
        "import questions.xlsx --results results-*.csv",
    )
    app.command("import", epilog=epilog)(import_files)


def import_files(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="xlsx, xlsm, xls, ods, csv, tsv or Anki text."),
    ],
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="DECK", help="The deck to write or update.")
    ] = DEFAULT_DECK,
    game: Annotated[
        str | None,
        typer.Option(
            "--game",
            metavar="GAME",
            help="moot, maailmatrivia, quiz or your own FILE.toml. Usually told from the data.",
        ),
    ] = None,
    title: Annotated[
        str | None, typer.Option("--title", metavar="TEXT", help="The deck's name, as printed.")
    ] = None,
    sheet: Annotated[
        list[str] | None,
        typer.Option("--sheet", metavar="NAME", help="Read only this sheet. May be repeated."),
    ] = None,
    columns: Annotated[
        list[str] | None,
        typer.Option(
            "--map",
            metavar="FIELD=COLUMN",
            help="Say which column holds a field, by header or letter. May be repeated.",
        ),
    ] = None,
    category: Annotated[
        list[str] | None,
        typer.Option(
            "--category", metavar="OLD=NEW", help="Read one category as another. May be repeated."
        ),
    ] = None,
    results: Annotated[
        list[Path] | None,
        typer.Option("--results", metavar="FILE", help="Add playtesters' results files."),
    ] = None,
    redeal: Annotated[
        bool, typer.Option("--redeal", help="Deal and number the cards afresh.")
    ] = False,
    replace: Annotated[
        bool,
        typer.Option(
            "--replace",
            help="Allow another game or the loss of most questions, and forget earlier options.",
        ),
    ] = False,
    skip_invalid: Annotated[
        bool | None,
        typer.Option(
            "--skip-invalid/--no-skip-invalid",
            help="Leave out rows with errors, and import the rest.",
            show_default=False,
        ),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Treat warnings as errors.")] = False,
    as_json: Json = False,
) -> None:
    """Check a spreadsheet and store it as a deck."""
    from cardsmith.api.importing import import_deck

    several = len(files) > 1
    with _files_named(several and not as_json), progress_bar() as progress:
        imported = import_deck(
            files,
            output,
            game=game,
            title=title,
            sheets=sheet or (),
            columns=_pairs(columns, "--map", "question=B"),
            categories=_pairs(category, "--category", "Science=Nature"),
            results=results or (),
            redeal=redeal,
            replace=replace,
            skip_invalid=skip_invalid,
            strict=strict,
            progress=progress,
        )
    if as_json:
        show_json(imported.to_json())
        return
    _show_reading(imported)
    if imported.findings:
        say()
        show_findings(imported.findings, name_files=several)
    say()
    _show_deck(imported)


@contextmanager
def _files_named(wanted: bool) -> Iterator[None]:
    """Among several files, a refusal must say which one each cell is in."""
    try:
        yield
    except CardsmithError as error:
        if wanted:
            show_findings(error.findings, err=True, name_files=True)
            error.findings = ()
        raise


def _pairs(values: list[str] | None, option: str, sample: str) -> dict[str, str]:
    pairs = {}
    for value in values or ():
        left, equals, right = (part.strip() for part in value.partition("="))
        if not left or not equals:
            raise UsageError(
                f"{option} cannot be {quoted(value)}. Write it like {option} {sample}."
            )
        pairs[left] = right
    return pairs


def _show_reading(imported: "Imported") -> None:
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


def _show_deck(imported: "Imported") -> None:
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


def _show_changes(changes: "Changes") -> None:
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
            say(f"{heading}: {listed(number_ranges(numbers).split(','), most=12)}.", indent=2)
