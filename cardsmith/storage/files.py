"""Reading and writing whole files, with errors that a person can act on."""

import errno
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from cardsmith.model.errors import CardsmithError
from cardsmith.words.phrases import closest

StrPath = str | os.PathLike[str]
DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def name_of(path: Path) -> str:
    """A file's name as a deck records it. Bytes that are not UTF-8 become question marks."""
    return path.name.encode(errors="replace").decode()


def read_bytes(path: Path, most_megabytes: int = 200) -> bytes:
    """A file's content, unless it is missing, unreadable or absurdly large."""
    most_bytes = most_megabytes << 20
    try:
        if path.is_dir():
            raise CardsmithError(f"{path} is a folder. Name a file inside it.")
        too_large = CardsmithError(
            f"{path} is larger than {most_megabytes} MB, the limit for this kind of file. "
            "Check that it is the right one, or split it."
        )
        if path.stat().st_size > most_bytes:
            raise too_large
        with path.open("rb") as file:
            data = file.read() if path.is_file() else file.read(most_bytes + 1)
        if len(data) > most_bytes:
            raise too_large
    except (FileNotFoundError, NotADirectoryError):
        raise CardsmithError(f"There is no file {path}. {_other_name(path)}") from None
    except OSError as error:
        raise CardsmithError(
            f"{path} cannot be read ({error.strerror}). "
            "Close it in other programs, and check that you may open it."
        ) from None
    return data


def _other_name(path: Path) -> str:
    with suppress(OSError):
        if match := closest(path.name, (other.name for other in path.parent.iterdir())):
            return f"Check the name: did you mean {path.with_name(match)}?"
    return "Check the name and the folder."


def write_bytes(path: Path, data: bytes) -> None:
    """Write a file whole or not at all."""
    write_files({path: data})


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write files that belong together. None is replaced until all are safely on the disk."""
    with staged_files() as stage:
        for path, data in files.items():
            stage.add(path, data)


class Stage:
    """Finished files that wait, each under a temporary name beside its place."""

    def __init__(self) -> None:
        self.waiting: dict[Path, Path] = {}

    def add(self, path: Path, data: bytes) -> None:
        with _explained(path):
            if path.is_dir():
                raise CardsmithError(f"{path} is a folder. Give a file name.")
            if path.exists() and not path.is_file():
                raise CardsmithError(f"{path} is not an ordinary file. Give another name.")
            if path.exists() and not os.access(path, os.W_OK):
                raise PermissionError(errno.EACCES, "read-only")
            target = Path(os.path.realpath(path))  # a link keeps pointing at the new content
            temporary = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.tmp")
            self.waiting[temporary] = target
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(target, temporary)


@contextmanager
def staged_files() -> Iterator[Stage]:
    """Like `write_files`, for more content than should be held in memory at once."""
    stage = Stage()
    try:
        yield stage
        for temporary, target in stage.waiting.items():
            with _explained(target):
                temporary.replace(target)
    finally:
        for temporary in stage.waiting:
            with suppress(OSError):
                temporary.unlink()


def make_folder(path: Path) -> None:
    """Make an output folder, and those above it, unless it is there."""
    with _explained(path):
        if path.exists() and not path.is_dir():
            raise CardsmithError(f"{path} is a file, and a folder is needed. Give another name.")
        path.mkdir(parents=True, exist_ok=True)


def check_output(path: Path, *suffixes: str) -> None:
    """Refuse to replace a file of another kind, such as the editor's spreadsheet."""
    with _explained(path):
        if path.is_file() and path.stat().st_size and path.suffix.lower() not in suffixes:
            raise CardsmithError(
                f"{path} is already there and is another kind of file, so it is left as it is. "
                f"Give a name that ends in {suffixes[0]}."
            )


class LockedFileError(CardsmithError):
    """The file is read-only, or another program holds it. Trying again later may work."""


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, NotADirectoryError):
        raise CardsmithError(
            f"{path} cannot be written: there is no folder {path.parent}. "
            "Make the folder, or write it somewhere else."
        ) from None
    except OSError as error:
        if error.errno in DISK_FULL:
            raise CardsmithError(
                f"{path} cannot be written: the disk is full. Free some space and try again."
            ) from None
        if isinstance(error, PermissionError) or error.errno in (errno.EROFS, errno.EBUSY):
            raise LockedFileError(
                f"{path} cannot be written: it is open in another program, or it or its folder "
                "is read-only. Close it, or write it somewhere else."
            ) from None
        raise CardsmithError(
            f"{path} cannot be written ({error.strerror}). Write it somewhere else."
        ) from None
