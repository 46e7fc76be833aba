"""`cardsmith print board`, `values`, `pieces`, `rules`, `proof` and `calibration`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from cardsmith.cli.options import (
    DEFAULT_DECK,
    Cards,
    Cmyk,
    DeckArgument,
    Flip,
    FontFiles,
    Json,
    Paper,
    PdfFile,
    Puzzle,
    StyleName,
    example,
)
from cardsmith.cli.output import progress_bar
from cardsmith.cli.print_screen import show_printed
from cardsmith.model.errors import UsageError

Layout = Annotated[
    str | None,
    typer.Option(
        "--layout",
        metavar="tiles|press",
        help="For home paper (the default; also called home), or with bleed for a print shop.",
    ),
]
Bleed = Annotated[
    str | None,
    typer.Option(
        "--bleed", metavar="MM", help="Colour beyond the cut; implies press.  [default there: 3]"
    ),
]
GameName = Annotated[
    str | None,
    typer.Option("--game", metavar="moot|maailmatrivia|FILE.toml", help="In place of a deck."),
]


def add_commands(app: typer.Typer) -> None:
    def add(name: str, command: Callable[..., None], options: str) -> None:
        app.command(name, epilog=example(f"print {name}", f"print {name} {options}"))(command)

    board = _part_command("board", "Make the board, at its true size.")
    add("board", board, "--game maailmatrivia --layout press --cmyk")
    add("values", _part_command("values", "Make MooT's Card Values sheet."), "--game moot")
    add("pieces", pieces_command, "--puzzle hexagon")
    add("rules", _part_command("rules", "Make the rules, on one page."), "--game moot")
    add("proof", proof_command, "questions.xlsx --cards 1-50")
    add("calibration", calibration_command, "--paper letter --flip short")


def _part_command(name: str, help_: str) -> Callable[..., None]:
    default = Path(f"{name}.pdf")

    def command(
        deck: DeckArgument = DEFAULT_DECK,
        output: PdfFile = default,
        game: GameName = None,
        paper: Paper = None,
        layout: Layout = None,
        bleed: Bleed = None,
        cmyk: Cmyk = False,
        style: StyleName = "colour",
        fonts: FontFiles = None,
        as_json: Json = False,
    ) -> None:
        options = {key: value for key, value in locals().items() if key != "name"}
        _run(name, **options)

    command.__doc__ = help_
    return command


def pieces_command(
    deck: DeckArgument = DEFAULT_DECK,
    output: PdfFile = Path("pieces.pdf"),
    game: GameName = None,
    puzzle: Puzzle = None,
    paper: Paper = None,
    layout: Layout = None,
    bleed: Bleed = None,
    cmyk: Cmyk = False,
    style: StyleName = "colour",
    fonts: FontFiles = None,
    as_json: Json = False,
) -> None:
    """Make the things to cut out: markers, or tokens and puzzles."""
    _run("pieces", **locals())


def proof_command(
    deck: DeckArgument = DEFAULT_DECK,
    output: PdfFile = Path("proof.pdf"),
    cards: Cards = None,
    game: Annotated[str | None, typer.Option("--game", hidden=True)] = None,
    paper: Paper = None,
    layout: Layout = None,
    bleed: Bleed = None,
    cmyk: Cmyk = False,
    style: StyleName = "colour",
    fonts: FontFiles = None,
    as_json: Json = False,
) -> None:
    """List every question beside its answer, card and cell, for proofreading."""
    options = dict(locals())
    if options.pop("game") is not None:
        raise UsageError(
            "A proof lists a deck's questions, so --game cannot stand in its place. "
            "Name a deck or a spreadsheet, and leave --game out."
        )
    _run("proof", **options)


def calibration_command(
    output: PdfFile = Path("calibration.pdf"),
    paper: Paper = None,
    flip: Flip = "long",
    back_offset: Annotated[
        str | None,
        typer.Option("--back-offset", metavar="X,Y", help="Try out an offset that you have read."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Make a two-sided sheet that shows your printer's --back-offset."""
    from cardsmith.project.print_box import print_calibration

    printed = print_calibration(output, paper=paper, flip=flip, back_offset=back_offset)
    show_printed(printed, as_json)


def _run(name: str, as_json: bool, **options: Any) -> None:
    """The commands' parameters have the names of the API's."""
    from cardsmith.project import print_box

    options["fonts"] = options["fonts"] or []
    with progress_bar() as progress:
        printed = getattr(print_box, f"print_{name}")(progress=progress, **options)
    show_printed(printed, as_json)
