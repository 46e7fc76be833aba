"""`cardsmith print deck` and `cardsmith print all`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardsmith.cli.options import DEFAULT_DECK, Cards, DeckArgument, Json, example
from cardsmith.cli.output import progress_bar, say, show_findings, show_json
from cardsmith.deck.phrases import counted
from cardsmith.deck.selection import number_ranges

if TYPE_CHECKING:
    from cardsmith.api.printed import Printed


def _option(name: str, metavar: str | None, help_: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help_)


Paper = Annotated[str | None, _option("--paper", "a4|letter|a3", "The paper.  [default: a4]")]
CardSize = Annotated[
    str,
    _option(
        "--size",
        "NAME|WxH",
        "poker, bridge, tarot (each also as NAME-landscape), the pre-cut avery-5371, avery-8371 "
        "and avery-c32011, or a size like 60x90 or 2.5x3.5in.",
    ),
]
Layout = Annotated[
    str,
    _option(
        "--layout",
        "duplex|fold|press",
        "Two-sided sheets, front beside back for folding, or one face a page for a print shop.",
    ),
]
Flip = Annotated[str, _option("--flip", "long|short", "The edge that the paper turns over on.")]
BackOffset = Annotated[
    str | None,
    _option("--back-offset", "X,Y", "Move the backs right and down, in mm. See print calibration."),
]
Bleed = Annotated[
    str | None, _option("--bleed", "MM", "Colour beyond the cut.  [default: 3 for press, else 0]")
]
Cmyk = Annotated[bool, _option("--cmyk", None, "Process colours, with plain black text.")]
Sides = Annotated[
    str, _option("--sides", "both|fronts|backs", "One side only, for a printer without duplex.")
]
Since = Annotated[
    Path | None,
    _option("--since", "OLD_DECK", "Only the cards changed since, say, deck.printed.json."),
]
StyleName = Annotated[
    str, _option("--style", "NAME|FILE.toml", "colour, ink-saving, or a style file of your own.")
]
FontFiles = Annotated[
    list[Path] | None,
    _option("--font", "FILE", "A font for characters that the style lacks. May be repeated."),
]
SkipUnfit = Annotated[
    bool, _option("--skip-unfit", None, "Leave out cards that cannot be set, and list them.")
]
Strict = Annotated[bool, _option("--strict", None, "Print nothing while the audit has warnings.")]
Watch = Annotated[bool, _option("--watch", None, "Print again on each save, until Ctrl-C.")]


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
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="FILE", help="The PDF to write.")
    ] = Path("deck.pdf"),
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
    from cardsmith.api.print_cards import print_deck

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
    puzzle: Annotated[
        str | None, _option("--puzzle", "NAME|FILE", "The puzzle: uk, hexagon, or a shape file.")
    ] = None,
    skip_unfit: SkipUnfit = False,
    strict: Strict = False,
    watch: Watch = False,
    as_json: Json = False,
) -> None:
    """Make every PDF that the game needs: cards, board, pieces and rules."""
    options = dict(locals())
    from cardsmith.api.print_cards import print_all

    _run(print_all, **options)


def _run(
    job: Callable[..., "Printed"], deck: Path, watch: bool, as_json: bool, **options: Any
) -> None:
    """The commands' parameters have the names of the API's."""
    options["fonts"] = options["fonts"] or []
    if watch:
        from cardsmith.api.reprints import read_record
        from cardsmith.cli.watch import watch as watch_saves

        # Read once, so that each reprint holds every change since the box was printed.
        record = options["since"] = options["since"] and read_record(options["since"])
        also = [path for path in (Path(options["style"]), *options["fonts"]) if path.is_file()]
        watch_saves(deck, partial(job, **options), as_json, also, record.deck if record else None)
        return
    with progress_bar() as progress:
        printed = job(deck, progress=progress, **options)
    if as_json:
        show_json(printed.to_json())
    else:
        show_printed(printed, options["since"])


def show_printed(printed: "Printed", since: Path | None = None) -> None:
    if printed.findings:
        show_findings(printed.findings)
        say()
    for part in printed.parts:
        say(
            f"Wrote {part.file} ({counted(part.pages, 'page')}): {part.description}.", "green", True
        )
    if since and printed.cards:
        say(f"Changed or new since {since}: {_cards(printed.cards)}.", indent=2)
    elif since:
        say(f"Nothing to print: no card that was asked for has changed since {since}.", bold=True)
        say("To print a card again, name it with --cards, and leave --since out.", indent=2)
    if printed.removed:
        say(f"Take out of the box: {_cards(printed.removed)}.", "yellow", indent=2)
    if printed.skipped:
        say(f"Left out, as they cannot be set: {_cards(printed.skipped)}.", "yellow", indent=2)
    if printed.advice:
        say(printed.advice, indent=2)


def _cards(numbers: tuple[int, ...]) -> str:
    return f"{'card' if len(numbers) == 1 else 'cards'} {number_ranges(numbers).replace(',', ', ')}"
