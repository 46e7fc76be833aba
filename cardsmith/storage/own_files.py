"""Users' own TOML files: games, styles and puzzles."""

import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.storage.files import StrPath, read_bytes
from cardsmith.words.phrases import quoted, suggestion


def own_file(given: StrPath, kind: str, built_in: Iterable[str], noun: str = "") -> Path:
    """The user's TOML file that `given` must be, as it is none of the `built_in` names."""
    path, name = Path(given), str(given)
    if path.suffix.lower() == ".toml" or path.is_file():
        return path
    raise UsageError(
        f"There is no {kind} called {quoted(name)}. {suggestion(name, built_in)} "
        f"A {noun or kind} of your own is a file that ends in .toml."
    )


def read_toml(path: Path) -> dict[str, Any]:
    """A user's TOML file."""
    data = read_bytes(path, most_megabytes=1)
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    try:
        return tomllib.loads(data.decode(encoding))
    except UnicodeDecodeError:
        raise CardsmithError(
            f"{path} is not UTF-8 text. Save it from a text editor with the encoding UTF-8."
        ) from None
    except (ValueError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else error
        raise CardsmithError(
            f"{path} is not valid TOML: {cause}. Look there for a missing quotation mark, "
            "bracket or equals sign."
        ) from None
