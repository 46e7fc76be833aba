"""Opening the deck that a job is about: a stored one, or a spreadsheet in its place."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cardsmith.deck.collector import collector_paused
from cardsmith.deck.decode import decode_deck
from cardsmith.deck.errors import CardsmithError
from cardsmith.deck.files import StrPath, read_bytes
from cardsmith.deck.findings import Finding
from cardsmith.deck.model import Deck
from cardsmith.deck.progress import Progress, silent
from cardsmith.games.conform import check_deck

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
    source: DeckSource, progress: Progress = silent, printed: Deck | None = None
) -> Opened:
    """A spreadsheet that was never imported keeps the cards of `printed`, where that is given."""
    if isinstance(source, Deck):
        return Opened(source)
    path = Path(source)
    if path == Path(DECK_FILE) and not path.exists():
        raise CardsmithError(
            f"There is no {DECK_FILE} in this folder. Make one with: cardsmith import "
            "questions.xlsx (or name your spreadsheet at the end of this command)."
        )
    if _is_json(path):
        return Opened(read_deck_file(path), files=(path,))
    from cardsmith.api.one_step import open_spreadsheet  # loads the importer

    return open_spreadsheet(path, printed, progress)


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
