"""How a project looks now, and what else could be chosen."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import Any

from cardsmith.games.language import head_of, language_codes, language_for
from cardsmith.games.load import game_of
from cardsmith.games.model import Group
from cardsmith.media.icons import icon_names, strokes
from cardsmith.model.errors import CardsmithError
from cardsmith.packaged import template_toml
from cardsmith.press.cards.layout import CardLayout
from cardsmith.press.cards.sizes import SIZES, STOCKS, parse_size
from cardsmith.press.typefaces import FAMILIES
from cardsmith.project.desk.choices import inside
from cardsmith.project.desk.style_file import LOOKS, StyleFile
from cardsmith.project.print_box import deck_theme
from cardsmith.project.rules_file import starter, with_rules
from cardsmith.project.saved import saved_settings
from cardsmith.project.workspace import Workspace
from cardsmith.storage.own_files import toml_text

_ROLES = ("ink", "muted", "rule", "accent", "ground", "paper", "trim")
_MOST_ICONS = 120


def design_of(project: Workspace) -> dict[str, Any]:
    """`settings` and `style` are as their files have them, with the deck's title among the labels.

    A `fault` stops every print. If one key of the style is at fault, `culprit` has its table and
    its name.
    """
    settings, deck = saved_settings(project.settings_file), project.open().deck
    game = game_of(deck)
    design: dict[str, Any] = {
        "settings": settings.table(),
        "style": {},
        "cards": [card.number for card in deck.cards],
        "title": game.title,
        "rules": game.rules if game.board else None,
        "own_language": language_for(deck.language).name,
        "looks": LOOKS,
        "sizes": {n: str(size) for n, size in SIZES.items()},
        "stocks": {n: str(stock.card) for n, stock in STOCKS.items()},
        "languages": {code: head_of(code).text("name") for code in language_codes()},
        "families": [*FAMILIES],
    }
    try:
        file = StyleFile(project.path("."), settings)
        design |= {"style": _plain(file.data), "look": file.look}
        if deck.title and isinstance(labels := design["style"].setdefault("labels", {}), dict):
            labels.setdefault("title", deck.title)
        design["looks"] = [*dict.fromkeys((*LOOKS, file.look))]
        return design | _as_printed(project, file)
    except CardsmithError as error:
        table, _, key = str(getattr(error.args[0], "values", {}).get("key", "")).partition(".")
        table, key = (table, key) if key else ("", table)
        held = design["style"].get(table) if table else design["style"]
        named = [
            [table, name] for name in held or () if isinstance(held, dict) and name[:60] == key
        ]
        return design | {"fault": error.args[0], "culprit": next(iter(named), None)}


def _plain(data: Mapping[str, Any]) -> dict[str, Any]:
    """Texts and tables, which JSON can hold whatever the file has."""
    return {k: _plain(v) if isinstance(v, dict) else str(v) for k, v in data.items()}


def _as_printed(project: Workspace, file: StyleFile) -> dict[str, Any]:
    style, deck = file.style(), project.for_players(project.open()).deck
    game = CardLayout(deck, style, style.fonts(), parse_size(project.settings.size_name)[0]).game
    topics = {} if game.groups else style.topics(game, deck.topics)  # former ones too
    in_use = {q.group for q in deck.questions}
    groups = game.groups or {g.key: g for name, g in topics.items() if name in in_use}.values()
    roles = ("accent",) * (not game.groups)
    roles += ("ground", "paper", "trim") * (not style.classic and not style.ink_saving)
    return {
        "noun": game.group_noun if game.groups else "topic",
        "has_icons": not style.classic,
        "colours": {role: getattr(style, role) for role in roles},
        "groups": [
            {"label": g.label, "colour": g.colour, "icon": g.icon, "path": _drawn(g.icon)}
            | {
                "keys": {
                    table: _key_of(g, file.data.get(table, {})) for table in ("colours", "icons")
                }
            }
            for g in groups
        ],
    }


def _key_of(group: Group, table: Mapping[str, str]) -> str:
    """As the file spells it already. A topic called "paper" must not set the paper's colour."""
    others = (name for names in group.names.values() for name in names)
    names = {name.casefold() for name in (group.key, group.label, *others)}
    spelt = [key for key in table if key.casefold() in names and key not in _ROLES]
    usual = group.label if group.label.casefold() == group.key and not group.names else group.key
    return spelt[-1] if spelt else usual.title() if usual in _ROLES else usual


def rules_of(project: Workspace) -> str:
    """The editor's text, or else the usual one, under notes on how to change it."""
    named = project.settings.rules_text
    if named and project.path(named).exists():
        return toml_text(inside(project.path("."), project.path(named)))
    deck = project.for_players(project.open()).deck
    theme = deck_theme(project, deck, *project.style_and_fonts())
    return starter(with_rules(project, theme, may_write=False)[0]) if theme.game.board else ""


def icons_like(text: str) -> dict[str, str]:
    """Icons, as SVG paths by name, for words in any of the languages; or some for a start."""
    words, lists = re.findall(r"\w+", text.casefold()), template_toml("icons.toml")
    subjects = {**lists["words"], **lists["vague"]}
    if words:
        found = [
            name
            for icons, about in subjects.items()
            if all(any(_is_meant(word, each) for each in about.split()) for word in words)
            for name in icons.split()
        ]
        named = [name for name in _names() if all(f"-{word}" in f"-{name}" for word in words)]
        found = [*(n for n in named if n == "-".join(words)), *found, *sorted(named, key=len)]
    else:
        found = [*(icons.split()[0] for icons in subjects), *lists["neutral"].split()]
    return {name: _drawn(name) for name in [*dict.fromkeys(found)][:_MOST_ICONS]}


def _is_meant(typed: str, listed: str) -> bool:
    typed = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", typed))
    return listed.startswith(typed) or (listed.endswith("*") and typed.startswith(listed[:-1]))


_names = cache(icon_names)


def _drawn(icon: str) -> str:
    path, lifted = [], True
    for step in strokes(icon) if icon else ():
        if step:
            letter = "M" if lifted else "L" if len(step) == 1 else "C"
            path.append(letter + " ".join(f"{p.real:.2f} {p.imag:.2f}" for p in step))
        lifted = not step
    return "".join(path)
