"""The Card Values sheet: which rolls pick which band, large enough to read across a table."""

from cardsmith.games.model import Group
from cardsmith.press.box.motifs import die_face
from cardsmith.press.box.theme import Theme
from cardsmith.press.paper import MM
from cardsmith.press.shapes import Box, Shape

GAP = 4 * MM
DIE = 6.5 * MM


def card_values(theme: Theme, room: Box) -> list[Shape]:
    groups = theme.game.groups
    foot = Box(room.x, room.bottom - 9 * MM, room.width, 9 * MM)
    step = (room.height - foot.height) / len(groups)
    split = room.width * 0.53
    widest = max(theme.line(group.roll_range, 0, 0, 1, bold=True).width for group in groups)
    size = min((split - 14 * MM) / widest, 0.8 * (step - GAP))
    shapes: list[Shape] = []
    for index, group in enumerate(groups):
        box = Box(room.x, room.y + index * step, room.width, step - GAP)
        shapes += [
            theme.panel(box, group.colour, 4 * MM, weight=5),
            theme.mark(
                group.roll_range, box.x + split / 2, box.centre[1], size, theme.on(group.colour)
            ),
            *_name(theme, group, box._replace(x=box.x + split, width=box.width - split - 5 * MM)),
        ]
    return [*shapes, theme.fitted(theme.say("labels.value"), foot, 16, bold=False)]


def _name(theme: Theme, group: Group, box: Box) -> list[Shape]:
    """The band's symbol and name, over the faces of the die that pick it where there is room."""
    ink, (_, middle) = theme.on(group.colour), box.centre
    most = max(len(other.rolls) for other in theme.game.groups)
    dice = box.height > 40 * MM and most <= 4
    height = 22 * MM if dice else min(box.height - 4 * MM, 36 * MM)
    y = middle - 8 * MM if dice else middle
    name = Box(box.x + 19 * MM, y - height / 2, box.width - 19 * MM, height)
    shapes = theme.chip(group, box.x + 7.5 * MM, y, 7.5 * MM, on_panel=True)
    shapes.append(theme.fitted(group.label, name, 44, ink, align="left"))
    for index, roll in enumerate(group.rolls if dice else ()):
        x, y = name.x + DIE + index * 15 * MM, middle + 11 * MM
        shapes += [die_face(x, y, DIE, theme.game.die, ink), theme.mark(str(roll), x, y, 15, ink)]
    return shapes
