"""`load_deck` and the `export_` functions, which take a deck to other programs."""

from cardsmith.model.deck import Deck
from cardsmith.model.progress import Progress, silent
from cardsmith.model.selection import CardNumbers
from cardsmith.press.settings import CardSize, Files, Settings
from cardsmith.project.decks import DECK_FILE
from cardsmith.project.options import DeckSource, Selection
from cardsmith.project.project import Project
from cardsmith.project.results import Exported
from cardsmith.storage.files import StrPath


def load_deck(deck: DeckSource = DECK_FILE, *, progress: Progress = silent) -> Deck:
    """Read a deck file, or a spreadsheet in its place. Nothing is written."""
    return Project(deck, progress=progress).open().deck


def export_playtest(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "playtest.html",
    *,
    cards: CardNumbers | None = None,
    language: StrPath | None = None,
    sample: int | None = None,
    progress: Progress = silent,
) -> Exported:
    """Write a page on which testers try the questions; only the `sample` least tested, if given."""
    return Project(deck, Settings(language=language), progress).export_playtest(
        output, cards, sample
    )


def export_anki(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "deck-anki.txt",
    *,
    cards: CardNumbers | None = None,
    language: StrPath | None = None,
    progress: Progress = silent,
) -> Exported:
    """Write a text file that Anki imports as one note a question."""
    return Project(deck, Settings(language=language), progress).export_anki(output, cards)


def export_xlsx(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "deck.xlsx",
    *,
    cards: CardNumbers | None = None,
    language: StrPath | None = None,
    progress: Progress = silent,
) -> Exported:
    """Write a workbook that imports back to the same deck. It never replaces the user's own."""
    return Project(deck, Settings(language=language), progress).export_xlsx(output, cards)


def export_png(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "deck-png",
    *,
    cards: CardNumbers | None = None,
    language: StrPath | None = None,
    preset: str = "game-crafter",
    size: CardSize | None = None,
    style: StrPath | None = None,
    fonts: Files = (),
    skip_unfit: bool = False,
    progress: Progress = silent,
) -> Exported:
    """Fill a folder with one 300 dpi picture for each face, with the bleed that `preset` names."""
    project = Project(deck, Settings(size, style, fonts, language), progress)
    return project.export_png(output, Selection(cards, skip_unfit=skip_unfit), preset)


def export_tts(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "deck-tts",
    *,
    cards: CardNumbers | None = None,
    language: StrPath | None = None,
    url: str | None = None,
    size: CardSize | None = None,
    style: StrPath | None = None,
    fonts: Files = (),
    skip_unfit: bool = False,
    progress: Progress = silent,
) -> Exported:
    """Fill a folder for Tabletop Simulator. `url` is where its sheets will be put on the web."""
    project = Project(deck, Settings(size, style, fonts, language), progress)
    return project.export_tts(output, Selection(cards, skip_unfit=skip_unfit), url)
