"""What boards, boxes and sheets are dressed in: grounds, frames, the crest and the key."""

import math
from collections.abc import Iterator, Mapping, Sequence

from cardsmith.press.box.theme import SMALLEST, Theme
from cardsmith.press.colour import WHITE, mix
from cardsmith.press.icons import icon
from cardsmith.press.ornament import burst, pattern, plaque, rays
from cardsmith.press.paper import MM
from cardsmith.press.pictures import is_pale
from cardsmith.press.shapes import (
    Box,
    Circle,
    Layer,
    Outline,
    Rect,
    Shape,
    Stamp,
    around,
    contained,
)

_EMBLEMS = {"maailmatrivia": "earth", "moot": "book-open-text"}


def patterned(theme: Theme, box: Box, pitch: float, hidden: Box | None = None) -> list[Shape]:
    """The ground under the look's pattern. What lies in `hidden` is to be painted over."""
    saving = theme.style.ink_saving
    line = mix(theme.ground, theme.trim, 0.7 if saving else 0.45)
    whole = pattern(theme.style.motif, box, line, pitch, 0.3 + pitch / 130)
    # Leaving out the tiles that cannot show makes a page several times quicker to draw.
    seen, covered = box.inset(-pitch / 2), hidden and hidden.inset(pitch / 2)
    shown = [
        tile
        for tile in _tiles(whole.shapes)
        if seen.holds(x := whole.x + tile.x, y := whole.y + tile.y)
        and not (covered and covered.holds(x, y))
    ]
    lines = whole._replace(shapes=[Stamp(tuple(shown))])
    return [lines] if saving else [Rect(*box, theme.ground), lines]


def _tiles(shapes: Sequence[Shape], x: float = 0, y: float = 0) -> Iterator[Stamp]:
    """The innermost stamps, each at its place."""
    for shape in shapes:
        if isinstance(shape, Stamp) and shape.shapes:
            if isinstance(shape.shapes[0], Stamp):
                yield from _tiles(shape.shapes, x + shape.x, y + shape.y)
            else:
                yield Stamp(shape.shapes, x + shape.x, y + shape.y)


def radiant(theme: Theme, box: Box, x: float, y: float, corner: float, pitch: float) -> Layer:
    """A framed field, with rays that spread from a point, or else the look's pattern."""
    motif, reach = theme.style.motif, math.hypot(box.width, box.height)
    field: list[Shape] = [] if theme.style.ink_saving else [Rect(*box, theme.ground)]
    if motif == "lattice":
        field = patterned(theme, box, pitch)
    elif theme.style.ink_saving:
        count = 24 if reach < 200 * MM else 48
        spokes = [p for n in range(count) for p in ((x, y), around(x, y, reach, n / count), ())]
        field.append(Outline(spokes, None, mix(WHITE, theme.trim, 0.4), 0.4, closed=False))
    else:
        lit = mix(theme.ground, theme.style.accent, 0.3)
        field.append(rays(x, y, 0, reach, lit, 32 if reach < 200 * MM else 48))
    return Layer([Layer(field, clip=plaque(motif, box, corner, None)), *frame(theme, box, corner)])


def glow(
    theme: Theme, x: float, y: float, colour: str, clip: Rect | Circle | Outline
) -> list[Shape]:
    """Paler rays across a panel of this colour, in the look that has them."""
    light = rays(x, y, 0, 200 * MM, mix(colour, WHITE, 0.15), 24)
    return [Layer([light], clip=clip)] if theme.radiant else []


def frame(theme: Theme, box: Box, corner: float, fill: str | None = None) -> list[Shape]:
    """A thick line and a thin one within it."""
    motif, weight = theme.style.motif, min(1.8, max(0.6, corner / 9))
    weight *= 1 if theme.solid else 0.6
    inner = plaque(
        motif,
        box.inset(corner / 4),
        corner * (0.8 if motif == "stars" else 1),
        None,
        theme.trim,
        max(0.3, weight / 2.5),
    )
    return [
        plaque(motif, box, corner, fill, theme.trim, weight),
        *[inner] * (not theme.style.classic),
    ]


def crest(theme: Theme, x: float, y: float, radius: float) -> list[Shape]:
    """The game's emblem in a ring of ornament."""
    inner, weight = 0.62 * radius, max(0.4, radius / 45)
    shapes: list[Shape] = [
        *([] if theme.solid else [Circle(x, y, radius, theme.paper)]),
        burst(theme.style.motif, x, y, 0.68 * radius, radius, theme.trim),
        Circle(x, y, inner, theme.paper, theme.trim, 2 * weight if theme.solid else weight),
    ]
    if theme.is_original and theme.game.rules in _EMBLEMS:
        return [*shapes, icon(_EMBLEMS[theme.game.rules], x, y, 1.3 * inner, theme.deep, 1.3)]
    mark = theme.caption("?", Box(x, y, 0, 0).inset(-inner), 1.55 * inner, theme.deep)
    return [*shapes, *filter(None, [mark])]


def logo(theme: Theme, box: Box) -> list[Shape]:
    """The user's logo, if any, as large as fits, on a white plate, or a dark one if it is pale."""
    if not theme.style.logo:
        return []
    plate = theme.deep if is_pale(theme.style.logo) else WHITE
    margin = min(2 * MM, box.height / 10)
    image = contained(theme.style.logo, box.inset(margin))
    return [Rect(*Box(*image[:4]).inset(-margin), plate, radius=margin), image]


def notice(theme: Theme, box: Box, colour: str, size: float = 7) -> list[Shape]:
    """The copyright line, if there is one."""
    text = theme.style.copyright
    return [theme.fitted(text, box, size, colour, bold=False)] if text else []


def footnote(theme: Theme, plate: Box) -> list[Shape]:
    """The copyright line across the foot of a board's frame, on a patch of plain ground."""
    if not (words := theme.style.copyright):
        return []
    room = Box(plate.x, plate.bottom - 0.4 * MM, plate.width, 3.2 * MM)
    text = theme.fitted(words, room, 7, theme.bright, bold=False)
    wide = text.width + 4 * MM
    return [Rect(room.centre[0] - wide / 2, room.y, wide, room.height, theme.ground), text]


def chips(theme: Theme, box: Box, most: float) -> list[Shape]:
    """Every band's or category's chip in a row, no larger than this radius."""
    groups = theme.game.groups
    radius = min(most, box.height / 2, box.width / max(1, len(groups)) / 2.4)
    (x, y), step = box.centre, 2.4 * radius
    if radius < 1.8 * MM:
        return []
    spots = (x + (index - (len(groups) - 1) / 2) * step for index in range(len(groups)))
    return [s for g, at in zip(groups, spots, strict=True) for s in theme.chip(g, at, y, radius)]


def wheel(theme: Theme, radius: float, hub: float) -> list[Shape]:
    """A ring round the origin, with a sector of each category's colour."""
    groups, line = theme.game.groups, max(0.5, radius / 70)
    edge = theme.trim if not theme.style.classic else WHITE
    shapes: list[Shape] = []
    for index, group in enumerate(groups):
        turns = [(index + step / 24) / len(groups) for step in range(25)]
        arcs = [
            *(around(0, 0, radius, t) for t in turns),
            *(around(0, 0, hub, t) for t in turns[::-1]),
        ]
        shapes.append(Outline(arcs, group.colour, edge, line))
    return shapes


def key(
    theme: Theme,
    box: Box,
    size: float,
    counts: Mapping[str, int] | None = None,
    columns: int = 0,
    margin: float = 0,
) -> list[Shape] | None:
    """Each band's or category's chip and name, in columns. None if a name cannot fit.

    With `counts`, it lists only the bands that are counted. Full columns leave a `margin`.
    """
    groups = [group for group in theme.game.groups if not counts or group.key in counts]
    names = [f"{g.label} ({counts[g.key]})" if counts else g.label for g in groups]
    lengths = [theme.line(name, 0, 0, size, bold=True).width for name in names]
    widest = max(lengths)
    columns = columns or (
        3 if len(groups) > 4 and 3 * (widest + 3.1 * size) <= box.width else min(2, len(groups))
    )
    rows = math.ceil(len(groups) / columns)
    height = min(box.height / rows, 2.4 * size)
    wanted = [max(lengths[n : n + rows]) + 1.6 * height for n in range(0, len(names), rows)]
    # A column may take what the others leave.
    across = box.width - 2 * margin
    widths = [min(w, max(across / columns, across - sum(wanted) + w)) for w in wanted]
    (middle, level), shapes = box.centre, list[Shape]()
    for index, (group, name) in enumerate(zip(groups, names, strict=True)):
        column, row = divmod(index, rows)
        x, y = (
            middle - sum(widths) / 2 + sum(widths[:column]) + 0.1 * height,
            level + (row - rows / 2) * height,
        )
        room = Box(x + 1.05 * height, y, widths[column] - 1.2 * height, height)
        if height < 1.9 * SMALLEST or not (
            text := theme.if_it_fits(name, room, size, align="left")
        ):
            return None
        shapes += [*theme.chip(group, x + 0.43 * height, y + height / 2, 0.43 * height), text]
    return shapes
