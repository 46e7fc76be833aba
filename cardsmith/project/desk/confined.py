"""Settings that arrive among dropped files may name only files of their own project."""

import json
import ntpath
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import tomli

from cardsmith.model.errors import CardsmithError
from cardsmith.project.decks import DECK_FILE
from cardsmith.words.catalogue import sentence

_ONLY_WORDS = ("copyright", "dictionary", "title", "labels", "columns", "categories", "sheets")


def check_confined(files: Mapping[str, bytes]) -> None:
    """`files` are by their paths from the project's folder."""
    for name, data in files.items():
        with suppress(ValueError, AttributeError, RecursionError):  # its own reader will say so
            folder, settings = _settings_in(name.lower(), data)
            for text in _texts([each for key, each in settings.items() if key not in _ONLY_WORDS]):
                if _leads_out(folder, text):
                    raise CardsmithError(sentence("desk.names_outside", file=name, path=text))


def _settings_in(name: str, data: bytes) -> tuple[str, Any]:
    """The folder from which their paths start, and the settings."""
    if name.endswith(".toml"):
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        return ntpath.dirname(name), tomli.loads(text)
    if name.endswith(".printed.json"):
        return "", json.loads(data).get("settings")
    if name.endswith(DECK_FILE):
        return ntpath.dirname(name), json.loads(data).get("options")
    return "", {}


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        value = [*value.values()]
    if isinstance(value, list):
        for each in value:
            yield from _texts(each)
    elif isinstance(value, str):
        yield value


def _leads_out(folder: str, path: str) -> bool:
    """As Windows reads a path, which knows both kinds of slash, and drives."""
    way = ntpath.normpath(ntpath.join(folder, path))
    is_drive = way[1:2] == ":" and way[0].isalpha() and way[2:3] != " "
    return is_drive or way.partition("\\")[0] in ("", "..")
