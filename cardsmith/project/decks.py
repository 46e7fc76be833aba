"""Opening the deck that a job is about: a stored one, or a spreadsheet in its place."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cardsmith.games.conform import check_deck
from cardsmith.model.collector import collector_paused
from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress, silent
from cardsmith.model.reading import ReadOptions
from cardsmith.project.sources import Spreadsheet
from cardsmith.storage.decode import NotADeckError, decode_deck
from cardsmith.storage.files import StrPath, read_bytes

DeckSource = Deck | StrPath
DECK_FILE = "deck.json"


@dataclass(frozen=True, slots=True)
class Opened:
    """A deck, what reading it turned up, and the files that it was read from."""

    deck: Deck
    findings: tuple[Finding, ...] = ()
    files: tuple[Path, ...] = ()


def load_deck(deck: DeckSource = DECK_FILE, *, progress: Progress = silent) -> Deck:
    """Read a deck file, or a spreadsheet in its place. Nothing is written."""
    return open_deck(deck, progress).deck


@collector_paused()
def open_deck(
    source: DeckSource,
    progress: Progress = silent,
    printed: Deck | None = None,
    lenient: bool = False,
) -> Opened:
    """A spreadsheet that was never imported keeps the cards of `printed`, where that is given.

    If `lenient`, its rows with errors are left out, and the errors are among the findings.
    """
    if isinstance(source, Deck):
        return Opened(source)
    path = Path(source)
    if path == Path(DECK_FILE) and not path.exists():
        raise CardsmithError(
            f"There is no {DECK_FILE} in this folder. Make one with: cardsmith import "
            "questions.xlsx (or name your spreadsheet at the end of this command)."
        )
    given = source.options if isinstance(source, Spreadsheet) else None
    not_a_deck = None
    if _is_json(path):
        try:
            deck = read_deck_file(path)
        except NotADeckError as error:
            not_a_deck = error  # it may hold questions
        else:
            if given:
                raise UsageError(
                    f"{path} has been read already. Give the options for reading to cardsmith "
                    "import, or name the spreadsheet in place of the deck."
                )
            return Opened(deck, files=(path,))
    from cardsmith.project.one_step import open_spreadsheet  # loads the importer

    try:
        return open_spreadsheet(path, given or ReadOptions(), printed, progress, lenient)
    except CardsmithError as error:
        has_questions = any(finding.kind != "no-questions" for finding in error.findings)
        raise error if has_questions or not not_a_deck else not_a_deck from None


def read_deck_file(path: Path) -> Deck:
    deck = decode_deck(read_bytes(path, most_megabytes=500), str(path))
    check_deck(deck, str(path))
    return deck


def _is_json(path: Path) -> bool:
    with suppress(OSError):
        if path.suffix.lower() != ".json" and path.is_file():
            with path.open("rb") as file:
                return b"".join(file.read(64).split()).startswith(b'{"format":')
    return path.suffix.lower() == ".json"
