"""Text for layouts: one-line labels, and paragraphs that wrap and step down to fit."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from cardsmith.model.content import Content, unstyled
from cardsmith.model.deck import content_of
from cardsmith.press.colour import BLACK
from cardsmith.press.type.fonts import Fonts
from cardsmith.press.type.runs import SetLine, kerned
from cardsmith.press.type.words import PlainWords, RichWords

Align = Literal["left", "centre", "right", "start"]
"""`start` is left, or right for text that reads from the right."""

LEADING = 1.2
KERNED_FROM = 13  # points; in smaller type, kerning is not worth its time
CONDENSED_UP_TO = 8  # points
MOST_SQUEEZE = 0.75
CAP_HEIGHT = 0.69  # in ems; a baseline half of this below a point centres capitals on it
_SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0}
_AWKWARD_SPACE = re.compile(r" (?:[ ?!:;»]|(?<=[-«] ))")  # in a text with a space at each end


class PlacedText(NamedTuple):
    """Lines of type on a page. `y` is the first baseline, and `leading` the next's drop.

    `align` is the share of each line that lies left of `x`: 0, 0.5 or 1.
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


class Paragraph:
    """Content or a plain text, measured once, to wrap at any size. A newline starts a new line."""

    __slots__ = ("_content", "_cut", "_fonts", "words")

    def __init__(
        self, fonts: Fonts, content: Content | str, bold: bool = False, italic: bool = False
    ) -> None:
        self._content = content = content_of(content) if isinstance(content, str) else content
        self._fonts, self._cut = fonts, (bold, italic)
        font = fonts.main[bold, italic]
        text = unstyled(content)
        self.words: PlainWords | RichWords
        if text and font.sets_plainly(text) and not _AWKWARD_SPACE.search(f" {text} "):
            self.words = PlainWords(font, text)
        else:
            self.words = RichWords(fonts, content, self._cut)

    @property
    def length(self) -> float:
        """Its width in ems, if it were all on one line."""
        return self.words.ends[-1]

    def wrap(self, width: float, size: float, leading: float = LEADING) -> "Block":
        """Lines no wider than `width`. `leading` is the distance between baselines, in ems.

        A word too long for a line is split; in small type it is condensed, if that is enough.
        """
        words, room = self.words, width / size
        one_line = words.ends[-1] <= room and len(words.stops) == 1
        breaks = [0, *words.stops] if one_line else _break_lines(words, room, force=False)
        if breaks is None and size <= CONDENSED_UP_TO and _widest(words) * MOST_SQUEEZE <= room:
            breaks = _break_lines(words, room, force=True)
        split = breaks is None
        if breaks is None:
            words = RichWords(self._fonts, self._content, self._cut, room)
            breaks = _break_lines(words, room, force=True) or []
        drop = max(leading, words.least_leading) * size
        return Block(words, breaks, width, size, drop, (len(breaks) - 1) * drop, split)


class Block(NamedTuple):
    """A wrapped paragraph. `breaks` are the first word of each line, then the number of words.

    `split` says that a word had to be broken.
    """

    words: PlainWords | RichWords
    breaks: list[int]
    width: float
    size: float
    leading: float
    height: float
    split: bool

    def at(self, x: float, y: float, colour: str = BLACK, align: Align = "start") -> PlacedText:
        """The text, with the block's top left corner at (x, y). Centred lines are evened out."""
        words, breaks = self.words, self.breaks
        share = float(words.right_to_left) if align == "start" else _SHARES[align]
        if len(breaks) > 2:
            breaks = self._balanced() if align == "centre" else self._without_lone_word()
        lines = [words.line(first, last) for first, last in pairwise(breaks)]
        if self.size >= KERNED_FROM:
            lines = list(map(kerned, lines))
        room = self.width / self.size
        for index, line in enumerate(lines):
            if line.width > room + 1e-6:
                lines[index] = SetLine(line.runs, room, room / line.width)
        x, baseline = x + share * self.width, y + (self.leading / 2 + 0.3 * self.size)
        return PlacedText(x, baseline, lines, self.size, colour, share, self.leading)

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
            breaks = _break_lines(self.words, room, force=False)
            if breaks and len(breaks) == len(best):
                best, wide = breaks, room
            else:
                narrow = room
        return best


def _widest(words: PlainWords | RichWords) -> float:
    return max(end - start for start, end in zip(words.starts, words.ends[1:], strict=False))


def _break_lines(words: PlainWords | RichWords, room: float, force: bool) -> list[int] | None:
    """The first word of each line, then the number of words. None if a word is too wide."""
    starts, ends = words.starts, words.ends
    first = 0
    breaks = [0]
    for stop in words.stops:
        while first < stop:
            last = bisect_right(ends, starts[first] + room, first + 1, stop + 1) - 1
            if last == first:
                if not force:
                    return None
                last += 1
            breaks.append(first := last)
    return breaks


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
