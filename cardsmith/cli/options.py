"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

DeckArgument = Annotated[
    Path,
    typer.Argument(metavar="DECK", help="A deck file, or a spreadsheet in its place."),
]
DEFAULT_DECK = Path("deck.json")

Json = Annotated[bool, typer.Option("--json", help="Give the result as one JSON object.")]
Cards = Annotated[
    str | None, typer.Option("--cards", metavar="1-9,14", help="Only the cards with these numbers.")
]


def example(*commands: str) -> str:
    """The end of a command's help: lines to type, kept as they are."""
    heading = "Examples:" if len(commands) > 1 else "Example:"
    return "\n".join(["\b", heading, *(f"  cardsmith {command}" for command in commands)])
