"""Handing a project's folder or spreadsheet to the computer's own program for it."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from cardsmith.model.errors import CardsmithError
from cardsmith.project.desk.shelf import SHEET_SUFFIXES
from cardsmith.words.catalogue import sentence

_SAFE_TO_OPEN = (*SHEET_SUFFIXES, ".txt", ".md", ".docx", ".odt")


def show(path: Path) -> None:
    """A file of any other kind might be run as a program, so its folder is shown instead."""
    if not path.is_dir() and path.suffix.lower() not in _SAFE_TO_OPEN:
        path = path.parent
    with suppress(OSError):
        if sys.platform == "win32":
            os.startfile(path)
            return
        program = "open" if sys.platform == "darwin" else "xdg-open"
        quiet = subprocess.DEVNULL
        started = subprocess.Popen(
            [program, os.fspath(path.absolute())],
            stdin=quiet,
            stdout=quiet,
            stderr=quiet,
            start_new_session=True,
        )
        try:
            if not started.wait(1.5):
                return
        except subprocess.TimeoutExpired:  # it stays for as long as the program does
            return
    raise CardsmithError(sentence("desk.cannot_show", path=path))
