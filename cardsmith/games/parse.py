"""A game file's table as a checked `Game`."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardsmith.games.model import MOST_GROUPS, NAMED_COLOURS, SPARE_COLOURS, Game, Group
from cardsmith.games.puzzle import parse_puzzle
from cardsmith.games.schemas import SCHEMAS
from cardsmith.packaged import template_names, template_toml
from cardsmith.storage.fields import Fields
from cardsmith.words.catalogue import sentence

FORMAT = 1
NEUTRAL_PUZZLE = "hexagon"  # for a custom game that names none


def parse_game(data: Mapping[str, Any], file: str, name: str, cure: str = "") -> Game:
    """What the table leaves out comes from the built-in game whose rules it follows."""
    top = Fields(data, file, cure=cure)
    top.version(FORMAT, default=FORMAT)
    if "rules" in (table := top.table("board")):
        table.misplaced("rules")
    implied = next((rules for rules, s in SCHEMAS.items() if s.groups and s.groups in top), None)
    rules = top.choice("rules", SCHEMAS, name if name in SCHEMAS else implied)
    keys, groups_key, read_board = SCHEMAS[rules]
    inherited = (*keys, groups_key) if groups_key else keys
    top.only(("format", "name", "title", "rules", *inherited, *(["board"] if read_board else [])))
    name = top.text("name", name)
    title = top.text("title", name)
    if missing := [key for key in inherited if key not in top]:
        base = {**template_toml(f"games/{rules}.toml")}
        if name != rules or groups_key in top:
            base["puzzle"] = NEUTRAL_PUZZLE
        top = Fields({key: base[key] for key in missing} | dict(data), file, "", cure, top.above)

    die = top.whole("die", least=2, most=100) if "die" in keys else 0
    groups = _groups(top, groups_key, die) if groups_key else ()
    names = [group.key for group in groups]
    board, drawn = read_board(top.table("board"), names) if read_board else (None, None)
    players = top.whole("players", least=2, most=8) if "players" in keys else 2 if board else 0
    puzzle, shape = _puzzle(top) if "puzzle" in keys else ("", "")
    box = top.whole("box", least=1) if "box" in keys else 0

    described = [_describe(group) for group in groups]
    values: dict[str, object] = {"die": die, "box": box, groups_key: described}
    values |= {"players": players, "puzzle": shape, "board": drawn}
    whole: dict[str, Any] = {"format": FORMAT, "name": name, "title": title, "rules": rules}
    whole |= {k: v for k, v in values.items() if v and k in (*inherited, "board")}
    return Game(name, title, rules, groups, die, players, box, board, puzzle, whole)


def _groups(top: Fields, key: str, die: int) -> tuple[Group, ...]:
    tables, bands = top.tables(key), key == "bands"
    if not 2 <= len(tables) <= MOST_GROUPS:
        top.fail(key, sentence("games.group_count", most=MOST_GROUPS, count=len(tables)))
    for table in tables:
        table.only(("name", "label", "symbol", "icon", "colour", "skill", "names", "rolls"))
    labels = [table.text("label", table.text("name")).strip() for table in tables]
    groups: list[Group] = []
    for index, (table, symbol) in enumerate(zip(tables, symbols_for(labels), strict=True)):
        if not bands and "rolls" in table:
            table.fail("rolls", sentence("games.category_rolls"))
        skill = 0.8 - 0.45 * index / (len(tables) - 1) if bands else 0.6
        name = table.text("name").strip()
        group = Group(
            key=name,
            label=labels[index],
            symbol=table.text("symbol", symbol).strip(),
            colour=table.colour("colour", NAMED_COLOURS.get(name.lower(), SPARE_COLOURS[index])),
            rolls=_rolls(table, die) if bands else (),
            skill=table.number("skill", round(skill, 2), 0.01, 1),
            names=_names(table),
            icon=read_icon(table, "icon") if "icon" in table else "",
        )
        if not group.key or not group.label:
            table.fail("label" if group.key else "name", sentence("games.unnamed"))
        if not 1 <= len(group.symbol) <= 2:
            table.fail("symbol", sentence("games.symbol_length"))
        if any(group.key.casefold() == other.key.casefold() for other in groups):
            table.fail("name", sentence("games.same_name", name=group.key))
        if any(group.symbol == other.symbol for other in groups):
            table.fail("symbol", sentence("games.same_symbol", symbol=group.symbol))
        groups.append(group)
    rolls = [roll for group in groups for roll in group.rolls]
    if bands and (wrong := [roll for roll in range(1, die + 1) if rolls.count(roll) != 1]):
        top.fail(key, sentence("games.rolls_unshared", die=die, wrong=wrong))
    return tuple(groups)


def read_icon(table: Fields, key: str) -> str:
    from cardsmith.media.icons import icon_problem  # loads zipfile

    if problem := icon_problem(name := table.text(key)):
        table.fail(key, problem)
    return name


def symbols_for(labels: Sequence[str]) -> list[str]:
    """A different short mark for each label: its initial, and a second letter where needed."""
    letters = [[c for c in label if c.isalnum()] or ["?"] for label in labels]
    initials = [word[0].upper()[:1] for word in letters]
    symbols: list[str] = []
    for number, (word, initial) in enumerate(zip(letters, initials, strict=True), 1):
        options = [initial] if initials.count(initial) == 1 else []
        options += [initial + letter.lower()[:1] for letter in word[1:]] + [f"{initial}{number}"]
        symbols.append(next((mark for mark in options if mark not in symbols), str(number)))
    return symbols


def _names(table: Fields) -> dict[str, tuple[str, ...]]:
    if isinstance(table.data.get("names"), list):
        return {"en": (table.text("name"), *table.texts("names"))}
    names = table.table("names")
    return {language: names.texts(language) for language in names.data}


def _rolls(table: Fields, die: int) -> tuple[int, ...]:
    rolls = table.items("rolls", required=True)
    if not rolls or not all(type(roll) is int and 1 <= roll <= die for roll in rolls):
        table.fail("rolls", sentence("games.rolls_off_die", die=die))
    if sorted(rolls) != list(range(min(rolls), max(rolls) + 1)):
        table.fail("rolls", sentence("games.rolls_gap"))
    return tuple(sorted(rolls))


def _puzzle(top: Fields) -> tuple[str, str | Mapping[str, Any]]:
    """The shape's name, and what a deck stores of it: a built-in name, or the whole shape."""
    if isinstance(top.data["puzzle"], Mapping):
        return parse_puzzle(top.table("puzzle")).name, top.data["puzzle"]
    name = top.choice("puzzle", template_names("puzzles"))
    return name, name


def _describe(group: Group) -> dict[str, Any]:
    table: dict[str, Any] = {"name": group.key, "label": group.label, "symbol": group.symbol}
    table |= {"colour": group.colour, "skill": group.skill}
    if group.icon:
        table["icon"] = group.icon
    if group.rolls:
        table["rolls"] = list(group.rolls)
    return table | {"names": {language: list(names) for language, names in group.names.items()}}
