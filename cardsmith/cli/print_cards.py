"""`cardsmith print deck` and `cardsmith print all`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from cardsmith.cli.options import (
    DEFAULT_DECK,
    Cards,
    CardSize,
    Cmyk,
    DeckArgument,
    Flip,
    FontFiles,
    Json,
    Paper,
    PdfFile,
    Puzzle,
    SkipUnfit,
    StyleName,
    example,
    option,
)
from cardsmith.cli.output import progress_bar
from cardsmith.cli.print_screen import show_printed
from cardsmith.project.printed import Printed

Layout = Annotated[
    str,
    option(
        "--layout",
        "duplex|fold|press",
        "Two-sided sheets, front beside back for folding, or one face a page for a print shop.",
    ),
]
BackOffset = Annotated[
    str | None,
    option("--back-offset", "X,Y", "Move the backs right and down, in mm. See print calibration."),
]
Bleed = Annotated[
    str | None, option("--bleed", "MM", "Colour beyond the cut.  [default: 3 for press, else 0]")
]
Sides = Annotated[
    str, option("--sides", "both|fronts|backs", "One side only, for a printer without duplex.")
]
Since = Annotated[
    Path | None,
    option("--since", "OLD_DECK", "Only the cards changed since, say, deck.printed.json."),
]
Strict = Annotated[bool, option("--strict", None, "Print nothing while the audit has warnings.")]
Watch = Annotated[bool, option("--watch", None, "Print again on each save, until Ctrl-C.")]


def add_commands(app: typer.Typer) -> None:
    epilog = example(
        "print deck",
        "print deck questions.xlsx --paper letter",
        "print deck --since deck.printed.json",
    )
    app.command("deck", epilog=epilog)(deck_command)
    epilog = example("print all questions.xlsx", "print all --layout press --cmyk -o for-the-shop")
    app.command("all", epilog=epilog)(all_command)


def deck_command(
    deck: DeckArgument = DEFAULT_DECK,
    output: PdfFile = Path("deck.pdf"),
    paper: Paper = None,
    size: CardSize = "poker",
    layout: Layout = "duplex",
    flip: Flip = "long",
    back_offset: BackOffset = None,
    bleed: Bleed = None,
    cmyk: Cmyk = False,
    sides: Sides = "both",
    cards: Cards = None,
    since: Since = None,
    style: StyleName = "colour",
    fonts: FontFiles = None,
    skip_unfit: SkipUnfit = False,
    strict: Strict = False,
    watch: Watch = False,
    as_json: Json = False,
) -> None:
    """Make a PDF of the cards: questions on the fronts, answers on the backs."""
    options = dict(locals())
    from cardsmith.project.print_cards import print_deck

    _run(print_deck, **options)


def all_command(
    deck: DeckArgument = DEFAULT_DECK,
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="FOLDER", help="The folder for the PDFs.")
    ] = Path("box"),
    paper: Paper = None,
    size: CardSize = "poker",
    layout: Layout = "duplex",
    flip: Flip = "long",
    back_offset: BackOffset = None,
    bleed: Bleed = None,
    cmyk: Cmyk = False,
    sides: Sides = "both",
    cards: Cards = None,
    since: Since = None,
    style: StyleName = "colour",
    fonts: FontFiles = None,
    puzzle: Puzzle = None,
    skip_unfit: SkipUnfit = False,
    strict: Strict = False,
    watch: Watch = False,
    as_json: Json = False,
) -> None:
    """Make every PDF that the game needs: cards, board, pieces and rules."""
    options = dict(locals())
    from cardsmith.project.print_all import print_all

    _run(print_all, **options)


def _run(
    job: Callable[..., Printed], deck: Path, watch: bool, as_json: bool, **options: Any
) -> None:
    """The commands' parameters have the names of the API's."""
    options["fonts"] = options["fonts"] or []
    if watch:
        from cardsmith.cli.watch import print_on_each_save

        print_on_each_save(deck, job, options, as_json)
        return
    with progress_bar() as progress:
        printed = job(deck, progress=progress, **options)
    show_printed(printed, as_json, options["since"])
