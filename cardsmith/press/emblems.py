"""What every part of a box draws in the same way: a category's medallion, and the deep ground."""

from cardsmith.press.colour import WHITE, legible, mix, readable_on
from cardsmith.press.icons import icon
from cardsmith.press.ornament import pattern
from cardsmith.press.shapes import Box, Circle, Rect, Shape
from cardsmith.press.style import Style


def medallion(
    style: Style, name: str, colour: str, x: float, y: float, radius: float
) -> list[Shape]:
    """The icon `name` on a disc of its group's colour, or in a ring of it to save ink."""
    weight = 2.1 if radius < 9 else 1.8 if radius < 20 else 1.5
    ring = max(0.5, radius / 14)
    if style.ink_saving:
        ring = max(ring, min(1.5, radius / 6.5))
        disc = Circle(x, y, radius - ring / 2, WHITE, colour, ring)
        return [disc, icon(name, x, y, 1.16 * radius, legible(style.ink), weight - 0.2)]
    if style.motif == "lattice":
        disc = Circle(x, y, radius - ring / 4, mix(WHITE, colour, 0.2), colour, ring / 2)
        return [disc, icon(name, x, y, 1.2 * radius, legible(colour), weight - 0.2)]
    disc = Circle(x, y, radius - ring / 2, colour, style.trim, ring)
    return [disc, icon(name, x, y, 1.2 * radius, readable_on(colour, style.ink), weight)]


def ground(style: Style, box: Box, pitch: float = 30, colour: str = "") -> list[Shape]:
    """The style's ground, or one of another colour, under its pattern. To save ink it is white."""
    if style.ink_saving:
        return [pattern(style.motif, box, colour or style.trim, pitch)]
    colour = colour or style.ground
    line = mix(colour, style.trim, 0.45)
    return [Rect(*box, colour), pattern(style.motif, box, line, pitch, max(0.45, pitch / 70))]
