"""One face's design: its boxes checked once, then filled with the text of card after card."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from itertools import groupby

from cardsmith.model.errors import UsageError
from cardsmith.model.quick import made
from cardsmith.press.cards.boxes import FaceSpec
from cardsmith.press.cards.canvas import Canvas, CardSet
from cardsmith.press.cards.drawing import box_shapes, ground_of
from cardsmith.press.cards.face import DRIFT, OVERRUN, Blank, Bleed, Face
from cardsmith.press.cards.fitting import Room
from cardsmith.press.cards.texts import FLOOR, SetText, steps_from
from cardsmith.press.colour import BLACK, WHITE, clearest_on
from cardsmith.press.paper import MM, in_mm
from cardsmith.press.shapes import Box, Image, Layer, Rect, Shape, Stamp
from cardsmith.press.type.runs import Glyph
from cardsmith.press.type.text import MOST_SQUEEZE, PlacedText
from cardsmith.words.catalogue import sentence

ROOMIER = ("grown_panel", "crowded")
_HEADED_FROM = 9  # points; smaller text needs the room more than its headings do
_LETTERED = ("text", "medallion", "icon")
_SLACK = 0.01
_ASCENT = 0.68  # ems; a heading leaves room for letters of this height


class FaceDesign:
    """The face that holds the `question` or the `answer`, for the band or topic `key`.

    `rooms` are the ways to fill its box, best first: with a heading over each row, then without.
    After those, `condensed` rooms are wider than the box, and their type is narrowed to it. The
    `crowded` design is the one that a style gives to a card with too much text for its usual one.
    Before that, it may have a design with a `grown_panel`, which keeps the ornament.
    """

    def __init__(
        self, cards: CardSet, spec: FaceSpec, holds: str, key: str, mirrored: bool, way: str
    ) -> None:
        names = {**cards.names, "mirrored": mirrored, **{name: name == way for name in ROOMIER}}
        self._canvas = canvas = Canvas(cards, spec, key, names)
        self.crowded = way == "crowded"
        count = cards.game.questions_per_card
        self._keys = list(cards.game.by_key) if count > 1 else [key]
        self._shown = canvas.shown()
        mains = [name for name in self._shown if spec.boxes[name].kind in ("question", "answer")]
        if [spec.boxes[name].kind for name in mains] != [holds]:
            spec.table.fail("", sentence("press.no_main_box", kind=holds))
        self._main, box = mains[0], spec.boxes[mains[0]]
        self._area = area = canvas.area(self._main)
        self._align = canvas.align(box)
        self._drop = min(1, max(0, canvas.number(box, "drop", 0.5)))
        self._least_row = canvas.number(box, "least_row") * MM
        self._centred_lines = canvas.number(box, "centred_lines", math.inf)
        floor = max(FLOOR, canvas.number(box, "smallest", FLOOR))
        sizes = steps_from(canvas.number(box, "size", 12), floor)
        leading = max(1.1 if cards.style.classic else 1.05, canvas.number(box, "leading", 1.16))
        gaps = canvas.number(box, "gap"), canvas.number(box, "gap_ems")
        self.rooms = [bare := Room(area.width, area.height, sizes, leading, *gaps, floor=floor)]
        if (heading := canvas.number(box, "heading")) > 0:
            large = [size for size in sizes if size >= _HEADED_FROM]
            self.rooms.insert(
                0, Room(*area[2:], large, leading, heading - 1.5, 0.5, heading, floor)
            )
        most = min(1, max(MOST_SQUEEZE, canvas.number(box, "condense", 1)))
        shares = ((1 + most) / 2, most) if most < 1 else ()
        self.condensed = [bare._replace(width=area.width / s, sizes=(floor,)) for s in shares]
        if bare.left_for(count, floor) < count * floor * leading or area.width < 5 * floor:
            styled = bool(cards.style.pictures) or cards.style.own_boxes
            raise UsageError(
                sentence("press.too_small", size=cards.size, count=count, styled=styled)
            )
        self._marks, self._besides = cache(self._draw_row), cache(self._draw_beside)
        self._like_rows: dict[tuple[float, float, bool], Canvas] = {}  # they share their lengths
        self._places = {other.row for other in spec.boxes.values()}
        self._beside = [place for place in ("first-line", "middle") if place in self._places]
        self._check_boxes()
        self._ink = canvas.ink(self._main)
        if cards.style.pictures:
            cards.pictured += [
                self._blank.drawn[Bleed(0, 0, 0, 0)],
                *self._drawn(self._of_kind("picture")),
            ]

    def face(self, number: int, texts: Sequence[SetText], room: Room, listed: bool) -> Face:
        """`listed` says that the text has choices under it, which cannot be centred."""
        shapes: list[Shape] = []
        for part in self._parts:
            if part is None:
                shapes += self._rows(texts, room, listed)
            else:
                shapes.append(part(number) if callable(part) else part)
        return Face(self._blank, shapes)

    @cached_property
    def _is_pale(self) -> bool:
        """Whether its text is pale, on a dark ground."""
        return clearest_on(self._ink) == BLACK

    def _of_kind(self, *kinds: str) -> list[str]:
        return [name for name in self._shown if self._canvas.spec.boxes[name].kind in kinds]

    def _drawn(self, names: Sequence[str]) -> list[Shape]:
        canvas = self._canvas
        return [shape for name in names for shape in box_shapes(canvas, name, canvas.area(name))]

    @cached_property
    def _blank(self) -> Blank:
        cards, boxes = self._canvas.cards, self._canvas.spec.boxes
        style, grounds = cards.style, [ground_of(self._canvas, n) for n in self._of_kind("ground")]
        art = [style.pictures[boxes[name].file] for name in self._of_kind("art")]
        overrun = DRIFT if boxes[self._main].kind == "answer" and not style.classic else OVERRUN
        if (scissors := style.scissor_lines) is None:
            scissors = not (cards.game.groups or style.classic)
        return Blank(cards.size, grounds, art[-1] if art else None, overrun, scissors)

    @cached_property
    def _parts(self) -> list[Stamp | Callable[[int], PlacedText] | None]:
        """In drawing order: what never varies, what shows the number, and None for the text."""
        canvas, beneath = self._canvas, self._of_kind("ground", "art")
        parts: list[Stamp | Callable[[int], PlacedText] | None] = []
        for varies, names in groupby(
            (name for name in self._shown if name not in beneath),
            lambda name: name == self._main or "{number}" in canvas.spec.boxes[name].text,
        ):
            if varies:
                parts += [
                    None if n == self._main else canvas.writer(n, canvas.area(n), canvas.ink(n))
                    for n in names
                ]
            else:
                parts.append(Stamp(tuple(self._drawn(list(names)))))
        return parts

    def _rows(self, texts: Sequence[SetText], room: Room, listed: bool) -> Iterator[Shape]:
        """Each row takes the height that it needs, and an equal share of what is left."""
        area, heading, places = self._area, room.heading, self._places
        align = self._align
        if align == "centre" and (listed or _most_lines(texts) > self._centred_lines):
            align = "start"
        needed = [text.height + heading for text in texts]
        heights = [max(height, self._least_row) for height in needed]
        if sum(heights) > area.height - len(texts):
            heights = needed
        spare, above = (area.height - sum(heights)) / len(texts), area.y
        for row, text in enumerate(texts):
            below = above + (heights[row] + spare)
            top = above + spare * self._drop + (heights[row] - needed[row]) / 2
            lines = text.at(area.x, top + heading, self._ink, align)
            if text.image or room.width > area.width:
                lines = [self._adapted(line, area.width / room.width) for line in lines]
            if "top" in places:
                height, baseline = round(below - above, 2), round(lines[0].y - above, 2)
                yield made(Stamp, (self._marks("top", row, height, baseline), 0, above))
            if "bottom" in places:
                yield Stamp(self._marks("bottom", row, below, 0))
            for place in self._beside:
                _, first, _, down = text.passages[0]
                tall = text.height if place == "middle" else first.leading + 2 * (first.lift + down)
                middle = top + (heading + tall) / 2
                free = min(middle - above, below - middle) - 0.3
                for x, reach, shapes in self._besides(place, row):
                    if free < reach:
                        yield Layer(shapes, x, middle, 0, free / reach)
                    else:
                        yield made(Stamp, (shapes, x, middle))
            if heading and "heading" in places:
                marks, down = self._marks("heading", row, 0, 0), text.passages[0].y
                if text.image and _reaches(marks, area.x + text.image.x, text.image.width):
                    down = 0  # above the picture, and not beside it
                if not self._canvas.cards.style.classic:
                    down -= _accents_over(lines[0], room.leading)
                yield Stamp(marks, 0, top + down + heading / 2)
            if text.image and self._is_pale:  # a picture with no ground was drawn for white
                yield from (Rect(*line[:4], WHITE) for line in lines if isinstance(line, Image))
            yield from lines
            above = below

    def _adapted(self, shape: PlacedText | Image, share: float) -> PlacedText | Image:
        """A picture on the style's paper, or type at this share of its width."""
        if isinstance(shape, Image):
            return shape._replace(ground=WHITE if self._is_pale else self._canvas.cards.style.paper)
        left = self._area.x
        lines = [
            line._replace(width=line.width * share, squeeze=line.squeeze * share)
            for line in shape.lines
        ]
        return shape._replace(x=left + (shape.x - left) * share, lines=lines)

    def _row(self, row: int, height: float = 0, baseline: float = 0) -> Canvas:
        face, last = self._canvas, row == len(self._keys) - 1
        names = {"row_height": height / MM, "baseline": baseline / MM, "last": last}
        known = self._like_rows.get(like := (height, baseline, last), names)
        canvas = self._like_rows[like] = Canvas(face.cards, face.spec, self._keys[row], known, face)
        return canvas

    def _draw_row(self, place: str, row: int, length: float, baseline: float) -> tuple[Shape, ...]:
        down = length if place == "bottom" else 0
        canvas = self._row(row, length - down, baseline)
        areas = {name: canvas.area(name) for name in canvas.shown(place)}
        drawn = (
            box_shapes(canvas, name, box._replace(y=box.y + down)) for name, box in areas.items()
        )
        return tuple(shape for shapes in drawn for shape in shapes)

    def _draw_beside(self, place: str, row: int) -> list[tuple[float, float, tuple[Shape, ...]]]:
        """Each box's centre, its reach from the line, and its shapes, which shrink to the row."""
        canvas = self._row(row)
        areas = {name: canvas.area(name) for name in canvas.shown(place)}
        return [
            (
                b.centre[0],
                max(-b.y, b.bottom),
                tuple(box_shapes(canvas, n, b._replace(x=-b.width / 2))),
            )
            for n, b in areas.items()
        ]

    def _check_boxes(self) -> None:
        """Refuses a box that would be cut off, or that would hide the card's own text."""
        area, later = self._area, self._shown[self._shown.index(self._main) + 1 :]
        for name in self._shown:
            box, inked = self._canvas.spec.boxes[name], _checked(self._canvas, name, 0)
            solid = box.kind == "picture" or (box.kind != "ground" and box.colours[0] != "none")
            # A crowded card's text spreads over room that the style's own pictures may have taken.
            spread = box.kind == "picture" and any(self._canvas[name] for name in ROOMIER)
            hides = box.kind in _LETTERED or spread or (solid and name in later)
            if hides and inked.meets(area.inset(_SLACK)):
                box.table.fail("", sentence("press.box_covers", main=self._main))
        height = area.height / len(self._keys)
        for row in {0, len(self._keys) - 1} if any(self._places) else ():
            for place in sorted(filter(None, self._places)):
                canvas = self._row(row, *((height, height / 2) if place == "top" else ()))
                down = area.y + height * (row + {"top": 0, "bottom": 1}.get(place, 0.5))
                for name in canvas.shown(place):
                    _checked(canvas, name, down)


def _reaches(shapes: Sequence[Shape], left: float, width: float) -> bool:
    """Whether any lettering comes within a millimetre of this column."""
    spans = [(s.x - s.align * s.width, s.width) for s in shapes if isinstance(s, PlacedText)]
    return any(x < left + width + MM and left < x + wide + MM for x, wide in spans)


def _accents_over(text: PlacedText | Image, leading: float) -> float:
    """How far the first line's accents reach above where other letters would end.

    A line with a tall formula, or in a tall script, stands lower already.
    """
    if isinstance(text, Image) or not text.lines:
        return 0
    top, line = _ASCENT, text.lines[0]
    for run in (run for run in line.runs if not run.text.isascii()):
        font = run.font
        glyphs = run.glyphs or [Glyph(font.glyphs[c], c, 0) for c in run.text if not c.isascii()]
        top = max(top, *(run.rise + run.scale * (font.tops[g.id] + g.up) for g in glyphs))
    lowered = line.above + max(0, text.leading / text.size - leading) / 2
    return max(0, top - _ASCENT - lowered) * text.size


def _most_lines(texts: Sequence[SetText]) -> int:
    return max([len(passage.block.breaks) - 1 for text in texts for passage in text.passages])


def _checked(canvas: Canvas, name: str, down: float) -> Box:
    """Where a box puts ink, which must be on the card."""
    box, area, size = canvas.spec.boxes[name], canvas.area(name), canvas.cards.size
    if box.kind == "art":
        return area
    flat = box.kind in ("text", "pips", "line")
    if (box.kind != "line" and area.width <= 0) or area.height < (0 if flat else _SLACK):
        box.table.fail("", sentence("press.box_empty", size=size))
    if box.colours[2] == "none":
        box.table.fail("colour", sentence("press.box_no_colour"))
    if box.kind == "text":
        if (tall := canvas.number(box, "size", 8)) < 3:
            box.table.fail("size", sentence("press.box_tiny", least=3))
        area = Box(
            area.x, area.centre[1] - tall * (0.75 if box.on_baseline else 0.5), area.width, tall
        )
    area = area._replace(y=area.y + down)
    past = max(-area.x, -area.y, area.right - size.width, area.bottom - size.height)
    if past > _SLACK:
        box.table.fail("", sentence("press.box_outside", past=in_mm(past, 2), size=size))
    return area
