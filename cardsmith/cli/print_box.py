"""`cardsmith print board`, `values`, `pieces`, `rules`, `proof` and `calibration`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardsmith.cli.options import DEFAULT_DECK, Cards, DeckArgument, Json, example
from cardsmith.cli.output import progress_bar, show_json
from cardsmith.cli.print_cards import Cmyk, Flip, FontFiles, Paper, StyleName, show_printed
from cardsmith.deck.errors import UsageError

if TYPE_CHECKING:
    from cardsmith.api.printed import Printed

Output = Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The PDF to write.")]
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
Puzzle = Annotated[
    str | None,
    typer.Option("--puzzle", metavar="NAME|FILE", help="The puzzle: uk, hexagon, or a shape file."),
]


def add_commands(app: typer.Typer) -> None:
    for name, command, help_, other in (
        (
            "board",
            _part_command("board"),
            "Make the board, at its true size.",
            "--game maailmatrivia --layout press --cmyk",
        ),
        ("values", _part_command("values"), "Make MooT's Card Values sheet.", "--game moot"),
        ("pieces", pieces_command, None, "--puzzle hexagon"),
        ("rules", _part_command("rules"), "Make the rules, on one page.", "--game moot"),
        ("proof", proof_command, None, "questions.xlsx --cards 1-50"),
        ("calibration", calibration_command, None, "--paper letter --flip short"),
    ):
        epilog = example(f"print {name}", f"print {name} {other}")
        app.command(name, help=help_, epilog=epilog)(command)


def _part_command(name: str) -> Callable[..., None]:
    default = Path(f"{name}.pdf")

    def command(
        deck: DeckArgument = DEFAULT_DECK,
        output: Output = default,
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

    return command


def pieces_command(
    deck: DeckArgument = DEFAULT_DECK,
    output: Output = Path("pieces.pdf"),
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
    output: Output = Path("proof.pdf"),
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
    output: Output = Path("calibration.pdf"),
    paper: Paper = None,
    flip: Flip = "long",
    back_offset: Annotated[
        str | None,
        typer.Option("--back-offset", metavar="X,Y", help="Try out an offset that you have read."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Make a two-sided sheet that shows your printer's --back-offset."""
    from cardsmith.api.print_box import print_calibration

    printed = print_calibration(output, paper=paper, flip=flip, back_offset=back_offset)
    _report(printed, as_json)


def _run(name: str, as_json: bool, **options: Any) -> None:
    """The commands' parameters have the names of the API's."""
    from cardsmith.api import print_box

    options["fonts"] = options["fonts"] or []
    with progress_bar() as progress:
        printed = getattr(print_box, f"print_{name}")(progress=progress, **options)
    _report(printed, as_json)


def _report(printed: "Printed", as_json: bool) -> None:
    if as_json:
        show_json(printed.to_json())
    else:
        show_printed(printed, None)
