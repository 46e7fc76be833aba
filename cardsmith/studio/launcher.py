"""A file on the desktop that starts the studio, in a window whose closing stops it."""

import os
import re
import shlex
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from platformdirs import user_desktop_path

from cardsmith.model.errors import CardsmithError
from cardsmith.packaged import template_path
from cardsmith.project.desk.shelf import safe_name
from cardsmith.storage.files import write_bytes
from cardsmith.words.catalogue import sentence


def put_launcher(path: Path | None, system: str = sys.platform) -> Path:
    """It opens `path`, if one is given. A file that is not this same launcher keeps its name."""
    path = path and path.resolve()
    words = [sys.executable, "-P", "-m", "cardsmith", "studio", *([str(path)] if path else [])]
    if not all(word.isprintable() for word in words):
        raise CardsmithError(sentence("launcher.odd_name"))
    stem = f"Cardsmith - {path.stem if path.is_file() else path.name}" if path else "Cardsmith"
    suffix, script = _KINDS.get(system, (".desktop", _desktop_entry))
    mark = sentence("launcher.mark", opens=path.as_uri().replace("%", "_") if path else "studio")
    folder = next(each for each in (user_desktop_path(), Path.home()) if each.is_dir())
    name = safe_name(f"{stem}{suffix}").removesuffix(suffix)
    files = (folder / f"{name}{f' {n}' * (n > 1)}{suffix}" for n in count(1))
    file = next(each for each in files if not os.path.lexists(each) or _bears(each, mark))
    write_bytes(file, script(words, stem, mark).encode())
    with suppress(OSError):  # a disk without permissions
        file.chmod(0o755)
    return file


def _bears(file: Path, mark: str) -> bool:
    with suppress(OSError):
        return file.is_file() and not file.is_symlink() and mark.encode() in file.read_bytes()
    return False


def _batch_file(words: Sequence[str], name: str, mark: str) -> str:
    """For Windows, where no name holds a quotation mark. After a fault, the window stays."""
    doubled = (re.sub(r"\\+$", r"\g<0>\g<0>", word).replace("%", "%%") for word in words)
    command = " ".join(f'"{word}"' for word in doubled)
    lines = ("@echo off", f"rem {mark}", "setlocal DisableDelayedExpansion", "chcp 65001 >nul")
    return "\r\n".join((*lines, "title Cardsmith", command, "if errorlevel 1 pause", ""))


def _shell_script(words: Sequence[str], name: str, mark: str) -> str:
    """For macOS, which runs it in a window of Terminal."""
    return f"#!/bin/sh\n# {mark}\nexec {shlex.join(words)}\n"


def _desktop_entry(words: Sequence[str], name: str, mark: str) -> str:
    """An argument is escaped once for its quotation marks, and again as a part of a value."""
    quoted = ('"' + re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") + '"' for word in words)
    values = {
        "Type": "Application",
        "Name": name,
        "Comment": sentence("launcher.comment"),
        "Exec": " ".join(quoted),
        "Icon": str(template_path("studio") / "mark.svg"),
        "Terminal": "true",
    }
    lines = (key + "=" + value.replace("\\", "\\\\") for key, value in values.items())
    return "\n".join((f"# {mark}", "[Desktop Entry]", *lines, ""))


_KINDS: dict[str, tuple[str, Callable[[Sequence[str], str, str], str]]] = {
    "win32": (".cmd", _batch_file),
    "darwin": (".command", _shell_script),
}
