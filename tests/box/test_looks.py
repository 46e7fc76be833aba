"""Every part in every look and language: legible, on its page, and with no words colliding."""

import cmath
import math
from itertools import combinations
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from cardsmith.games.language import load_language
from cardsmith.games.load import load_game
from cardsmith.games.polygons import contains, cross, edges
from cardsmith.press.box.contents import Contents, card_counts
from cardsmith.press.box.cover import BoxName, front
from cardsmith.press.box.decor import key
from cardsmith.press.box.parts import make_part, part_names
from cardsmith.press.box.theme import theme_for
from cardsmith.press.colour import WHITE, contrast
from cardsmith.press.paper import MM, PAPERS, Size
from cardsmith.press.shapes import Box, Circle, Layer, Stamp
from cardsmith.press.shapes import Image as Placed
from cardsmith.press.style import load_style
from cardsmith.press.type.text import PlacedText
from tests.box import reading
from tests.box.games import own_game
from tests.box.reading import texts
from tests.box.test_parts import LONG
from tests.decks import plain_deck, save
from tests.pictures import open_pdf

LOOKS = ["rich", "quiet", "ink-saving", "colour", "ink-saving-classic"]
TITLE = "The Long-Winded Christmas Quiz of the Hebden Bridge Ramblers"


def marks(shapes, origin=0j, turn=1 + 0j):
    """Each line of type and each picture: its words, its size, and its corners on the page."""
    for shape in shapes:
        at = origin + turn * complex(*shape[1:3]) if isinstance(shape, Layer | Stamp) else None
        if isinstance(shape, Layer) and not shape.clip:
            inner = turn * cmath.rect(shape.scale, math.radians(shape.angle))
            yield from marks(shape.shapes, at, inner)
        elif isinstance(shape, Stamp):
            yield from marks(shape.shapes, at, turn)
        elif isinstance(shape, Placed):
            yield "picture", math.inf, _corners(origin, turn, *shape[:4])
        elif isinstance(shape, PlacedText):
            for index, line in enumerate(shape.lines):
                width, high = line.width * shape.size, 0.7 * shape.size
                x, y = shape.x - shape.align * width, shape.y + index * shape.leading - high
                words = "".join(run.text for run in line.runs)
                yield words, shape.size * abs(turn), _corners(origin, turn, x, y, width, high)


def _corners(origin, turn, x, y, width, height):
    corners = ((x, y), (x + width, y), (x + width, y + height), (x, y + height))
    return tuple((p.real, p.imag) for p in (origin + turn * complex(*c) for c in corners))


def _collide(one, other):
    crossing = any(cross(*a, *b) for a in edges(one) for b in edges(other))
    return crossing or contains(one, other[0]) or contains(other, one[0])


def faults(theme):
    for name in set(part_names(theme.game)) - {"rules"}:
        for bleed in (3 * MM,) if name == "board" else (None, 3 * MM):
            for page in make_part(name, theme, PAPERS["letter"], bleed).pages[:4]:
                found = list(marks(page.shapes))
                for words, size, corners in found:
                    inside = all(
                        8 < x < page.width - 8 and 8 < y < page.height - 8 for x, y in corners
                    )
                    if size < 5.999 or not inside:
                        yield name, words, size
                for (a, _, one), (b, _, other) in combinations(found, 2):
                    if math.dist(one[0], other[0]) < 500 and _collide(one, other):
                        yield name, a, b


def themed(game, style, cards, title="", language="en", **contents):
    loaded, style = load_language(language).naming(load_game(game)), load_style(style)
    counts = card_counts(loaded, plain_deck(game, cards))
    return theme_for(loaded, style, style.fonts(), title, language, Contents(counts, **contents))


@pytest.mark.parametrize("game", ["moot", "maailmatrivia", "quiz"])
@pytest.mark.parametrize(
    ("look", "language"),
    list(zip([*LOOKS, "rich"], ["fi", "de", "fr", "es", "sv", "de"], strict=True)),
)
def test_the_built_in_games_in_each_look_and_language(game, look, language):
    cards = 30 if language in ("de", "es") else 300
    assert list(faults(themed(game, look, cards, language=language, minutes=(45, 90)))) == []


@pytest.mark.parametrize(
    ("kind", "count", "top", "look", "title", "card"),
    [
        ("bands", 8, "board.squares = 10", "rich", TITLE, (63.5, 88.9)),
        ("bands", 6, "board.squares = 60\nboard.target = 75", "quiet", TITLE, (120, 70)),
        ("bands", 2, "", "ink-saving", "חידון המשפחה הגדול", (35, 35)),
        ("categories", 8, "players = 8", "quiet", TITLE, (40, 100)),
        ("categories", 2, "", "rich", "مسابقة العائلة الكبرى", (63.5, 88.9)),
    ],
)
def test_own_games_with_long_names_a_logo_and_a_copyright_line(
    tmp_path, monkeypatch, kind, count, top, look, title, card
):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (900, 300), "#123456").save("logo.png")
    notice = "© 2031 The Ramblers’ Society of the Upper Calder Valley."
    style = f'format = 2\nbase = "{look}"\nlogo = "logo.png"\ncopyright = "{notice}"'
    Path("s.toml").write_text(style, encoding="utf-8")
    game, size = own_game(kind, LONG[:count], top), Size(card[0] * MM, card[1] * MM)
    for cards in (16, 300):
        assert list(faults(themed(game, "s.toml", cards, title, "de", card=size))) == []


def test_a_style_of_pale_type_on_dark_cards_leaves_the_box_readable(tmp_path):
    (tmp_path / "s.toml").write_text('format = 2\ncolours = { paper = "#101020", ink = "#ffffff" }')
    theme = themed("moot", tmp_path / "s.toml", 4)
    inks = (theme.deep, theme.style.ink, theme.accent)
    assert min(contrast(ink, ground) for ink in inks for ground in (theme.paper, WHITE)) >= 4.5


@pytest.mark.parametrize("look", ["rich", "ink-saving"])
@pytest.mark.parametrize("colour", ["white", "#ffe9a0", "black"])
def test_a_logo_of_any_shade_shows_on_its_plate(cli, look, colour):
    logo = Image.new("RGBA", (400, 400))
    logo.paste(colour, (100, 100, 300, 300))
    logo.save("logo.png")
    Path("s.toml").write_text(f'format = 2\nbase = "{look}"\nlogo = "logo.png"')
    cli("print", "values", "--game", "moot", "--style", "s.toml", "--layout", "press")
    [page] = open_pdf("values.pdf")
    [image] = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    left, bottom, right, top = image.get_bounds()
    crop = (left + 1, bottom + 1, page.get_width() - right + 1, page.get_height() - top + 1)
    darkest, lightest = page.render(4, crop=crop).to_pil().convert("L").getextrema()
    assert lightest - darkest > 120


@pytest.mark.parametrize("part", ["board", "box"])
def test_cards_without_a_title_leave_no_plaque_empty(cli, part):
    Path("s.toml").write_text('format = 2\nlabels.title = ""')
    cli("print", part, "--game", "moot", "--style", "s.toml")
    assert "MooT" in texts(f"{part}.pdf")[0]


@pytest.mark.parametrize("game", ["quiz", "maailmatrivia"])
@pytest.mark.parametrize("card", [(40, 150), (40, 110), (70, 120)])
def test_the_emblems_of_a_narrow_box_keep_apart_and_on_its_front(game, card):
    size = Size(card[0] * MM, card[1] * MM)
    shapes = front(themed(game, "quiet", 4), size, BoxName("", {"": 4}, set()))
    crest, _, *chips = (shape for shape in shapes if isinstance(shape, Circle))
    assert crest.radius < size.width / 2 - 2.5 * MM
    assert all(math.dist(crest[:2], chip[:2]) > crest.radius + chip.radius for chip in chips)


@pytest.mark.parametrize("look", ["rich", "quiet", "ink-saving"])
def test_the_icons_in_a_board_s_full_key_keep_clear_of_its_frame(cli, look):
    names = [f"The whole long history of the world, part {n}" for n in range(6)]
    Path("g.toml").write_text("".join(f'[[categories]]\nname = "{name}"\n' for name in names))
    cli("print", "board", "--game", "g.toml", "--style", look, "--bleed", "0", "--layout", "press")
    (board,) = reading.sheets("board.pdf")
    plate = reading.Thing(61, 117, 97, 243)  # the key on the left
    inside = [f for f in board.figures if plate.holds(f.left, f.top) and plate.holds(f.right, f.y)]
    chips = [f for f in inside if 8 < f.width < 10 and abs(f.width - f.height) < 0.01]
    corner = 7.5  # mm, to which the inner frame's corners reach
    assert len(chips) >= 6 and min(chip.top for chip in chips) > plate.top + corner


def test_a_key_with_one_long_name_is_centred_and_keeps_it_on_a_line(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = ["Naturwissenschaft und Technik", "Essen", "Sport", "Musik", "Kunst", "Mode"]
    theme = themed(own_game("categories", names), "rich", 1)
    found = list(marks(key(theme, Box(0, 0, 116 * MM, 31 * MM), 12.5)))
    assert [words for words, _, _ in found] == names
    across = [x for _, _, corners in found for x, _ in corners]
    assert abs((min(across) + max(across)) / 2 - 58 * MM) < 6 * MM


@pytest.mark.parametrize("look", ["rich", "quiet", "ink-saving"])
@pytest.mark.parametrize(("size", "end"), [("40x60", ""), ("40x110", " of the Modern World")])
def test_a_narrow_box_names_its_eight_categories(cli, look, size, end):
    names = [f"{name}{end}" for name in ("Science and Technology", "Naturwissenschaften")]
    names += ["History", "Sport", "Music", "Art", "Food", "Film"]
    save(plain_deck(own_game("categories", names), 4))
    assert cli("print", "box", "--size", size, "--style", look).status == 0
    assert all(name in texts("box.pdf")[0] for name in names[2:])
