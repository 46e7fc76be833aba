"""Game, style and language files that are dropped along with a spreadsheet."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardsmith.games.load import load_game
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding, Severity
from cardsmith.project.desk.desk import Desk
from cardsmith.project.saved import SETTINGS_FILE, saved_settings, with_settings
from cardsmith.storage.files import write_bytes
from cardsmith.storage.own_files import read_toml
from cardsmith.words.catalogue import sentence

# A file is of the first kind that it has a key of. A puzzle is of none: its game names it.
_KEYS = {
    "language": {"code"},
    "game": {"rules", "bands", "categories"},
    "style": {
        *("base", "ink_saving", "motif", "headings", "hyphenate", "scissor_lines", "copyright"),
        *("logo", "front_art", "back_art", "colours", "labels", "fonts", "icons", "measures"),
        "faces",
    },
}


def use_dropped_settings(desk: Desk, dropped: Iterable[str]) -> Iterator[Finding]:
    """The one file of each kind is used, unless the deck or its settings have decided."""
    kinds: dict[str, list[Path]] = defaultdict(list)
    for path in sorted(desk.folder / name for name in dropped if name.lower().endswith(".toml")):
        try:
            if not path.name.endswith(SETTINGS_FILE) and (kind := _kind_of(read_toml(path))):
                kinds[kind].append(path)
        except CardsmithError as error:
            yield _told("warning", "unusable", file=path.name, why=error.args[0])
    for kind, paths in kinds.items():
        names = [path.relative_to(desk.folder).as_posix() for path in paths]
        try:
            if chosen := _chosen(desk, kind):
                if chosen not in names:
                    yield _told("warning", "overruled", files=names, kind=kind, chosen=chosen)
            elif len(names) > 1:
                yield _told("warning", "several", files=names, kind=kind)
            else:
                _use(desk, kind, names[0])
                yield _told("info", "used", file=names[0], kind=kind)
        except CardsmithError as error:
            yield _told("warning", "unusable", file=names[0], why=error.args[0])


def _kind_of(table: Mapping[str, Any]) -> str:
    return next((kind for kind, keys in _KEYS.items() if keys & table.keys()), "")


def _settings_file(desk: Desk) -> Path:
    own = desk.files.own_settings
    return own if own.is_file() else desk.folder / SETTINGS_FILE


def _chosen(desk: Desk, kind: str) -> str:
    if kind != "game":
        return str(getattr(saved_settings(_settings_file(desk)), kind) or "")
    view = desk.view()
    return str(view.reading.game or view.deck.game) if desk.deck_file.is_file() else ""


def _use(desk: Desk, kind: str, name: str) -> None:
    from cardsmith.games.language import load_language
    from cardsmith.press.settings import Settings
    from cardsmith.press.style import load_style

    {"game": load_game, "style": load_style, "language": load_language}[kind](desk.folder / name)
    if kind == "game":
        desk.start_with(replace(desk.view().reading, game=name))
    else:
        chosen = Settings(style=name) if kind == "style" else Settings(language=name)
        write_bytes(path := _settings_file(desk), with_settings(path, chosen))


def _told(severity: Severity, key: str, **values: object) -> Finding:
    return Finding("dropped-settings", severity, sentence(f"desk.dropped_{key}", **values))
