"""Things to cut out: a puzzle and a token for each player, or the two markers."""

import math

from cardsmith.games.model import Group
from cardsmith.games.polygons import Point, Polygon, bounds, clearance
from cardsmith.games.puzzle import Puzzle
from cardsmith.press.box.sheets import HEADING, MARGIN, Artwork, heading
from cardsmith.press.box.theme import Theme
from cardsmith.press.box.tokens import CUT, marker, token
from cardsmith.press.colour import BLACK, mix, tint
from cardsmith.press.paper import MM, PAPERS, Size
from cardsmith.press.shapes import Box, Layer, Line, Outline, Page, Rect, Shape, Stamp

WIDTH = 86 * MM
PUZZLE = Box(4 * MM, 5 * MM, 78 * MM, 124 * MM)


def player_cards(theme: Theme, puzzle: Puzzle, bleed: float | None) -> list[Artwork]:
    """One face for each seat. With a bleed it is a card of its own, with a ground."""
    shapes, depth = _puzzle(theme, puzzle)
    trim = Box(0, 0, WIDTH, math.ceil(depth / MM + 37) * MM)
    foot = Box(5 * MM, trim.bottom - 9.5 * MM, WIDTH - 10 * MM, 6 * MM)
    common = [*_ground(theme, trim, bleed), *shapes]
    if bleed is not None:
        common += filter(None, [theme.if_it_fits(theme.game.title, foot, 9, theme.deep)])
    stamp, seats = Stamp(tuple(common)), range(theme.game.players)
    tokens = (Layer(token(theme, seat), WIDTH / 2, foot.y - 9 * MM) for seat in seats)
    return [Artwork(WIDTH, trim.height, [stamp, own]) for own in tokens]


def markers(theme: Theme, bleed: float | None) -> Artwork:
    trim = Box(0, 0, WIDTH, 54 * MM)
    shapes = _ground(theme, trim, bleed)
    if bleed is not None:
        title = Box(5 * MM, 5 * MM, WIDTH - 10 * MM, 11 * MM)
        shapes += filter(None, [theme.if_it_fits(theme.game.title, title, 16, theme.deep)])
    for team, x in zip(theme.teams, (0.27, 0.73), strict=True):
        shapes.append(Layer(marker(theme, team), x * WIDTH, 27 * MM))
    return Artwork(WIDTH, trim.height, shapes)


def _ground(theme: Theme, trim: Box, bleed: float | None) -> list[Shape]:
    pale = theme.wash(theme.style.accent, 0.07)
    return [] if bleed is None else [Rect(*trim.inset(-bleed), pale)]


def _puzzle(theme: Theme, puzzle: Puzzle) -> tuple[list[Shape], float]:
    """The puzzle, as large as it can be, and its height. A wide one lies on its side."""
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
    middle = PUZZLE.y + down * scale / 2
    return [Layer(shapes, WIDTH / 2, middle, 90 if lying else 0)], down * scale


def _piece(
    theme: Theme, group: Group, piece: Polygon, land: list[Polygon], spot: Point
) -> list[Shape]:
    colour = group.colour
    solid = tint(colour, 0.25) if theme.style.ink_saving else colour
    coasts = [Outline(polygon, solid, mix(colour, BLACK, 0.45), 0.7) for polygon in land]
    radius = max(2 * MM, min((3.4 if land else 7) * MM, 0.85 * clearance(piece, spot)))
    return [
        Outline(piece, theme.wash(colour, 0.13) if land else solid),
        Layer(coasts, clip=Outline(piece)),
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
        theme.fitted(name, title, 21, theme.deep, align="left"),
        theme.fitted(how, steps, 10, theme.style.muted, bold=False, align="left"),
        Line(title.x, steps.bottom + 2 * MM, title.right, steps.bottom + 2 * MM, theme.style.rule),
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
