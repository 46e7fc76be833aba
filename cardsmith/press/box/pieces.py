"""Things to cut out: a puzzle and a token for each player, or the two markers."""

from cardsmith.games.model import Group
from cardsmith.games.polygons import Polygon, bounds, clearance, heart
from cardsmith.games.puzzle import Puzzle
from cardsmith.press.box.look import Look
from cardsmith.press.box.sheets import Face
from cardsmith.press.box.tokens import CUT, marker, token
from cardsmith.press.colour import WHITE, tint
from cardsmith.press.paper import MM, Size
from cardsmith.press.shapes import Box, Layer, Outline, Page, Rect, Shape

WIDTH = 86 * MM
PUZZLE = Box(4 * MM, 5 * MM, 78 * MM, 124 * MM)
TOKENS = (
    "Print on card. Cut the solid lines. Fold each token on its dashed lines into a tent, "
    "and glue one foot under the other."
)
MARKERS = (
    "Print on card. Cut the solid lines, fold each marker on its dashed line and glue it back to "
    "back. Turn it over for the second lap."
)


def player_kits(look: Look, puzzle: Puzzle, bleed: float | None) -> list[Face]:
    """One face for each seat. With a bleed it is a card of its own, with a ground."""
    shapes, depth = _puzzle(look, puzzle)
    trim = Box(0, 0, WIDTH, PUZZLE.y + depth + 32 * MM)
    foot = Box(5 * MM, trim.bottom - 9.5 * MM, WIDTH - 10 * MM, 6 * MM)
    common = [*_ground(look, trim, bleed), *shapes]
    if bleed is not None:
        common += filter(None, [look.if_it_fits(look.game.title, foot, 9, look.deep)])
    return [
        Face(WIDTH, trim.height, [*common, Layer(token(look, seat), WIDTH / 2, foot.y - 9 * MM)])
        for seat in range(look.game.players)
    ]


def markers(look: Look, bleed: float | None) -> Face:
    trim = Box(0, 0, WIDTH, 54 * MM)
    shapes = _ground(look, trim, bleed)
    title = Box(5 * MM, 5 * MM, WIDTH - 10 * MM, 13 * MM)
    shapes.append(look.fitted(look.game.title, title, 18, look.deep))
    for side, x in zip(look.sides, (0.27, 0.73), strict=True):
        shapes.append(Layer(marker(look, side), x * WIDTH, 31 * MM))
    return Face(WIDTH, trim.height, shapes)


def _ground(look: Look, trim: Box, bleed: float | None) -> list[Shape]:
    return [] if bleed is None else [Rect(*trim.inset(-bleed), look.wash(look.style.accent, 0.07))]


def _puzzle(look: Look, puzzle: Puzzle) -> tuple[list[Shape], float]:
    """The puzzle, as large as it can be, and its height. A wide one lies on its side."""
    _, _, width, height = bounds(puzzle.outline)
    lying = width > 1.25 * height
    across, down = (height, width) if lying else (width, height)
    scale = min(PUZZLE.width / across, PUZZLE.height / down)

    def placed(polygon: Polygon) -> Polygon:
        return tuple(((x - width / 2) * scale, (height / 2 - y) * scale) for x, y in polygon)

    pieces = [placed(piece) for piece in puzzle.cut_into(len(look.game.groups))]
    land = [placed(polygon) for polygon in puzzle.land]
    shapes = [
        shape
        for group, piece in zip(look.game.groups, pieces, strict=True)
        for shape in _piece(look, group, piece, land)
    ]
    shapes += [Outline(piece, None, look.style.ink, CUT) for piece in pieces]
    middle = PUZZLE.y + down * scale / 2
    return [Layer(shapes, WIDTH / 2, middle, 90 if lying else 0)], down * scale


def _piece(look: Look, group: Group, piece: Polygon, land: list[Polygon]) -> list[Shape]:
    colour, saving = group.colour, look.style.ink_saving
    solid = tint(colour, 0.25) if saving else colour
    sea = WHITE if saving else tint(colour, 0.33)
    coasts = [Outline(polygon, solid, colour, 0.9) for polygon in land]
    spot = heart(piece)
    radius = max(2 * MM, min(4.6 * MM, 0.75 * clearance(piece, spot)))
    return [
        Outline(piece, sea if land else solid),
        Layer(coasts, clip=Outline(piece)),
        *look.chip(group, *spot, radius, on_panel=True),
    ]


def cutting_sheets(look: Look, faces: list[Face], paper: Size) -> list[Page]:
    """The faces side by side on home paper, under a line on what to do with them."""
    ring = look.game.ring is not None
    sheet = paper.turned if ring else paper
    margin, top, height = 10 * MM, 32 * MM, faces[0].height
    columns = int((sheet.width - 2 * margin) // WIDTH)
    each = columns * int((sheet.height - top - 6 * MM) // height)
    pitch, room = (sheet.width - 2 * margin) / columns, sheet.width - 3 * margin
    heading = [
        look.fitted(
            f"{look.game.title}: {'puzzles and tokens' if ring else 'markers'}",
            Box(15 * MM, 10 * MM, room, 9 * MM), 16, look.deep, align="left",
        ),
        look.fitted(
            TOKENS if ring else MARKERS,
            Box(15 * MM, 19 * MM, room, 8 * MM), 9, look.style.muted, bold=False, align="left",
        ),
    ]  # fmt: skip
    pages = []
    for first in range(0, len(faces), each):
        shapes: list[Shape] = [*heading]
        for index, face in enumerate(faces[first : first + each]):
            row, column = divmod(index, columns)
            x = margin + column * pitch + (pitch - WIDTH) / 2
            shapes.append(Layer(face.shapes, x, top + row * height))
        pages.append(Page(*sheet, shapes))
    return pages
