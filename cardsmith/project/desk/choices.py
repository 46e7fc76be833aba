"""Choosing how the box looks and is printed. Each choice is tried before it is kept.

They are kept in `cardsmith.toml` and in an ordinary style file, so every later job goes by them.
"""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit

from cardsmith.games.language import deck_in, language_codes, load_language
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.press.box.facts import rules_lines
from cardsmith.press.cards.layout import CardLayout
from cardsmith.press.cards.sizes import parse_size
from cardsmith.press.check_settings import check_settings
from cardsmith.press.settings import Settings, read_settings
from cardsmith.press.style import DEFAULT, Style
from cardsmith.press.type.fonts import CUTS
from cardsmith.press.typefaces import FAMILIES
from cardsmith.project.desk.shelf import free_path, safe_name
from cardsmith.project.desk.style_file import LOOKS, PLAIN_LOOKS, StyleFile
from cardsmith.project.options import many
from cardsmith.project.print_box import deck_theme
from cardsmith.project.saved import SETTINGS_FILE, saved_settings, sheets_settings, with_settings
from cardsmith.project.workspace import Workspace
from cardsmith.storage.fields import Fields
from cardsmith.storage.files import make_folder, write_bytes, write_files
from cardsmith.storage.temporary import remove
from cardsmith.words.catalogue import sentence

SETTINGS = "settings"
_PICTURES = {("", key) for key in ("logo", "front_art", "back_art")}
_FONTS = {(SETTINGS, "fonts"), *(("fonts", key) for key in (*CUTS, "display"))}
_NAMING_NO_FILE = (
    *("size", "paper", "layout", "flip", "back_offset", "bleed", "cmyk", "pdfx", "preset"),
    *("sides", "copies", "box", "thickness", "dictionary"),
)


class Choice(NamedTuple):
    """A key of `SETTINGS` or of a table of the style, whose top is "". None resets it."""

    table: str
    key: str
    value: Any = None


def inside(folder: Path, path: Path) -> Path:
    """The path, unless it leads out of the folder, perhaps through a link."""
    if "\0" in str(path) or not Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
        raise CardsmithError(sentence("design.outside", name=path.name))
    return path


def choose(project: Workspace, choices: Sequence[Choice]) -> None:
    """All or none. No value may name a file: `choose_file` brings one in."""
    check_choices(choices)
    _keep(project, choices)


def check_choices(choices: Sequence[Choice]) -> None:
    for choice in choices:
        if choice.value is not None and not _is_offered(choice):
            raise UsageError(sentence("design.not_offered", key=choice.key))


def choose_file(project: Workspace, table: str, key: str, name: str, data: bytes) -> None:
    """A picture or a font, of which the project keeps a copy."""
    if (table, key) not in _PICTURES | _FONTS:
        raise UsageError(sentence("design.not_offered", key=key))
    if (table, key) in _FONTS and Path(name).suffix.lower() not in (".ttf", ".otf", ".ttc"):
        raise CardsmithError(sentence("press.font_damaged", file=name))
    home = project.path(".")
    make_folder(folder := inside(home, home / "design"))
    path = folder / safe_name(name)
    if new := not (path.is_file() and not path.is_symlink() and path.read_bytes() == data):
        write_bytes(path := free_path(path), data)
    try:
        _keep(project, [Choice(table, key, path)])
    except BaseException:
        remove([path] * new)
        with suppress(OSError):  # only an empty folder can be removed
            folder.rmdir()
        raise


def choose_rules(project: Workspace, text: str) -> None:
    """The editor's own text for the rules."""
    home, named = project.path("."), project.settings.rules_text
    named = None if named and project.path(named) in _of_other_decks(project) else named
    path = inside(home, project.path(named) if named else free_path(home / "rules.txt"))
    if path.suffix.lower() not in (".txt", ".md"):
        raise UsageError(sentence("rules.not_text", file=path.name))
    data, deck = text.encode(errors="replace"), project.for_players(project.open()).deck
    theme = deck_theme(project, deck, *project.style_and_fonts())
    theme = replace(theme, contents=theme.contents._replace(rules=data.decode() or "#"))
    if not theme.game.board or len(data) >> 20 or not rules_lines(theme, path.name):
        raise CardsmithError(sentence("design.no_rules"))
    _keep(project, [] if named else [Choice(SETTINGS, "rules_text", path.name)], {path: data})


def _is_offered(choice: Choice) -> bool:
    table, key, value = choice
    among: dict[tuple[str, str], Sequence[str]] = {
        (SETTINGS, "style"): (*LOOKS, *PLAIN_LOOKS),
        (SETTINGS, "language"): language_codes(),
        (SETTINGS, "puzzle"): ("uk", "hexagon"),
        ("", "base"): (*LOOKS, *PLAIN_LOOKS),
        ("fonts", "family"): [*FAMILIES],
        ("fonts", "display"): [*FAMILIES],
    }
    if (table, key) in among:
        return value in among[table, key]
    if not isinstance(value, str | int | float) or re.search("[\ud800-\udfff]", f"{key}{value}"):
        return False
    if table == SETTINGS:
        return key in _NAMING_NO_FILE
    return table in ("colours", "labels", "icons") or (table, key) == ("", "copyright")


def _keep(
    project: Workspace, choices: Sequence[Choice], files: dict[Path, bytes] | None = None
) -> None:
    home, files = project.path("."), files or {}
    old = saved_settings(inside(home, project.settings_file))
    new = _changed(old, {c.key: c.value for c in choices if c.table == SETTINGS}, home)
    style = None
    if of_style := [each for each in choices if each.table != SETTINGS]:
        style = _restyled(StyleFile(home, new), of_style, home)
        if style.is_plain:
            new = replace(new, style=None if style.look == DEFAULT else style.look)
        else:
            shared = style.path in _of_other_decks(project)
            style.path = free_path(style.path) if shared else style.path
            if shared or not style.exists:
                new = replace(new, style=style.path.relative_to(home).as_posix())
            files[style.path] = style.content()
    try:
        try_out(project, new, (style or StyleFile(home, new)).style())
    except CardsmithError:
        # What was at fault before may have to be reset bit by bit.
        if any(each.value is not None for each in choices) or _works(project, old):
            raise
    write_files(files | {project.settings_file: _settings_file(project.settings_file, old, new)})


def _of_other_decks(project: Workspace) -> set[Path]:
    """The files that other settings in the folder name. A change is made in a copy."""
    home, named = project.path("."), set[Path]()
    for path in {home / SETTINGS_FILE, *sheets_settings(home)} - {project.settings_file}:
        with suppress(CardsmithError):
            named |= {
                home / name for each in saved_settings(path).files().values() for name in each
            }
    return named


def _changed(old: Settings, values: dict[str, Any], home: Path) -> Settings:
    if isinstance(font := values.get("fonts"), Path):
        names = [*old.table().get("fonts", []), font.relative_to(home).as_posix()]
        values["fonts"] = [*dict.fromkeys(names)]
    if isinstance(size := values.get("size"), str) and parse_size(size)[1]:
        values["paper"] = None  # pre-cut stock has its own
    table = {key: value for key, value in (old.table() | values).items() if value is not None}
    return read_settings(Fields(table, sentence("design.the_choice")))


def _restyled(style: StyleFile, choices: Sequence[Choice], home: Path) -> StyleFile:
    try:
        inside(home, style.path)
    except CardsmithError:
        raise CardsmithError(sentence("design.style_elsewhere", name=style.path.name)) from None
    for table, key, value in choices:
        if (table, key) == ("", "base"):
            style.set_look(value or DEFAULT)
        else:
            style.set(table, key, style.way_to(value) if isinstance(value, Path) else value)
    return style


def try_out(project: Workspace, settings: Settings, style: Style) -> None:
    """Refuses what would stop every card from being printed."""
    check_settings(settings)
    deck = project.open().deck
    if asked := settings.asked_language:
        deck = deck_in(deck, load_language(project.name_or_path(asked)))
    fonts = style.fonts([project.path(file) for file in many(settings.fonts)])
    if faults := CardLayout(deck, style, fonts, parse_size(settings.size_name)[0]).label_faults():
        raise CardsmithError(faults[0].message)


def _works(project: Workspace, settings: Settings) -> bool:
    try:
        try_out(project, settings, StyleFile(project.path("."), settings).style())
    except CardsmithError:
        return False
    return True


def _settings_file(path: Path, old: Settings, new: Settings) -> bytes:
    """Exactly the `new` settings. The editor's comments stay."""
    document, before = tomlkit.parse(with_settings(path, Settings())), old.table()
    for key in before.keys() - new.table().keys():
        del document[key]
    document.update({key: value for key, value in new.table().items() if before.get(key) != value})
    return tomlkit.dumps(document).encode()
