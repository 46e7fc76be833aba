"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer


def option(name: str, metavar: str | None, help_: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help_)


def example(*commands: str) -> str:
    """The end of a command's help: lines to type, kept as they are."""
    heading = "Examples:" if len(commands) > 1 else "Example:"
    return "\n".join(["\b", heading, *(f"  cardsmith {command}" for command in commands)])


DeckArgument = Annotated[
    Path,
    typer.Argument(metavar="DECK", help="A deck file, or a spreadsheet in its place."),
]
DEFAULT_DECK = Path("deck.json")

Json = Annotated[bool, option("--json", None, "Give the result as one JSON object.")]
Cards = Annotated[str | None, option("--cards", "1-9,14", "Only the cards with these numbers.")]

PdfFile = Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The PDF to write.")]
Paper = Annotated[str | None, option("--paper", "a4|letter|a3", "The paper.  [default: a4]")]
CardSize = Annotated[
    str,
    option(
        "--size",
        "NAME|WxH",
        "poker, bridge, tarot (each also as NAME-landscape), the pre-cut avery-5371, avery-8371 "
        "and avery-c32011, or a size like 60x90 or 2.5x3.5in.",
    ),
]
Flip = Annotated[str, option("--flip", "long|short", "The edge that the paper turns over on.")]
Cmyk = Annotated[bool, option("--cmyk", None, "Process colours, with plain black text.")]
StyleName = Annotated[
    str, option("--style", "NAME|FILE.toml", "colour, ink-saving, or a style file of your own.")
]
FontFiles = Annotated[
    list[Path] | None,
    option("--font", "FILE", "A font for characters that the style lacks. May be repeated."),
]
SkipUnfit = Annotated[
    bool, option("--skip-unfit", None, "Leave out cards that cannot be set, and list them.")
]
Puzzle = Annotated[
    str | None, option("--puzzle", "NAME|FILE", "The puzzle: uk, hexagon, or a shape file.")
]
