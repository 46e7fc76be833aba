"""A project's style, as a file to change. What a change does not touch stays as it was written."""

import os
from pathlib import Path
from typing import Any

import tomlkit

from cardsmith.press.settings import Settings
from cardsmith.press.style import DEFAULT, FORMAT, Style, load_style, parse_style
from cardsmith.project.desk.shelf import free_path
from cardsmith.storage.own_files import read_toml, toml_text
from cardsmith.words.catalogue import sentence

LOOKS = ("rich", "quiet", "ink-saving")
PLAIN_LOOKS = ("colour", "ink-saving-classic")


class StyleFile:
    """For a built-in look, it is a file that is not there yet, and has only that base."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self.exists = "style" in settings.files()
        if self.exists:
            self.path = folder / str(settings.style)
            read_toml(self.path)  # says what is wrong with it
            text = toml_text(self.path)
        else:
            self.path, look = free_path(folder / "style.toml"), str(settings.style or DEFAULT)
            base = look if look in LOOKS else load_style(look).name
            text = f'# {sentence("design.style_heading")}\nformat = {FORMAT}\nbase = "{base}"\n'
        self._document: Any = tomlkit.parse(text)

    @property
    def data(self) -> dict[str, Any]:
        return dict(self._document.unwrap())

    @property
    def look(self) -> str:
        data = self.data
        first = data.get("format", 1) == 1
        base = str(data.get("base", "colour" if first else DEFAULT))
        return "ink-saving-classic" if first and base == "ink-saving" else base

    @property
    def is_plain(self) -> bool:
        """Whether the name of its look says it all."""
        return not self.exists and self.data.keys() <= {"format", "base"}

    def set(self, table: str, key: str, value: object) -> None:
        """`table` is empty for the top of the file. None takes the key out."""
        top = self._document
        if table and not isinstance(top.get(table), dict):
            top[table] = tomlkit.table()
        place = top[table] if table else top
        if value is None:
            place.pop(key, None)
        else:
            place[key] = value
        if table and not place:
            top.pop(table)

    def set_look(self, look: str) -> None:
        for key, value in (("format", FORMAT), ("base", look), ("ink_saving", None)):
            self.set("", key, value)

    def way_to(self, file: Path) -> str:
        return Path(os.path.relpath(file, self.path.parent)).as_posix()

    def style(self) -> Style:
        return parse_style(self.data, self.path.name, self.path.parent)

    def content(self) -> bytes:
        return tomlkit.dumps(self._document).encode()
