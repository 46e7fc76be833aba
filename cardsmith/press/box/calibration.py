"""A two-sided sheet from which a person reads their printer's back offset.

The front has two lines. The back has a ladder of bars for each, one bar for every offset, at the
place to which that offset would move the bar marked 0. So the bar that lies on the line is the
offset that puts backs behind fronts, whichever way the sheet was flipped.
"""

from functools import partial

from cardsmith.press.colour import BLACK
from cardsmith.press.duplex import back_page, behind
from cardsmith.press.paper import MM, Size, in_mm
from cardsmith.press.shapes import Box, Circle, Line, Page, Point, Rect, Shape
from cardsmith.press.style import Style
from cardsmith.press.type.fonts import Fonts
from cardsmith.press.type.text import CAP_HEIGHT, Paragraph, label
from cardsmith.words.catalogue import sentence

OFFSETS = [half / 2 for half in range(-12, 13)]
RUNG = 5 * MM
STEP = 7 * MM
MARGIN = 17 * MM


def calibration_pages(
    style: Style, paper: Size, flip: str, offset: Point, in_studio: bool = False
) -> list[Page]:
    """`offset` is applied to the back, to try out a reading.

    A sheet made `in_studio` names its controls, and no command.
    """
    fonts = style.fonts()
    # Both ladders are off the sheet's middle, so a flip on the wrong edge misses them altogether.
    upright = Box(paper.width * 0.3, 78 * MM, 0, RUNG * len(OFFSETS))
    level = Box((paper.width - STEP * len(OFFSETS)) / 2, 226 * MM, STEP * len(OFFSETS), 0)
    front: list[Shape] = [
        label(fonts, _words("front"), MARGIN, 22 * MM, 20, style.accent, bold=True),
        label(fonts, _words("print", flip=flip), MARGIN, 30 * MM, 10, style.ink),
    ]
    for ladder in (upright, level):
        line = behind(ladder, paper, flip)
        more = (0, 6 * MM) if ladder is upright else (6 * MM, 0)
        ends = (line.x - more[0], line.y - more[1], line.right + more[0], line.bottom + more[1])
        front.append(Line(*ends, BLACK, 1.1))
    back = [
        *_steps(style, fonts, paper, flip, offset, in_studio),
        *_ladders(style, fonts, upright, level),
    ]
    back += _answer(
        style, fonts, Box(paper.width / 2, 112 * MM, paper.width / 2 - MARGIN, 52 * MM), in_studio
    )
    return [Page(*paper, front), back_page(back, paper, offset)]


def _words(key: str, **values: object) -> str:
    return sentence(f"box.calibration_{key}", **values)


def _ladders(style: Style, fonts: Fonts, upright: Box, level: Box) -> list[Shape]:
    shapes: list[Shape] = [
        label(fonts, "X", upright.x - 32 * MM, upright.centre[1] + 9, 26, style.accent, bold=True),
        label(fonts, "Y", level.x, level.y + 9 * MM, 26, style.accent, bold=True),
    ]
    for index, offset in enumerate(OFFSETS):
        bold, text = offset.is_integer(), f"{offset:g}"
        x, top = upright.x + offset * MM, upright.y + index * RUNG
        base = top + RUNG / 2 + CAP_HEIGHT * 4.5
        shapes += [
            Line(x, top + 0.5 * MM, x, top + RUNG - 0.5 * MM, BLACK, 0.8),
            Line(upright.x - 11 * MM, top + RUNG / 2, x - 2 * MM, top + RUNG / 2, style.rule, 0.4),
            label(fonts, text, upright.x - 13 * MM, base, 9, style.ink, bold=bold, align="right"),
        ]
        left, y = level.x + index * STEP, level.y + offset * MM
        x = left + STEP / 2
        shapes += [
            Line(left + 1 * MM, y, left + STEP - 1 * MM, y, BLACK, 0.8),
            Line(x, level.y - 10 * MM, x, y - 2 * MM, style.rule, 0.4),
            label(fonts, text, x, level.y - 12 * MM, 8, style.ink, bold=bold, align="centre"),
        ]
    return shapes


def _steps(
    style: Style, fonts: Fonts, paper: Size, flip: str, offset: Point, in_studio: bool
) -> list[Shape]:
    other = "short" if flip == "long" else "long"
    own = "studio" if in_studio else "step"
    steps = [_words("step_hold"), _words("step_read"), _words(f"{own}_flip", other=other)]
    if any(offset):
        steps.append(_words(f"{own}_add", right=in_mm(offset[0]), down=in_mm(offset[1])))
    heading = partial(label, fonts, colour=style.accent, bold=True)
    shapes: list[Shape] = [heading(_words("back"), MARGIN, 22 * MM, 20)]
    y = 28 * MM
    for number, step in enumerate(steps, 1):
        block = Paragraph(fonts, step).wrap(paper.width - 2 * MARGIN - 8 * MM, 10, 1.3)
        shapes += [
            Circle(MARGIN + 7, y + 6.3, 7, None, style.accent, 0.8),
            heading(str(number), MARGIN + 7, y + 9.4, 9, align="centre"),
            block.at(MARGIN + 8 * MM, y, style.ink),
        ]
        y += block.height + 2 * MM
    return shapes


def _answer(style: Style, fonts: Fonts, box: Box, in_studio: bool) -> list[Shape]:
    x, y = box.x + 6 * MM, box.y
    use, where = ("studio_use", "studio_place") if in_studio else ("use", "command")
    shapes: list[Shape] = [
        Rect(*box, None, style.rule, 1, 3 * MM),
        label(fonts, _words("result"), x, y + 10 * MM, 13, style.accent, bold=True),
        label(fonts, _words(use), x, y + 37 * MM, 9, style.muted),
        label(fonts, _words(where), x, y + 44 * MM, 10, bold=True),
    ]
    for name, left in (("X =", x), ("Y =", x + 38 * MM)):
        shapes.append(label(fonts, name, left, y + 25 * MM, 13, style.ink, bold=True))
        shapes.append(Line(left + 9 * MM, y + 26 * MM, left + 30 * MM, y + 26 * MM, style.muted))
    return shapes
