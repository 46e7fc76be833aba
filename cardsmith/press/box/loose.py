"""The parts of a box as they lie on a table, for a game that is played on a screen."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardsmith.games.model import NAMED_COLOURS
from cardsmith.games.puzzle import Puzzle
from cardsmith.press.box.motifs import emblem
from cardsmith.press.box.parts import make_part, part_names
from cardsmith.press.box.theme import Theme
from cardsmith.press.box.tokens import MARKER, TOKEN, marker_face
from cardsmith.press.colour import readable_on
from cardsmith.press.paper import MM, PAPERS
from cardsmith.press.shapes import Layer, Page, Rect, Shape

_CHIP = 26 * MM
_SEATS = ("white", "red", "blue", "yellow", "green", "purple", "orange", "pink", "brown", "black")
_SHEETS = {"board": "board.name", "values": "labels.values", "rules": "rules.heading"}


class LoosePart(NamedTuple):
    """A `board`, `page`, `marker`, `token` or `chip`. `faces` are its top, and any other side."""

    kind: str
    name: str
    faces: Sequence[Page]
    copies: int = 1


def loose_parts(theme: Theme, puzzle: Puzzle | None) -> Iterator[LoosePart]:
    """A chip for each category stands in for that piece of a player's puzzle."""
    game = theme.game
    for name in (name for name in _SHEETS if name in part_names(game)):
        for page in make_part(name, theme, PAPERS["a4"], 0, puzzle).pages:
            yield LoosePart(
                "board" if name == "board" else "page", theme.say(_SHEETS[name]), [page]
            )
    for team in theme.teams if game.track else ():
        laps = [_square(MARKER, team.colour, marker_face(theme, team, lap)) for lap in (1, 2)]
        yield LoosePart("marker", team.label, laps)
    if game.ring:
        for seat in range(game.players):
            colour = NAMED_COLOURS[_SEATS[seat % len(_SEATS)]]
            mark = emblem(seat, 0.3 * TOKEN, readable_on(colour))
            yield LoosePart("token", str(seat + 1), [_square(TOKEN, colour, [mark])])
        for group in game.groups:
            face = _square(_CHIP, group.colour, theme.chip(group, 0, 0, 0.45 * _CHIP))
            yield LoosePart("chip", group.label, [face], game.players)


def _square(side: float, ground: str, shapes: Sequence[Shape]) -> Page:
    """The shapes lie round the origin."""
    return Page(side, side, [Rect(0, 0, side, side, ground), Layer(shapes, side / 2, side / 2)])
