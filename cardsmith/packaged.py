"""The data files that ship with Cardsmith: games, styles, word lists, messages and pages."""

from pathlib import Path
from typing import Any

import tomli

# A wheel has the templates inside the package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
_ROOT = (_PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent) / "templates"


def template_path(name: str) -> Path:
    """The place of a packaged file, such as `games/moot.toml`."""
    return _ROOT / name


def template_text(name: str) -> str:
    return template_path(name).read_text(encoding="utf-8")


def template_toml(name: str) -> dict[str, Any]:
    return tomli.loads(template_text(name))


def template_names(folder: str) -> list[str]:
    """The names of the packaged TOML files in a folder such as `styles`."""
    return sorted(path.stem for path in template_path(folder).glob("*.toml"))


def sample_path(name: str) -> Path:
    """The place of a sample spreadsheet, or of its folder of pictures."""
    return _ROOT.parent / "samples" / name
