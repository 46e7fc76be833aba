import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsmith.games.polygons import area, clearance, contains, crosses_itself, grid, label_point
from cardsmith.games.puzzle import load_puzzle, parse_puzzle
from cardsmith.model.errors import CardsmithError
from cardsmith.packaged import template_names, template_toml
from cardsmith.storage.fields import Fields

SQUARE = [[0, 0], [4, 0], [4, 4], [0, 4]]
HORSESHOE = [[0, 0], [9, 0], [9, 9], [6, 9], [6, 3], [3, 3], [3, 9], [0, 9]]


def shape(**table):
    return parse_puzzle(Fields(table, "shape.toml"))


def assert_fair(puzzle, count, spread):
    pieces = puzzle.cut_into(count)
    areas = [area(piece) for piece in pieces]
    assert len(pieces) == count
    assert sum(areas) == pytest.approx(area(puzzle.outline), rel=1e-3)
    assert max(areas) <= spread * min(areas)
    assert not any(map(crosses_itself, pieces))
    assert all(sum(contains(p, spot) for p in pieces) == 1 for spot in grid(puzzle.outline, 9))
    return pieces


@pytest.mark.parametrize("count", range(2, 9))
@pytest.mark.parametrize("puzzle", [*map(load_puzzle, ("uk", "hexagon")), shape(outline=HORSESHOE)])
def test_pieces_fill_the_shape_and_are_of_like_size(puzzle, count):
    for piece in assert_fair(puzzle, count, 1.5):
        assert clearance(piece, label_point(piece)) > 0.05


@settings(max_examples=20)
@given(st.lists(st.integers(4, 10), min_size=5, max_size=14), st.integers(2, 8))
def test_any_star_can_be_cut(radii, count):
    step = math.tau / len(radii)
    points = [[r * math.cos(i * step), r * math.sin(i * step)] for i, r in enumerate(radii)]
    assert_fair(shape(outline=points), count, 1.6)


@pytest.mark.parametrize("name", template_names("puzzles"))
def test_a_built_in_shape_passes_the_checks_of_a_users_own(name):
    assert shape(**template_toml(f"puzzles/{name}.toml")) == load_puzzle(name)


def test_the_uk_takes_few_snips_and_all_its_land_is_on_the_pieces():
    uk = load_puzzle("uk")
    assert max(map(len, uk.pieces)) <= 9
    assert all(contains(uk.outline, point) for land in uk.land for point in land)
    britain, northern_ireland = sorted(map(area, uk.land), reverse=True)[:2]
    assert northern_ireland / britain == pytest.approx(14 / 219, rel=0.15)


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ({}, '"outline" is missing'),
        ({"outline": [[0, 0], [1, 1], [1, 1]]}, "at least three points"),
        ({"outline": [[0, 0], [1, "a"], [2, 0]]}, "at least three points"),
        ({"outline": [[0, 0], [1, math.nan], [2, 0]]}, "at least three points"),
        ({"outline": [[0, 0], [4, 4], [4, 0], [0, 4]]}, "crosses itself"),
        ({"outline": [[0, 0], [1, 1], [2, 2]]}, "too thin"),
        ({"outline": [[n, n * n] for n in range(201)]}, "Simplify it"),
        ({"outline": SQUARE, "pieces": [SQUARE, SQUARE]}, "no gap or overlap"),
        ({"outline": SQUARE, "pieces": [SQUARE[:3]]}, "no gap or overlap"),
        ({"outline": SQUARE, "land": SQUARE}, '"land[1]" must be'),
        ({"outline": [[0, 0], [9, 99], [5, 0]], "units": "degrees"}, "latitude"),
        ({"outline": SQUARE, "pieces": [SQUARE], "marks": [[5, 5]]}, "one point inside each"),
        ({"outlines": SQUARE}, 'Did you mean "outline"?'),
    ],
)
def test_a_bad_shape_is_explained(table, said):
    with pytest.raises(CardsmithError) as refusal:
        shape(**table)
    assert said in str(refusal.value)
