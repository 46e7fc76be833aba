"""The order sheet that goes to a print shop with the files."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from cardsmith.press.box.look import Look
from cardsmith.press.box.sheets import headed_sheet
from cardsmith.press.paper import MM, Size, in_mm
from cardsmith.press.shapes import Box, Line, Page, Shape
from cardsmith.press.type.text import Paragraph
from cardsmith.words.phrases import counted

_COLUMNS = {
    "Part and file": 0.22,
    "Count": 0.09,
    "Trim size": 0.19,
    "Pages, in order": 0.3,
    "Suggested stock": 0.2,
}


@dataclass(frozen=True, slots=True)
class OrderLine:
    """One file. `count` is the finished pieces in one box, and `trim` their size in millimetres."""

    file: str
    title: str
    count: int
    trim: tuple[float, float]
    pages: int
    order: str
    stock: str


def order_sheet(
    look: Look, lines: Sequence[OrderLine], paper: Size, bleed: float, cmyk: bool
) -> Page:
    body = partial(_body, look, lines, _notes(look, bleed, cmyk))
    return headed_sheet(look, "Order sheet", body, paper, None)


def _notes(look: Look, bleed: float, cmyk: bool) -> dict[str, list[str]]:
    game = look.game
    missing = [f"A die with {game.die} sides."] if game.die else []
    missing.append("A box, its artwork, and any tray or bags.")
    if game.die:
        missing.append(
            "Cutting dies. The pieces are cut out by hand along their printed lines; "
            "trim only the card that holds them."
        )
        missing.append("Artwork for the back of the board, and any folds in it.")
    return {
        "The files": [
            "Counts are for one box. Print every page once, at 100%.",
            f"Bleed is {in_mm(bleed)} mm on every side. Each page has a TrimBox and a BleedBox, "
            "and no crop marks.",
            "Colour is CMYK, with no profile. Black text is black ink alone."
            if cmyk
            else "Colour is RGB. Please convert it, keeping black text as black ink alone.",
            "Fonts are embedded.",
            "Every card is different, and its back holds its answers: each back must stay with "
            "its front, the same way up. Please use an opaque stock.",
        ],
        "Not included": missing,
    }


def _body(
    look: Look, lines: Sequence[OrderLine], notes: dict[str, list[str]], room: Box
) -> list[Shape]:
    shapes: list[Shape] = []
    style, y = look.style, room.y

    def write(text: str, x: float, top: float, width: float, bold: bool = False) -> float:
        block = Paragraph(look.fonts, text, bold).wrap(width, 9.5, 1.3)
        shapes.append(block.at(x, top, style.ink))
        return top + block.height

    rows: list[Sequence[str]] = [list(_COLUMNS), *map(_cells, lines)]
    for index, row in enumerate(rows):
        x, bottom = room.x, y
        for text, share in zip(row, _COLUMNS.values(), strict=True):
            first, _, rest = text.partition("\n")
            width = share * room.width - 3 * MM
            end = write(first, x, y, width, bold=index == 0 or x == room.x)
            bottom = max(bottom, write(rest, x, end, width) if rest else end)
            x += share * room.width
        y = bottom + 2 * MM
        shapes.append(Line(room.x, y, room.right, y, style.rule if index else style.ink, 0.7))
        y += 2 * MM
    for heading, points in notes.items():
        shapes.append(look.line(heading, room.x, y + 8 * MM, 13, look.accent, bold=True))
        y += 11 * MM
        for point in points:
            write("•", room.x, y, 4 * MM)
            y = write(point, room.x + 4 * MM, y, room.width - 4 * MM) + 1 * MM
    for index, blank in enumerate(("Boxes wanted", "Wanted by", "Contact")):
        x, base = room.x + index * (room.width + 6 * MM) / 3, room.bottom - 5 * MM
        shapes.append(Line(x, base, x + (room.width - 12 * MM) / 3, base, style.muted))
        shapes.append(look.line(blank, x, room.bottom - 1 * MM, 8, style.muted))
    return shapes


def _cells(line: OrderLine) -> tuple[str, ...]:
    width, height = (round(side, 1) for side in line.trim)
    return (
        f"{line.title}\n{line.file}",
        f"{line.count:,}",
        f"{width:g} x {height:g} mm",
        f"{counted(line.pages, 'page')}\n{line.order}",
        line.stock,
    )
