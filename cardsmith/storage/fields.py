"""Typed reading of JSON and TOML tables, with errors that name the key."""

import math
import re
from collections.abc import Iterable, Mapping
from typing import Any, NoReturn, TypeVar

from cardsmith.model.errors import CardsmithError
from cardsmith.words.phrases import quoted, suggestion

T = TypeVar("T")
_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")


class Fields:
    """One table of a file. A getter without a default insists on its key.

    `cure` is a sentence added to every error.
    """

    __slots__ = ("cure", "data", "file", "path")

    def __init__(self, data: object, file: str, path: str = "", cure: str = "") -> None:
        self.file, self.path, self.cure = file, path, cure
        if not isinstance(data, Mapping):
            self.fail("", "must be a table of keys and values.")
        self.data: Mapping[str, Any] = data

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def fail(self, key: str, problem: str) -> NoReturn:
        """Refuse the file. `problem` continues a sentence that starts with the key."""
        name = self._name(key)
        subject = f'{self.file}: "{name}"' if name else self.file
        raise CardsmithError(f"{subject} {problem} {self.cure}".rstrip())

    def only(self, known: Iterable[str]) -> None:
        """Refuse any key but these."""
        names = list(known)
        for key in self.data:
            if key not in names:
                self.fail(key, f"is not a known key. {suggestion(key, names)}")

    def version(self, newest: int, default: int | None = None) -> int:
        """The file's format version, which this release must know."""
        version = self.whole("format", default, least=1)
        if version > newest:
            raise CardsmithError(
                f"{self.file} is in format {version}, from a newer Cardsmith; this one reads "
                f"up to format {newest}. Upgrade Cardsmith to open it."
            )
        return version

    def text(self, key: str, default: str | None = None) -> str:
        return self._get(key, default, str, "text in quotation marks")

    def choice(self, key: str, known: Iterable[str], default: str | None = None) -> str:
        value, names = self.text(key, default), list(known)
        if value not in names:
            self.fail(key, f"cannot be {quoted(value)}. {suggestion(value, names)}")
        return value

    def colour(self, key: str, default: str | None = None) -> str:
        """A colour, as `#rrggbb`."""
        value = self.text(key, default)
        if not _COLOUR.fullmatch(value):
            self.fail(key, f'cannot be {quoted(value)}. Write a colour like "#c8321f".')
        return (value if len(value) == 7 else "#" + "".join(c * 2 for c in value[1:])).lower()

    def flag(self, key: str, default: bool | None = None) -> bool:
        return self._get(key, default, bool, "true or false")

    def whole(self, key: str, default: int | None = None, least: int = 0, most: int = 10**9) -> int:
        value = self._get(key, default, int, "a whole number")
        if not least <= value <= most:
            self.fail(key, f"must be from {least:,} to {most:,}.")
        return value

    def number(
        self, key: str, default: float | None = None, least: float = 0, most: float = math.inf
    ) -> float:
        value = self.data.get(key, default)
        if not isinstance(value, int | float) or isinstance(value, bool):
            self.fail(key, "must be a number.")
        if not least <= value <= most:
            self.fail(key, f"must be from {least:g} to {most:g}.")
        return float(value)

    def items(self, key: str, required: bool = False) -> list[Any]:
        return self._get(key, None if required else [], list, "a list in square brackets")

    def texts(self, key: str, required: bool = False) -> tuple[str, ...]:
        values = self.items(key, required)
        if not all(isinstance(value, str) for value in values):
            self.fail(key, "must be a list of texts in quotation marks.")
        return tuple(values)

    def table(self, key: str) -> "Fields":
        return Fields(self.data.get(key, {}), self.file, self._name(key), self.cure)

    def tables(self, key: str, required: bool = False) -> list["Fields"]:
        name = self._name(key)
        return [
            Fields(item, self.file, f"{name}[{number}]", self.cure)
            for number, item in enumerate(self.items(key, required), 1)
        ]

    def text_table(self, key: str) -> dict[str, str]:
        table = self.table(key)
        return {name: table.text(name) for name in table.data}

    def _name(self, key: str) -> str:
        return ".".join(part for part in (self.path, key[:60]) if part)

    def _get(self, key: str, default: T | None, kind: type[T], described: str) -> T:
        value = self.data.get(key, default)
        if type(value) is kind:
            return value
        if key in self.data:
            self.fail(key, f"must be {described}.")
        self.fail(key, f"is missing. It should be {described}.")
