"""Users' own TOML files: games, styles and puzzles."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import tomli

from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.storage.files import StrPath, read_bytes
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import suggestion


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
    try:
        return tomli.loads(toml_text(path))
    except (ValueError, RecursionError) as error:
        cause = sentence("storage.deep_toml") if isinstance(error, RecursionError) else str(error)
        raise CardsmithError(sentence("storage.not_toml", path=path, cause=cause)) from None
