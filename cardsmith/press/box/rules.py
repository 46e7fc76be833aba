"""The rules as a leaflet: the game's text in two columns, with its pictures."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

from cardsmith.games.puzzle import Puzzle
from cardsmith.model.direction import most_read_right_to_left
from cardsmith.model.errors import CardsmithError
from cardsmith.press.box.columns import NEVER, FullWidth, Placed, Strip, column_width, pour
from cardsmith.press.box.decor import frame, patterned
from cardsmith.press.box.facts import ICONS, at_a_glance, rules_lines
from cardsmith.press.box.rules_pictures import (
    Scene,
    key,
    ring_scene,
    ring_turn,
    set_up,
    track_scene,
    track_turn,
)
from cardsmith.press.box.rules_text import GLANCE, RulesLine
from cardsmith.press.box.sheets import HEADING, MARGIN, Artwork, heading, whole_sheet
from cardsmith.press.box.theme import Theme
from cardsmith.press.glyphs import label_findings
from cardsmith.press.icons import icon
from cardsmith.press.lettering import cased, title_fonts, within
from cardsmith.press.lettering import heading as lettered
from cardsmith.press.ornament import divider, plaque
from cardsmith.press.paper import MM, PAPERS, Size
from cardsmith.press.shapes import Box, Circle, Layer, Line, Page, Shape
from cardsmith.press.type.text import Align, Paragraph
from cardsmith.words.catalogue import sentence

SIZES = (13, 12.5, 12, 11.5, 11, 10.5, 10, 9.5, 9)
SMALL_PRINT = 9
LEADING = 1.3
_RUNNING_HEAD = 22 * MM  # from the top of a later page to the foot of its heading
_PADDING = 3 * MM
_WHOLE = 7  # a paragraph of this many lines is never split


class Pictures(NamedTuple):
    """How one kind of game is shown: set up on the table, and in its example turn."""

    scene: Callable[[Theme, Puzzle | None], Scene]
    turn: Callable[[Theme, float], Artwork]


TRACK_PICTURES = Pictures(track_scene, track_turn)
RING_PICTURES = Pictures(ring_scene, ring_turn)


def rules_pages(
    theme: Theme, pictures: Pictures, puzzle: Puzzle | None, paper: Size, bleed: float | None
) -> list[Page]:
    """In the largest type that needs one sheet, or no more pages than the smallest does."""
    lines = [line for line in rules_lines(theme) if line.kind not in GLANCE]
    texts = [*(line.text for line in lines), *at_a_glance(theme)]
    if findings := list(label_findings(theme.fonts, theme.game, texts)):
        raise CardsmithError(sentence("box.lacks_glyphs"), findings)
    sheet = PAPERS["a4"] if paper == PAPERS["a3"] else paper
    foot, end = _foot(theme, sheet)
    top, glance = _glance(theme, Box(MARGIN, HEADING + 4 * MM, sheet.width - 2 * MARGIN, 0))
    first = Box(MARGIN, top, sheet.width - 2 * MARGIN, end - top)
    later = first._replace(y=_RUNNING_HEAD + 6 * MM, height=end - _RUNNING_HEAD - 6 * MM)
    mirrored = most_read_right_to_left([line.text for line in lines if line.text])
    setter = _Setter(theme, pictures, puzzle, first, mirrored)
    best = _best(pour(list(setter.parts(lines, size)), first, later, 5 * MM) for size in SIZES)
    if mirrored:
        best = [[(it, box._replace(x=sheet.width - box.right)) for it, box in on] for on in best]

    def draw(number: int, size: Size, bleed: float | None) -> list[Shape]:
        if number:
            head = _running_head(theme, number + 1, size.width, bleed)
        else:
            head = [*heading(theme, theme.say("rules.heading"), size.width, bleed), *glance]
        last = _ending(theme, best[number], later) if number == len(best) - 1 else []
        return [*head, *_body(theme, best[number]), *last, *foot]

    return [whole_sheet(partial(draw, number), paper, bleed) for number in range(len(best))]


def _best(layouts: Iterable[list[Placed]]) -> list[Placed]:
    """Of ever smaller settings. Type may lose two steps, for columns that start with headings."""
    tried: list[list[Placed]] = []
    for pages in layouts:
        tried.append(pages)
        if len(pages) <= 2 and (_is_tidy(pages) or sum(len(each) <= 2 for each in tried) > 2):
            break
    return min(tried, key=lambda pages: (max(2, len(pages)), not _is_tidy(pages)))


def _is_tidy(pages: Sequence[Placed]) -> bool:
    columns = (next(run)[0] for page in pages for _, run in groupby(page, lambda each: each[1].x))
    return not any(isinstance(top, Strip) and top.cost for top in columns)


class _Setter:
    """Turns the lines of the text into what is poured onto the pages.

    For a text that reads from the right, the columns are `mirrored`.
    """

    def __init__(
        self, theme: Theme, pictures: Pictures, puzzle: Puzzle | None, room: Box, mirrored: bool
    ) -> None:
        self.theme, self.pictures, self.puzzle = theme, pictures, puzzle
        self.room, self.width, self.mirrored = room, column_width(room), mirrored
        self.align: Align = "right" if mirrored else "left"

    def parts(
        self, lines: Sequence[RulesLine], size: float
    ) -> Iterator[list[Strip] | FullWidth | None]:
        if lines and lines[0].kind == "text" and len(lines[0].text) < 400:
            yield self._opening(lines[0], size + 1)
            lines = lines[1:]
        strips: list[Strip] = []
        step, before = 0, ""
        for line in lines:
            step = step + 1 if line.kind == "step" else 0 if line.kind == "heading" else step
            if line.kind in ("set-up", "new page"):
                yield strips
                yield FullWidth(80 * MM, 175 * MM, self._set_up) if line.kind == "set-up" else None
                strips = []
            else:
                first, *rest = self._strips(line, step, size)
                if before == "heading":
                    first = first._replace(cost=NEVER, gap=0.5 * size)
                if first.boxed and strips and strips[-1].boxed:
                    first = first._replace(gap=-_PADDING - 0.3 * size, cost=NEVER / 2)
                strips += [first, *rest]
            before = line.kind
        yield strips

    def _opening(self, line: RulesLine, size: float) -> FullWidth:
        theme, inset = self.theme, 10 * MM
        words = Paragraph(theme.fonts, line.runs, italic=True)
        block = words.wrap(self.room.width - 2 * inset, size, LEADING)
        return FullWidth(
            block.height,
            block.height,
            lambda box: [block.at(box.x + inset, box.y, theme.deep, "centre")],
        )

    def _set_up(self, box: Box) -> list[Shape]:
        return set_up(self.theme, self.pictures.scene(self.theme, self.puzzle), box)

    def _strips(self, line: RulesLine, step: int, size: float) -> list[Strip]:
        theme, cost = self.theme, 5 * size
        if line.kind == "heading":
            return self._heading(
                line.text, min(15 if theme.style.case == "small-capitals" else 13, 1.15 * size)
            )
        if line.kind == "key":
            art = key(theme, self.width, size, self.mirrored)
            return [Strip(art.height, art.shapes, 0.5 * size, 2 * cost)]
        if line.kind == "example":
            art = self.pictures.turn(theme, self.width - 2 * _PADDING)
            inside = Layer(art.shapes, _PADDING, _PADDING)
            return [Strip(art.height + 2 * _PADDING, [inside], size, cost, boxed=True)]
        x = self.width - 0.68 * size if self.mirrored else 0.68 * size
        marks: dict[str, list[Shape]] = {
            "step": theme.step(step, x, 0.62 * size, max(size, 10)),
            "item": [Circle(x, 0.68 * size, 0.2 * size, theme.trim)],
        }
        padding, mark = _PADDING * (line.kind == "boxed"), marks.get(line.kind, [])
        indent = 1.9 * size if mark else padding
        block = Paragraph(theme.fonts, line.runs).wrap(self.width - indent - padding, size, LEADING)
        text = block.at(padding if self.mirrored else indent, padding, theme.style.ink, self.align)
        count = len(text.lines)
        cuts = [0, *(range(2, count - 1) if count > _WHOLE else ()), count]
        gap = (0.15 if line.kind == "item" else 0.42) * size
        return [
            Strip(
                (last - first) * block.leading + 2 * padding,
                [*mark * (first == 0), text._replace(lines=text.lines[first:last])],
                -2 * padding if first else gap + padding / 2,
                2 * cost if first else cost,
                bool(padding),
            )
            for first, last in pairwise(cuts)
        ]

    def _heading(self, words: str, size: float) -> list[Strip]:
        """In the look's lettering, whose spaced capitals need more room than the words as typed."""
        theme, width = self.theme, self.width
        x, align = width * self.mirrored, self.align
        text = lettered(theme.style, theme.fonts, words, x, size, size, theme.accent, align=align)
        if (fitted := within(text, width)).size < 0.85 * size:
            wrapped = Paragraph(title_fonts(theme.style, theme.fonts, words), words, bold=True)
            typed = wrapped.wrap(width / 1.3, size).at(x - x / 1.3, 0, theme.accent, align)
            capitals = cased(typed, theme.style.case)
            fitted = capitals if capitals.width <= width else typed
        text = fitted
        strips = [
            Strip(1.25 * size, [text._replace(lines=[line])], 0, NEVER) for line in text.lines
        ]
        rule = Strip(0.2 * size, [Line(0, 0.15 * size, self.width, 0.15 * size, theme.trim, 0.7)])
        return [strips[0]._replace(gap=1.1 * size, cost=0), *strips[1:], rule._replace(cost=NEVER)]


def _body(theme: Theme, placed: Placed) -> list[Shape]:
    shapes: list[Shape] = []
    runs = groupby(placed, lambda each: isinstance(each[0], Strip) and each[0].boxed and each[1].x)
    for boxed, run in runs:
        things = list(run)
        if boxed:
            panel = things[0][1]._replace(height=things[-1][1].bottom - things[0][1].y)
            fill = theme.wash(theme.trim, 0.1)
            shapes.append(plaque(theme.style.motif, panel, 2 * MM, fill, theme.trim, 0.6))
        for thing, box in things:
            shapes += (
                thing.draw(box) if isinstance(thing, FullWidth) else [Layer(thing.shapes, *box[:2])]
            )
    return shapes


def _ending(theme: Theme, placed: Placed, room: Box) -> list[Shape]:
    """The look's ornament at the foot of the last page, if there is room."""
    if max((box.bottom for _, box in placed), default=0) > room.bottom - 14 * MM:
        return []
    return [divider(theme.style.motif, room.x, room.right, room.bottom - 5 * MM, 12, theme.trim)]


def _glance(theme: Theme, room: Box) -> tuple[float, list[Shape]]:
    """Players, age and time in a row, and where the text may start below them."""
    facts = [pair for pair in zip(ICONS, at_a_glance(theme), strict=True) if pair[1]]
    if not facts:
        return room.y + 2 * MM, []
    shapes: list[Shape] = []
    width, height, mark = (room.width - 20 * MM) / len(facts), 0.0, 6 * MM
    for index, (name, words) in enumerate(facts):
        block = Paragraph(theme.fonts, words, bold=True).wrap(width - mark - 6 * MM, 13)
        text = block.at(0, room.y + 1 * MM, theme.deep, "left")
        x = room.x + 10 * MM + (index + 0.5) * width - (mark + 2 * MM + text.width) / 2
        shapes.append(icon(name, x + mark / 2, room.y + 3.6 * MM, mark, theme.accent))
        shapes.append(text._replace(x=x + mark + 2 * MM))
        height = max(height, block.height)
    y = room.y + height + 5.5 * MM
    return y + 4 * MM, [*shapes, divider(theme.style.motif, room.x, room.right, y, 8, theme.trim)]


def _running_head(theme: Theme, number: int, width: float, bleed: float | None) -> list[Shape]:
    if bleed is None:
        band = Box(MARGIN, 9 * MM, width - 2 * MARGIN, _RUNNING_HEAD - 9 * MM)
    else:
        band = Box(-bleed, -bleed, width + 2 * bleed, _RUNNING_HEAD + bleed)
    words = f"{theme.say('rules.heading')} · {number}"
    text = lettered(theme.style, theme.fonts, words, width / 2, 17 * MM, 11, theme.deep)
    plate = Box(width / 2 - text.width / 2 - 8 * MM, 11 * MM, text.width + 16 * MM, 9 * MM)
    return [*patterned(theme, band, 11 * MM), *frame(theme, plate, 2 * MM, theme.paper), text]


def _foot(theme: Theme, sheet: Size) -> tuple[list[Shape], float]:
    """The copyright line, if there is one, and where the text must end."""
    end = sheet.height - 12 * MM
    if not theme.style.copyright:
        return [], end
    block = Paragraph(theme.fonts, theme.style.copyright).wrap(
        sheet.width - 2 * MARGIN, SMALL_PRINT
    )
    top = end + 3 * MM - block.height
    return [block.at(MARGIN, top, theme.style.muted, "centre")], top - 2 * MM
