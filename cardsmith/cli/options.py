"""Arguments and options that several commands share."""

from functools import partial
from pathlib import Path

from cardsmith.cli.commands import Option
from cardsmith.model.errors import UsageError
from cardsmith.words.phrases import quoted


def output(metavar: str, help_: str) -> Option:
    return Option("-o --output", metavar, help_, Path)


def _pairs(flag: str, sample: str, values: list[str]) -> dict[str, str]:
    found = {}
    for value in values:
        left, equals, right = (part.strip() for part in value.partition("="))
        if not left or not equals:
            raise UsageError(f"{flag} cannot be {quoted(value)}. Write it like {flag} {sample}.")
        found[left] = right
    return found


DECK = Option("", "DECK", "A deck file, or a spreadsheet in its place.", Path, field="source")
JSON = Option("--json", help="Give the result as one JSON object.", field="as_json")
CARDS = Option("--cards", "1-9,14", "Only the cards with these numbers.")
SKIP_UNFIT = Option("--skip-unfit", help="Leave out cards that cannot be set, and list them.")
SIZE = Option(
    "--size",
    "NAME|WxH",
    "poker, bridge, tarot (each also as NAME-landscape), the pre-cut avery-5371, avery-8371 "
    "and avery-c32011, or a size like 60x90 or 2.5x3.5in.",
)
STYLE = Option("--style", "NAME|FILE.toml", "colour, ink-saving, or a style file of your own.")
FONTS = Option(
    "--font",
    "FILE",
    "A font for characters that the style lacks. May be repeated.",
    repeated=True,
    field="fonts",
)

# `import` shows these. Every command that takes a DECK has them too, hidden.
READING = (
    Option(
        "--game",
        "GAME",
        "moot, maailmatrivia, quiz or your own FILE.toml. Usually told from the data.",
    ),
    Option(
        "--sheet", "NAME", "Read only this sheet. May be repeated.", repeated=True, field="sheets"
    ),
    Option(
        "--map",
        "FIELD=COLUMN",
        "Say which column holds a field, by header or letter. May be repeated.",
        partial(_pairs, "--map", "question=B"),
        repeated=True,
        field="columns",
    ),
    Option(
        "--category",
        "OLD=NEW",
        "Read one category as another. May be repeated.",
        partial(_pairs, "--category", "Science=Nature"),
        repeated=True,
        field="categories",
    ),
    Option(
        "--reading",
        "NAME",
        "Take a reading that an import offered.",
        repeated=True,
        field="readings",
    ),
    Option(
        "--skip-invalid/--no-skip-invalid",
        help="Leave out rows with errors, and import the rest.",
        field="skip_invalid",
    ),
)
