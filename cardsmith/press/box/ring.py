"""The board of a game with categories: a ring of squares, four spokes and a centre."""

import math

from cardsmith.games.model import Group, Ring
from cardsmith.press.box.motifs import arrow, globe, star, wheel
from cardsmith.press.box.sheets import Artwork
from cardsmith.press.box.theme import Theme
from cardsmith.press.colour import WHITE, tint
from cardsmith.press.paper import MM
from cardsmith.press.shapes import Box, Circle, Layer, Line, Rect, Shape, contained, turned

FRAME = 12 * MM
DEPTH = 42 * MM  # of the ring
FIELD = 252 * MM  # inside the ring, at its largest
GAP = 2 * MM
SPOKE_SQUARE = 38 * MM
CENTRE = 44 * MM
PLAQUE = Box(-57 * MM, -15 * MM, 114 * MM, 33 * MM)  # for the title, and for the key


def ring_board(theme: Theme, bleed: float) -> Artwork:
    """Corner 0 is at the top left. Every square faces the players on its side."""
    ring = theme.game.ring
    assert ring
    per_side = len(ring.squares) // len(ring.corners) - 1
    field = min(FIELD, max(180 * MM, per_side * 48 * MM))
    side, length = field + 2 * DEPTH + 2 * FRAME, field / per_side
    middle, out = side / 2, (field + DEPTH) / 2
    shapes = _ground(theme, Box(0, 0, side, side), bleed)
    scale = field / FIELD
    for inner in _field(theme, ring):
        x, y = middle + inner.x * scale, middle + inner.y * scale
        shapes.append(Layer(inner.shapes, x, y, inner.angle, scale))
    for index, square in enumerate(ring.squares):
        quarter, step = divmod(index, per_side + 1)
        along = -out if square is None else (step - 0.5) * length - field / 2
        x, y = turned(along, -out, 90 * quarter)
        drawn = (
            _corner(theme)
            if square is None
            else _square(theme, theme.game.groups[square], length - GAP, DEPTH - GAP)
        )
        shapes.append(Layer(drawn, middle + x, middle + y, (180 + 90 * quarter) % 360))
    return Artwork(side, side, shapes)


def _ground(theme: Theme, trim: Box, bleed: float) -> list[Shape]:
    plate = trim.inset(FRAME - GAP)
    if theme.style.ink_saving:
        return [Rect(*plate, None, theme.deep, 1, 6 * MM)]
    return [
        Rect(*trim.inset(-bleed), theme.deep),
        Rect(*plate, WHITE, radius=5 * MM),
        Rect(*trim.inset(FRAME + DEPTH + GAP / 2), tint(theme.style.accent, 0.07), radius=3 * MM),
    ]


def _surround(square: Box) -> Rect:
    """A white margin, which parts a square from the spoke that runs under it."""
    return Rect(*square.inset(-GAP * 0.75), WHITE, radius=5 * MM)


def _square(theme: Theme, group: Group, width: float, depth: float) -> list[Shape]:
    """Round the origin. A name too long for the square is left to the board's key."""
    box = Box(-width / 2, -depth / 2, width, depth)
    room = Box(box.x + 2 * MM, box.bottom - 13.5 * MM, width - 4 * MM, 11.5 * MM)
    name = theme.if_it_fits(
        group.label, room, 11 if width < 36 * MM else 12, theme.on(group.colour)
    )
    return [
        _surround(box),
        theme.panel(box, group.colour, 3.5 * MM, weight=3),
        *theme.chip(group, 0, -4.5 * MM if name else 0, 9.5 * MM, on_panel=True),
        *filter(None, [name]),
    ]


def _corner(theme: Theme) -> list[Shape]:
    box = Box(-DEPTH / 2, -DEPTH / 2, DEPTH, DEPTH).inset(GAP / 2)
    ink, room = theme.on(theme.deep), box.width - 6 * MM
    return [
        _surround(box),
        theme.panel(box, theme.deep, 3.5 * MM, weight=3),
        theme.mark(theme.say("labels.start"), 0, -14.5 * MM, 13, ink, room),
        *wheel(0, 0, 10 * MM, [group.colour for group in theme.game.groups], 5.6 * MM),
        star(0, 0, 3.8 * MM, theme.deep),
        theme.line(theme.say("labels.any"), 0, 16 * MM, 10, ink, align="centre", width=room),
    ]


def _field(theme: Theme, ring: Ring) -> list[Layer]:
    """What lies inside the ring, round the origin."""
    layers = []
    if not theme.style.ink_saving:
        layers.append(Layer(globe(FIELD / 2 - 7 * MM, tint(theme.style.accent, 0.2))))
    for corner, spoke in enumerate(ring.spokes):
        angle = (135 + 90 * corner) % 360  # at which the spoke runs down from the centre
        layers.append(Layer(_path(theme), angle=angle))
        for distance, index in zip((128 * MM, 77 * MM), spoke, strict=True):
            square = _square(theme, theme.game.groups[index], SPOKE_SQUARE, SPOKE_SQUARE)
            layers.append(Layer(square, *turned(0, distance, angle), angle))
    for angle in (0, 90, 180, 270):
        drawn = _key(theme) if angle % 180 else _title(theme)
        layers.append(Layer(drawn, *turned(0, 100 * MM, angle), angle))
    return [*layers, Layer(_centre(theme))]


def _path(theme: Theme) -> list[Shape]:
    end = FIELD / math.sqrt(2) - 2 * MM  # under the margins of the squares beside the corner
    saving = theme.style.ink_saving
    shapes: list[Shape] = [
        Line(x, CENTRE - 5 * MM, x, end, theme.deep, 1) for x in (-7 * MM, 7 * MM) if saving
    ] or [Line(0, CENTRE - 5 * MM, 0, end, theme.deep, 14 * MM)]
    ink = theme.on(theme.deep)
    return shapes + [arrow(0, y * MM, 3 * MM, 0, ink) for y in (51.5, 102.5, 155, 162)]


def _centre(theme: Theme) -> list[Shape]:
    colours, saving = [group.colour for group in theme.game.groups], theme.style.ink_saving
    hub = CENTRE - (7 if saving else 14) * MM
    return [
        Circle(0, 0, CENTRE + 2 * MM, WHITE if saving else theme.deep, theme.deep, 1),
        *wheel(0, 0, CENTRE - 3 * MM, colours, hub),
        star(0, -6 * MM, 14 * MM, theme.deep),
        theme.mark(theme.say("labels.finish"), 0, 14 * MM, 24, theme.deep, 38 * MM),
    ]


def _plaque(theme: Theme) -> Rect:
    return Rect(*PLAQUE, WHITE, tint(theme.style.accent, 0.35), 1, 4 * MM)


def _title(theme: Theme) -> list[Shape]:
    shapes: list[Shape] = [_plaque(theme)]
    shapes.append(theme.fitted(theme.game.title, PLAQUE.inset(4 * MM), 44, theme.deep))
    if logo := theme.style.logo:
        shapes.append(contained(logo, Box(-22 * MM, -42 * MM, 44 * MM, 23 * MM)))
    return shapes


def _key(theme: Theme) -> list[Shape]:
    groups = theme.game.groups
    inner, rows = PLAQUE.inset(2.5 * MM), math.ceil(len(groups) / 2)
    height = min(inner.height / rows, 10 * MM)
    widest = max(theme.line(group.label, 0, 0, 14, bold=True).width for group in groups)
    width = min(inner.width / 2, widest + height + 6 * MM)
    shapes: list[Shape] = [_plaque(theme)]
    for index, group in enumerate(groups):
        column, row = divmod(index, rows)
        x, y = (column - 1) * width + 2 * MM, inner.centre[1] + (row - rows / 2) * height
        shapes += theme.chip(group, x + height * 0.4, y + height / 2, height * 0.4)
        room = Box(x + height, y, width - height - 3 * MM, height)
        shapes.append(theme.fitted(group.label, room, 14, align="left"))
    return shapes
