"""The folder beside a deck file that holds a print-sized copy of each of its pictures.

A copy is named by the digest of the editor's own file. It bears a seal, in a comment: that digest,
that file's size, and a checksum. So damage shows without decoding it, no other file is ever taken
for a copy, and one that comes back in an exported workbook is known for the same picture.
"""

import re
import struct
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from cardsmith.model.content import Picture
from cardsmith.model.errors import CardsmithError
from cardsmith.model.pictures import MOST_MEGABYTES, PictureError
from cardsmith.storage.files import read_bytes, staged_files
from cardsmith.storage.temporary import remove

DIGEST = "[0-9a-f]{20}"
_SUFFIXES = (".jpg", ".png")
_SEAL = rf"Cardsmith\0({DIGEST}) ([1-9]\d{{0,8}})x([1-9]\d{{0,8}}) (\w{{8}})".encode()
_PNG_HEAD = 33  # the signature and the first chunk


class Seal(NamedTuple):
    digest: str
    width: int
    height: int


def sealed(data: bytes, seal: Seal) -> bytes:
    """A JPEG or PNG file with a seal."""
    is_png = _suffix(data) == ".png"
    at = _PNG_HEAD if is_png else 20 if data[2:6] == b"\xff\xe0\x00\x10" else 2  # after JFIF's head
    text = f"Cardsmith\0{seal.digest} {seal.width}x{seal.height} {crc32(data):08x}".encode()
    chunk = b"tEXt" + text
    comment = (
        struct.pack(">I", len(text)) + chunk + struct.pack(">I", crc32(chunk))
        if is_png
        else b"\xff\xfe" + struct.pack(">H", len(text) + 2) + text
    )
    return data[:at] + comment + data[at:]


def seal_of(data: bytes) -> Seal | None:
    """Nothing, unless the file is still just as it was sealed."""
    if not (found := re.search(_SEAL, data[:200])):
        return None
    before, after = (8, 4) if _suffix(data) == ".png" else (4, 0)
    check = crc32(data[found.end() + after :], crc32(data[: found.start() - before]))
    whole = found[4] == b"%08x" % check
    return Seal(found[1].decode(), int(found[2]), int(found[3])) if whole else None


def folder_of(deck_file: Path) -> Path:
    return deck_file.with_name(f"{deck_file.stem}.pictures")


def stored_picture(name: str, seal: Seal, deck_file: Path) -> Picture:
    """A deck file's picture, whose copy is looked for only when it is needed.

    A deck that was renamed, and a print's record, find it in the folder of another name.
    """
    own = folder_of(deck_file).absolute()

    def folders() -> Iterator[Path]:
        yield own
        with suppress(OSError):
            yield from sorted(own.parent.glob("*.pictures"))

    def read() -> bytes:
        for folder in folders():
            if data := _copy_in(folder, seal.digest):
                return data
        raise PictureError("left_behind", name, own.name)

    return Picture(name, *seal, read)


def write_copies(pictures: Iterable[Picture], deck_file: Path) -> None:
    """Add the copies that the deck's folder lacks."""
    folder = folder_of(deck_file)
    wanted = {picture.digest: picture for picture in pictures if picture.width}
    if lacking := [each for digest, each in wanted.items() if not _copy_in(folder, digest)]:
        with staged_files(folder) as stage:
            for picture in lacking:
                data = picture.read()
                stage.add(folder / f"{picture.digest}{_suffix(data)}", data)


def sweep_copies(pictures: Iterable[Picture], deck_file: Path) -> None:
    """Remove the copies that neither these pictures nor another deck beside this one need.

    While a picture cannot be used, all stay: the copy may be all that is left of it.
    """
    folder, used = folder_of(deck_file), list(pictures)
    if not all(picture.width for picture in used):
        return
    with suppress(OSError, CardsmithError):
        names = {path.stem for path in folder.iterdir() if re.fullmatch(DIGEST, path.stem)}
        spare = names - {picture.digest for picture in used}
        for other in _other_decks(deck_file) if spare else ():
            spare -= set(re.findall(DIGEST, read_bytes(other, 500).decode(errors="replace")))
        paths = (folder / f"{digest}{suffix}" for digest in spare for suffix in _SUFFIXES)
        remove(path for path in paths if _read_copy(path))
        if spare:
            folder.rmdir()  # only an empty folder can be removed


def _other_decks(deck_file: Path) -> Iterator[Path]:
    for path in deck_file.parent.iterdir():
        alike = path.suffix == ".json" or path.name.startswith(deck_file.name)
        other = path.name != deck_file.name and not path.name.endswith(".printed.json")
        if alike and other and path.is_file():
            yield path


def _copy_in(folder: Path, digest: str) -> bytes:
    return _read_copy(folder / f"{digest}.jpg") or _read_copy(folder / f"{digest}.png")


def _read_copy(path: Path) -> bytes:
    """The file's content, if it is the whole copy that its name promises."""
    with suppress(OSError, CardsmithError):
        if path.is_file() and (seal := seal_of(data := read_bytes(path, MOST_MEGABYTES))):
            return data if seal.digest == path.stem else b""
    return b""


def _suffix(data: bytes) -> str:
    return _SUFFIXES[data.startswith(b"\x89PNG")]
