"""Reading and writing whole files, with errors that a person can act on.

Threads may share a path: a reader gets one writer's content, whole.
"""

import errno
import os
import shutil
import sys
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from threading import Lock

from cardsmith.model.errors import CardsmithError
from cardsmith.storage.temporary import remove, second_copy, sweep, temporary_name
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import closest

StrPath = str | os.PathLike[str]
DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_REPLACING = Lock()  # so that files which belong together all come from the same writer


def name_of(path: Path) -> str:
    """A file's name as a deck records it. Bytes that are not UTF-8 become question marks."""
    return path.name.encode(errors="replace").decode()


def read_bytes(path: Path, most_megabytes: int = 200) -> bytes:
    """A file's content, unless it is missing, unreadable or absurdly large."""
    most_bytes = most_megabytes << 20
    try:
        if path.is_dir():
            raise CardsmithError(sentence("storage.folder_not_file", path=path))
        if path.stat().st_size <= most_bytes:
            with path.open("rb") as file:
                data = file.read() if path.is_file() else file.read(most_bytes + 1)
            if len(data) <= most_bytes:
                return data
    except (FileNotFoundError, NotADirectoryError, ValueError):  # the last for a NUL in the name
        raise CardsmithError(_not_found(path)) from None
    except OSError as error:
        message = sentence("storage.unreadable", path=path, cause=error.strerror)
        raise CardsmithError(message) from None
    raise CardsmithError(sentence("storage.too_large", path=path, most=most_megabytes))


def _not_found(path: Path) -> str:
    with suppress(OSError, ValueError):
        names = (other.name for other in path.parent.iterdir())
        if match := closest(path.name, (n for n in names if not n.startswith(("~$", ".")))):
            return sentence("storage.misnamed_file", path=path, other=path.with_name(match))
    return sentence("storage.no_file", path=path)


def write_bytes(path: Path, data: bytes, sources: Collection[Path] = ()) -> None:
    """Write a file whole or not at all."""
    write_files({path: data}, sources)


def write_files(
    files: Mapping[Path, bytes], sources: Collection[Path] = (), folder: Path | None = None
) -> None:
    """Write files that belong together. None is replaced until all are safely on the disk.

    The `sources` that they were made from are never replaced, under any name or link. The
    `folder` is as for `staged_files`.
    """
    with staged_files(folder) as stage:
        for path, data in files.items():
            if path.exists() and any(_may_be(path, source) for source in sources):
                raise CardsmithError(sentence("storage.output_is_source", path=path))
            stage.add(path, data)


def _may_be(path: Path, source: Path) -> bool:
    """A source that is no longer where it was may have moved, so is known by its name."""
    return is_same(path, source) or (path.name == source.name and not source.exists())


def is_same(path: Path, other: Path) -> bool:
    with suppress(OSError, ValueError):
        return path.samefile(other)
    return False


class StagedFiles:
    """Finished files that wait, each under a temporary name beside its place."""

    def __init__(self) -> None:
        self.waiting: dict[Path, Path] = {}
        self._swept: set[Path] = set()

    def add(self, path: Path, data: bytes, like: Path | None = None) -> None:
        """It has the permissions and owner of the file that it replaces, or that it is `like`."""
        with _explained(path):
            if path.is_dir():
                raise CardsmithError(sentence("storage.output_is_folder", path=path))
            if path.exists() and not path.is_file():
                raise CardsmithError(sentence("storage.output_is_special", path=path))
            if path.exists() and not os.access(path, os.W_OK):
                raise PermissionError(errno.EACCES, "read-only")
            target = Path(os.path.realpath(path))  # a link keeps pointing at the new content
            if target.parent not in self._swept:
                self._swept.add(target.parent)
                sweep(target.parent)
            temporary = temporary_name(target)
            self.waiting[temporary] = target
            with temporary.open("xb") as file:
                _take_after(temporary, like or target)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())

    def put_in_place(self) -> None:
        """Replace every file, or none: if one cannot be, those before it are put back."""
        earlier: dict[Path, Path | None] = {}
        try:
            for temporary, target in self.waiting.items():
                with _explained(target):
                    if len(self.waiting) > 1:
                        earlier[target] = second_copy(target)
                    temporary.replace(target)
        except BaseException:
            for target, copy in earlier.items():
                with suppress(OSError):
                    if copy:
                        copy.replace(target)
                    else:
                        target.unlink()
            raise
        finally:
            remove(filter(None, earlier.values()))


def _take_after(path: Path, model: Path) -> None:
    with suppress(OSError):
        if sys.platform != "win32":
            status = model.stat()
            os.chown(path, -1, status.st_gid)
            os.chown(path, status.st_uid, -1)
    with suppress(OSError):
        shutil.copymode(model, path)


@contextmanager
def staged_files(folder: Path | None = None) -> Iterator[StagedFiles]:
    """Like `write_files`, for more content than should be held in memory at once.

    A `folder` that is not there is made, and taken away again if nothing is written.
    """
    stage = StagedFiles()
    with _folder_if_used(folder) if folder else nullcontext():
        try:
            yield stage
            with _REPLACING:
                stage.put_in_place()
        finally:
            remove(stage.waiting)


@contextmanager
def _folder_if_used(folder: Path) -> Iterator[None]:
    new = [each for each in (folder, *folder.parents) if not os.access(each, os.F_OK)]
    try:
        make_folder(folder)
        yield
    finally:
        with suppress(OSError):  # only an empty folder can be removed
            for each in new:
                each.rmdir()


def make_folder(path: Path) -> None:
    """Make an output folder, and those above it, unless it is there."""
    with _explained(path):
        if path.exists() and not path.is_dir():
            raise CardsmithError(sentence("storage.output_is_file", path=path))
        path.mkdir(parents=True, exist_ok=True)


def check_output(path: Path, *suffixes: str) -> None:
    """Refuse to replace a file of another kind, such as a spreadsheet, even through a link."""
    with _explained(path):
        real = Path(os.path.realpath(path))
        kinds = {path.suffix.lower(), (real.suffix or path.suffix).lower()}
        if path.is_file() and path.stat().st_size and not kinds <= {*suffixes}:
            raise CardsmithError(
                sentence("storage.output_of_other_kind", path=path, suffix=suffixes[0])
            )


class LockedFileError(CardsmithError):
    """The file is read-only, or another program holds it. Trying again later may work."""


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, NotADirectoryError):
        raise CardsmithError(sentence("storage.no_folder", path=path)) from None
    except OSError as error:
        if error.errno in DISK_FULL:
            raise CardsmithError(sentence("storage.disk_full", path=path)) from None
        if isinstance(error, PermissionError) or error.errno in (errno.EROFS, errno.EBUSY):
            raise LockedFileError(sentence("storage.locked", path=path)) from None
        message = sentence("storage.unwritable", path=path, cause=error.strerror)
        raise CardsmithError(message) from None
