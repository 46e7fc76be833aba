"""The editor's files: how they are named, found again, and kept from harm."""

import glob
import os
from collections.abc import Iterable
from pathlib import Path

from cardsmith.model.deck import ImportOptions
from cardsmith.model.errors import CardsmithError
from cardsmith.storage.files import check_output, name_of, read_bytes
from cardsmith.words.catalogue import sentence

_SOURCE_SUFFIXES = (".json", ".toml", ".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv")
_IN_OUR_PAGES = b'<link rel="icon" href="data:,">\n<title>'
_LOCK_FILES = ("~$", ".~lock.")


def expanded(files: Iterable[Path], but: Path) -> list[Path]:
    """The files that are named, with wildcards filled in, which Windows leaves to the program.

    The markers of files that are open in Excel or LibreOffice are left out, and so is `but`.
    """
    paths = []
    for path in files:
        wild = any(sign in str(path) for sign in "*?") and not os.path.lexists(path)
        found = map(Path, sorted(glob.glob(str(path).replace("[", "[[]")))) if wild else ()  # noqa: PTH207
        matches = [each for each in found if each.is_file() and each.resolve() != but.resolve()]
        paths += matches or [path]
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
    places = {name: Path(str(path).replace("\0", "?")) for name, path in places.items()}
    return {
        name: deck_folder / name if not path.exists() and (deck_folder / name).exists() else path
        for name, path in places.items()
    }


def check_target(pdf: Path) -> None:
    """Refuse to write a PDF over another kind of file, or under the name of one."""
    check_output(pdf, ".pdf")
    if Path(os.path.realpath(pdf)).suffix.lower() in _SOURCE_SUFFIXES:
        raise CardsmithError(sentence("project.not_a_pdf_name", path=pdf))


def check_page_target(page: Path, option: str = "o") -> None:
    """A web page may hold someone's questions, so only one of ours is replaced."""
    check_output(page, ".html", ".htm")
    if page.is_file() and (data := read_bytes(page, 4000)) and _IN_OUR_PAGES not in data[:2000]:
        raise CardsmithError(sentence("project.not_our_page", path=page, option=option))
