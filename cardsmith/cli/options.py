"""Arguments and options that several commands share."""

from pathlib import Path

from cardsmith.cli.commands import Option
from cardsmith.model.errors import UsageError
from cardsmith.words.phrases import quoted


def output(metavar: str, help_: str) -> Option:
    return Option("-o --output", metavar, help_, Path)


def repeatable(flag: str, metavar: str, help_: str, field: str = "") -> Option:
    return Option(flag, metavar, f"{help_} May be repeated.", repeated=True, field=field)


def _as_pairs(option: Option, sample: str) -> Option:
    """The option, with its values read as a mapping from `LEFT=RIGHT`."""

    def pair(value: str) -> tuple[str, str]:
        left, equals, right = (part.strip() for part in value.partition("="))
        if not left or not equals:
            flag = option.flags
            raise UsageError(f"{flag} cannot be {quoted(value)}. Write it like {flag} {sample}.")
        return left, right

    return option._replace(read=lambda values: dict(map(pair, values)))


DECK = Option("", "DECK", "A deck file, or a spreadsheet in its place.", Path, field="source")
JSON = Option("--json", help="Give the result as one JSON object.", field="as_json")
CARDS = Option("--cards", "1-9,14", "Only the cards with these numbers.")
SKIP_UNFIT = Option("--skip-unfit", help="Leave out cards that cannot be set, and list them.")
SIZE = Option(
    "--size",
    "NAME|WxH",
    "poker (the default), bridge, tarot (each also as NAME-landscape), the pre-cut "
    "avery-5371, avery-8371 and avery-c32011, or a size like 60x90 or 2.5x3.5in.",
)
STYLE = Option(
    "--style",
    "NAME|FILE.toml",
    "rich (the default), quiet, ink-saving, colour (the first look), or a style file of your own.",
)
LANGUAGE = Option(
    "--language",
    "CODE",
    "The players' language: en, fi, sv, de, fr, es, or a file. Usually told from the deck.",
)
FONTS = repeatable("--font", "FILE", "A font for characters that the style lacks.", "fonts")

_GAME = "moot, maailmatrivia, quiz or your own FILE.toml. Usually told from the data."
_MAP = "Say which column holds a field, by header or letter."
_CATEGORY = "Read one category as another."
# `import` shows these. Every command that takes a DECK has them too, hidden.
READING = (
    Option("--game", "GAME", _GAME),
    repeatable("--sheet", "NAME", "Read only this sheet.", "sheets"),
    _as_pairs(repeatable("--map", "FIELD=COLUMN", _MAP, "columns"), "question=B"),
    _as_pairs(repeatable("--category", "OLD=NEW", _CATEGORY, "categories"), "Science=Nature"),
    repeatable("--reading", "NAME", "Take a reading that an import offered.", "readings"),
    Option(
        "--skip-invalid/--no-skip-invalid",
        help="Leave out rows with errors, and import the rest.",
        field="skip_invalid",
    ),
)
