"""The score board of a game with bands: one track for red and one for blue."""

from cardsmith.games.model import Group, Track
from cardsmith.press.box.motifs import arrow, chequers, star
from cardsmith.press.box.sheets import Artwork
from cardsmith.press.box.theme import Theme
from cardsmith.press.box.tokens import marker_face
from cardsmith.press.colour import WHITE, readable_on, tint
from cardsmith.press.paper import MM
from cardsmith.press.shapes import Box, Layer, Line, Rect, Shape, contained

PITCH = 16.6 * MM
GAP = 1 * MM
FRAME = 8 * MM
MIDDLE = 6.6 * MM  # between the tracks
LINE = 6 * MM  # the chequered line


def track_board(theme: Theme, bleed: float) -> Artwork:
    """Each track is a closed loop, so that a second lap goes from the last square to the first."""
    track = theme.game.track
    assert track
    squares, finish, loop = _loop(track.squares)
    width, height = 2 * (loop.width + FRAME) + MIDDLE, loop.height + 2 * FRAME
    trim = Box(0, 0, width, height)
    shapes: list[Shape] = [] if theme.style.ink_saving else [Rect(*trim.inset(-bleed), theme.deep)]
    for team, way in zip(theme.teams, (1, -1), strict=True):
        plate, line, *boxes = (_placed(box, width, way) for box in (loop, finish, *squares))
        edge = theme.deep if theme.style.ink_saving else None
        shapes.append(Rect(*plate.inset(-GAP), WHITE, edge, 0.7, 3.5 * MM))
        for number, box in enumerate(boxes, 1):
            shapes += _square(theme, track, team, number, box.inset(GAP / 2))
        shapes += chequers(line.inset(GAP / 2), 2, theme.style.ink)
        field = plate.inset(PITCH + 5 * MM)
        shapes += _start(theme, track, team, boxes[0], line, way)
        above = field._replace(height=line.y - field.y - 4 * MM)
        shapes += _title(theme, track, team, above) if way == 1 else _values(theme, above)
    return Artwork(width, height, shapes)


def _placed(box: Box, width: float, way: int) -> Box:
    """A box of red's loop on the board, or its mirror image for blue."""
    x = FRAME + box.x
    return Box(x if way == 1 else width - x - box.width, FRAME + box.y, box.width, box.height)


def _loop(count: int) -> tuple[list[Box], Box, Box]:
    """Red's squares from the first, clockwise; the line before the first; and the whole loop."""
    across = max(1, round((count - 4) / 5.2))
    inner = (count - 4 - 2 * across) // 2
    outer = count - 4 - 2 * across - inner
    wide, tall = max(5, across) * PITCH, max(8, outer) * PITCH + LINE
    right, bottom = wide + PITCH, tall + PITCH
    after = 2 if inner > 4 else 1  # squares between the line and the first corner
    line = Box(right, bottom - 2 * PITCH - LINE, PITCH, LINE)
    long, deep, early = wide / across, (line.y - PITCH) / (inner - after), 2 * PITCH / after
    squares = [Box(right, line.bottom + n * early, PITCH, early) for n in range(after)]
    squares.append(Box(right, bottom, PITCH, PITCH))
    squares += [Box(right - (n + 1) * long, bottom, long, PITCH) for n in range(across)]
    squares.append(Box(0, bottom, PITCH, PITCH))
    squares += [Box(0, bottom - (n + 1) * tall / outer, PITCH, tall / outer) for n in range(outer)]
    squares.append(Box(0, 0, PITCH, PITCH))
    squares += [Box(PITCH + n * long, 0, long, PITCH) for n in range(across)]
    squares.append(Box(right, 0, PITCH, PITCH))
    squares += [Box(right, PITCH + n * deep, PITCH, deep) for n in range(inner - after)]
    return squares, line, Box(0, 0, right + PITCH, bottom + PITCH)


def _square(theme: Theme, track: Track, team: Group, number: int, box: Box) -> list[Shape]:
    """Every fifth square is solid. A star marks a target that is not the end of a lap."""
    x, y = box.centre
    solid = number % 5 == 0
    ground = tint(team.colour, 0.2) if theme.style.ink_saving else team.colour
    ground = ground if solid else theme.wash(team.colour, 0.13)
    ink = readable_on(ground, theme.style.ink)
    edge = team.colour if theme.style.ink_saving else None
    shapes: list[Shape] = [
        Rect(*box, ground, edge, 0.8, 2.2 * MM),
        theme.mark(str(number), x, y - 1.8 * MM, 19, ink),
        theme.line(str(number + track.squares), x, y + 5.6 * MM, 8, ink, align="centre"),
    ]
    if number == track.target % track.squares:
        shapes.append(star(box.right - 2.6 * MM, box.bottom - 2.8 * MM, 1.7 * MM, ink))
    return shapes


def _start(theme: Theme, track: Track, team: Group, first: Box, line: Box, way: int) -> list[Shape]:
    """The start square inside the loop, beside square 1, and the name of the line above it."""
    edge = first.x if way == 1 else first.right
    box = Box(edge - way * 26 * MM - 19 * MM, first.y + 2 * MM, 38 * MM, 19 * MM)
    (x, y), ink, level = box.centre, theme.on(team.colour), line.centre[1]
    ends_here = track.target % track.squares == 0
    name = theme.say("labels.finish") if ends_here else theme.say("labels.lap", lap=2)
    finish = theme.mark(name, 0, level, 12, theme.style.ink)
    return [
        theme.panel(box, team.colour, 2.2 * MM),
        theme.mark(team.label, x, y - 2.3 * MM, 24, ink, box.width - 5 * MM),
        theme.mark(theme.say("labels.start"), x, y + 5 * MM, 9, ink),
        arrow(edge - way * 3.5 * MM, first.y + PITCH / 2, 2 * MM, 90 * way, team.colour),
        finish._replace(x=edge - way * (7 * MM + finish.width / 2)),
        Line(edge - way * 5.5 * MM, level, edge - way * 0.5 * MM, level, theme.style.ink, 1),
    ]


def _title(theme: Theme, track: Track, team: Group, room: Box) -> list[Shape]:
    """The game's name, its target, and how a marker shows its lap."""
    x, top = room.centre[0], room.centre[1] - 49 * MM
    shapes: list[Shape] = []
    name = Box(room.x, top + 12 * MM, room.width, 27 * MM)
    if logo := theme.style.logo:
        shapes.append(contained(logo, Box(room.x, top, room.width, 12 * MM)))
    shapes.append(theme.fitted(theme.game.title, name, 60, theme.deep))
    stripe = 40 * MM / len(theme.game.groups)
    for index, group in enumerate(theme.game.groups):
        left = x - 20 * MM + index * stripe + GAP / 2
        shapes.append(Rect(left, top + 41 * MM, stripe - GAP, 2 * MM, group.colour, radius=1 * MM))
    target = str(track.target)
    if track.target == 2 * track.squares:
        target = f"{track.squares} {theme.say('labels.or')} {target}"
    goal = theme.say("labels.goal", target=target)
    shapes.append(theme.fitted(goal, Box(room.x, top + 48 * MM, room.width, 9 * MM), 16))
    for lap, way in ((1, -1), (2, 1)):
        shapes.append(Layer(marker_face(theme, team, lap), x + way * 15 * MM, top + 73 * MM))
    shapes.append(arrow(x, top + 73 * MM, 2 * MM, 90, theme.style.muted))
    note = Box(room.x + 2 * MM, top + 83 * MM, room.width - 4 * MM, 13 * MM)
    return [*shapes, theme.fitted(theme.say("labels.laps"), note, 9, theme.style.muted, bold=False)]


def _values(theme: Theme, room: Box) -> list[Shape]:
    """The Card Values, in small."""
    groups = theme.game.groups
    top, step = room.centre[1] - 32 * MM, min(19 * MM, 80 * MM / len(groups))
    heading = Box(room.x, top - 13 * MM, room.width, 10 * MM)
    shapes: list[Shape] = [theme.fitted(theme.say("labels.values"), heading, 16, theme.deep)]
    for index, group in enumerate(groups):
        box = Box(room.x + 2 * MM, top + index * step, room.width - 4 * MM, step - 2 * MM)
        y, ink = box.centre[1], theme.on(group.colour)
        name = Box(box.x + 28 * MM, box.y + 0.5 * MM, box.width - 30 * MM, box.height - 1 * MM)
        shapes += [
            theme.panel(box, group.colour, 2.2 * MM),
            theme.mark(group.roll_range, box.x + 14 * MM, y, min(21, step / 2), ink, 22 * MM),
            theme.fitted(group.label, name, 21, ink, align="left"),
        ]
    return shapes
