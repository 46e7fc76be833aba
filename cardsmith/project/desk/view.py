"""A project at one moment: its sheets with the pending edits laid over them, and their deck."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from cardsmith.audit.clashes import card_clashes
from cardsmith.games.load import built_in_names
from cardsmith.games.model import Game
from cardsmith.ingest.cells import Book
from cardsmith.ingest.matching import NO_DECK
from cardsmith.ingest.policy import PendingImport, start_import
from cardsmith.mend.placing import Draft
from cardsmith.model.deck import Deck, ImportOptions
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import ChangeSettings, Edit
from cardsmith.model.progress import silent
from cardsmith.model.reading import Reading, ReadOptions
from cardsmith.project.desk.entries import Entries
from cardsmith.project.desk.renumbering import REDEAL, renumbering
from cardsmith.project.desk.sheets import Sheets
from cardsmith.project.fix_offers import new_draft
from cardsmith.project.printed_numbers import with_printed_numbers
from cardsmith.project.sources import folders_of
from cardsmith.words.catalogue import Sentence, sentence
from cardsmith.words.settings import Setting


@dataclass(frozen=True, eq=False)
class DeskView:
    """`refusal` says why these sheets would not be imported; `deck` then has their good rows.

    `imported` is None if they could not be understood at all, and `books` is empty if they could
    not even be read. `findings` are the importer's; `reading` has every option that applies.
    `renumbers` says that `deck` would take the place of a printed one.
    """

    sheets: Sheets
    reading: ReadOptions
    imported: PendingImport | None = None
    deck: Deck = NO_DECK
    findings: tuple[Finding, ...] = ()
    refusal: CardsmithError | None = None
    renumbers: bool = False

    @property
    def books(self) -> tuple[Book, ...]:
        return self.sheets.books

    @property
    def is_blank(self) -> bool:
        """Whether it has a header, and waits for its first question."""
        rows = [len(sheet.rows) for book in self.books for sheet in book.sheets[:1]]
        return rows == [1] and not self.deck.questions

    @cached_property
    def entries(self) -> Entries:
        return Entries(self.books, self.deck, self.findings)

    @cached_property
    def game(self) -> Game | None:
        """A deck with no questions yet has one too, if it was told which."""
        if self.imported and (self.deck.questions or self.reading.game):
            return self.imported.found.game
        return None

    @property
    def is_quiz(self) -> bool:
        return bool(self.game and not self.game.groups)

    def rows_changed_by(self, edits: Iterable[Edit]) -> int:
        """A heading that was added for a row's new cell is part of that change."""
        rows = {(at.file, at.sheet, at.row) for at in (edit.location for edit in edits)}
        regions = (reading.region for reading in self.deck.readings)
        return len(rows - {(each.file, each.sheet, each.header_row) for each in regions} or rows)

    def draft(self, fresh: bool = True) -> Draft:
        return new_draft(self.sheets.files, self.deck, fresh)


def view_of(
    sheets: Sheets,
    given: ReadOptions | None,
    stored: Deck,
    deck_file: Path,
    seen: Deck | None,
    pinned: tuple[Reading, ...] = (),
    agreed: Container[str] = (),
) -> DeskView:
    """What importing into the deck file would give. `seen` spares decoding its pictures again.

    A reading that is `given` is whole: it takes the place of the options that the deck recalls.
    Tables are read as `pinned` says, so that editing one cell cannot tip the reading of the rest.
    """
    folder, wanted = deck_file.parent, given or ReadOptions()
    old = replace(stored, options=ImportOptions(stored.options.files)) if given else stored
    if given and not given.columns and (stored.options.columns or given == ReadOptions()):
        old = replace(old, options=ImportOptions(), readings=())  # read as if for the first time
    if wanted.game and str(wanted.game).casefold() not in built_in_names():
        wanted = replace(wanted, game=folder / wanted.game)
    try:
        as_stored = start_import(sheets.books, wanted, old, folder, silent, seen, pinned=pinned)
        pending = with_printed_numbers(as_stored, deck_file if old.game else None, [folder])
    except CardsmithError as error:
        return refused(sheets, given or reading_of(stored.options), error)
    reading = given or reading_of(pending.options)
    findings = [_with_renames(finding, pending.found.game) for finding in pending.findings]
    matching, refusal, afresh = pending.matching, None, None
    if pending.failed:
        refusal = pending.refusal(sentence("desk.not_yet"), findings)
    deck = replace(NO_DECK, readings=pending.found.readings)
    if pending.matching.questions:
        clashes = partial(card_clashes, language=pending.found.language)
        deck, dealt = pending.dealt(clashes, redeal=REDEAL in agreed)
        folders = folders_of(sheets.paths, folder)
        deck = replace(deck, options=replace(deck.options, folders=folders))
        findings += dealt
        if not refusal and (afresh := renumbering(as_stored, stored, deck_file, agreed)):
            findings.append(afresh)
            if afresh.severity == "error":
                refusal = CardsmithError(sentence("desk.renumbering_waits"), [afresh])
        elif matching.loses_most and not refusal:
            lost = sentence("desk.mass_removal", lost=matching.lost, had=matching.before.questions)
            findings.append(Finding("mass-removal", "warning", lost))
    renumbers = bool(afresh) or REDEAL in agreed
    return DeskView(sheets, reading, pending, deck, tuple(findings), refusal, renumbers)


def _with_renames(finding: Finding, game: Game) -> Finding:
    """A sheet's name, a heading or a fill that is no band or category can be read as any."""
    if finding.kind != f"unknown-{game.group_noun}" or not isinstance(finding.message, Sentence):
        return finding
    said = finding.message.all_values()
    fixes = (
        ChangeSettings(sentence("ingest.fix_read_as", meant=group.label), (("category", rename),))
        for group in game.groups * bool(said.get("subject"))
        for rename in [f"{said['text']}={group.label}"]
    )
    return replace(finding, fixes=tuple(dict.fromkeys([*finding.fixes, *fixes])))


def refused(sheets: Sheets, reading: ReadOptions, error: CardsmithError) -> DeskView:
    findings = error.findings or (Finding("unreadable", "error", error.args[0]),)
    return DeskView(sheets, reading, findings=findings, refusal=error)


def reading_of(options: ImportOptions) -> ReadOptions:
    game, skip = options.game or None, options.skip_invalid
    return ReadOptions(game, options.sheets, options.columns, options.categories, (), skip)


READING_SETTINGS = ("game", "sheet", "map", "category", "reading", "skip-invalid")


def with_settings_added(reading: ReadOptions, settings: Iterable[Setting]) -> ReadOptions:
    for name, value in settings:
        left, _, right = (part.strip() for part in value.partition("="))
        match name:
            case "game":
                reading = replace(reading, game=value)
            case "sheet":
                reading = replace(reading, sheets=(*dict.fromkeys([*reading.sheets, value]),))
            case "map":
                reading = replace(reading, columns={**reading.columns, left.casefold(): right})
            case "category":
                reading = replace(reading, categories={**reading.categories, left: right})
            case "reading":
                reading = replace(reading, readings=(*reading.readings, value))
            case "skip-invalid":
                reading = replace(reading, skip_invalid=True)
    return reading
