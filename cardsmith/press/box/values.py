"""The Card Values sheet: which rolls pick which band, large enough to read across a table."""

from cardsmith.games.model import Group
from cardsmith.press.box.decor import frame, glow, logo, notice, patterned
from cardsmith.press.box.motifs import die_face
from cardsmith.press.box.theme import Theme
from cardsmith.press.ornament import burst, divider, plaque
from cardsmith.press.paper import MM, Size
from cardsmith.press.shapes import Box, Shape

GAP = 4 * MM
DIE = 6.5 * MM


def card_values(theme: Theme, paper: Size, bleed: float | None) -> list[Shape]:
    """At home, the ground stays within the printer's reach."""
    sheet, groups = Box(0, 0, *paper), theme.game.groups
    ground = sheet.inset(7 * MM if bleed is None else -bleed)
    plate = sheet.inset(14 * MM)
    inner = plate.inset(6 * MM)
    shapes = (
        [] if theme.style.ink_saving else patterned(theme, ground, 14 * MM, plate.inset(2 * MM))
    )
    shapes += frame(theme, plate, 6 * MM, theme.ground if theme.solid else theme.paper)
    ink = theme.bright if theme.solid else theme.deep
    side = 32 * MM if theme.style.logo else 4 * MM
    title = Box(inner.x + side, inner.y, inner.width - 2 * side, 17 * MM)
    x, foot = inner.centre[0], Box(inner.x, inner.bottom - 10 * MM, inner.width, 9 * MM)
    shapes += [
        *logo(theme, Box(inner.right - 30 * MM, inner.y + 1 * MM, 28 * MM, 16 * MM)),
        theme.title(title, 44, ink),
        divider(theme.style.motif, x - 50 * MM, x + 50 * MM, inner.y + 20 * MM, 4 * MM, theme.trim),
        theme.heading(
            theme.say("labels.values"), inner._replace(y=inner.y + 24 * MM, height=11 * MM), 22, ink
        ),
        theme.fitted(theme.say("labels.value"), foot, 16, ink, bold=False),
        *notice(theme, foot._replace(y=foot.bottom, height=4 * MM), ink),
    ]
    top = inner.y + 38 * MM
    step = (foot.y + GAP / 2 - top) / len(groups)
    widest = max(theme.figures(group.roll_range, 0, 0, 1, ink).width for group in groups)
    size = min(0.44 * inner.width / widest, 0.72 * (step - GAP))
    for index, group in enumerate(groups):
        shapes += _row(
            theme, group, Box(inner.x, top + index * step, inner.width, step - GAP), size
        )
    return shapes


def _row(theme: Theme, group: Group, box: Box, size: float) -> list[Shape]:
    """The rolls on the band's colour, then its chip and name."""
    motif, (_, y) = theme.style.motif, box.centre
    x, rim = box.x + 0.25 * box.width, min(2.5 * MM, box.height / 12)
    shapes: list[Shape] = [theme.panel(box, group.colour, 4 * MM, weight=3)]
    shapes += glow(theme, x, y, group.colour, plaque(motif, box.inset(rim), 3 * MM, None))
    plate = Box(box.centre[0], box.y, box.width / 2, box.height).inset(rim)
    if theme.solid:
        shapes.append(plaque(motif, plate, 3 * MM, theme.paper))
    shapes.append(theme.figures(group.roll_range, x, y, size, theme.on(group.colour)))
    return shapes + _name(theme, group, plate.inset(rim))


def _name(theme: Theme, group: Group, box: Box) -> list[Shape]:
    """The band's chip and name, over the faces of the die that pick it where there is room."""
    middle, reach = box.centre[1], min(13 * MM, box.height / 2)
    most = max(len(other.rolls) for other in theme.game.groups)
    dice = box.height > 28 * MM and most <= 3
    ink = theme.deep if theme.solid else theme.style.ink
    left = box.x + 2 * reach + 3 * MM
    high = 15 * MM if dice else min(box.height, 36 * MM)
    name = Box(left, middle - high / 2 - 7 * MM * dice, box.right - left - 2 * MM, high)
    shapes: list[Shape] = [
        burst(theme.style.motif, box.x + reach, middle, 0.72 * reach, reach, theme.trim),
        *theme.chip(group, box.x + reach, middle, 0.66 * reach),
        theme.heading(group.label, name, 30, ink, "left"),
    ]
    for index, roll in enumerate(group.rolls if dice else ()):
        x, y = left + DIE + index * 14.5 * MM, middle + 8 * MM
        face = die_face(x, y, DIE, theme.game.die, ink)
        shapes += [face, theme.figures(str(roll), x, y, 14, ink)]
    return shapes
