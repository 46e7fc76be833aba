"""The shape of the puzzle whose pieces the players win."""

import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cardsmith.games.cutting import cut
from cardsmith.games.model import MOST_GROUPS, Game
from cardsmith.games.polygons import (
    Point,
    Polygon,
    area,
    bounds,
    contains,
    crosses_itself,
    edges,
    grid,
    label_point,
)
from cardsmith.packaged import template_names, template_toml
from cardsmith.storage.fields import Fields
from cardsmith.storage.files import StrPath
from cardsmith.storage.own_files import own_file, read_toml
from cardsmith.words.catalogue import sentence

FORMAT = 1
MOST_CUT_POINTS = 200
MOST_LAND_POINTS = 5000


class Puzzle(NamedTuple):
    """Scissors follow `outline` and `pieces`; `land` is a picture on them, and `marks` are the
    places for the pieces' letters.

    The outline's longer side is 1, its lower left is at 0, 0, and y runs upwards.
    """

    name: str
    outline: Polygon
    pieces: tuple[Polygon, ...]
    land: tuple[Polygon, ...]
    marks: tuple[Point, ...]

    def cut_into(self, count: int) -> list[Polygon]:
        """The pieces as drawn if there are this many, or else as many of like size."""
        return list(self.pieces) if len(self.pieces) == count else cut(self.outline, count)

    def mark_on(self, piece: Polygon) -> Point:
        """Where a piece has its letter."""
        if self.marks and piece in self.pieces:
            return self.marks[self.pieces.index(piece)]
        return label_point(piece)


def load_puzzle(name_or_file: StrPath) -> Puzzle:
    """A built-in shape by name, or a user's own from its TOML file."""
    names = template_names("puzzles")
    if (name := str(name_or_file).casefold()) in names:
        return _built_in(name)
    path = own_file(name_or_file, "puzzle", names, noun="shape")
    return parse_puzzle(Fields({"name": path.stem} | read_toml(path), str(path)))


@cache
def _built_in(name: str) -> Puzzle:
    """Unchecked, as that is slow, and the tests do it."""
    return _as_drawn(Fields(template_toml(f"puzzles/{name}.toml"), f"{name}.toml"))


def puzzle_of(game: Game) -> Puzzle:
    shape = game.definition["puzzle"]
    return load_puzzle(shape) if isinstance(shape, str) else parse_puzzle(Fields(shape, game.name))


def with_puzzle_inside(game: Mapping[str, Any], folder: Path) -> Mapping[str, Any]:
    """A game file's table with the puzzle file that it names read in, for a deck to carry."""
    name = game.get("puzzle")
    if not isinstance(name, str) or not name.lower().endswith(".toml"):
        return game
    shape = {"name": Path(name).stem} | read_toml(folder / name)
    parse_puzzle(Fields(shape, str(folder / name)))
    return {**game, "puzzle": shape}


def parse_puzzle(table: Fields) -> Puzzle:
    _check(table, puzzle := _as_drawn(table))
    return puzzle


def _as_drawn(table: Fields) -> Puzzle:
    table.version(FORMAT, default=FORMAT)
    table.only(("format", "name", "units", "outline", "pieces", "marks", "land"))
    outline = _polygon(table, "outline", table.items("outline", required=True), MOST_CUT_POINTS)
    left, low, right, high = bounds(outline)
    squeeze = 1.0
    if table.choice("units", ("plain", "degrees"), "plain") == "degrees":
        if not -90 <= low <= high <= 90:
            table.fail("outline", sentence("games.not_degrees"))
        squeeze = math.cos(math.radians((low + high) / 2))
    size = max((right - left) * squeeze, high - low)

    def scaled(polygon: Polygon) -> Polygon:
        return tuple(((x - left) * squeeze / size, (y - low) / size) for x, y in polygon)

    def polygons(key: str, most: int, points: int) -> tuple[Polygon, ...]:
        if len(table.items(key)) > most:
            table.fail(key, sentence("games.too_many_shapes", most=most))
        shapes = enumerate(table.items(key), 1)
        return tuple(scaled(_polygon(table, f"{key}[{n}]", shape, points)) for n, shape in shapes)

    if not all(map(_is_point, marks := table.items("marks"))):
        table.fail("marks", sentence("games.not_points"))
    return Puzzle(
        table.text("name", "own"),
        scaled(outline),
        polygons("pieces", MOST_GROUPS, MOST_CUT_POINTS),
        polygons("land", 100, MOST_LAND_POINTS),
        scaled(tuple((x, y) for x, y in marks)),
    )


def _polygon(table: Fields, key: str, points: object, most: int) -> Polygon:
    if not isinstance(points, list) or not all(map(_is_point, points)):
        table.fail(key, sentence("games.not_polygon"))
    if len(points) > most:
        table.fail(key, sentence("games.too_many_points", count=len(points), most=most))
    polygon = tuple(a for a, b in edges(tuple((x, y) for x, y in points)) if a != b)
    if len(polygon) < 3:
        table.fail(key, sentence("games.not_polygon"))
    return polygon


def _is_point(point: object) -> bool:
    return (
        isinstance(point, list)
        and len(point) == 2
        and all(type(part) in (int, float) and abs(part) < 1e9 for part in point)
    )


def _check(table: Fields, puzzle: Puzzle) -> None:
    pieces = {f"pieces[{number}]": piece for number, piece in enumerate(puzzle.pieces, 1)}
    for key, polygon in {"outline": puzzle.outline, **pieces}.items():
        if crosses_itself(polygon):
            table.fail(key, sentence("games.crosses_itself"))
        if area(polygon) < (0.05 if key == "outline" else 0.005):
            table.fail(key, sentence("games.too_thin"))
    marked = [contains(*pair) for pair in zip(puzzle.pieces, puzzle.marks, strict=False)]
    if puzzle.marks and not len(puzzle.marks) == len(pieces) == sum(marked):
        table.fail("marks", sentence("games.marks_astray"))
    if pieces:
        spots = grid(puzzle.outline)
        covered = sum(sum(contains(p, spot) for p in puzzle.pieces) == 1 for spot in spots)
        spill = sum(map(area, puzzle.pieces)) > 1.02 * area(puzzle.outline)
        if covered < 0.98 * len(spots) or spill:
            table.fail("pieces", sentence("games.pieces_astray"))
