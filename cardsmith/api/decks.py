"""Opening a stored deck."""

from dataclasses import dataclass
from pathlib import Path

from cardsmith.deck.decode import decode_deck
from cardsmith.deck.files import StrPath, read_bytes
from cardsmith.deck.findings import Finding
from cardsmith.deck.model import Deck
from cardsmith.deck.progress import Progress, silent
from cardsmith.games.conform import check_deck

DeckSource = Deck | StrPath


@dataclass(frozen=True, slots=True)
class Opened:
    """A deck, what reading it turned up, and the files that it was read from."""

    deck: Deck
    findings: tuple[Finding, ...] = ()
    files: tuple[Path, ...] = ()


def open_deck(source: DeckSource, progress: Progress = silent) -> Opened:
    if isinstance(source, Deck):
        return Opened(source)
    path = Path(source)
    deck = decode_deck(read_bytes(path), str(path))
    check_deck(deck, str(path))
    return Opened(deck, files=(path,))
