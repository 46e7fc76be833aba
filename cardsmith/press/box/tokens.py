"""What moves on the boards: stand-up tokens, and markers that turn over for a new lap."""

from cardsmith.games.model import Group
from cardsmith.press.box.motifs import emblem
from cardsmith.press.box.theme import Theme
from cardsmith.press.colour import WHITE
from cardsmith.press.paper import MM
from cardsmith.press.shapes import Box, Circle, Layer, Line, Rect, Shape

TOKEN = 16 * MM  # each side of its base
TOKEN_HEIGHT = 22 * MM
MARKER = 14 * MM
CUT = 0.6
FOLD = (2.0, 2.0)


def token(theme: Theme, seat: int) -> list[Shape]:
    """A strip round the origin: two faces that meet at the top, and two feet that overlap."""
    strip = Box(-TOKEN_HEIGHT - TOKEN, -TOKEN / 2, 2 * (TOKEN_HEIGHT + TOKEN), TOKEN)
    ink, muted = theme.on(theme.deep), theme.style.muted
    faces = Rect(-TOKEN_HEIGHT, strip.y, 2 * TOKEN_HEIGHT, TOKEN, theme.wash(theme.deep, 1))
    shapes: list[Shape] = [Rect(*strip, WHITE), faces]
    stripe = TOKEN / len(theme.game.groups)
    face: list[Shape] = [emblem(seat, 5 * MM, ink)]
    face += [
        Rect(strip.y + index * stripe, TOKEN_HEIGHT - 12.5 * MM, stripe, 3 * MM, group.colour)
        for index, group in enumerate(theme.game.groups)
    ]
    for way, foot in ((-1, "foot"), (1, "glue")):
        x = way * (TOKEN_HEIGHT + TOKEN / 2)
        shapes += [
            Layer(face, way * 9.5 * MM, 0, -90 * way),
            Line(way * TOKEN_HEIGHT, strip.y, way * TOKEN_HEIGHT, strip.bottom, muted, CUT, FOLD),
            theme.line(theme.say(f"pieces.token_{foot}"), x, 2.5, 7, muted, align="centre"),
        ]
    ridge = Line(0, strip.y, 0, strip.bottom, ink, CUT, FOLD)
    return [*shapes, ridge, Rect(*strip, None, theme.style.ink, CUT)]


def marker_face(theme: Theme, team: Group, lap: int) -> list[Shape]:
    """Round the origin. The second lap's face has a ring of colour, to tell it from afar."""
    box = Box(0, 0, 0, 0).inset(-MARKER / 2)
    shapes: list[Shape] = [theme.panel(box, team.colour, weight=1)]
    ink = theme.on(team.colour)
    if lap == 2:
        shapes.append(Circle(0, 0, MARKER / 2 - 0.9 * MM, WHITE, team.colour, 1))
        ink = theme.style.ink
    return [
        *shapes,
        theme.mark(team.label, 0, -2.7 * MM, 6.5, ink, 9.5 * MM),
        theme.mark(str(lap), 0, 1.7 * MM, 18, ink),
    ]


def marker(theme: Theme, team: Group) -> list[Shape]:
    """Both faces round the origin, to be folded back to back."""
    half = MARKER / 2
    shapes: list[Shape] = []
    for lap, x in ((1, -half), (2, half)):
        caption = theme.say("labels.lap", lap=lap)
        shapes.append(Layer(marker_face(theme, team, lap), x, 0))
        shapes.append(
            theme.line(
                caption, x, half + 5 * MM, 8, theme.style.muted, align="centre", width=13 * MM
            )
        )
    return [
        *shapes,
        Line(0, -half - 3 * MM, 0, half + 2 * MM, theme.style.ink, CUT, FOLD),
        Line(0, -half, 0, half, theme.on(team.colour), CUT, FOLD),
        Rect(-MARKER, -half, 2 * MARKER, MARKER, None, theme.style.ink, CUT),
    ]
