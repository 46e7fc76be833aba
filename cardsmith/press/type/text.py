"""Text for layouts: one-line labels, and paragraphs that wrap and step down to fit."""

import math
import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from cardsmith.model.content import Content, unstyled
from cardsmith.model.deck import content_of
from cardsmith.model.quick import made
from cardsmith.press.colour import BLACK
from cardsmith.press.type.breaks import inside_figures
from cardsmith.press.type.fonts import Fonts
from cardsmith.press.type.lines import Cuts, Words, bad_gap, divided_lines, whole_lines
from cardsmith.press.type.rich import RichWords
from cardsmith.press.type.runs import SetLine, kerned
from cardsmith.press.type.words import PlainWords

Align = Literal["left", "centre", "right", "start"]
"""`start` is left, or right for text that reads from the right."""

LEADING = 1.2
KERNED_FROM = 13  # points; in smaller type, kerning is not worth its time
CONDENSED_UP_TO = 8  # points
DIVIDED_UP_TO = 12  # points; a broken word in larger type looks like a mistake
MOST_SQUEEZE = 0.75
CAP_HEIGHT = 0.69  # in ems; a baseline half of this below a point centres capitals on it
_CLEAR, _AIR = 0.03, 0.1  # ems around a formula
_SPACE = 0.3  # ems; about what a line break saves
_USUAL = (False, (), ())  # a block with no word split or divided, and no formula
_SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0}
_AWKWARD_SPACE = re.compile(r" (?:[ ?!:;»]|(?<=[-«] ))")  # in a text with a space at each end


class PlacedText(NamedTuple):
    """Lines of type on a page. `y` is the first baseline, and `leading` the next's drop.

    `align` is the share of each line that lies left of `x`: 0, 0.5 or 1. Lines with tall formulas
    stand further apart.
    """

    x: float
    y: float
    lines: Sequence[SetLine]
    size: float
    colour: str
    align: float = 0
    leading: float = 0

    @property
    def width(self) -> float:
        return max((line.width for line in self.lines), default=0) * self.size

    @property
    def heights(self) -> list[float]:
        """How much of the page each line takes."""
        return [self.leading + (line.above + line.below) * self.size for line in self.lines]

    @property
    def baselines(self) -> list[float]:
        pairs = pairwise(self.lines)
        drops = (self.leading + (one.below + other.above) * self.size for one, other in pairs)
        return list(accumulate(drops, initial=self.y))


class Paragraph:
    """Content or a plain text, measured once, to wrap at any size. A newline starts a new line."""

    __slots__ = ("_content", "_cut", "_fonts", "words")

    def __init__(
        self, fonts: Fonts, content: Content | str, bold: bool = False, italic: bool = False
    ) -> None:
        if isinstance(content, str) and "\\(" in content:
            content = content_of(content)
        self._fonts, self._content, self._cut = fonts, content, (bold, italic)
        font = fonts.main[self._cut]
        text = content if isinstance(content, str) else unstyled(content)
        self.words: Words
        plain = text and font.sets_plainly(text) and not _AWKWARD_SPACE.search(f" {text} ")
        if text and plain and not (fonts.hyphenation and inside_figures(text)):
            self.words = PlainWords(font, text, fonts.hyphenation)
        else:
            self.words = self._rich_words()

    def _rich_words(self, room: float | None = None) -> RichWords:
        content = content_of(self._content) if isinstance(self._content, str) else self._content
        return RichWords(self._fonts, content, self._cut, room)

    @property
    def length(self) -> float:
        """Its width in ems, if it were all on one line."""
        return self.words.ends[-1]

    def wrap(
        self, width: float, size: float, leading: float = LEADING, tight: bool = False
    ) -> "Block":
        """Lines no wider than `width`. `leading` is the distance between baselines, in ems.

        A word too long for a line is divided where it may be, else condensed if the type is small
        and that is enough, else split anywhere. If `tight`, others are divided to save lines.
        """
        words, room = self.words, width / size
        one_line = words.ends[-1] <= room and len(words.stops) == 1
        breaks = [0, *words.stops] if one_line else whole_lines(words, room)
        if breaks is None or tight or words.has_maths:
            return self._with_care(breaks, width, size, leading, tight and size <= DIVIDED_UP_TO)
        drop = max(leading, words.least_leading) * size
        return made(Block, (words, breaks, width, size, drop, (len(breaks) - 1) * drop, *_USUAL))

    def _with_care(
        self, whole: list[int] | None, width: float, size: float, leading: float, tight: bool
    ) -> "Block":
        words, room, split = self.words, width / size, whole is None and size > DIVIDED_UP_TO
        found: tuple[list[int], Cuts] | None = (whole, ()) if whole else None
        if words.divisible and (tight or not whole):
            divided = divided_lines(words, room, "tight" if tight else "fit")
            if divided and (not whole or len(divided[0]) < len(whole)):
                found = divided
        condensed = size <= CONDENSED_UP_TO and not words.has_maths
        if not found and condensed and _widest(words) * MOST_SQUEEZE <= room:
            found = whole_lines(words, room, force=True) or [], ()
        if not found:
            words, split = self._rich_words(room), True
            found = divided_lines(words, room, "tight" if tight else "fit", force=True)
        breaks, cuts = found or ([], ())
        leading = max(leading, words.least_leading)
        drop = leading * size
        block = Block(words, breaks, width, size, drop, (len(breaks) - 1) * drop, split, cuts)
        if not words.has_maths:
            return block
        lines = [_opened(line, leading) for line in _lines(words, breaks, cuts)]
        height = block.height + size * sum(line.above + line.below for line in lines)
        return block._replace(height=height, lines=lines)


class Block(NamedTuple):
    """A wrapped paragraph. `breaks` are the first word of each line, then the number of words.

    `split` says that a word had to be broken where it should not be, or in large type. A block
    with a formula has its `lines` already, because its height depends on them.
    """

    words: Words
    breaks: list[int]
    width: float
    size: float
    leading: float
    height: float
    split: bool
    cuts: Cuts = ()
    lines: Sequence[SetLine] = ()

    @property
    def lift(self) -> float:
        """How much lower than usual its first baseline is, under a tall formula."""
        return self.lines[0].above * self.size if self.lines else 0

    @property
    def too_wide(self) -> str:
        """The part of a formula that no line can hold, if any. `at` would make it smaller."""
        room = self.width / self.size + 1e-6
        runs = (run for line in self.lines if line.width > room for run in line.runs)
        return next((run.says.strip() for run in runs if run.maths and run.width > room), "")

    @property
    def saving(self) -> float:
        """The most height that a `tight` wrap could save. It is quick to tell, and often none."""
        words, lines = self.words, len(self.breaks) - 1
        if lines < 3 or not words.divisible or self.size > DIVIDED_UP_TO:
            return 0
        least = math.ceil((words.ends[-1] - _SPACE * (lines - 2)) * self.size / self.width)
        return max(0, lines - least) * self.leading

    def at(self, x: float, y: float, colour: str = BLACK, align: Align = "start") -> PlacedText:
        """The text, with the block's top left corner at (x, y). Centred lines are evened out."""
        words, breaks, width, size, leading, _, _, cuts, ready = self
        share = float(words.right_to_left) if align == "start" else _SHARES[align]
        if ready:
            lines = self._evened_around_maths() if align == "centre" else list(ready)
            y += lines[0].above * size
        elif len(breaks) == 2:
            lines = [words.line(0, breaks[1])]
        else:
            if not cuts:
                breaks, cuts = (self._balanced(), ()) if align == "centre" else self._less_ragged()
            lines = _lines(words, breaks, cuts)
        if size >= KERNED_FROM:
            lines = list(map(kerned, lines))
        room = width / size
        for index, line in enumerate(lines):
            if line.width > room + 1e-6:
                lines[index] = SetLine(line.runs, room, room / line.width, *line[3:])
        baseline = y + (leading / 2 + 0.3 * size)
        return made(PlacedText, (x + share * width, baseline, lines, size, colour, share, leading))

    def _evened_around_maths(self) -> list[SetLine]:
        """Balanced, unless that would make the block taller."""
        if self.cuts:
            return list(self.lines)
        leading = self.leading / self.size
        lines = [_opened(line, leading) for line in _lines(self.words, self._balanced(), ())]
        tall, was = (sum(n.above + n.below for n in each) for each in (lines, self.lines))
        return lines if tall <= was + 1e-6 else list(self.lines)

    def _less_ragged(self) -> tuple[list[int], Cuts]:
        """With long words divided, if they leave bad gaps and that takes no more lines."""
        words, breaks = self.words, self.breaks
        if words.divisible and len(breaks) > 3 and self.size <= DIVIDED_UP_TO:
            starts, ends, room = words.starts, words.ends, self.width / self.size
            shortest = min([ends[last] - starts[first] for first, last in pairwise(breaks[:-1])])
            if room - shortest > bad_gap(room):
                found = divided_lines(words, room, "even")
                if found and any(found[1]) and len(found[0]) <= len(breaks):
                    return found
        return self._without_lone_word() if len(breaks) > 2 else breaks, ()

    def _without_lone_word(self) -> list[int]:
        *rest, before, last, end = self.breaks
        words = self.words
        if end - last == 1 and last - before > 2 and last not in words.stops:
            carried = words.ends[end] - words.starts[last - 1]
            if carried <= words.ends[last - 1] - words.starts[before]:
                return [*rest, before, last - 1, end]
        return self.breaks

    def _balanced(self) -> list[int]:
        """The narrowest setting that takes no more lines."""
        best, wide = self.breaks, self.width / self.size
        narrow = wide / 2
        for _ in range(5):
            room = (narrow + wide) / 2
            breaks = whole_lines(self.words, room)
            if breaks and len(breaks) == len(best):
                best, wide = breaks, room
            else:
                narrow = room
        return best


def _widest(words: Words) -> float:
    return max(end - start for start, end in zip(words.starts, words.ends[1:], strict=False))


def _lines(words: Words, breaks: Sequence[int], cuts: Cuts) -> list[SetLine]:
    if not cuts:
        return list(map(words.line, breaks, breaks[1:]))
    return list(map(words.cut_line, breaks, breaks[1:], cuts, cuts[1:]))


def _opened(line: SetLine, leading: float) -> SetLine:
    """With the room that its formulas need beyond the leading, and some air if they are tall."""
    pieces = [run.maths for run in line.runs if run.maths]
    up = max((piece.ascent * scale for piece, scale, _ in pieces), default=0) - leading / 2 - 0.3
    down = max((piece.depth * scale for piece, scale, _ in pieces), default=0) - leading / 2 + 0.3
    above, below = (max(0, over + _CLEAR + max(0, min(over, _AIR))) for over in (up, down))
    return line._replace(above=above, below=below)


def label(
    fonts: Fonts,
    text: str,
    x: float,
    y: float,
    size: float,
    colour: str = BLACK,
    *,
    bold: bool = False,
    align: Align = "left",
    width: float | None = None,
) -> PlacedText:
    """One line on the baseline `y`, which starts, is centred or ends at `x`.

    It is set smaller if it would be wider than `width`.
    """
    words = Paragraph(fonts, " ".join(text.split()), bold).words
    line = words.line(0, len(words.starts) - 1)
    if width is not None and line.width * size > width:
        size = width / line.width
    if size >= KERNED_FROM:
        line = kerned(line)
    return PlacedText(x, y, (line,), size, colour, _SHARES.get(align, 0.0))


def centred_on(line: PlacedText, middle: float) -> PlacedText:
    """A label moved up or down until its capitals are centred on `middle`."""
    return PlacedText(line.x, middle + line.size * CAP_HEIGHT / 2, *line[2:])
