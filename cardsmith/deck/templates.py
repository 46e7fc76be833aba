"""The one loader for packaged data, and for users' TOML files of the same kinds."""

import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from cardsmith.deck.errors import CardsmithError, UsageError
from cardsmith.deck.files import StrPath, read_bytes
from cardsmith.deck.phrases import quoted, suggestion

# A wheel has the templates inside the package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = (_PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent) / "templates"


def template_path(name: str) -> Path:
    """The place of a packaged file, such as `games/moot.toml`."""
    return _ROOT / name


def template_text(name: str) -> str:
    return template_path(name).read_text(encoding="utf-8")


def template_toml(name: str) -> dict[str, Any]:
    return tomllib.loads(template_text(name))


def template_names(folder: str) -> list[str]:
    """The names of the packaged TOML files in a folder such as `styles`."""
    return sorted(path.stem for path in template_path(folder).glob("*.toml"))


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
