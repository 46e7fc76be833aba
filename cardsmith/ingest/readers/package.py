"""The zipped XML in which xlsx, ods and docx files are kept, read a little at a time."""

import io
import struct
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from typing import IO, Self
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser
from xml.parsers import expat

from cardsmith.ingest.readers import limits
from cardsmith.model.deck import MAX_CELL_CHARACTERS, MAX_QUESTIONS

_CHUNK = 16 << 10  # small enough for a chunk's elements to stay in the processor's cache
_MOST_PENDING = 16 << 20  # of one row, or one list of styles
_SHORTEST_ROW = 80  # bytes, with two cells, as programs write it
_MOST_ELEMENTS = limits.MAX_CELLS + limits.MAX_ROWS
# What a broken archive, broken XML, or a number or a reference that makes no sense is met with.
# RuntimeError stands for unknown zip features, and for endless nesting.
DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, struct.error, EOFError, OverflowError),
    *(ParseError, expat.ExpatError, ValueError, LookupError, RuntimeError),
)


def local(tag: str) -> str:
    """A name without its namespace, which differs between strict and usual files."""
    return tag.rpartition("}")[2]


def attributes(element: Element) -> dict[str, str]:
    return {local(name): value for name, value in element.items()}


def is_on(setting: str | None) -> bool:
    return setting in ("1", "true")


class Package:
    def __init__(self, source: bytes | Path, file: str) -> None:
        self.file = file
        self._zip = zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)
        self._parts = {_key(part.filename): part for part in self._zip.infolist()}
        self.names = self._parts.keys()  # in lower case
        self.has_media = any(map(_is_media, self.names))
        self._unpacked = self._elements = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._zip.close()

    def __contains__(self, name: str) -> bool:
        return _key(name) in self._parts

    def size(self, name: str) -> int:
        return self._parts[_key(name)].file_size

    def check_size(self) -> None:
        """Refuse what would unpack past the limit. Pictures have a limit of their own."""
        media = sum(part.file_size for name, part in self._parts.items() if _is_media(name))
        self._check_unpacked(sum(part.file_size for part in self._parts.values()) - media)
        limits.check(self.file, media >> 20, limits.MAX_PICTURE_MEGABYTES, "MB of pictures")

    def check_rows(self, names: Iterable[str], row: bytes, sheet: bytes, value: bytes) -> None:
        """Refuse too many rows of two values or more, besides a header a sheet, before parsing.

        `row` and `sheet` are the tags that end those, and `value` marks a filled cell.
        """
        names = set(names)
        if sum(map(self.size, names)) < MAX_QUESTIONS * _SHORTEST_ROW:
            return
        count = 0
        for name in names:
            with self._open(name) as part:
                rest = b""
                while chunk := part.read(1 << 20):
                    text = (rest[-(1 << 16) :] + chunk).replace(b"<v></v>", b"")
                    *rows, rest = text.replace(b"</is>", value).split(row)
                    count += sum(each.count(value) > 1 for each in rows) - chunk.count(sheet)
                    limits.check_questions(self.file, count)
        limits.check(self.file, count, MAX_QUESTIONS, "questions")

    def _check_unpacked(self, size: int) -> None:
        if size > (most := limits.MAX_UNPACKED_MEGABYTES) << 20:
            raise limits.refusal(
                "readers.unpacks_too_large", self.file, max_unpacked_megabytes=most
            )

    def _open(self, name: str) -> IO[bytes]:
        part = self._parts[_key(name)]
        if part.flag_bits & 1:
            raise limits.refusal("readers.password", self.file)
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise limits.refusal("readers.damaged", self.file)  # it cannot be unpacked in parts
        return self._zip.open(part)

    def start_of(self, name: str, length: int) -> bytes:
        with self._open(name) as part:
            return part.read(length)

    def holds(self, name: str, mark: bytes) -> bool:
        """Whether these bytes are anywhere in a part: much quicker to tell than parsing it."""
        with self._open(name) as part:
            rest = b""
            while chunk := part.read(1 << 18):
                if mark in chunk or mark in rest + chunk[: len(mark)]:
                    return True
                rest = chunk[-len(mark) :]
        return False

    def items(self, name: str, *lists: str) -> Iterator[Element]:
        """The finished children of a part's root, and those of its elements named in `lists`."""
        if name in self:
            for _, batch in self.batches(name, lists):
                yield from batch

    def batches(
        self, name: str, lists: Collection[str], advance: Callable[[int], None] | None = None
    ) -> Iterator[tuple[tuple[Element, ...], list[Element]]]:
        """A part's elements in order, in batches of siblings, each with its ancestors.

        The root and the elements named in `lists` are never held whole: their children are handed
        over as they are finished, and then forgotten. `advance` is told of the bytes read.
        """
        builder = TreeBuilder()
        holder = builder.start("holder", {})  # gives access to the tree while it grows
        parser = XMLParser(target=builder)
        prologue = expat.ParserCreate()
        prologue.EntityDeclHandler = prologue.AttlistDeclHandler = self._refuse_declaration
        pending = 0
        with self._open(name) as part:
            while chunk := part.read(max(_CHUNK, pending)):
                self._unpacked += len(chunk)
                self._check_unpacked(self._unpacked)
                if not len(holder):
                    prologue.Parse(chunk)
                parser.feed(chunk)
                pending += len(chunk)
                for root in holder:
                    for batch in _harvest((root,), lists, finished=False):
                        pending = 0
                        self._elements += len(batch[1])
                        yield batch
                limits.check(self.file, self._elements, _MOST_ELEMENTS, "rows, texts and styles")
                if pending >= _MOST_PENDING:
                    raise limits.refusal(
                        "readers.part_too_large",
                        self.file,
                        most_pending=_MOST_PENDING >> 20,
                        max_cell_characters=MAX_CELL_CHARACTERS,
                    )
                if advance:
                    advance(len(chunk))
        parser.close()
        yield from _harvest((holder[0],), lists, finished=True)

    def _refuse_declaration(self, *_: object) -> None:
        raise limits.refusal("readers.xml_entities", self.file)


def _is_media(name: str) -> bool:
    return "/media/" in name or name.startswith(("pictures/", "media/"))


def _key(name: str) -> str:
    return name.replace("\\", "/").lstrip("/").lower()


def _harvest(
    path: tuple[Element, ...], lists: Collection[str], finished: bool
) -> Iterator[tuple[tuple[Element, ...], list[Element]]]:
    """Take the finished children out of the last element of `path`. Only its last may be open."""
    parent = path[-1]
    done = parent[:] if finished else parent[:-1]
    del parent[: len(done)]
    opened = {tag for tag in {child.tag for child in done} if local(tag) in lists}
    start = 0
    for index, child in enumerate(done if opened else ()):
        if child.tag in opened:
            yield path, done[start:index]
            yield from _harvest((*path, child), lists, finished=True)
            start = index + 1
    if done or finished:
        yield path, done[start:]
    if len(parent) and local(parent[0].tag) in lists:
        yield from _harvest((*path, parent[0]), lists, finished=False)
