"""The pictures in the rules: the table as it is set up, the key, and the example turn."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cardsmith.games.model import Group
from cardsmith.games.puzzle import Puzzle, puzzle_of
from cardsmith.press.box import ring, track
from cardsmith.press.box.decor import frame
from cardsmith.press.box.facts import ring_example, track_example
from cardsmith.press.box.miniature import miniature
from cardsmith.press.box.motifs import arrow, die_face, emblem, polygon
from cardsmith.press.box.pieces import puzzle_art
from cardsmith.press.box.sheets import Artwork
from cardsmith.press.box.theme import Theme
from cardsmith.press.box.tokens import marker_face
from cardsmith.press.colour import WHITE, mix
from cardsmith.press.icons import icon
from cardsmith.press.ornament import plaque
from cardsmith.press.paper import MM
from cardsmith.press.shapes import Box, Circle, Layer, Line, Outline, Rect, Shape, around
from cardsmith.press.type.text import Align, Paragraph

CAPTION = 9
_PIPS = ("4", "08", "048", "0268", "02468", "023568")  # places on a grid of three by three
# By a die's sides: the corners of its rim and of its top face, that face's radius, and its type's.
_SOLIDS = {8: (6, 3, 1.12, 0.85), 12: (10, 5, 0.78, 0.9), 20: (6, 3, 0.85, 0.56)}


class Scene(NamedTuple):
    """What the set-up picture shows: the board with its players in place, and what lies by it."""

    board: Artwork
    piles: Sequence[Group | None]
    beside: Sequence[tuple[str, Artwork]]


def track_scene(theme: Theme, _: Puzzle | None) -> Scene:
    board = theme.drawn(track.track_board, 0)
    markers: list[Shape] = []
    for team, (x, y), way in zip(theme.teams, track.start_spots(theme), (-1, 1), strict=True):
        halo = Rect(-8 * MM, -8 * MM, 16 * MM, 16 * MM, WHITE, theme.style.ink, 1.2, 1 * MM)
        face = [halo, *marker_face(theme, team, 1)]
        markers.append(Layer(face, x + way * 25 * MM, y - 2 * MM, 9 * way, 1.25))
    beside = [(theme.say("rules.die"), _loose_die(theme))]
    return Scene(board._replace(shapes=[*board.shapes, *markers]), theme.game.groups, beside)


def ring_scene(theme: Theme, puzzle: Puzzle | None) -> Scene:
    board, spots = theme.drawn(ring.ring_board, 0), ring.start_spots(theme)
    tokens = [
        Layer(_token(theme, seat, 33 * MM), x, y, 10 if seat % 2 else -10)
        for seat, (x, y) in zip(range(theme.game.players), spots, strict=False)
    ]
    beside = [
        (theme.say("rules.pieces"), puzzle_art(theme, puzzle or puzzle_of(theme.game))),
        (theme.say("rules.die"), _loose_die(theme)),
    ]
    return Scene(board._replace(shapes=[*board.shapes, *tokens]), [None] * 4, beside)


def set_up(theme: Theme, scene: Scene, box: Box) -> list[Shape]:
    """The piles lie along a board that is wide, and beside one that is square."""
    board, inner = scene.board, box.inset(6 * MM)
    shapes = frame(theme, box, 4 * MM, theme.wash(theme.trim, 0.1))
    if board.width > 1.15 * board.height:
        row = Box(inner.x, inner.bottom - 0.27 * inner.height, inner.width, 0.27 * inner.height)
        place = inner._replace(height=row.y - inner.y - 4 * MM)
        wide = min(0.8 * row.width, len(scene.piles) * 0.8 * row.height)
        piles = row._replace(x=row.centre[0] - wide / 2 - 11 * MM, width=wide)
        others = row._replace(x=piles.right + 2 * MM, width=20 * MM)
        columns = len(scene.piles)
    else:
        side = max(27 * MM, (inner.width - inner.height) / 2 - 4 * MM)
        piles = inner._replace(width=side)
        others = piles._replace(x=inner.right - side)
        place = inner._replace(x=piles.right + 4 * MM, width=inner.width - 2 * side - 8 * MM)
        columns = 1 if inner.height > 2.2 * side else 2
    shapes.append(_within(board, place))
    shapes += _captioned(theme, theme.say("board.pile"), _piles(theme, scene, columns), piles)
    shares = [math.sqrt(art.height) for _, art in scene.beside]
    for (name, art), share in zip(scene.beside, shares, strict=True):
        room = others._replace(height=(inner.bottom - piles.y) * share / sum(shares))
        shapes += _captioned(theme, name, art, room)
        others = others._replace(y=room.bottom)
    return shapes


def _within(art: Artwork, box: Box, most: float = 1) -> Layer:
    scale = min(most, box.width / art.width, box.height / art.height)
    x, y = box.centre
    return miniature(art.shapes, x - scale * art.width / 2, y - scale * art.height / 2, scale)


def _captioned(theme: Theme, name: str, art: Artwork, box: Box) -> list[Shape]:
    words = Paragraph(theme.fonts, name, bold=True).wrap(box.width, CAPTION, 1.1)
    picture = _within(art, box._replace(height=box.height - words.height - 1.5 * MM), 0.55)
    below = picture.y + picture.scale * art.height + 1.5 * MM
    return [picture, words.at(box.x, below, theme.deep, "centre")]


def _piles(theme: Theme, scene: Scene, columns: int) -> Artwork:
    card, across, down = Box(0, 0, 63 * MM, 88 * MM), 78 * MM, 101 * MM
    edges = [
        Rect(*card._replace(x=n * 1.6 * MM, y=n * 1.6 * MM), WHITE, theme.style.muted, 1.2, 4 * MM)
        for n in (3, 2, 1)
    ]
    shapes = [
        Layer([*edges, *_top_card(theme, band, card)], n % columns * across, n // columns * down)
        for n, band in enumerate(scene.piles)
    ]
    rows = math.ceil(len(scene.piles) / columns)
    return Artwork(columns * across - 10 * MM, rows * down - 8 * MM, shapes)


def _top_card(theme: Theme, band: Group | None, card: Box) -> list[Shape]:
    """A card's question side, with bars for its words."""
    edge, face = Rect(*card, None, theme.style.muted, 1.2, 4 * MM), card.inset(4.5 * MM)
    shapes: list[Shape] = [edge._replace(fill=theme.fill(band.colour) if band else theme.ground)]
    shapes.append(plaque(theme.style.motif, face, 4 * MM, theme.paper))
    bar = mix(theme.paper, theme.style.ink, 0.35)

    def bars(x: float, y: float, *lengths: float) -> list[Shape]:
        return [
            Rect(x, y + n * 6 * MM, (face.right - 5 * MM - x) * share, 2 * MM, bar, radius=1 * MM)
            for n, share in enumerate(lengths)
        ]

    if band:
        shapes += theme.chip(band, card.centre[0], 25 * MM, 14 * MM)
        shapes.append(theme.figures(band.roll_range, card.centre[0], 51 * MM, 40, theme.deep))
        return [*shapes, *bars(10 * MM, 65 * MM, 1, 0.7)]
    step = (face.height - 6 * MM) / len(theme.game.groups)
    for index, group in enumerate(theme.game.groups):
        y = face.y + 3 * MM + (index + 0.5) * step
        shapes += theme.chip(group, 14 * MM, y, min(5.2 * MM, 0.44 * step))
        shapes += bars(23 * MM, y - 1 * MM, (1, 0.75, 0.9)[index % 3])
    return shapes


def _token(theme: Theme, seat: int, height: float) -> list[Shape]:
    """A player's token as it stands, round the origin, with a white edge to set it off."""
    ground, ink = (theme.deep, WHITE) if theme.solid else (WHITE, theme.deep)
    face = Box(-0.36 * height, -height / 2, 0.72 * height, height)
    width, top = face.width / len(theme.game.groups), face.bottom - height / 7
    return [
        Rect(*face.inset(-height / 11), WHITE, theme.deep, height / 40, height / 12),
        Rect(*face, ground, theme.deep, height / 60),
        *(
            Rect(face.x + index * width, top, width, height / 7, group.colour)
            for index, group in enumerate(theme.game.groups)
        ),
        Layer([emblem(seat, 0.24 * height, ink)], 0, -0.07 * height),
    ]


def _loose_die(theme: Theme) -> Artwork:
    radius, roll = 13 * MM, 5 if theme.game.die == 6 else theme.game.die
    return Artwork(
        2.4 * radius, 2.4 * radius, [_die(theme, roll, 1.2 * radius, 1.2 * radius, radius)]
    )


def _die(theme: Theme, roll: int, x: float, y: float, radius: float) -> Layer:
    """Six sides have pips, and any other die a number on the face that is seen from above."""
    ink, weight, sides = theme.deep, radius / 13, theme.game.die
    if sides == 6:
        cube = Rect(*Box(0, 0, 0, 0).inset(-0.85 * radius), WHITE, ink, weight, radius / 4)
        places, step = (divmod(int(place), 3) for place in _PIPS[roll - 1]), 0.45 * radius
        pips = (Circle((a - 1) * step, (b - 1) * step, radius / 7, ink) for a, b in places)
        return Layer([cube, *pips], x, y, -8)
    shapes: list[Shape] = [die_face(0, 0, 1.15 * radius, sides, ink)._replace(fill=WHITE)]
    size = 0.7 if sides == 4 else 0.9
    if sides in _SOLIDS:
        corners, front, reach, size = _SOLIDS[sides]
        rim, face = polygon(0, 0, 1.12 * radius, corners), polygon(0, 0, reach * radius, front)
        shapes = [Outline(rim, WHITE, ink, weight), Outline(face, None, ink, weight / 2)]
        for index, corner in enumerate(face):
            ends = (-1, 0, 1) if sides == 20 else (0,)
            shapes += [Line(*corner, *rim[2 * index + end], ink, weight / 2) for end in ends]
    number = theme.mark(str(roll), 0, 0, size * radius, ink, width=1.17 * size * radius)
    return Layer([*shapes, miniature([number], 0, 0, 1)], x, y, -8)


def key(theme: Theme, width: float, size: float, mirrored: bool) -> Artwork:
    """Each band or category beside its chip. A band has its rolls, and the cards in its pile."""
    groups, indent = theme.game.groups, 2.5 * size
    rolls = max(theme.line(group.roll_range, 0, 0, size, bold=True).width for group in groups)
    names = [Paragraph(theme.fonts, group.label, bold=True) for group in groups]
    columns = 1 if rolls or indent + size * max(n.length for n in names) > width / 2 - 4 else 2
    indent += rolls + 1.2 * size if rolls else 0
    rows, room = math.ceil(len(groups) / columns), width / columns - indent
    shapes: list[Shape] = []
    sides: tuple[Align, Align] = ("right", "left") if mirrored else ("left", "right")
    start, end = sides

    def at(x: float, length: float = 0) -> float:
        return width - x - length if mirrored else x

    y = 0.0
    for row in range(rows):
        height = 2.15 * size
        for index in range(row, len(groups), rows):
            group, x, spare = groups[index], index // rows * width / 2, 0.0
            base, notes = y + 1.38 * size, []
            if rolls:
                count = theme.say("contents.cards", count=theme.contents.cards.get(group.key, 0))
                note = theme.line(count, at(width), base, size, theme.style.muted, align=end)
                shapes.append(
                    theme.line(group.roll_range, at(2.5 * size), base, size, bold=True, align=start)
                )
                shapes += [Line(0, y, width, y, theme.style.rule)] * (row > 0)
                notes, spare = [note], note.width + size
            name = names[index].wrap(room - spare, size, 1.15)
            shapes += theme.chip(group, at(x + 0.9 * size), y + 1.07 * size, 0.9 * size)
            left = at(x + indent, name.width)
            shapes += [name.at(left, y + 0.5 * size, theme.style.ink, start), *notes]
            height = max(height, name.height + size)
        y += height
    return Artwork(width, y, shapes)


def track_turn(theme: Theme, width: float) -> Artwork:
    """Both markers leave one square: red forwards, and blue backwards."""
    score, roll = track_example(theme.game)
    (red, blue), band = theme.teams, theme.game.groups[theme.game.bands_by_roll[roll]]
    middle, reach, side, top = width / 2, width / 2 - 9 * MM, 10 * MM, 15 * MM
    level = top + side / 2
    shapes: list[Shape] = [
        Line(middle - reach, level, middle + reach, level, theme.trim, 2.5, (0.6 * MM, 1.2 * MM))
    ]
    for team, way, number in ((blue, -1, max(0, score - roll)), (red, 1, score + roll)):
        x = middle + way * reach
        shapes += _hop(middle + way * 2 * MM, x, top - 1 * MM, team.colour)
        shapes.append(theme.panel(Box(x - side / 2, top, side, side), team.colour, 1.5 * MM, 1.5))
        shapes.append(theme.mark(str(number), x, level, 14, theme.on(team.colour), 8.5 * MM))
        sign = f"{'+' if way > 0 else '−'}{roll}"
        shapes.append(theme.mark(sign, middle + way * reach / 2, top - 2.5 * MM, 11, theme.deep))
        shapes.append(theme.mark(team.label, x, top + side + 3 * MM, CAPTION, theme.style.ink))
    start = Box(middle - side / 2, top, side, side)
    shapes += [
        plaque(theme.style.motif, start, 1.5 * MM, WHITE, theme.deep, 0.8),
        theme.mark(str(score), middle, level, 14, theme.style.ink, 8.5 * MM),
        _die(theme, roll, middle - 5 * MM, 3.6 * MM, 3.9 * MM),
        *theme.chip(band, middle + 5 * MM, 3.6 * MM, 3.6 * MM),
    ]
    return Artwork(width, top + side + 5 * MM, shapes)


def ring_turn(theme: Theme, width: float) -> Artwork:
    """One side of the ring, and a token's two moves along it."""
    first, second = ring_example(theme.game)
    groups, top = theme.game.groups, 12 * MM
    side = min(11 * MM, width / (len(groups) + 1))
    left = (width - side * (len(groups) + 1)) / 2
    shapes: list[Shape] = []
    for index, group in enumerate((None, *groups)):
        box = Box(left + index * side, top, side, side).inset(0.3 * MM)
        if group:
            shapes.append(theme.panel(box, group.colour, 1.2 * MM, 1))
            shapes += theme.chip(group, *box.centre, 0.35 * side, on_panel=True)
        else:
            shapes.append(plaque(theme.style.motif, box, 1.2 * MM, WHITE, theme.deep, 0.7))
            shapes.append(Layer(_token(theme, 0, 0.7 * side), *box.centre))
    for start, roll, prize in ((0, first, "rotate-cw"), (first, second, "puzzle")):
        a, b = (left + (square + 0.5) * side for square in (start, start + roll))
        shapes += _hop(a + 1 * MM, b - 1 * MM, top - 0.7 * MM, theme.deep)
        shapes.append(_die(theme, roll, (a + b) / 2, 4 * MM, 3.6 * MM))
        shapes.append(icon(prize, b, top + side + 3 * MM, 4.2 * MM, theme.deep))
    return Artwork(width, top + side + 5.5 * MM, shapes)


def _hop(start: float, end: float, y: float, colour: str) -> list[Shape]:
    """An arrow that leaps from one square to another."""
    lean, high = (end - start) / 5, y - 9 * MM
    curve = [(start, y), (start + lean, high, end - lean, high, end, y)]
    angle = 90 + math.degrees(math.atan2(y - high, 1.3 * lean))
    tip = around(end, y, -0.5 * MM, angle / 360)
    return [Outline(curve, None, colour, 1.2, closed=False), arrow(*tip, 0.9 * MM, angle, colour)]
