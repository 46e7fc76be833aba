"""Typed reading of JSON and TOML tables, with errors that name the key."""

import math
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import fields
from typing import Any, Literal, NoReturn, TypeVar, get_args, get_origin

from cardsmith.model.errors import CardsmithError
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import suggestion

T = TypeVar("T")
_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")
_ALL_TEXTS = {str}.issuperset


class Fields:
    """One table of a file. A getter without a default insists on its key.

    `cure` is a sentence added to every error. `above` are the keys that belong at the file's top
    and not here, which TOML puts here if they are typed below this table's heading.
    """

    __slots__ = ("above", "cure", "data", "file", "path")

    def __init__(
        self, data: object, file: str, path: str = "", cure: str = "", above: Collection[str] = ()
    ) -> None:
        self.file, self.path, self.cure, self.above = file, path, cure, above
        if type(data) is not dict and not isinstance(data, Mapping):  # the second is slow
            self.fail("", sentence("storage.not_table"))
        self.data: Mapping[str, Any] = data

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def fail(self, key: str, problem: str) -> NoReturn:
        """Refuse the file. `problem` continues a sentence that starts with the key."""
        file, key, cure = self.file, self._name(key), self.cure
        if "." in key and (last := key.rpartition(".")[2]) in self.above and not cure:
            problem = sentence("storage.below_table", name=last)
        raise CardsmithError(
            sentence("storage.bad_key", file=file, key=key, problem=problem, cure=cure)
        )

    def misplaced(self, key: str) -> NoReturn:
        """Refuse a key that belongs at the file's top."""
        self.fail(key, sentence("storage.below_table", name=key))

    def only(self, known: Iterable[str]) -> None:
        """Refuse any key but these."""
        names = list(known)
        self.above = {*self.above} - {*names} if self.path else names
        for key, value in self.data.items():
            if key not in names:
                if not self.path and type(value) is dict and value and value.keys() <= {*names}:
                    self.fail(key, sentence("storage.stray_table", name=key[:60]))
                self.fail(key, sentence("storage.unknown_key", hint=suggestion(key, names)))

    def version(self, newest: int, default: int | None = None) -> int:
        """The file's format version, which this release must know."""
        version = self.whole("format", default, least=1)
        if version > newest:
            raise CardsmithError(
                sentence("storage.newer_format", file=self.file, version=version, newest=newest)
            )
        return version

    def text(self, key: str, default: str | None = None) -> str:
        value = self.data.get(key, default)
        return value if type(value) is str else self._get(key, default, str)

    def choice(self, key: str, known: Iterable[str], default: str | None = None) -> str:
        value, names = self.text(key, default), list(known)
        if value not in names:
            hint = suggestion(value, names)
            self.fail(key, sentence("storage.unknown_choice", value=value, hint=hint))
        return value

    def colour(self, key: str, default: str | None = None) -> str:
        """A colour, as `#rrggbb`."""
        value = self.text(key, default)
        if not _COLOUR.fullmatch(value):
            self.fail(key, sentence("storage.not_colour", value=value))
        return (value if len(value) == 7 else "#" + "".join(c * 2 for c in value[1:])).lower()

    def flag(self, key: str, default: bool | None = None) -> bool:
        return self._get(key, default, bool)

    def whole(self, key: str, default: int | None = None, least: int = 0, most: int = 10**9) -> int:
        value = self._get(key, default, int)
        if not least <= value <= most:
            self.fail(key, sentence("storage.out_of_range", least=f"{least:,}", most=f"{most:,}"))
        return value

    def number(
        self, key: str, default: float | None = None, least: float = 0, most: float = math.inf
    ) -> float:
        value = self.data.get(key, default)
        if not isinstance(value, int | float) or isinstance(value, bool):
            self.fail(key, sentence("storage.not_number"))
        if not least <= value <= most:
            self.fail(key, sentence("storage.out_of_range", least=f"{least:g}", most=f"{most:g}"))
        return float(value)

    def items(self, key: str, required: bool = False) -> list[Any]:
        return self._get(key, None if required else [], list)

    def texts(self, key: str, required: bool = False) -> tuple[str, ...]:
        values = self.items(key, required)
        if not _ALL_TEXTS(map(type, values)):
            self.fail(key, sentence("storage.not_texts"))
        return tuple(values)

    def table(self, key: str) -> "Fields":
        return Fields(self.data.get(key, {}), self.file, self._name(key), self.cure, self.above)

    def tables(self, key: str, required: bool = False) -> list["Fields"]:
        name = self._name(key)
        return [
            Fields(item, self.file, f"{name}[{number}]", self.cure, self.above)
            for number, item in enumerate(self.items(key, required), 1)
        ]

    def text_table(self, key: str) -> dict[str, str]:
        if type(plain := self.data.get(key)) is dict and _ALL_TEXTS(map(type, plain.values())):
            return plain
        table = self.table(key)
        return {name: table.text(name) for name in table.data}

    def typed(self, key: str, kind: object) -> Any:
        """The value for a field with this annotation; empty or false if the key is left out."""
        if kind is str or kind is bool:
            return self._get(key, kind(), kind)
        if get_origin(kind) is Literal:
            return self.choice(key, get_args(kind), "")
        return self.texts(key) if get_origin(kind) is tuple else self.text_table(key)

    def into(self, record: type[T]) -> T:
        """A dataclass whose fields are this table's keys, each read by its annotation."""
        return record(**{f.name: self.typed(f.name, f.type) for f in fields(record)})  # type: ignore[arg-type]

    def _name(self, key: str) -> str:
        return f"{self.path}.{key[:60]}" if self.path and key else self.path or key[:60]

    def _get(self, key: str, default: T | None, kind: type[T]) -> T:
        value = self.data.get(key, default)
        if type(value) is kind:
            return value
        problem = "storage.wrong_type" if key in self.data else "storage.missing"
        self.fail(key, sentence(problem, wanted=sentence(f"storage.type_{kind.__name__}")))
