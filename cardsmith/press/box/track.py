"""The score board of a game with bands: one track for red and one for blue."""

from cardsmith.games.model import Group, Track
from cardsmith.press.box.decor import chips, crest, frame, logo, notice, patterned, radiant
from cardsmith.press.box.motifs import arrow, chequers
from cardsmith.press.box.sheets import Artwork
from cardsmith.press.box.theme import Theme
from cardsmith.press.box.tokens import marker_face
from cardsmith.press.colour import BLACK, legible, mix, readable_on
from cardsmith.press.icons import icon
from cardsmith.press.ornament import divider, plaque
from cardsmith.press.paper import MM, Size
from cardsmith.press.shapes import Box, Layer, Line, Point, Rect, Shape

# With thirty squares, the board just fits one sheet of A4 or of Letter.
PITCH = 15.8 * MM
GAP = 0.7 * MM
FRAME = 6 * MM
MIDDLE = 57 * MM  # between the tracks
START = Size(36 * MM, 21 * MM)
LEAD = 8 * MM  # from the start to the first square
LINE = 4 * MM  # the chequered line


def track_board(theme: Theme, bleed: float) -> Artwork:
    """Each track is a closed loop, so that a second lap goes from the last square to the first."""
    track = theme.game.track
    assert track
    squares, finish, loop = _loop(track.squares)
    trim = _trim(loop)
    border = patterned(theme, trim.inset(-bleed), 13 * MM, trim.inset(FRAME))
    shapes = (
        [] if theme.style.ink_saving else [*border, Rect(*trim.inset(FRAME - MM), theme.ground)]
    )
    for team, way in zip(theme.teams, (1, -1), strict=True):
        plate, line, *boxes = (_placed(box, trim.width, way) for box in (loop, finish, *squares))
        shapes += frame(
            theme, plate.inset(-1.4 * MM), 2 * MM, theme.ground if theme.solid else theme.paper
        )
        for number, box in enumerate(boxes, 1):
            shapes += _square(theme, track, team, number, box.inset(GAP / 2))
        shapes += chequers(line.inset(GAP / 2), 2, theme.style.ink)
        field = plate.inset(PITCH + 1.5 * MM)
        wide = min(field.width - 6 * MM, 84 * MM)
        room = Box(field.centre[0] - wide / 2, field.y + 3 * MM, wide, line.y - field.y - 7 * MM)
        shapes.append(radiant(theme, field, *room.centre, 3.5 * MM, 11 * MM))
        shapes += _values(theme, room)
        shapes += _start(theme, track, team, boxes[0], line, way)
    middle = Box(FRAME + loop.width, FRAME, MIDDLE, loop.height)
    field = middle._replace(x=middle.x + 2.6 * MM, width=MIDDLE - 5.2 * MM)
    return Artwork(trim.width, trim.height, shapes + _centre(theme, track, field))


def start_spots(theme: Theme) -> list[Point]:
    """The centres of red's start square and of blue's."""
    assert theme.game.track
    squares, _, loop = _loop(theme.game.track.squares)
    firsts = ((_placed(squares[0], _trim(loop).width, way), way) for way in (1, -1))
    return [_start_box(first, way).centre for first, way in firsts]


def _trim(loop: Box) -> Box:
    return Box(0, 0, 2 * (loop.width + FRAME) + MIDDLE, loop.height + 2 * FRAME)


def _placed(box: Box, width: float, way: int) -> Box:
    """A box of red's loop on the board, or its mirror image for blue."""
    x = FRAME + box.x
    return Box(x if way == 1 else width - x - box.width, FRAME + box.y, box.width, box.height)


def _loop(count: int) -> tuple[list[Box], Box, Box]:
    """Red's squares from the first, clockwise; the line before the first; and the whole loop."""
    across = max(1, round((count - 4) / 6.5))
    inner = (count - 4 - 2 * across) // 2
    outer = count - 4 - 2 * across - inner
    wide, tall = max(4, across) * PITCH, max(9, outer) * PITCH + LINE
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
    """Every fifth square is stronger. A flag marks a target that is not the end of a lap."""
    (x, y), fifth = box.centre, number % 5 == 0
    strength = (1 if theme.solid else 0.22) if fifth else 0
    ground = mix(theme.paper, team.colour, strength)
    ink = readable_on(ground, theme.style.ink) if fifth else mix(legible(team.colour), BLACK, 0.15)
    edge = None if theme.solid else team.colour
    shapes: list[Shape] = [
        Rect(*box, ground, edge, 0.6, 1 * MM),
        theme.figures(str(number), x, y - 1.7 * MM, 20, ink),
        theme.figures(str(number + track.squares), x, y + 4.7 * MM, 8, ink),
    ]
    target = number == track.target % track.squares
    if target or (fifth and not theme.style.classic):
        name = "flag" if target else team.icon
        shapes += [
            icon(name, x + side * 4.7 * MM, y + 4.6 * MM, 2.8 * MM, ink, 2.2) for side in (-1, 1)
        ]
    return shapes


def _start_box(first: Box, way: int) -> Box:
    x = first.x - LEAD - START.width if way == 1 else first.right + LEAD
    return Box(x, first.y + 2 * MM, *START)


def _start(theme: Theme, track: Track, team: Group, first: Box, line: Box, way: int) -> list[Shape]:
    """The start square inside the loop, beside square 1, and the name of the line above it."""
    edge, box = first.x if way == 1 else first.right, _start_box(first, way)
    ink, level = theme.on(team.colour), line.centre[1]
    ends_here = track.target % track.squares == 0
    name = theme.say("labels.finish") if ends_here else theme.say("labels.lap", lap=2)
    flag = Box(box.x + 5 * MM * (1 + way), level - 3.2 * MM, box.width - 10 * MM, 6.4 * MM)
    words = Box(box.x + 3 * MM, box.y + 3 * MM, box.width - 6 * MM, 10 * MM)
    lead = edge - way * LEAD
    return [
        Line(lead, level, edge - way * 0.5 * MM, level, theme.trim, 1.2),
        plaque(theme.style.motif, flag, 1.2 * MM, theme.paper, theme.trim, 0.6),
        theme.heading(name, flag.inset(1 * MM), 11, theme.deep),
        theme.panel(box, team.colour, 2.4 * MM),
        *frame(theme, box, 2.4 * MM) * theme.solid,
        theme.heading(team.label, words, 22, ink),
        theme.heading(
            theme.say("labels.start"), words._replace(y=words.bottom, height=5 * MM), 11, ink
        ),
        arrow(edge - way * 5.2 * MM, first.y + PITCH / 2, 2.2 * MM, 90 * way, theme.bright),
    ]


def _centre(theme: Theme, track: Track, field: Box) -> list[Shape]:
    """Between the tracks: the crest, the game's name and its target, and how a lap is shown."""
    (x, y), target = field.centre, str(track.target)
    if track.target == 2 * track.squares:
        target = f"{track.squares} {theme.say('labels.or')} {target}"
    inner = field.inset(2.5 * MM)
    plate = inner._replace(y=y - 28 * MM, height=56 * MM)
    name = plate.inset(3 * MM)._replace(height=27 * MM)
    goal = name._replace(y=name.bottom + 4 * MM, height=11 * MM)
    above = (field.y + plate.y) / 2
    laps = inner._replace(y=plate.bottom + 4 * MM, height=36 * MM)
    note = laps.inset(3 * MM)._replace(y=laps.y + 19.5 * MM, height=14 * MM)
    foot = inner._replace(y=laps.bottom + MM, height=inner.bottom - laps.bottom - MM)
    if theme.style.copyright:
        laps = laps._replace(height=laps.height + min(foot.height, 11 * MM))
    else:
        down = (field.bottom - laps.bottom - 4 * MM) / 2
        laps, note = (box._replace(y=box.y + down) for box in (laps, note))
    level = laps.y + 11.5 * MM
    return [
        radiant(theme, field, x, above, 3.5 * MM, 11 * MM),
        *(
            logo(theme, Box(x - 19 * MM, above - 16 * MM, 38 * MM, 32 * MM))
            or crest(theme, x, above, 20 * MM)
        ),
        *frame(theme, plate, 3.5 * MM, theme.paper),
        theme.title(name, 60, theme.deep),
        divider(theme.style.motif, name.x, name.right, name.bottom + 2 * MM, 3 * MM, theme.trim),
        theme.fitted(theme.say("labels.goal", target=target), goal, 12, theme.deep),
        *chips(theme, name._replace(y=goal.bottom, height=7.5 * MM), 3.5 * MM),
        *frame(theme, laps, 3 * MM, theme.paper),
        Layer(marker_face(theme, theme.teams[1], 1), x - 11 * MM, level),
        Layer(marker_face(theme, theme.teams[1], 2), x + 11 * MM, level),
        arrow(x, level, 2 * MM, 90, theme.style.muted),
        theme.fitted(theme.say("labels.laps"), note, 9, bold=False),
        *notice(
            theme,
            note._replace(y=note.bottom, height=laps.bottom - note.bottom - 2 * MM),
            theme.style.muted,
        ),
    ]


def _values(theme: Theme, room: Box) -> list[Shape]:
    """The Card Values in small, halfway down the room."""
    groups = theme.game.groups
    step = min(17 * MM, (room.height - 16 * MM) / len(groups))
    plate = room._replace(height=step * len(groups) + 16 * MM)
    plate = plate._replace(y=room.centre[1] - plate.height / 2)
    inner = plate.inset(3.2 * MM)
    shapes = frame(theme, plate, 3.5 * MM, theme.paper)
    shapes.append(
        theme.heading(theme.say("labels.values"), inner._replace(height=9 * MM), 14, theme.deep)
    )
    for index, group in enumerate(groups):
        box = Box(inner.x, inner.y + 10 * MM + index * step, inner.width, step - 1.2 * MM)
        y, ink, radius = box.centre[1], theme.on(group.colour), min(4.6 * MM, 0.38 * box.height)
        left = box.x + 2 * radius + 3.2 * MM
        words = Box(left, box.y, box.right - left - 1.5 * MM, box.height)
        if box.height > 12 * MM:
            rolls = words._replace(y=box.y + MM, height=box.height / 2 - MM)
            name = rolls._replace(y=rolls.bottom)
        else:
            rolls = words._replace(width=10 * MM)
            name = words._replace(x=left + 11 * MM, width=words.width - 11 * MM)
        shapes += [
            theme.panel(box, group.colour, 1.6 * MM, weight=1.2),
            *theme.chip(group, box.x + radius + 1.6 * MM, y, radius, on_panel=True),
            theme.heading(group.roll_range, rolls, 15, ink, "left"),
            theme.heading(group.label, name, 11, ink, "left"),
        ]
    return shapes
