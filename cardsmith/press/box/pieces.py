"""Things to cut out: a puzzle and a token for each player, or the two markers."""

import math

from cardsmith.games.model import Group
from cardsmith.games.polygons import Point, Polygon, bounds, clearance
from cardsmith.games.puzzle import Puzzle
from cardsmith.press.box.decor import glow, notice, patterned
from cardsmith.press.box.sheets import HEADING, MARGIN, Artwork, heading
from cardsmith.press.box.theme import Theme
from cardsmith.press.box.tokens import CUT, marker, token
from cardsmith.press.colour import BLACK, mix
from cardsmith.press.ornament import divider, pattern, plaque
from cardsmith.press.paper import MM, PAPERS, Size
from cardsmith.press.shapes import Box, Layer, Outline, Page, Rect, Shape, Stamp

WIDTH = 86 * MM
PUZZLE = Box(5 * MM, 7 * MM, 76 * MM, 121 * MM)


def player_cards(theme: Theme, puzzle: Puzzle, bleed: float | None) -> list[Artwork]:
    """One face for each seat. With a bleed it is a card of its own, with a ground."""
    _, depth, shapes = puzzle_art(theme, puzzle)
    trim = Box(0, 0, WIDTH, math.ceil(depth / MM + 40) * MM)
    foot = Box(7 * MM, trim.bottom - 12 * MM, WIDTH - 14 * MM, 7.5 * MM)
    common = [*_ground(theme, trim, bleed), Layer(shapes, PUZZLE.x, PUZZLE.y)]
    if bleed is not None:
        common += _credit(theme, foot, 12)
    stamp, seats = Stamp(tuple(common)), range(theme.game.players)
    tokens = (Layer(token(theme, seat), WIDTH / 2, foot.y - 9 * MM) for seat in seats)
    return [Artwork(WIDTH, trim.height, [stamp, own]) for own in tokens]


def markers(theme: Theme, bleed: float | None) -> Artwork:
    trim = Box(0, 0, WIDTH, 54 * MM)
    shapes = _ground(theme, trim, bleed)
    if bleed is not None:
        shapes += _credit(theme, Box(7 * MM, 5.5 * MM, WIDTH - 14 * MM, 11 * MM), 18)
    for team, x in zip(theme.teams, (0.27, 0.73), strict=True):
        shapes.append(Layer(marker(theme, team), x * WIDTH, 27 * MM))
    return Artwork(WIDTH, trim.height, shapes)


def _ground(theme: Theme, trim: Box, bleed: float | None) -> list[Shape]:
    if bleed is None:
        return []
    plate = trim.inset(3 * MM)
    ground = [] if theme.style.ink_saving else patterned(theme, trim.inset(-bleed), 14 * MM, plate)
    return [*ground, plaque(theme.style.motif, plate, 3 * MM, theme.paper)]


def _credit(theme: Theme, box: Box, size: float) -> list[Shape]:
    """The title if there is room, over the copyright line."""
    high = 5 * MM if theme.style.copyright else 0
    name, small = (
        box._replace(height=box.height - high),
        box._replace(y=box.bottom - high, height=high),
    )
    title = theme.if_it_fits(theme.game.title, name, size, theme.deep, display=True)
    return [*filter(None, [title]), *notice(theme, small, theme.style.muted, 6)]


def puzzle_art(theme: Theme, puzzle: Puzzle) -> Artwork:
    """The puzzle, as large as it can be. A wide one lies on its side."""
    _, _, width, height = bounds(puzzle.outline)
    lying = width > 1.25 * height
    across, down = (height, width) if lying else (width, height)
    scale = min(PUZZLE.width / across, PUZZLE.height / down)

    def placed(polygon: Polygon) -> Polygon:
        return tuple(((x - width / 2) * scale, (height / 2 - y) * scale) for x, y in polygon)

    pieces = puzzle.cut_into(len(theme.game.groups))
    land = [placed(polygon) for polygon in puzzle.land]
    shapes: list[Shape] = []
    for group, piece in zip(theme.game.groups, pieces, strict=True):
        (spot,) = placed((puzzle.mark_on(piece),))
        shapes += _piece(theme, group, placed(piece), land, spot)
    shapes += [Outline(placed(piece), None, theme.style.muted, CUT) for piece in pieces]
    whole = Layer(shapes, PUZZLE.width / 2, down * scale / 2, 90 if lying else 0)
    return Artwork(PUZZLE.width, down * scale, [whole])


def _piece(
    theme: Theme, group: Group, piece: Polygon, land: list[Polygon], spot: Point
) -> list[Shape]:
    """A coast lies on a pale sea. A piece with no picture has rays, or the pattern."""
    colour, motif = group.colour, theme.style.motif
    solid = (
        colour if theme.solid else mix(theme.paper, colour, 0.3 if theme.style.ink_saving else 0.45)
    )
    ground = theme.wash(colour, 0.3 if theme.solid else 0.1) if land else solid
    left, top, right, bottom = bounds(piece)
    box = Box(left, top, right - left, bottom - top)
    line = mix(ground, colour, 0.45)
    if land:  # the sea is ruled, as on an engraved map
        levels = (n * 1.5 * MM for n in range(int(top / 1.5 / MM) - 1, int(bottom / 1.5 / MM) + 2))
        ruled = [point for y in levels for point in ((left, y), (right, y), ())]
        picture: list[Shape] = [Outline(ruled, None, line, 0.35, closed=False)]
    elif not theme.solid:
        picture = [pattern(motif, box, line, 12 * MM, 0.4)]
    else:
        picture = glow(theme, *spot, colour, Outline(piece))
    picture += [Outline(polygon, solid, mix(colour, BLACK, 0.45), 0.7) for polygon in land]
    radius = max(2.2 * MM, min((4.2 if land else 7.5) * MM, 0.85 * clearance(piece, spot)))
    return [
        Outline(piece, ground),
        Layer(picture, clip=Outline(piece)),
        *theme.chip(group, *spot, radius, on_panel=True),
    ]


def player_sheets(theme: Theme, cards: list[Artwork], paper: Size) -> list[Page]:
    """The players' cards side by side on home paper, under a line on what to do with them."""
    sheet, margin, top, height = paper.turned, 10 * MM, 36 * MM, cards[0].height
    columns = int((sheet.width - 2 * margin) // WIDTH)
    each = columns * int((sheet.height - top - 6 * MM) // height)
    pitch = (sheet.width - 2 * margin) / columns
    title = Box(15 * MM, 11 * MM, sheet.width - 30 * MM, 10 * MM)
    steps = title._replace(y=title.bottom, height=7 * MM)
    name = theme.say("pieces.puzzles_heading", title=theme.game.title)
    how = theme.say("pieces.puzzles_steps")
    head: list[Shape] = [
        theme.fitted(name, title, 21, theme.deep, align="left", display=True),
        theme.fitted(how, steps, 10, theme.style.muted, bold=False, align="left"),
        divider(theme.style.motif, title.x, title.right, top - 4.5 * MM, 3.5 * MM, theme.trim),
    ]
    pages = []
    for first in range(0, len(cards), each):
        shapes = [*head]
        for index, card in enumerate(cards[first : first + each]):
            row, column = divmod(index, columns)
            x = margin + column * pitch + (pitch - WIDTH) / 2
            shapes.append(Layer(card.shapes, x, top + row * height))
        pages.append(Page(*sheet, shapes))
    return pages


def marker_sheet(theme: Theme, paper: Size) -> Page:
    """The markers at their true size on any paper, beside what to do with them."""
    face, top = markers(theme, None), HEADING + 7 * MM
    width = min(paper.width, PAPERS["letter"].width)
    shapes = heading(theme, theme.say("pieces.markers_title"), width, None)
    shapes += [
        Rect(MARGIN, top, width - 2 * MARGIN, face.height, None, theme.style.rule, 1, 3 * MM),
        Layer(face.shapes, MARGIN, top),
    ]
    for index in range(3):
        step = theme.say(f"pieces.markers_step_{index + 1}")
        x, y = MARGIN + WIDTH + 6 * MM, top + (13 + 14 * index) * MM
        room = Box(x + 6 * MM, y - 6 * MM, width - MARGIN - x - 11 * MM, 12 * MM)
        shapes += theme.step(index + 1, x, y, 11)
        shapes.append(theme.fitted(step, room, 11, bold=False, align="left"))
    return Page(*paper, shapes)
