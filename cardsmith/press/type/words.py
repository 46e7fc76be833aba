"""A text as measured words, ready to be broken into lines. Lengths are ems.

Words `first` up to `last` make a line `ends[last] - starts[first]` wide. `stops` lists, in order,
the words that must start a line, and then the number of words. A line may also start or end
at a `Division` inside a word.
"""

from itertools import accumulate, repeat
from operator import sub
from typing import NamedTuple

from cardsmith.model.quick import made
from cardsmith.press.type.font import Font
from cardsmith.press.type.hyphens import Hyphenation
from cardsmith.press.type.runs import PLAIN_RUN, GlyphRun, SetLine, set_run

SAID_ALREADY = " "  # an empty text would make PDFium read the glyphs


class Division(NamedTuple):
    """A `Point` in a word, measured from the word's start.

    `kept` is the width that stays on the line, and `skipped` what the next line is spared.
    Unless it may be used `freely`, it is only for a word that is wider than a line.
    """

    at: int
    cost: float
    hyphen: bool
    kept: float
    skipped: float
    freely: bool = True


class PlainWords:
    """The quick and usual case: one font, no shaping, and a break at any space."""

    __slots__ = ("_font", "_rules", "_words", "divisible", "ends", "starts", "stops")
    right_to_left = has_maths = False
    least_leading = 0.0

    def __init__(self, font: Font, text: str, rules: Hyphenation | None = None) -> None:
        self._font, self._rules, self.divisible = font, rules, rules is not None
        self._words = words = text.split(" ")
        self.starts = list(accumulate(map(font.word_widths.__getitem__, words), initial=0.0))
        self.ends = list(map(sub, self.starts, repeat(font.space)))
        self.stops = [len(words)]

    def line(self, first: int, last: int) -> SetLine:
        width, text = self.ends[last] - self.starts[first], " ".join(self._words[first:last])
        run = made(GlyphRun, (self._font, text, width, *PLAIN_RUN))
        return made(SetLine, ((run,), width, 1, 0, 0))

    def divisions(self, index: int) -> list[Division]:
        word, font, divisions = self._words[index], self._font, []
        for at, cost, hyphen in self._rules.points[word] if self._rules and font.has("-") else ():
            width = sum(map(font.advances.__getitem__, word[:at]))
            divisions.append(Division(at, cost, hyphen, width + hyphen * font.advances["-"], width))
        return divisions

    def cut_line(
        self, first: int, last: int, start: Division | None, end: Division | None
    ) -> SetLine:
        """A line that starts inside its first word, or ends inside the word after its last."""
        words, parts = self._words, []
        if start and first < last:
            parts.append((words[first][start.at :], SAID_ALREADY))
        whole = words[first + bool(start) : last]
        parts.append((" ".join([""] * len(parts) + whole + [""] * bool(end)), ""))
        if end:
            begun = start.at if start and first == last else 0
            head = words[last][begun : end.at] + "-" * end.hyphen
            parts.append((head, SAID_ALREADY if begun else words[last]))
        runs = [
            set_run(self._font, text, False)._replace(says=says) for text, says in parts if text
        ]
        return SetLine(tuple(runs), sum(run.width for run in runs))
