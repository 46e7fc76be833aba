"""Where things go on the back of a sheet, so that they lie behind its front."""

from collections.abc import Iterable

from cardsmith.model.errors import UsageError
from cardsmith.press.paper import MM, Size, in_mm, one_of, parse_pair
from cardsmith.press.shapes import Box, Layer, Page, Point, Shape
from cardsmith.words.catalogue import sentence

FLIPS = ("long", "short")
MOST_OFFSET = 20 * MM


def parse_flip(flip: str) -> str:
    return one_of("flip", flip, FLIPS)


def parse_offset(offset: str | tuple[float, float] | None) -> Point:
    """Points to the right and down, from `X,Y` or a pair of millimetres."""
    if offset is None:
        return 0, 0
    text = offset if isinstance(offset, str) else ",".join(f"{part:f}" for part in offset)
    right, down = parse_pair(text, ",", "back-offset", "press.bad_offset")
    if max(abs(right), abs(down)) > MOST_OFFSET:
        raise UsageError(sentence("press.offset_range", most=in_mm(MOST_OFFSET)))
    return right, down


def turns_sideways(paper: Size, flip: str) -> bool:
    """Whether the sheet turns like a book's page, rather than like a calendar's."""
    return (flip == "long") == (paper.height >= paper.width)


def behind(box: Box, paper: Size, flip: str) -> Box:
    """The place on the back page, as it is read, that lies behind this one on the front."""
    if turns_sideways(paper, flip):
        return box._replace(x=paper.width - box.right)
    return box._replace(y=paper.height - box.bottom)


def back_page(shapes: Iterable[Shape], paper: Size, offset: Point) -> Page:
    """A back page, moved right and down as it is read."""
    return Page(*paper, (Layer(tuple(shapes), *offset),))
