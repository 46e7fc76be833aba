"""Making the standard streams safe for any text."""

import codecs
import io
import os
import sys

_PLAIN = {
    **dict.fromkeys("█▇▆▅▄▃▂▁▏▎▍▌▋▊▉■", "#"),
    **dict.fromkeys("–—−─·•", "-"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("‘’", "'"),
    **{"…": "...", "×": "x", "±": "+/-", "→": "->"},
}


def prepare_streams() -> None:
    """On a console that lacks a character, write a stand-in or its code rather than fail."""
    codecs.register_error("cardsmith", _stand_in)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # started with it closed, or with no console
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w")))
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="cardsmith")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    missing = error.object[error.start : error.end]
    return "".join(_PLAIN.get(char) or ascii(char)[1:-1] for char in missing), error.end
