"""Users' own TOML files: games, styles and puzzles."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import tomli

from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.storage.files import StrPath, read_bytes
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import suggestion

_LONGEST_LINE = 500
_BAD_ESCAPE = ("Unescaped", "Invalid hex", "Escaped")  # how tomli's errors start
# Such as "pics\back.png", which is valid, and holds a backspace.
_ESCAPE_IN_PATH = (
    r"""[^#']*?"[^"]*(?<!\\)\\[befnrt][^"]*"""
    r'\.(?i:png|jpe?g|gif|webp|bmp|tiff?|[ot]tf|ttc|toml|txt|md)"'
)


def own_file(given: StrPath, kind: str, built_in: Iterable[str], noun: str = "") -> Path:
    """The user's TOML file that `given` must be, as it is none of the `built_in` names."""
    path, name = Path(given), str(given)
    if path.suffix.lower() == ".toml" or path.is_file():
        return path
    hint, noun = suggestion(name, built_in), noun or kind
    raise UsageError(sentence("storage.no_such_name", kind=kind, name=name, hint=hint, noun=noun))


def toml_text(path: Path) -> str:
    """The text of a user's TOML file, which a Windows editor may have saved as UTF-16."""
    data = read_bytes(path, most_megabytes=1)
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        raise CardsmithError(sentence("storage.not_utf8", path=path)) from None


def read_toml(path: Path) -> dict[str, Any]:
    text = toml_text(path)
    lines = dict(enumerate(text.split("\n"), 1))
    for number, line in lines.items():
        if "\\" in line and re.match(_ESCAPE_IN_PATH, line[:_LONGEST_LINE]):
            raise CardsmithError(_backslashes(path, number, line))
    try:
        return tomli.loads(text)
    except RecursionError:
        cause: str = sentence("storage.deep_toml")
    except ValueError as error:
        at = re.search(r"at line (\d+)", cause := str(error))
        number = int(at[1]) if at else len(lines)
        line = lines[number][:_LONGEST_LINE]
        if cause.startswith("Cannot overwrite"):
            said = sentence("storage.key_twice", path=path, number=number, line=line.strip())
            raise CardsmithError(said) from None
        if cause.startswith(_BAD_ESCAPE):
            raise CardsmithError(_backslashes(path, number, line)) from None
    raise CardsmithError(sentence("storage.not_toml", path=path, cause=cause))


def _backslashes(path: Path, number: int, line: str) -> str:
    mended = re.sub(r'(?<=")\\(?=\\)|\\+', "/", line.strip())  # a server's name keeps two
    return sentence("storage.backslashes", path=path, number=number, mended=mended)
