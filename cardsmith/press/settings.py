"""The settings of everything that is printed or drawn."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from cardsmith.press.colour import Inks
from cardsmith.storage.fields import Fields
from cardsmith.storage.files import StrPath
from cardsmith.words.catalogue import sentence
from cardsmith.words.settings import Setting

Files = StrPath | Sequence[StrPath]
Length = float | str
"""Millimetres, or a text with its unit, such as `0.125in`."""
CardSize = str | tuple[Length, Length]

_SWITCHES = ("cmyk", "pdfx")
_NAMES_OR_FILES = ("style", "puzzle", "language")
_OF_ONE_LAYOUT = ("layout", "part_layout", "bleed", "cmyk", "pdfx", "preset", "sides")
_OPTIONS = {"fonts": "font", "part_layout": "layout"}


@dataclass(frozen=True)
class Settings:
    """How the box looks and is printed. The audit, prints, pictures and previews all go by it.

    None means that nothing is said, so that settings from several places can be laid `over` one
    another. `layout` is that of the cards, and `part_layout` that of a part printed alone.
    """

    size: CardSize | None = None
    style: StrPath | None = None
    fonts: Files | None = None
    language: StrPath | None = None
    puzzle: StrPath | None = None
    paper: str | None = None
    layout: str | None = None
    part_layout: str | None = None
    flip: str | None = None
    back_offset: str | tuple[float, float] | None = None
    bleed: Length | None = None
    cmyk: bool | None = None
    pdfx: bool | None = None
    preset: str | None = None
    sides: str | None = None
    copies: int | None = None
    box: str | None = None
    thickness: Length | None = None
    dictionary: str | None = None
    rules_text: StrPath | None = None

    @property
    def size_name(self) -> str:
        """The size as it is typed: `poker` or `60x90`."""
        return str(self.table().get("size", "poker"))

    @property
    def asked_language(self) -> StrPath | None:
        """None where the deck's own is wanted, which `auto` says against a saved language."""
        return None if str(self.language).lower() == "auto" else self.language

    @property
    def inks(self) -> Inks:
        return Inks.PDFX if self.pdfx or self.preset else Inks.CMYK if self.cmyk else Inks.RGB

    @property
    def card_layout(self) -> str:
        return (self.layout or ("press" if self.inks is Inks.PDFX else "duplex")).strip().lower()

    def over(self, base: "Settings") -> "Settings":
        """These, and what they leave open from `base`, but for what suits another layout."""
        layout = self.card_layout if self.layout or self.inks is Inks.PDFX else self.part_layout
        if layout and layout != base.card_layout and (base.layout or base.inks is Inks.PDFX):
            base = base.without(*_OF_ONE_LAYOUT)
        if self.preset and not base.preset:  # it has its shop's bleed
            base = base.without("bleed")
        return replace(base, **{name: getattr(self, name) for name in self.table()})

    def under(self, top: "Settings") -> "Settings":
        """What still counts of these once `top` is laid over them."""
        return top.over(self).without(*top.table())

    def without(self, *names: str) -> "Settings":
        return replace(self, **dict.fromkeys(names))

    def table(self) -> dict[str, Any]:
        """What is said, as values that TOML and JSON can hold."""
        table: dict[str, Any] = {}
        for name, value in vars(self).items():
            if value is None or value == () or value == []:
                continue
            if name == "fonts":
                value = [str(value)] if isinstance(value, str | os.PathLike) else [*map(str, value)]
            elif isinstance(value, tuple | list):
                value = ("x" if name == "size" else ",").join(map(str, value))
            table[name] = str(value) if isinstance(value, os.PathLike) else value
        return table

    def as_options(self) -> list[Setting]:
        options = []
        for name, value in self.table().items():
            option = _OPTIONS.get(name, name.replace("_", "-"))
            if name in _SWITCHES:
                options.append((option if value else f"no-{option}", ""))
            else:
                options += [(option, str(each)) for each in _each(value)]
        return options

    def files(self) -> dict[str, list[str]]:
        """The files that they name, by setting."""
        return {
            name: _each(value)
            for name, value in self.table().items()
            if name in ("fonts", "rules_text")
            or (name in _NAMES_OR_FILES and str(value).lower().endswith(".toml"))
        }

    def seen_from(self, folder: Path, start: Path) -> "Settings":
        """With paths that start from `folder` in place of `start`."""
        moved = {n: [_way(start / f, folder) for f in files] for n, files in self.files().items()}
        return replace(self, **{n: v if n == "fonts" else v[0] for n, v in moved.items()})  # type: ignore[arg-type]


def read_settings(table: Fields, *others: str) -> Settings:
    """The settings in a stored table, which may have these `others` as well."""
    names = [each.name for each in fields(Settings)]
    table.only((*names, *others))
    values: dict[str, Any] = {}
    for name in filter(table.__contains__, names):
        given = table.data[name]
        if name in _SWITCHES:
            values[name] = table.flag(name)
        elif name == "copies":
            values[name] = table.whole(name, least=1)
        elif name in ("bleed", "thickness") and not isinstance(given, str):
            values[name] = table.number(name)
        elif name == "fonts" and not isinstance(given, str):
            values[name] = table.texts(name)
        else:
            values[name] = table.text(name)
        if any("\0" in str(each) for each in _each(given)):
            table.fail(name, sentence("settings.nul"))
    return Settings(**values)


def _each(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _way(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # on another drive
        return str(path.absolute())
