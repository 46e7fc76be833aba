"""Beginning a project: from dropped files, pasted rows, a sample, a blank or a clean workbook."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path, PurePosixPath
from threading import Lock
from typing import NamedTuple

from cardsmith.games.load import built_in_names, load_game
from cardsmith.ingest.cells import Book
from cardsmith.ingest.names import is_picture_name
from cardsmith.ingest.read import read_book
from cardsmith.ingest.results_file import is_results
from cardsmith.mend.backups import replace_keeping
from cardsmith.model.deck import ImportOptions
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding
from cardsmith.model.reading import ReadOptions
from cardsmith.packaged import sample_path
from cardsmith.project.decks import DECK_FILE
from cardsmith.project.desk.choices import inside
from cardsmith.project.desk.desk import Desk
from cardsmith.project.desk.earlier import carry_over
from cardsmith.project.desk.entries import wording_of
from cardsmith.project.desk.new_rows import faulty_rows
from cardsmith.project.desk.pending import EditStep
from cardsmith.project.desk.shelf import (
    SHEET_SUFFIXES,
    ProjectFiles,
    Shelf,
    free_path,
    safe_files,
    safe_name,
)
from cardsmith.project.project import Project
from cardsmith.project.saved import SETTINGS_FILE
from cardsmith.storage.files import make_folder, read_bytes
from cardsmith.storage.temporary import remove
from cardsmith.words.catalogue import sentence

SAMPLES = ("moot", "maailmatrivia", "picture-round", "suomi", "faulty")
_READING_SAMPLE = Lock()  # a page asks for both sides at once
_NOT_QUESTIONS = (".bak", ".toml", ".ttf", ".otf", ".printed.json", DECK_FILE)


class Dropped(NamedTuple):
    """Files by their paths from the project's folder. The `sources` have the questions."""

    files: dict[str, bytes]
    sources: tuple[str, ...]
    books: tuple[Book, ...]

    def added(self, shelf: Shelf) -> ProjectFiles:
        """As a project in a new folder."""
        return shelf.add(self.files, self.sources, copied=True)

    def named_for(self, project: ProjectFiles) -> "Dropped":
        """They take the place of its own spreadsheets only, as any other has numbers of its own."""
        others = {*self.sources} - {*project.sources}
        new = {name: free_path(project.folder / name).name for name in others}
        files = {new.get(name, name): data for name, data in self.files.items()}
        return self._replace(files=files, sources=tuple(new.get(n, n) for n in self.sources))

    def news_for(self, project: ProjectFiles) -> dict[Path, bytes]:
        """Those that differ from the project's. It keeps its own numbers, records and settings."""
        files = {
            inside(project.folder, project.folder / name): data
            for name, data in self.files.items()
            if not name.endswith((DECK_FILE, SETTINGS_FILE, ".printed.json"))
        }
        return {p: d for p, d in files.items() if not (p.is_file() and read_bytes(p, 4000) == d)}

    def put_into(self, shelf: Shelf, project: ProjectFiles) -> ProjectFiles:
        """Each file that they replace is kept as a backup."""
        for path in (files := self.news_for(project)):
            make_folder(path.parent)
        replace_keeping(files)
        if not {*self.sources} <= {*project.sources}:
            project = ProjectFiles(project.folder, self.sources, copied=True)
        return shelf.remember(project)


def from_files(shelf: Shelf, dropped: Mapping[str, bytes]) -> ProjectFiles:
    """Copies of them, as a new project. A refusal keeps none."""
    return read_dropped(dropped).added(shelf)


def read_dropped(dropped: Mapping[str, bytes]) -> Dropped:
    """The files come by their paths in what was dropped."""
    paths = {PurePosixPath(name.lstrip("/")): data for name, data in dropped.items()}
    paths = {p: d for p, d in paths.items() if p.name and not p.name.startswith((".", "~$"))}
    sources = _sources_among([*paths])
    books = {path: read_book(Path(path.name), data=paths[path]) for path in sources}
    if not (sources := [path for path in sources if not is_results(books[path])]):
        raise CardsmithError(sentence("desk.no_sheet_dropped"))
    top = sources[0].parent
    files = {str(p.relative_to(top) if p.is_relative_to(top) else p): paths[p] for p in paths}
    names = tuple(safe_name(path.name) for path in sources)
    return Dropped(safe_files(files), names, tuple(books[path] for path in sources))


def _sources_among(paths: list[PurePosixPath]) -> list[PurePosixPath]:
    """The topmost spreadsheets, or else whatever may hold questions. Of twins, the workbook."""
    others = [p for p in paths if not (is_picture_name(p.name) or p.name.endswith(_NOT_QUESTIONS))]
    sheets = [path for path in others if path.suffix.lower() in SHEET_SUFFIXES]
    found = sheets or [path for path in others if path.suffix.lower() != ".pdf"] or others
    top = min((path.parent for path in found), key=lambda folder: len(folder.parts), default=None)
    found.sort(key=lambda path: (path.stem, path.suffix.lower() in SHEET_SUFFIXES[:4]))
    return [*{path.stem: path for path in found if path.parent == top}.values()]


def from_pasted(shelf: Shelf, text: str) -> ProjectFiles:
    """Rows become a workbook, which a spreadsheet program opens with no questions asked."""
    from openpyxl import Workbook

    from cardsmith.storage.workbook import text_cell, workbook_bytes

    stem, data = str(sentence("desk.name_pasted")), text.encode(errors="replace")
    if not text.strip():
        raise CardsmithError(sentence("desk.nothing_pasted"))
    book = read_book(Path(f"{stem}.txt"), data=data)
    sheet, *more = book.sheets
    if more or book.findings or sheet.unit or sheet.separator != "\t" or sheet.fields:
        name = f"{stem}.{'csv' if sheet.separator and not sheet.unit else 'txt'}"
        return shelf.add({name: b"\xef\xbb\xbf" + data}, [name], copied=False)
    workbook = Workbook(write_only=True)
    page = workbook.create_sheet("Questions")
    for row in sheet.rows:
        texts = (row.cells[c].text if c in row.cells else "" for c in range(max(row.cells) + 1))
        page.append([text_cell(page, text) if text else None for text in texts])
    name = f"{stem}.xlsx"
    return shelf.add({name: workbook_bytes(workbook, "pasted rows")}, [name], copied=False)


def sample_project(name: str) -> Project:
    if name not in SAMPLES:
        raise UsageError(sentence("studio.bad_request"))
    return Project(f"{name}.xlsx", folder=sample_path(""))


def sample_face(name: str, side: str, dpi: float) -> bytes:
    """Its first card, as a PNG."""
    with _READING_SAMPLE:
        project = _held_sample(name)
    return project.face(1, side, dpi)


@cache
def _held_sample(name: str) -> Project:
    project = sample_project(name)
    return project.with_source(project.open(lenient=True).deck)


def from_sample(shelf: Shelf, name: str) -> ProjectFiles:
    project = sample_project(name)
    folder, opened = project.path(".").resolve(), project.open(lenient=True)
    paths = (folder / f"{name}.xlsx", *filter(Path.is_file, opened.pictures))
    files = {path.relative_to(folder).as_posix(): read_bytes(path) for path in paths}
    return shelf.add(files, [f"{name}.xlsx"], copied=False)


def from_blank(shelf: Shelf, game: str) -> ProjectFiles:
    """Its first few questions could not tell their game, so that is said for them."""
    from cardsmith.export.blank import blank_workbook

    if game not in built_in_names():
        raise UsageError(sentence("studio.bad_request"))
    chosen = load_game(game)
    name = f"{sentence('desk.name_blank', game=chosen)}.xlsx"
    data = blank_workbook(chosen, sentence("project.import_command", file=f'"{name}"'))
    files = shelf.add({name: data}, [name], copied=False)
    Desk(files).start_with(ReadOptions(game=game))
    return files


def clean_workbook(shelf: Shelf, desk: Desk) -> tuple[ProjectFiles, tuple[Finding, ...]]:
    """A workbook beside the old files, with a question a row. Cards, design and prints carry on."""
    _, view, project = desk.now()
    if view.refusal and not (view.imported and view.imported.usable):
        raise view.refusal
    deck = project.open().deck
    path = free_path(desk.folder / f"{sentence('desk.name_clean', name=desk.files.name)}.xlsx")
    findings = project.export_xlsx(path.name, None).findings
    files = ProjectFiles(desk.folder, (path.name,))
    options = ImportOptions((path.name,), deck.options.game)
    carry_over(desk.files, files, replace(deck, options=options, readings=()))
    if broken := [entry for entry in view.entries.all if entry.state == "broken"]:
        clean = Desk(files)
        rows = replace(clean.view().reading, readings=("rows",))  # no question answers another
        clean.add(EditStep("", tuple(faulty_rows(clean.view(), broken)), rows))
        remove(clean.save().backups)
    said = sentence("desk.now_clean", file=path.name, broken=broken, old=desk.files.sources)
    notes = [Finding("clean-workbook", "warning" if broken else "info", said)]
    there = set(map(wording_of, Desk(files).view().deck.questions))
    if lost := [q for q in deck.questions if wording_of(q) not in there]:
        said = sentence("desk.clean_differs", lost=lost, text=lost[0].question)
        notes.append(Finding("clean-workbook", "warning", said))
    return shelf.remember(files), (*notes, *findings)
