"""A PDF file's syntax: its numbered objects, and the table that finds them."""

import re
import zlib
from collections.abc import Mapping
from hashlib import blake2b
from io import BytesIO
from typing import NamedTuple

Entries = Mapping[str, object]
"""A value is a dict, a `Stream`, a number, or text that is already in the PDF's syntax."""


class Stream(NamedTuple):
    content: bytes
    entries: Entries


def deflated(data: bytes, /, level: int = 3, **entries: object) -> Stream:
    return Stream(zlib.compress(data, level), {"Filter": "/FlateDecode", **entries})


def strings(**texts: str) -> dict[str, str]:
    """Entries whose values are texts for people to read."""
    return {
        key: f"({text})"
        if re.fullmatch(r"[A-Za-z0-9 ,./:+'-]*", text)
        else f"<feff{text.encode('utf-16-be', 'replace').hex()}>"
        for key, text in texts.items()
    }


class PdfFile:
    """Each object is written as it is added, so that a document of photos is held only once."""

    def __init__(self, version: str) -> None:
        self._file = BytesIO()
        self._file.write(b"%%PDF-%b\n%%\xe2\xe3\xcf\xd3\n" % version.encode())
        self._starts: dict[str, int] = {}

    def reserve(self) -> str:
        """The reference to an object that will be added later."""
        self._starts[reference := f"{len(self._starts) + 1} 0 R"] = 0
        return reference

    def add(self, value: Entries | Stream, reserved: str = "") -> str:
        """Gives the reference to it."""
        if isinstance(value, Stream):
            head = self._written({**value.entries, "Length": len(value.content)})
            parts = [head.encode(), b"\nstream\n", value.content, b"\nendstream"]
        else:
            parts = [self._written(value).encode()]
        self._starts[reference := reserved or self.reserve()] = self._file.tell()
        self._file.writelines([reference.replace("R", "obj\n").encode(), *parts, b"\nendobj\n"])
        return reference

    def finish(self, catalog: Entries, info: Entries) -> bytes:
        """The whole file. Its identifier is a digest of its content."""
        trailer = {"Root": self.add(catalog), "Info": self.add(info), "Size": len(self._starts) + 1}
        digest = blake2b(self._file.getbuffer(), digest_size=16).hexdigest()
        trailer["ID"] = f"[<{digest}><{digest}>]"
        table = "".join(f"{start:010} 00000 n \n" for start in self._starts.values())
        ending = (
            f"xref\n0 {trailer['Size']}\n0000000000 65535 f \n{table}"
            f"trailer\n{self._written(trailer)}\nstartxref\n{self._file.tell()}\n%%EOF\n"
        )
        self._file.write(ending.encode())
        return self._file.getvalue()

    def _written(self, value: object) -> str:
        if isinstance(value, dict):
            return f"<<{' '.join([f'/{k} {self._written(v)}' for k, v in value.items()])}>>"
        return self.add(value) if isinstance(value, Stream) else str(value)
