"""A game file's table as a checked `Game`."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from cardsmith.games.model import MOST_GROUPS, RULES, Game, Group, Ring, Rules, Track
from cardsmith.games.puzzle import parse_puzzle
from cardsmith.packaged import template_names, template_toml
from cardsmith.storage.fields import Fields
from cardsmith.words.phrases import listed, quoted, suggestion

FORMAT = 1
GROUPS_KEY = {"moot": "bands", "maailmatrivia": "categories"}
_KEYS = {
    "quiz": (),
    "moot": ("die", "box", "bands", "board"),
    "maailmatrivia": ("die", "box", "players", "puzzle", "categories", "board"),
}
_SPARE_COLOURS = (
    *("#fcca2e", "#c25291", "#216a40", "#6fb7e6"),
    *("#f06f30", "#422c77", "#3a2418", "#bff0dc"),
)
_NAMED_COLOURS = {
    **{"red": "#c8321f", "green": "#3cb182", "yellow": "#f5c518", "blue": "#1b3a87"},
    **{"orange": "#f06f30", "purple": "#6b3fa0", "pink": "#e58fb8", "brown": "#7a4a26"},
    **{"black": "#222222", "white": "#e6e6e6", "grey": "#8c8c8c", "gray": "#8c8c8c"},
    **{"bronze": "#a9662f", "silver": "#c0c4c8", "gold": "#d9a520"},
}


def parse_game(data: Mapping[str, Any], file: str, name: str, cure: str = "") -> Game:
    """What the table leaves out comes from the built-in game whose rules it follows."""
    top = Fields(data, file, cure=cure)
    top.version(FORMAT, default=FORMAT)
    implied = "moot" if "bands" in top else "maailmatrivia" if "categories" in top else None
    rules = cast(Rules, top.choice("rules", RULES, name if name in RULES else implied))
    top.only(("format", "name", "title", "rules", *_KEYS[rules]))
    name = top.text("name", name)
    title = top.text("title", name)
    whole = {"format": FORMAT, "name": name, "title": title, "rules": rules}
    if rules == "quiz":
        return Game(name, title, rules, (), 0, 0, 0, None, None, "", whole)

    missing = [key for key in _KEYS[rules] if key not in top]
    base = template_toml(f"games/{rules}.toml") if missing else {}
    top = Fields({key: base[key] for key in missing if key != "board"} | dict(data), file, "", cure)
    die = top.whole("die", least=2, most=100)
    groups = _groups(top, rules, die)
    track = _track(top.table("board")) if rules == "moot" else None
    ring = None if track else _ring(top.table("board"), groups)
    players = top.whole("players", least=2, most=8) if ring else 2
    puzzle, shape = _puzzle(top) if ring else ("", "")
    box = top.whole("box", least=1)

    whole |= {"die": die, "box": box, GROUPS_KEY[rules]: [_describe(g) for g in groups]}
    if track:
        whole["board"] = {"squares": track.squares, "target": track.target}
    if ring:
        spokes = [[groups[index].key for index in spoke] for spoke in ring.spokes]
        whole |= {"players": players, "puzzle": shape, "board": {"spokes": spokes}}
    return Game(name, title, rules, groups, die, players, box, track, ring, puzzle, whole)


def _groups(top: Fields, rules: Rules, die: int) -> tuple[Group, ...]:
    key = GROUPS_KEY[rules]
    tables = top.tables(key)
    if not 2 <= len(tables) <= MOST_GROUPS:
        top.fail(key, f"must have from 2 to {MOST_GROUPS} entries, and has {len(tables)}.")
    labels = [table.text("label", table.text("name")).strip() for table in tables]
    groups: list[Group] = []
    for index, (table, symbol) in enumerate(zip(tables, symbols_for(labels), strict=True)):
        table.only(("name", "label", "symbol", "colour", "skill", "names", "rolls"))
        if rules != "moot" and "rolls" in table:
            table.fail("rolls", "belongs to bands, and a category has none. Take it out.")
        skill = 0.8 - 0.45 * index / (len(tables) - 1) if rules == "moot" else 0.6
        name = table.text("name").strip()
        group = Group(
            key=name,
            label=labels[index],
            symbol=table.text("symbol", symbol).strip(),
            colour=table.colour("colour", _NAMED_COLOURS.get(name.lower(), _SPARE_COLOURS[index])),
            rolls=_rolls(table, die) if rules == "moot" else (),
            skill=table.number("skill", round(skill, 2), 0.01, 1),
            names=_names(table),
        )
        if not group.key or not group.label:
            table.fail("label" if group.key else "name", "is empty. Give it a name.")
        if not 1 <= len(group.symbol) <= 2:
            table.fail("symbol", "must be one or two characters.")
        if any(group.key.casefold() == other.key.casefold() for other in groups):
            table.fail("name", f"repeats {quoted(group.key)}. Give each its own name.")
        if any(group.symbol == other.symbol for other in groups):
            table.fail("symbol", f"repeats {quoted(group.symbol)}. Give each its own symbol.")
        groups.append(group)
    if rules == "moot":
        _check_die(top, groups, die)
    return tuple(groups)


def _check_die(top: Fields, bands: Sequence[Group], die: int) -> None:
    rolls = [roll for band in bands for roll in band.rolls]
    if wrong := [roll for roll in range(1, die + 1) if rolls.count(roll) != 1]:
        top.fail(
            "bands",
            f"must give each roll from 1 to {die} to exactly one band. "
            f'Check {listed(wrong, most=6)}, or set "die".',
        )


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
        table.fail("rolls", f'must list rolls from 1 to {die}, like [1, 2, 3]; or set "die".')
    if sorted(rolls) != list(range(min(rolls), max(rolls) + 1)):
        table.fail("rolls", "must list every roll of the band with no gap, like [1, 2, 3].")
    return tuple(sorted(rolls))


def _track(board: Fields) -> Track:
    board.only(("squares", "target"))
    squares = board.whole("squares", 30, least=10, most=60)
    return Track(squares, board.whole("target", 2 * squares, least=1, most=1000))


def _ring(board: Fields, groups: Sequence[Group]) -> Ring:
    board.only(("spokes",))
    keys = [group.key for group in groups]
    usual = [[keys[i % len(keys)] for i in pair] for pair in ((0, 2), (1, 3), (4, 5), (3, 0))]
    spokes = board.items("spokes") if "spokes" in board else usual
    if len(spokes) != 4 or not all(isinstance(s, list) and len(s) == 2 for s in spokes):
        board.fail("spokes", "must be 4 lists, each of two category names.")
    for name in (name for spoke in spokes for name in spoke):
        if name not in keys:
            word = str(name)
            board.fail("spokes", f"names no category in {quoted(word)}. {suggestion(word, keys)}")
    side = (None, *range(len(keys)))
    return Ring(side * 4, tuple(tuple(keys.index(name) for name in spoke) for spoke in spokes))


def _puzzle(top: Fields) -> tuple[str, str | Mapping[str, Any]]:
    """The shape's name, and what a deck stores of it: a built-in name, or the whole shape."""
    if isinstance(top.data["puzzle"], Mapping):
        return parse_puzzle(top.table("puzzle")).name, top.data["puzzle"]
    name = top.choice("puzzle", template_names("puzzles"))
    return name, name


def _describe(group: Group) -> dict[str, Any]:
    table: dict[str, Any] = {"name": group.key, "label": group.label, "symbol": group.symbol}
    table |= {"colour": group.colour, "skill": group.skill}
    if group.rolls:
        table["rolls"] = list(group.rolls)
    return table | {"names": {language: list(names) for language, names in group.names.items()}}
