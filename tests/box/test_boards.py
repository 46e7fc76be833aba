import math
from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops, ImageFilter

from cardsmith.games.load import load_game
from cardsmith.games.model import Track
from cardsmith.press.box.ring import start_spots as ring_spots
from cardsmith.press.box.theme import theme_for
from cardsmith.press.box.track import track_board
from cardsmith.press.paper import MM
from cardsmith.press.shapes import Rect
from cardsmith.press.style import load_style
from tests.box.games import own_game
from tests.box.reading import sheets
from tests.decks import plain_deck, save
from tests.pictures import pictures

NAMES = ["Art", "Books", "Cities", "Dance", "Earth", "Films", "Games", "Hymns"]


@pytest.mark.parametrize(
    ("count", "style"), [(6, "rich"), (6, "colour"), (2, "colour"), (8, "colour")]
)
def test_the_ring_and_spokes_are_the_games_own(cli, count, style):
    name = "maailmatrivia" if count == 6 else own_game("categories", NAMES[:count])
    game = load_game(name)
    assert cli("print", "board", "--game", name, "--layout", "press", "--style", style).status == 0
    (sheet,) = sheets("board.pdf")
    middle = sheet.width / 2
    groups = {group.colour: index for index, group in enumerate(game.groups)}
    fills = {*groups, theme(game, style).paper}
    sized = [f for f in sheet.figures if f.fill in fills and 20 < min(f.width, f.height) < 55]
    ring = [f for f in sized if max(abs(f.x - middle), abs(f.y - middle)) > middle - 37]
    ring = [f for f in ring if min(f.width, f.height) > 25]

    def clockwise(f):
        return (math.degrees(math.atan2(f.y - middle, f.x - middle)) + 135.1) % 360

    def words(index):
        group = game.groups[index]
        return group.symbol * (style == "colour") + group.label

    ring.sort(key=clockwise)
    assert tuple(groups.get(square.fill) for square in ring) == game.ring.squares
    for square, index in zip(ring, game.ring.squares, strict=True):
        assert sheet.text_in(square) == ("STARTAny category" if index is None else words(index))
    corners = [value / MM + 3 for spot in ring_spots(theme(game)) for value in spot]
    assert corners == pytest.approx([v for f in ring[:: count + 1] for v in (f.x, f.y)], abs=0.1)
    for corner, spoke in enumerate(game.ring.spokes):
        path = [f for f in sized if f not in ring and abs(clockwise(f) - 90 * corner) < 1]
        path = [f for f in path if f.fill in groups and abs(f.x - middle) > 42]
        path.sort(key=lambda f: -abs(f.x - middle))
        assert tuple(groups[f.fill] for f in path) == spoke
        for f, index in zip(path, spoke, strict=True):  # each is the square inside a round stop
            near = (c for c in sheet.chars if math.dist((c.x, c.y), (f.x, f.y)) < f.width * 0.71)
            assert "".join(char.text for char in near) == words(index)
            assert f.width >= 20


def theme(game, style="rich"):
    style = load_style(style)
    return theme_for(game, style, style.fonts())


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
def test_the_score_board_has_two_loops_of_thirty_true_size_squares(cli, paper):
    save(plain_deck("moot", 4))
    assert cli("print", "board", "--paper", paper, "--style", "colour").status == 0
    (sheet,) = sheets("board.pdf")
    found = [f for f in sheet.figures if f.fill and 15 <= f.width < 16 and 15 <= f.height < 17]
    for side, on_left in (("RED", True), ("BLUE", False)):
        half = [f for f in found if (f.x < sheet.width / 2) == on_left]
        by_text = {sheet.text_in(f): f for f in half}
        track = [by_text[f"{n}{n + 30}"] for n in range(1, 31)]
        assert len(half) == 30
        assert all(math.dist((a.x, a.y), (b.x, b.y)) < 18 for a, b in pairwise(track))
        start = next(f for f in sheet.figures if sheet.text_in(f) == f"{side}START")
        assert min(start.width, start.height) >= 15
        assert min(track, key=lambda f: math.dist((f.x, f.y), (start.x, start.top))) in track[:1]
        finish = [w for w in sheet.words if w.text == "FINISH"][not on_left]
        assert track[29].bottom < finish.y < track[0].top
    assert "Pass 30 or 60 to win" in sheet.text
    (title,) = (w for w in sheet.words if w.text == "MooT")
    assert math.dist((title.x, title.y), (sheet.width / 2, sheet.height / 2)) < 15


def test_a_track_of_any_length_has_room_for_a_marker_on_every_square():
    for count in range(10, 61):
        game = replace(load_game("moot"), board=Track(count, 2 * count))
        shapes = track_board(theme(game, "quiet"), 0).shapes
        squares = [s for s in shapes if isinstance(s, Rect) and s.radius == 1 * MM]
        assert len(squares) == 2 * count
        assert min(min(s.width, s.height) for s in squares) >= 15 * MM
        assert not any(
            a.x < b.x + b.width
            and b.x < a.x + a.width
            and a.y < b.y + b.height
            and b.y < a.y + a.height
            for a, b in combinations(squares, 2)
        )


@pytest.mark.parametrize(
    ("paper", "columns", "rows"), [("a4", 2, 2), ("letter", 2, 2), ("a3", 2, 1)]
)
def test_tiles_cut_at_their_marks_make_the_large_board(cli, paper, columns, rows):
    board = ("print", "board", "--game", "maailmatrivia", "--style", "colour")
    cli(*board, "--layout", "press", "--bleed", "0", "-o", "whole.pdf")
    cli(*board, "--paper", paper)
    (whole,) = pictures("whole.pdf")
    joined = Image.new("RGB", whole.size)
    tiles = sheets("board.pdf")
    assert len(tiles) == columns * rows
    for index, (tile, picture) in enumerate(zip(tiles, pictures("board.pdf"), strict=True)):
        marks = [m for m in tile.lines if abs(m.width + m.height - 4.2) < 0.05]
        xs, ys = [m.x for m in marks if m.height > 1], [m.y for m in marks if m.width > 1]
        assert (max(xs) - min(xs), max(ys) - min(ys)) == pytest.approx(
            (360 / columns, 360 / rows), abs=0.02
        )
        across, down = picture.width / tile.width, picture.height / tile.height
        edges = (min(xs) * across, min(ys) * down, max(xs) * across, max(ys) * down)
        cut = picture.resize((720 // columns, 720 // rows), box=edges)
        joined.paste(cut, (index % columns * 720 // columns, index // columns * 720 // rows))
        assert f"sheet {index + 1} of {len(tiles)}" in tile.text
    assert _difference(joined, whole) < 65 < _difference(ImageChops.offset(joined, 2), whole)
    assert "Glue here, under sheet 2" in "".join(char.text for char in tiles[0].chars)


def _difference(one, other):
    """Blurred, because a renderer moves small type to whole pixels."""
    one, other = (image.convert("L").filter(ImageFilter.BoxBlur(2)) for image in (one, other))
    return ImageChops.difference(one, other).getextrema()[1]


def test_the_board_speaks_the_decks_language_under_its_title(cli):
    save(plain_deck("moot", 4, title="Sanaseppä", language="fi"))
    cli("print", "board")
    words = {word.text for word in sheets("board.pdf")[0].words}
    assert words >= {"Sanaseppä", "PUNAINEN", "SININEN", "LÄHTÖ", "MAALI"}
