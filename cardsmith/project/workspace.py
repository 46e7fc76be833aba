"""What every job starts from: a folder, the deck's source in it, and the settings."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding
from cardsmith.model.progress import Alongside, Progress, silent
from cardsmith.model.reading import ReadOptions
from cardsmith.press.settings import Settings
from cardsmith.project.decks import (
    DECK_FILE,
    OpenDeck,
    may_be_deck_file,
    out_of_date,
    read_deck_file,
)
from cardsmith.project.options import DeckSource, many
from cardsmith.project.saved import (
    SETTINGS_FILE,
    check_stored,
    own_settings,
    saved_settings,
    sheets_settings,
    with_settings,
)
from cardsmith.storage.decode import NotADeckError
from cardsmith.storage.files import StrPath
from cardsmith.storage.lock import locked
from cardsmith.words.catalogue import sentence

if TYPE_CHECKING:
    from cardsmith.press.style import Style
    from cardsmith.press.type.fonts import Fonts


@dataclass(frozen=True)
class Workspace:
    """A deck's source and settings, and the ways to open them that every job needs.

    `source` is a deck, a deck file, or a spreadsheet, which is read by `reading`. Relative paths
    start from `folder`, so that one process can serve several. The `chosen` settings win over those
    `recalled` from an earlier print, and both over the saved ones; with `save`, a print saves them.
    `home` is the source's folder, where that is no longer told by the source.
    """

    source: DeckSource = DECK_FILE
    chosen: Settings = field(default_factory=Settings)
    progress: Progress = silent
    reading: ReadOptions = field(default_factory=ReadOptions)
    folder: StrPath = "."
    save: bool = False
    recalled: Settings | None = None
    home: Path | None = None
    alongside: Alongside = nullcontext

    @property
    def source_folder(self) -> Path:
        beside = Path() if isinstance(self.source, Deck) else Path(self.source).parent
        return self.path(self.home or beside)

    @property
    def settings_file(self) -> Path:
        folder = self.source_folder
        there = sheets_settings(folder)
        own = (own_settings(folder / name) for name in (self._sheet_names() if there else ()))
        return next((path for path in own if path in there), folder / SETTINGS_FILE)

    def _sheet_names(self) -> tuple[str, ...]:
        if isinstance(self.source, Deck):
            return self.source.options.files
        with suppress(CardsmithError):  # opening it will say what is wrong
            if may_be_deck_file(path := self.path(self.source)):
                return read_deck_file(path).options.files
        return (Path(self.source).name,)

    @cached_property
    def settings(self) -> Settings:
        """Those that a job goes by. The saved ones are read once for each value of this class."""
        return self._said.over(self._saved)

    @property
    def _said(self) -> Settings:
        return self.chosen.over(self.recalled or Settings())

    @cached_property
    def _saved(self) -> Settings:
        path, folder = self.settings_file, self.path(".")
        used = saved_settings(path).seen_from(folder, path.parent).under(self._said)
        if used.table():
            check_stored(used, path, folder)
        return used

    def saved_note(self, *names: str) -> list[Finding]:
        """Says which of these settings, or of all, come from the settings file."""
        others = self._saved.table().keys() - names if names else ()
        used = self._saved.without(*others)
        return [self._note("from_file", used)] if used.table() else []

    def _note(self, key: str, settings: Settings) -> Finding:
        values = {"path": self.settings_file, "options": settings.as_options()}
        return Finding("settings", "info", sentence(f"settings.note_{key}", **values))

    def remembering(self) -> tuple[dict[Path, bytes], list[Finding]]:
        """The settings file that a print is to write with its PDFs, and what to say of settings."""
        path, files, notes = self.settings_file, {}, self.saved_note()
        if self.save and self.chosen.table():
            files[path] = with_settings(path, self.chosen.seen_from(path.parent, self.path(".")))
        if self.save:
            notes.append(self._note("saved" if files else "nothing_to_save", self.chosen))
        return files, notes

    def path(self, name: StrPath) -> Path:
        if "\0" in str(name):
            raise CardsmithError(sentence("storage.no_file", path=name))
        return Path(self.folder, name)

    def name_or_path(self, given: StrPath) -> StrPath:
        """A game, style or puzzle: the name of a built-in one, or else its file."""
        return self.path(given) if Path(given).suffix.lower() == ".toml" else given

    @property
    def names_no_deck(self) -> bool:
        """Whether the source is just the folder's usual deck file."""
        return not isinstance(self.source, Deck) and Path(self.source) == Path(DECK_FILE)

    @property
    def read_options(self) -> ReadOptions:
        """`reading`, with its game's file found in the folder."""
        game = self.reading.game
        return replace(self.reading, game=game and self.name_or_path(game))

    def with_source(self, source: DeckSource) -> Self:
        """The same folder and settings for another deck, or for this one held in memory."""
        home = self.home or (None if isinstance(self.source, Deck) else Path(self.source).parent)
        return replace(self, source=source, reading=ReadOptions(), home=home)

    def open(self, printed: Deck | None = None, lenient: bool = False) -> OpenDeck:
        """The deck as its files are now. A spreadsheet never imported keeps the cards of `printed`.

        If `lenient`, its rows with errors are left out, and the errors are among the findings.
        """
        if isinstance(self.source, Deck):
            return OpenDeck(self.source, home=self.path(self.home or "."))
        path, not_a_deck = self.path(self.source), None
        if self.names_no_deck and not path.exists():
            raise CardsmithError(sentence("project.no_deck"))
        if may_be_deck_file(path):
            try:
                deck = read_deck_file(path)
            except NotADeckError as error:
                not_a_deck = error  # it may hold questions
            else:
                if self.reading != ReadOptions():
                    raise UsageError(sentence("project.already_read", deck=path))
                return OpenDeck(deck, out_of_date(deck, path), (path,))
        from cardsmith.project.one_step import open_spreadsheet  # loads the importer

        try:
            given = self.read_options
            return open_spreadsheet(path, self.path("."), given, printed, self.progress, lenient)
        except CardsmithError as error:
            has_questions = any(finding.kind != "no-questions" for finding in error.findings)
            raise error if has_questions or not not_a_deck else not_a_deck from None

    def for_players(self, opened: OpenDeck) -> OpenDeck:
        """The deck in the language that is asked for, if any is."""
        if not (asked := self.settings.asked_language):
            return opened
        from cardsmith.games.language import deck_in, load_language

        language = load_language(self.name_or_path(asked))
        findings = (*opened.findings, *language.findings)
        return opened._replace(deck=deck_in(opened.deck, language), findings=findings)

    def style_and_fonts(self) -> tuple["Style", "Fonts"]:
        from cardsmith.press.style import load_style  # loads the font libraries

        style = load_style(self.settings.style and self.name_or_path(self.settings.style))
        return style, style.fonts([self.path(file) for file in many(self.settings.fonts)])

    @contextmanager
    def writing(self, name: StrPath) -> Iterator[Path]:
        """The path of an output that depends on what is there. Other jobs wait their turn."""
        path = self.path(name)
        with locked(path, lambda: self.progress(sentence("project.waiting", path=name), 0, 1)):
            yield path
