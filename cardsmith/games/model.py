"""A game, as the importer, the press and the simulator all see it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

MOST_GROUPS = 8
SPARE_COLOURS = (
    *("#fcca2e", "#c25291", "#216a40", "#6fb7e6"),
    *("#f06f30", "#422c77", "#3a2418", "#bff0dc"),
)
NAMED_COLOURS = {
    **{"red": "#c8321f", "green": "#3cb182", "yellow": "#f5c518", "blue": "#1b3a87"},
    **{"orange": "#f06f30", "purple": "#6b3fa0", "pink": "#e58fb8", "brown": "#7a4a26"},
    **{"black": "#222222", "white": "#e6e6e6", "grey": "#8c8c8c", "gray": "#8c8c8c"},
    **{"bronze": "#a9662f", "silver": "#c0c4c8", "gold": "#d9a520"},
}


@dataclass(frozen=True, slots=True)
class Group:
    """A band or a category.

    `key` is what questions and JSON use; `label` is what is printed; `symbol` stands beside the
    colour wherever there is no room for the label. `names` holds other names by language, the
    usual one first. `rolls` is empty for a category. `skill` is the chance of a right answer that
    is assumed while nothing is measured. `icon` is empty unless the game's file names one; a
    style gives every group one when it is applied.
    """

    key: str
    label: str
    symbol: str
    colour: str
    rolls: tuple[int, ...]
    skill: float
    names: Mapping[str, tuple[str, ...]] = field(hash=False)
    icon: str = ""

    @property
    def roll_range(self) -> str:
        """'7–9', '12', or nothing for a category."""
        return "–".join(str(roll) for roll in sorted({*self.rolls[:1], *self.rolls[-1:]}))

    @property
    def in_sentence(self) -> str:
        """Its label as prose has it: a band's is an adjective, and a category's is a name."""
        return self.label.lower() if self.rolls else self.label


class Track(NamedTuple):
    """A score board: two tracks of `squares`, and the score that a marker must pass."""

    squares: int
    target: int


@dataclass(frozen=True)
class Ring:
    """A ring of squares, clockwise from corner 0, with a spoke from each corner to the centre.

    A square holds a category's index, or None at a corner. A spoke lists its outer square first.
    """

    squares: tuple[int | None, ...]
    spokes: tuple[tuple[int, ...], ...]

    @cached_property
    def corners(self) -> tuple[int, ...]:
        return tuple(index for index, square in enumerate(self.squares) if square is None)


@dataclass(frozen=True)
class Game:
    """A game's groups, die, board and box.

    `definition` is the game in the shape of its file, complete, as a deck stores it.
    `rules` names its entry in each stage's table. What its rules do not use is 0, empty or None.
    `puzzle` is the name of the shape that `games.puzzle.puzzle_of` gives. `players` is the most
    that the box seats, and `box` the number of cards in a full one.
    """

    name: str
    title: str
    rules: str
    groups: tuple[Group, ...]
    die: int
    players: int
    box: int
    board: object
    puzzle: str
    definition: Mapping[str, Any] = field(repr=False, hash=False)

    @cached_property
    def by_key(self) -> Mapping[str, Group]:
        return {group.key: group for group in self.groups}

    @property
    def track(self) -> Track | None:
        return self.board if isinstance(self.board, Track) else None

    @property
    def ring(self) -> Ring | None:
        return self.board if isinstance(self.board, Ring) else None

    @property
    def questions_per_card(self) -> int:
        return len(self.categories) or 1

    @property
    def categories(self) -> tuple[Group, ...]:
        """The groups that every card has one question of, in the card's order."""
        return () if self.has_bands else self.groups

    @property
    def piles(self) -> tuple[tuple[Group, ...], ...]:
        """For each pile of cards on the table, the groups of the questions on such a card."""
        return tuple((band,) for band in self.groups if band.rolls) or (self.categories,)

    @property
    def teams(self) -> tuple[Group, ...]:
        """The two sides of a score board. Each looks like the band of its name, if there is one."""
        plain = (Group(k, k, k[0].upper(), NAMED_COLOURS[k], (), 0, {}) for k in ("red", "blue"))
        return tuple(self.by_key.get(team.key, team) for team in plain)

    @cached_property
    def has_bands(self) -> bool:
        """Whether its groups are bands, which a roll of the die picks, rather than categories."""
        return any(group.rolls for group in self.groups)

    @property
    def group_noun(self) -> str:
        return "band" if self.has_bands else "category"

    @cached_property
    def bands_by_roll(self) -> Mapping[int, int]:
        """The index in `groups` of the band that each roll picks."""
        return {roll: band for band, group in enumerate(self.groups) for roll in group.rolls}

    def band_for(self, roll: int) -> Group | None:
        return self.groups[self.bands_by_roll[roll]] if roll in self.bands_by_roll else None
