"""Where an editor's projects are kept: new ones in folders of their own, and the recent ones."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import blake2b
from itertools import count
from pathlib import Path
from threading import Lock

from cardsmith.model.errors import CardsmithError
from cardsmith.project.decks import (
    DECK_FILE,
    is_record_file,
    may_be_deck_file,
    own_deck_file,
    read_deck_file,
)
from cardsmith.project.desk.confined import check_confined
from cardsmith.project.saved import own_settings
from cardsmith.project.sources import remembered
from cardsmith.storage.decode import NotADeckError
from cardsmith.storage.files import make_folder, read_bytes, staged_files, write_bytes
from cardsmith.words.catalogue import sentence

SHEET_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv")
PENDING_SUFFIX = ".pending.json"
_RECENT_FILE = ".cardsmith-recent.json"
_MOST_RECENT = 30
_UNSAFE = re.compile(r'[\x00-\x1f\x7f<>:"|?*\\/\u202a-\u202e\u2066-\u2069\ud800-\udfff]')
_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")  # names that Windows keeps


@dataclass(frozen=True)
class ProjectFiles:
    """One project: its folder, and the files with its questions, by their paths from there.

    `copied` says that those are copies of files that the editor has elsewhere. `deck` names the
    deck file, if the project was opened by it.
    """

    folder: Path
    sources: tuple[str, ...]
    copied: bool = False
    deck: str = ""

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(Path(os.path.normpath(self.folder / name)) for name in self.sources)

    @property
    def deck_file(self) -> Path:
        """The usual one, unless that belongs to other spreadsheets in the folder."""
        own = self.folder / (self.deck or own_deck_file(self.paths[0]).name)
        usual = self.folder / DECK_FILE
        if self.deck or own.exists():
            return own
        return own if usual.exists() and {*self.paths}.isdisjoint(_sources_of(usual)) else usual

    @property
    def pending_file(self) -> Path:
        return self.folder / f".{self.paths[0].name[:100]}{PENDING_SUFFIX}"

    @property
    def own_settings(self) -> Path:
        return own_settings(self.folder / self.paths[0].name)

    @property
    def has_neighbours(self) -> bool:
        """Whether other questions may go by its folder's settings."""
        others = (*_sheets_in(self.folder), *_sources_of(self.folder / DECK_FILE))
        return any(path not in self.paths and path.is_file() for path in others)

    @property
    def id(self) -> str:
        return blake2b(ascii((str(self.folder), self.sources)).encode(), digest_size=6).hexdigest()

    @property
    def name(self) -> str:
        return Path(self.sources[0]).stem


def usual_shelf() -> Path:
    """The folder for new projects, where an editor would look for it."""
    if chosen := os.environ.get("CARDSMITH_HOME"):
        return Path(chosen)
    documents = Path.home() / "Documents"
    return (documents if documents.is_dir() else Path.home()) / "Cardsmith"


def project_at(path: Path) -> ProjectFiles | None:
    """The project of a spreadsheet or a deck file, or of a folder that leaves no doubt."""
    path = path.resolve()
    if path.is_dir():
        if (path / DECK_FILE).is_file():
            return project_at(path / DECK_FILE)
        sheets = _sheets_in(path)
        return ProjectFiles(path, (sheets[0].name,)) if len(sheets) == 1 else None
    if not path.is_file():
        read_bytes(path)  # says what is wrong with the name
    if may_be_deck_file(path):
        with suppress(NotADeckError):
            files = remembered(read_deck_file(path).options, path.parent).values()
            if not files or not all(map(Path.is_file, files)):
                raise CardsmithError(sentence("studio.no_spreadsheet", deck=path, files=[*files]))
            if is_record_file(path):
                return project_at(next(iter(files)))
            names = tuple(os.path.relpath(file, path.parent) for file in files)
            return ProjectFiles(path.parent, names, deck=path.name)
    together = _sources_of(path.with_name(DECK_FILE))
    if path in together and all(map(Path.is_file, together)):
        return project_at(path.with_name(DECK_FILE))
    return ProjectFiles(path.parent, (path.name,))


def _sources_of(deck_file: Path) -> list[Path]:
    with suppress(CardsmithError):
        files = remembered(read_deck_file(deck_file).options, deck_file.parent).values()
        return [Path(os.path.normpath(file)) for file in files]
    return []


def free_path(path: Path) -> Path:
    """This one, or else `name 2.png` or the like. Some systems take capitals for the same name."""
    taken = {each.name.casefold() for each in path.parent.iterdir()}
    names = (f"{path.stem} {n}{path.suffix}" if n > 1 else path.name for n in count(1))
    return path.with_name(next(name for name in names if name.casefold() not in taken))


def _sheets_in(folder: Path) -> list[Path]:
    files = (path for path in sorted(folder.iterdir()) if path.suffix.lower() in SHEET_SUFFIXES)
    return [path for path in files if path.is_file() and not path.name.startswith((".", "~$"))]


def safe_name(name: str) -> str:
    """A name from a browser, as one that any system takes, with no folder in it."""
    stem, suffix = os.path.splitext(_UNSAFE.sub("_", name).strip(" ."))  # noqa: PTH122
    stem = stem.encode()[:150].decode(errors="ignore").rstrip(" .") or "questions"
    return f"{'_' * bool(_DEVICES.fullmatch(stem))}{stem}{suffix[:12]}"


def safe_way(name: str) -> str:
    return "/".join(map(safe_name, name.split("/")[-4:]))


def safe_files(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Files from a browser, by safe paths. Settings that name a file elsewhere are refused."""
    check_confined(files := {safe_way(name): data for name, data in files.items()})
    return files


class Shelf:
    """The folder in which new projects are made. Threads may share it."""

    def __init__(self, root: Path) -> None:
        self.root, self._lock = root.resolve(), Lock()
        self._opened: dict[str, ProjectFiles] = {}

    def recent(self) -> list[ProjectFiles]:
        """Those that are still there, the last opened first; then the shelf's own spreadsheets."""
        loose = _sheets_in(self.root) if self.root.is_dir() else []
        known = [*reversed(self._opened.values()), *self._listed()]
        taken = {each.folder / name for each in known for name in each.sources}
        known += [ProjectFiles(self.root, (path.name,)) for path in loose if path not in taken]
        there = (p for p in known if all((p.folder / name).is_file() for name in p.sources))
        return list({each.id: each for each in there}.values())

    def find(self, id_: str) -> ProjectFiles:
        """One whose spreadsheet is away for a moment, as during a save, is still found."""
        found = self._opened.get(id_) or next((p for p in self.recent() if p.id == id_), None)
        if found is None:
            raise CardsmithError(sentence("studio.no_project"))
        return self._opened.setdefault(id_, found)

    def remember(self, project: ProjectFiles) -> ProjectFiles:
        """Puts it first among the recent ones. A shelf that cannot be written only forgets it."""
        with self._lock:
            if any(each.id == project.id and each.copied for each in self._listed()):
                project = replace(project, copied=True)
            self._opened.pop(project.id, None)
            self._opened[project.id] = project
            kept = [project, *(each for each in self._listed() if each.id != project.id)]
            rows = [[str(p.folder), p.sources, p.copied, p.deck] for p in kept[:_MOST_RECENT]]
            with suppress(CardsmithError):
                make_folder(self.root)
                write_bytes(self.root / _RECENT_FILE, json.dumps(rows, indent=1).encode())
        return project

    def add(self, files: Mapping[str, bytes], sources: Iterable[str], copied: bool) -> ProjectFiles:
        """A project in a new folder. A file's name may have folders in it, parted by slashes."""
        files, listed = safe_files(files), tuple(map(safe_way, sources))
        stem = Path(listed[0]).stem
        with self._lock:
            folders = (self.root / (f"{stem} {n}" if n > 1 else stem) for n in count(1))
            folder = next(each for each in folders if not os.path.lexists(each))
            with staged_files(folder) as stage:
                for name, data in files.items():
                    make_folder((folder / name).parent)
                    stage.add(folder / name, data)
        return self.remember(ProjectFiles(folder, listed, copied))

    def _listed(self) -> list[ProjectFiles]:
        try:
            rows = json.loads((self.root / _RECENT_FILE).read_bytes())
            return [
                ProjectFiles(Path(f), (*map(str, s),), bool(c), str(d)) for f, s, c, d in rows if s
            ]
        except (OSError, ValueError, TypeError):
            return []
