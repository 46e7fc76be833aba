"""The fonts that are installed on this computer."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from cardsmith.press.type.font import embedding_fault

_SUFFIXES = (".ttf", ".ttc", ".otf", ".otc")
_STYLED = ("bold", "italic", "oblique", "light", "thin", "black", "condensed", "mono", "serif")


def font_folders() -> list[Path]:
    """CARDSMITH_FONT_PATH, if it is set; otherwise the system's usual places."""
    if (chosen := os.environ.get("CARDSMITH_FONT_PATH")) is not None:
        return [Path(folder) for folder in chosen.split(os.pathsep) if folder]
    if sys.platform == "win32":
        folders = [
            os.environ.get("WINDIR", "C:/Windows") + "/Fonts",
            os.environ.get("LOCALAPPDATA", "~/AppData/Local") + "/Microsoft/Windows/Fonts",
        ]
    elif sys.platform == "darwin":
        folders = ["~/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"]
    else:
        own = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
        shared = os.environ.get("XDG_DATA_DIRS", "").split(":")
        roots = dict.fromkeys([own, *shared, "/usr/local/share", "/usr/share"])
        folders = ["~/.fonts", *(f"{root}/fonts" for root in roots if root)]
    return [Path(os.path.expanduser(folder)) for folder in folders]  # noqa: PTH111 - never raises


def installed_faces() -> Iterator[Any]:
    """Every face that can be embedded, plain sans-serif ones first, always in the same order."""
    paths = {
        Path(root, name)
        for folder in font_folders()
        for root, _, names in os.walk(folder)
        for name in names
        # LastResort "has" every character, as a labelled box.
        if name.lower().endswith(_SUFFIXES) and "lastresort" not in name.lower()
    }
    for path in sorted(paths, key=_preference):
        with suppress(hb.HarfBuzzError, OSError, UnicodeError):
            face = hb.Face(hb.Blob.from_file_path(path))
            if not embedding_fault(face):
                yield face


def _preference(path: Path) -> tuple[int, bool, str]:
    name = path.stem.lower()
    return sum(word in name for word in _STYLED), "sans" not in name, str(path)
