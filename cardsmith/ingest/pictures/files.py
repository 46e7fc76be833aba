"""Finding the file that a cell names, without ever leaving the spreadsheet's folder."""

import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from cardsmith.ingest.names import is_address, is_picture_name
from cardsmith.model.pictures import PictureError
from cardsmith.words.phrases import closest

_USUAL = (".png", ".jpg", ".jpeg", ".webp")
_MOST_HINTS, _MOST_FOLDERS = 50, 30


class PictureFolder:
    """Names are matched as Windows and macOS match them, so that a sheet works anywhere.

    `watched` gathers the files that were found, and the places of those that were not.
    """

    def __init__(self, folder: Path) -> None:
        self._root = Path(os.path.realpath(folder))
        self._spellings = {os.path.abspath(folder), str(self._root)}  # noqa: PTH100
        self._listings: dict[Path, dict[str, list[str]]] = {}
        self._hints = 0
        self.watched: dict[Path, None] = {}

    def find(self, name: str) -> Path:
        """An ordinary file inside the folder, or else a PictureError."""
        if is_address(name):
            raise PictureError("address", name)
        parts = self._parts(name)
        path = self._root
        for depth, part in enumerate(parts, 1):
            matches = self._matches(path, part, is_last=depth == len(parts))
            if len(matches) > 1:
                raise PictureError("several", name, matches[0])
            if not matches:
                missing = path.joinpath(*parts[depth - 1 :])
                endings = ("",) if is_picture_name(name) else _USUAL
                self.watched |= {Path(f"{missing}{ending}"): None for ending in endings}
                raise PictureError("missing", name, self._hint(path, parts[-1]))
            self.watched |= {path / matches[0]: None} if depth == len(parts) else {}
            path = Path(os.path.realpath(path / matches[0]))
            if not path.is_relative_to(self._root):
                raise PictureError("outside", name)
        if not os.path.isfile(path):  # noqa: PTH113
            raise PictureError("missing", name)
        return path

    def _parts(self, name: str) -> list[str]:
        """Told from the text alone: even looking at a network path would call out."""
        typed = posixpath.normpath(name.strip("\"'“”").replace("\\", "/"))
        for folder in self._spellings:
            typed = typed.removeprefix(Path(folder).as_posix().rstrip("/") + "/")
        if re.match(r"/|~/|[A-Za-z]:|\.\.(?:/|$)", typed):
            raise PictureError("outside", name)
        return typed.split("/")

    def _matches(self, folder: Path, part: str, is_last: bool) -> Sequence[str]:
        names = self._listing(folder).get(_plain(part), ())
        if is_last:
            names = [name for name in names if not os.path.isdir(folder / name)]  # noqa: PTH112
        whole = [name for name in names if _plain(name) == _plain(part)]
        same_case = [name for name in whole if normalize("NFC", name) == part]
        return same_case[:1] or whole or (names if is_last else ())

    def _listing(self, folder: Path) -> Mapping[str, Sequence[str]]:
        """A folder's names by their plain form, and its pictures by their stem too."""
        if folder not in self._listings:
            names = self._listings[folder] = defaultdict(list)
            with suppress(OSError):
                for name in sorted(path.name for path in folder.iterdir()):
                    names[_plain(name)].append(name)
                    if is_picture_name(name):
                        names[_plain(name.rpartition(".")[0])].append(name)
        return self._listings[folder]

    def _hint(self, folder: Path, name: str) -> str:
        """A picture with much this name: here, or else in a folder just below."""
        self._hints += 1
        if self._hints > _MOST_HINTS:
            return ""
        names = sorted({each for found in self._listing(folder).values() for each in found})
        inner = (folder / x for x in names if x[0] != "." and not os.path.islink(folder / x))  # noqa: PTH114
        stem = _plain(name.rpartition(".")[0] or name)
        for place in (folder, *islice(filter(os.path.isdir, inner), _MOST_FOLDERS)):
            if found := list(filter(is_picture_name, self._listing(place).get(stem, ()))):
                return (place / found[0]).relative_to(self._root).as_posix()
        stems = {each.rpartition(".")[0]: each for each in filter(is_picture_name, names)}
        near = closest(stem, stems)
        return (folder / stems[near]).relative_to(self._root).as_posix() if near else ""


def _plain(name: str) -> str:
    return " ".join(normalize("NFC", name).casefold().split())
