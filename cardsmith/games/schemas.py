"""The table of rules: what a definition under each holds, and how its board is read."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from cardsmith.games.model import Ring, Track
from cardsmith.storage.fields import Fields
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import suggestion

BoardAndTable = tuple[object, dict[str, Any]]
"""A board, and the complete `[board]` table that a deck stores for it."""


class Schema(NamedTuple):
    """The keys of a definition, beside its name, title and rules.

    `keys` are any of die, box, players and puzzle. `groups` is "bands", which a roll picks and a
    card has one of, or "categories", which a card has all of. `read_board` takes the `[board]`
    table and the keys of the groups.
    """

    keys: tuple[str, ...] = ()
    groups: str = ""
    read_board: Callable[[Fields, Sequence[str]], BoardAndTable] | None = None


def read_track(board: Fields, _: Sequence[str]) -> BoardAndTable:
    board.only(("squares", "target"))
    squares = board.whole("squares", 30, least=10, most=60)
    target = board.whole("target", 2 * squares, least=1, most=1000)
    return Track(squares, target), {"squares": squares, "target": target}


def read_ring(board: Fields, keys: Sequence[str]) -> BoardAndTable:
    board.only(("spokes",))
    usual = [[keys[i % len(keys)] for i in pair] for pair in ((0, 2), (1, 3), (4, 5), (3, 0))]
    spokes = board.items("spokes") if "spokes" in board else usual
    if len(spokes) != 4 or not all(isinstance(s, list) and len(s) == 2 for s in spokes):
        board.fail("spokes", sentence("games.spokes_shape"))
    for name in (str(name) for spoke in spokes for name in spoke if name not in keys):
        board.fail("spokes", sentence("games.spokes_name", name=name, hint=suggestion(name, keys)))
    side = (None, *range(len(keys)))
    ring = Ring(side * 4, tuple(tuple(map(keys.index, spoke)) for spoke in spokes))
    return ring, {"spokes": spokes}


# A file that names no rules follows the first of these whose groups it has.
SCHEMAS: Mapping[str, Schema] = {
    "moot": Schema(("die", "box"), "bands", read_track),
    "maailmatrivia": Schema(("die", "box", "players", "puzzle"), "categories", read_ring),
    "quiz": Schema(),
}
