"""A board at its true size on home paper: on one sheet if it fits, or else as tiles to join."""

import math
from typing import NamedTuple

from cardsmith.press.box.extent import extents
from cardsmith.press.box.sheets import Artwork
from cardsmith.press.box.theme import Theme
from cardsmith.press.colour import BLACK, WHITE
from cardsmith.press.marks import crop_marks
from cardsmith.press.paper import MM, Size
from cardsmith.press.shapes import Box, Circle, Layer, Line, Page, Rect, Shape

MARGIN = 10 * MM
OVERLAP = 10 * MM  # lies under the next tile: some of the picture, then a strip for glue
REPEATED = 3 * MM
FOOT = 32 * MM


class Tiling(NamedTuple):
    sheet: Size
    columns: int
    rows: int


def tiles(theme: Theme, board: Artwork, paper: Size, part: str = "board") -> list[Page]:
    """`part` is the table of phrases that name the sheets and say how to join them."""
    for sheet in (paper.turned, paper):
        if board.width <= sheet.width - 2 * MARGIN and board.height <= sheet.height - 2 * MARGIN:
            x, y = (sheet.width - board.width) / 2, (sheet.height - board.height) / 2
            marks = crop_marks([Box(x, y, *board.size)], sheet)
            return [Page(*sheet, [Layer(board.shapes, x, y), *marks])]
    tilings = (
        Tiling(
            sheet,
            _count(board.width, sheet.width - 2 * MARGIN),
            _count(board.height, sheet.height - 2 * MARGIN - FOOT),
        )
        for sheet in (paper, paper.turned)
    )
    tiling = min(tilings, key=lambda tiling: tiling.columns * tiling.rows)
    boxes, count = extents(board.shapes), tiling.columns * tiling.rows
    return [_tile(theme, board, boxes, tiling, index, part) for index in range(count)]


def _count(length: float, room: float) -> int:
    return 1 if length <= room else math.ceil(length / (room - OVERLAP) - 1e-6)


def _tile(
    theme: Theme, board: Artwork, boxes: list[Box], tiling: Tiling, index: int, part: str
) -> Page:
    sheet, columns, rows = tiling
    row, column = divmod(index, columns)
    width, height = board.width / columns, board.height / rows
    more_right, more_below = column < columns - 1, row < rows - 1
    left = (sheet.width - width - (OVERLAP if columns > 1 else 0)) / 2
    top = max(MARGIN, (sheet.height - FOOT - height - (OVERLAP if rows > 1 else 0)) / 2)
    own = Box(left, top, width, height)
    window = Box(
        column * width, row * height, width + REPEATED * more_right, height + REPEATED * more_below
    )
    seen = [shape for shape, box in zip(board.shapes, boxes, strict=True) if box.meets(window)]
    shapes: list[Shape] = [Layer(seen, own.x - window.x, own.y - window.y, clip=window)]
    # Each edge is drawn along the x axis, with the tile above it, and then turned into place.
    for x, y, angle, length, cut, neighbour in (
        (own.x, own.bottom, 0, width, False, more_below * (index + columns + 1)),
        (own.right, own.bottom, 270, height, False, more_right * (index + 2)),
        (own.right, own.y, 180, width, row > 0, 0),
        (own.x, own.y, 90, height, column > 0, 0),
    ):
        shapes.append(Layer(_edge(theme, length, cut, neighbour), x, y, angle))
    return Page(*sheet, [*shapes, *_foot(theme, tiling, index, width / height, part)])


def _edge(theme: Theme, length: float, cut: bool, neighbour: int) -> list[Shape]:
    """Crop marks for an outer edge; for a seam, joining marks and a line to cut or a strip."""
    shapes: list[Shape] = []
    if neighbour:
        words = theme.say("board.tile_glue", number=neighbour)
        shapes += [
            Rect(0, REPEATED, length, OVERLAP - REPEATED, "#ededed"),
            theme.line(words, length / 2, 7.5 * MM, 8, theme.style.muted, align="centre"),
        ]
    if cut:
        shapes.append(Line(0, 0.3, length, 0.3, BLACK, 0.6, (4, 3)))
    for end, way in ((0.0, -1), (length, 1)):
        shapes.append(Line(end + way * 0.6 * MM, 0, end + way * 4.8 * MM, 0, BLACK, 0.4))
        if cut or neighbour:
            x = end + way * 2.8 * MM
            shapes.append(Circle(x, 0, 1.4 * MM, None, BLACK, 0.4))
            shapes.append(Line(x, -2 * MM, x, 2 * MM, BLACK, 0.4))
    return shapes


def _foot(theme: Theme, tiling: Tiling, index: int, proportion: float, part: str) -> list[Shape]:
    """A map of the sheets with this one marked, what to do, and a length to check."""
    sheet, columns, rows = tiling
    top, muted = sheet.height - MARGIN - 22 * MM, theme.style.muted
    height = min(20 * MM / rows, 24 * MM / columns / proportion)
    shapes: list[Shape] = []
    for other in range(columns * rows):
        row, column = divmod(other, columns)
        width = height * proportion
        box = Box(MARGIN + column * width, top + row * height, width, height)
        fill, ink = (theme.deep, WHITE) if other == index else (WHITE, muted)
        shapes += [Rect(*box, fill, muted), theme.mark(str(other + 1), *box.centre, 9, ink)]
    x = MARGIN + 29 * MM
    room = sheet.width - MARGIN - x
    name = theme.say(
        f"{part}.tile_name", title=theme.game.title, number=index + 1, count=columns * rows
    )
    y, steps = top + 19 * MM, theme.say(f"{part}.tile_steps")
    return [
        *shapes,
        theme.fitted(name, Box(x, top - 1 * MM, room, 6 * MM), 11, align="left"),
        theme.fitted(
            steps, Box(x, top + 5 * MM, room, 10 * MM), 9, muted, bold=False, align="left"
        ),
        *ruler(theme, x, y, room),
    ]


def ruler(theme: Theme, x: float, y: float, room: float) -> list[Shape]:
    """A length by which to check that a sheet came out at its true size."""
    muted, words = theme.style.muted, Box(x + 52 * MM, y - 4 * MM, room - 52 * MM, 6 * MM)
    return [
        Line(x, y, x + 50 * MM, y, muted, 0.7),
        *(Line(x + n * MM, y - 1.5 * MM, x + n * MM, y, muted) for n in range(0, 51, 10)),
        theme.fitted(theme.say("making.ruler"), words, 8, muted, bold=False, align="left"),
    ]
