"""A zipped workbook, copied as it is but for the parts that change."""

import codecs
import io
import re
from collections.abc import Iterable, Mapping
from copy import copy
from itertools import pairwise
from zipfile import ZipFile

_MOST_BYTES = 1 << 30


class Archive:
    def __init__(self, data: bytes) -> None:
        self._data, self._zip = data, ZipFile(io.BytesIO(data))
        self._parts = {_key(part.filename): part for part in self._zip.infolist()}
        self._codecs: dict[str, str] = {}
        self.names = self._parts.keys()  # in lower case

    def text(self, name: str) -> str:
        """A part's XML, or nothing if there is no such part."""
        if not (part := self._parts.get(_key(name))):
            return ""
        if part.file_size > _MOST_BYTES:
            raise ValueError("too large")
        data = self._zip.read(part)
        self._codecs[_key(name)] = codec = _codec(data)
        return data.decode(codec)

    def with_parts(self, texts: Mapping[str, Iterable[str]]) -> bytes:
        """Each text is in pieces. Other parts stay packed; all keep order, dates and packing."""
        new = {self._parts[_key(name)]: text for name, text in texts.items()}
        starts = sorted({part.header_offset for part in self._zip.infolist()})
        ends = dict(pairwise([*starts, self._zip.start_dir]))
        output = io.BytesIO()
        with ZipFile(output, "w") as target:
            target.comment = self._zip.comment
            for part in self._zip.infolist():
                entry = copy(part)
                if part in new:
                    entry.extra = b""
                    codec = self._codecs[_key(part.filename)]
                    with target.open(entry, "w") as file:
                        file.writelines(codecs.iterencode(new[part], codec, "xmlcharrefreplace"))
                else:
                    entry.header_offset = output.tell()
                    output.write(self._data[part.header_offset : ends[part.header_offset]])
                    target.filelist.append(entry)
                    target.start_dir = output.tell()
        return output.getvalue()


def _key(name: str) -> str:
    return name.replace("\\", "/").lstrip("/").lower()


def _codec(data: bytes) -> str:
    """One that leaves a byte order mark in the text, so that it is written back."""
    if data.startswith((codecs.BOM_UTF16_LE, b"<\0")):
        return "utf-16-le"
    if data.startswith((codecs.BOM_UTF16_BE, b"\0<")):
        return "utf-16-be"
    declared = re.match(rb"""<\?xml[^>]*encoding\s*=\s*["']([\w-]+)""", data)
    return declared[1].decode() if declared else "utf-8"
