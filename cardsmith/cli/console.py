"""The standard streams: safe for any text, and coloured on a terminal."""

import codecs
import io
import os
import re
import sys

_PLAIN = {
    **dict.fromkeys("█▇▆▅▄▃▂▁▏▎▍▌▋▊▉■", "#"),
    **dict.fromkeys("–—−─·•", "-"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("‘’", "'"),
    **{"…": "...", "×": "x", "±": "+/-", "→": "->"},
}
_COLOURS = {"red": 31, "green": 32, "yellow": 33, "cyan": 36}
_STYLE = re.compile(r"\x1b\[[0-9;]*m")


def styled(text: str, colour: str | None, bold: bool, underline: bool = False) -> str:
    codes = (colour and _COLOURS[colour], bold and 1, underline and 4)
    return "".join(f"\x1b[{code}m" for code in codes if code) + f"{text}\x1b[0m"


def echo(text: str, err: bool = False, end: str = "\n") -> None:
    """At once, and with its styles only on a terminal."""
    stream = sys.stderr if err else sys.stdout
    stream.write((text if stream.isatty() else _STYLE.sub("", text)) + end)
    stream.flush()


def prepare_streams() -> None:
    """On a console that lacks a character, write a stand-in or its code rather than fail."""
    codecs.register_error("cardsmith", _stand_in)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # started with it closed, or with no console
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w")))
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="cardsmith")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    missing = error.object[error.start : error.end]
    return "".join(_PLAIN.get(char) or ascii(char)[1:-1] for char in missing), error.end
