"""The editor's files: how they are named, found again, and to be read."""

import glob
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from cardsmith.model.deck import Deck, ImportOptions
from cardsmith.model.reading import ReadOptions
from cardsmith.storage.files import StrPath, name_of

_LOCK_FILES = ("~$", ".~lock.")


@dataclass(frozen=True)
class Spreadsheet:
    """A file that stands in for a deck, with the options to read it by."""

    path: Path
    options: ReadOptions

    def __fspath__(self) -> str:
        return str(self.path)

    __str__ = __fspath__


def expanded(files: StrPath | Sequence[StrPath], but: Path) -> list[Path]:
    """The files that are named, with wildcards filled in, which Windows leaves to the program.

    The markers of files that are open in Excel or LibreOffice are left out, and so is `but`.
    """
    paths = []
    for path in map(Path, [files] if isinstance(files, str | os.PathLike) else files):
        wild = any(sign in str(path) for sign in "*?") and not os.path.lexists(path)
        found = map(Path, sorted(glob.glob(str(path).replace("[", "[[]")))) if wild else ()  # noqa: PTH207
        paths += [each for each in found if each.is_file() and each.resolve() != but.resolve()] or [
            path
        ]
    return [path for path in paths if not path.name.startswith(_LOCK_FILES)] or paths


def folders_of(paths: Iterable[Path], deck_folder: Path) -> dict[str, str]:
    """The way from the deck to each file that is not beside it."""
    folders = {}
    for path in paths:
        try:
            way = os.path.relpath(path.parent.resolve(), deck_folder.resolve())
        except ValueError:  # on another drive
            way = str(path.parent.resolve())
        if way != ".":
            folders[name_of(path)] = Path(way).as_posix()
    return folders


def remembered(options: ImportOptions, deck_folder: Path) -> dict[str, Path]:
    """Where the files of the last import are, by name. They may have moved in beside the deck."""
    places = {name: deck_folder / options.folders.get(name, "") / name for name in options.files}
    return {
        name: deck_folder / name if not path.exists() and (deck_folder / name).exists() else path
        for name, path in places.items()
    }


def was_printed(deck: Deck, file: Path) -> bool:
    """Whether a record of printing these questions lies near the deck."""
    marks = [question.question.encode() for question in deck.questions[:20]]
    for folder in {file.parent.resolve(), Path.cwd()}:
        for record in (*folder.glob("*.printed.json"), *folder.glob("*/*.printed.json")):
            if record.is_file() and any(map(record.read_bytes().__contains__, marks)):
                return True
    return False
