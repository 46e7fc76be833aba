"""Settings, and how the command line spells them. No other code writes a flag into a sentence."""

import re

Setting = tuple[str, str]
"""An option's name and its value. A switch has no value, and a file to add has no name."""


def as_arguments(*settings: Setting) -> list[str]:
    """The words of a command line."""
    pairs = ((name and "-" * min(len(name), 2) + name, value) for name, value in settings)
    return [word for pair in pairs for word in pair if word]


def as_flags(*settings: Setting) -> str:
    """Those words as they can be pasted into a terminal."""
    words = as_arguments(*settings)
    return " ".join(word if re.fullmatch(r"[\w=,:.+/-]+", word) else f'"{word}"' for word in words)
