"""The shapes that each kind of box draws."""

import math

from cardsmith.press import ornament
from cardsmith.press.cards.canvas import Canvas
from cardsmith.press.cards.face import Ground
from cardsmith.press.emblems import medallion
from cardsmith.press.icons import icon
from cardsmith.press.paper import MM, MOST_BLEED
from cardsmith.press.shapes import Box, Circle, Line, Outline, Rect, Shape, Stamp, around, contained
from cardsmith.press.type.text import centred_on, label

_LEAST_PITCH = 3 * MM


def box_shapes(canvas: Canvas, name: str, area: Box) -> list[Shape]:
    box, group, style = canvas.spec.boxes[name], canvas.group, canvas.cards.style
    fill, stroke, ink = map(canvas.colour, box.colours)
    weight, (x, y), radius = canvas.number(box, "weight", 0.5), area.centre, area.height / 2
    match box.kind:
        case "text":
            return [canvas.writer(name, area, canvas.ink(name))(0)]
        case "picture":
            return [contained(style.pictures[box.file], area)._replace(ground=style.paper)]
        case "rect":
            return [Rect(*area, fill, stroke, weight, canvas.number(box, "radius") * MM)]
        case "plaque":
            corner = max(0, canvas.number(box, "radius") * MM)
            return [ornament.plaque(style.motif, area, corner, fill, stroke, weight)]
        case "line" if stroke:
            return [Line(area.x, area.y, area.right, area.bottom, stroke, weight)]
        case "hexagon":
            corners = [around(x, y, radius, step / 6) for step in range(6)]
            return [Outline(corners, fill, stroke, weight)]
        case "ribbon":
            notch = (x, area.bottom - min(area.width, area.height) / 4)
            top = [(area.x, area.y), (area.right, area.y)]
            return [Outline([*top, (area.right, area.bottom), notch, (area.x, area.bottom)], fill)]
        case "medallion":
            return medallion(style, canvas.icon, canvas.colour("group"), x, y, radius)
        case "icon":
            return [icon(box.icon or canvas.icon, x, y, area.height, ink, 1.7)]
        case "burst":
            inner = max(0.2 * radius, radius - max(0.3, canvas.number(box, "depth", 3)) * MM)
            return [ornament.burst(style.motif, x, y, inner, radius, ink)]
        case "divider":
            return [ornament.divider(style.motif, area.x, area.right, y, area.height, ink)]
        case "chip" if group:
            disc = Circle(x, y, radius - (weight / 2 if stroke else 0), fill, stroke, weight)
            text, width = group.symbol, 1.5 * radius
            size, fonts = radius * (1.1 if len(text) == 1 else 0.95), canvas.cards.fonts
            symbol = label(fonts, text, x, 0, size, ink, bold=True, align="centre", width=width)
            return [disc, centred_on(symbol, y)]
        case "pips" if group:
            count, level = len(canvas.cards.game.groups), canvas["band_index"]
            pitch = area.width / count
            return [
                Circle(area.x + (n + 0.4) * pitch, y, 0.28 * pitch, ink * (n <= level), ink, weight)
                for n in range(count)
            ]
    return []


def ground_of(canvas: Canvas, name: str) -> Ground:
    """A pattern repeats a whole number of times, so it runs unbroken from card to card."""
    box, area = canvas.spec.boxes[name], canvas.area(name)
    fill, _, ink = map(canvas.colour, box.colours)
    x, y = area.centre
    if box.ornament == "rays":
        reach = math.hypot(area.width, area.height) + 2 * MOST_BLEED
        source = canvas.number(box, "source", area.bottom / MM) * MM
        rays = Stamp((ornament.rays(0, 0, 0, reach, ink, 56, share=0.42),), x, source)
        return Ground(area, fill, lambda _: rays)
    if box.ornament == "pattern":
        pitch = max(_LEAST_PITCH, canvas.number(box, "pitch", 10) * MM)
        across, down = (side / max(1, round(side / pitch)) for side in area[2:])
        motif, panel = canvas.cards.style.motif, _panel(canvas)

        def pattern(shown: Box) -> Stamp:
            own, hidden = (b._replace(x=b.x - x, y=b.y - y) for b in (shown, panel))
            return Stamp(ornament.tiled(motif, own, ink, across, down, 0.45, hidden), x, y)

        return Ground(area, fill, pattern)
    return Ground(area, fill)


def _panel(canvas: Canvas) -> Box:
    """The largest area that a filled plaque hides, where a pattern need not be drawn."""
    areas = [
        canvas.area(name).inset(max(0, canvas.number(box, "radius")) * MM / 2)
        for name in canvas.shown()
        if (box := canvas.spec.boxes[name]).kind == "plaque" and box.colours[0] != "none"
    ]
    return max(areas, key=lambda area: area.width * area.height, default=Box(0, 0, 0, 0))
