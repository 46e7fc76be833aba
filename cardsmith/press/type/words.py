"""A text as measured words, ready to be broken into lines. Lengths are ems.

Words `first` up to `last` make a line `ends[last] - starts[first]` wide. `stops` lists, in order,
the words that must start a line, and then the number of words.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise

from cardsmith.model.content import Content, as_typed, letters_of
from cardsmith.press.memo import Memo
from cardsmith.press.type.breaks import clusters, word_starts
from cardsmith.press.type.direction import embedding_levels, reads_right_to_left, visual_order
from cardsmith.press.type.font import Font
from cardsmith.press.type.fonts import INVISIBLE, Cut, Fonts
from cardsmith.press.type.runs import Glyph, GlyphRun, SetLine, set_run, styled

_BLANKS = dict.fromkeys((*range(0x20), *range(0x7F, 0xA0), 0x1680), " ")
_BLANKS |= dict.fromkeys((0x0A, 0x2028, 0x2029), "\n")
# Hebrew vowel points, Arabic, the scripts of India and South-East Asia, and CJK need more leading.
_TALL = (("\u0591", "\u05c7"), ("\u0600", "\u109f"), ("\u1780", "\u17ff"), ("\u2e80", "\ud7ff"))

_CharStyle = tuple[Font, int, str, bool, str]
"""A character's font, direction level and writing system, then its underline and script."""


class PlainWords:
    """The quick and usual case: one font, no shaping, and a break at any space."""

    __slots__ = ("_font", "_words", "ends", "starts", "stops")
    right_to_left = False
    least_leading = 0.0

    def __init__(self, font: Font, text: str) -> None:
        self._font = font
        self._words = words = text.split(" ")
        self.starts = list(accumulate(map(font.word_widths.__getitem__, words), initial=0.0))
        space = font.space
        self.ends = [start - space for start in self.starts]
        self.stops = [len(words)]

    def line(self, first: int, last: int) -> SetLine:
        width = self.ends[last] - self.starts[first]
        return SetLine((GlyphRun(self._font, " ".join(self._words[first:last]), width),), width)


class RichWords:
    """Any text: emphasis, line breaks, stand-in fonts, shaped scripts and both directions.

    With `room`, a word that is wider than that is split.
    """

    def __init__(self, fonts: Fonts, content: Content, cut: Cut, room: float | None = None) -> None:
        self._text = text = letters_of(content).translate(_BLANKS).rstrip()
        self.right_to_left = reads_right_to_left(text)
        self.least_leading = 1.42 if any(a <= c <= b for c in set(text) for a, b in _TALL) else 0.0
        self._char_styles = self._choose_styles(fonts, cut, content)
        self._set: Memo[tuple[Font, str, bool], GlyphRun] = Memo(lambda key: set_run(*key))
        self._hyphens: set[int] = set()
        offsets = [*word_starts(text), len(text)]
        if room is not None:
            offsets[:-1] = [at for a, b in pairwise(offsets) for at in self._split(a, b, room)]
        self._offsets = offsets
        self.starts, self.ends, self.stops = [0.0], [0.0], []
        for number, (start, end) in enumerate(pairwise(offsets), 1):
            inked = self._inked_end(start, end)
            width = self._width(start, inked)
            self.ends.append(self.starts[-1] + width + sum(r.width for _, r in self._hyphen(end)))
            self.starts.append(self.starts[-1] + width + self._width(inked, end))
            if text[end - 1] == "\n" or end in self._hyphens or end == len(text):
                self.stops.append(number)

    def line(self, first: int, last: int) -> SetLine:
        start, end = self._offsets[first], self._offsets[last]
        runs = visual_order([*self._runs(start, self._inked_end(start, end)), *self._hyphen(end)])
        return SetLine(tuple(runs), sum(run.width for run in runs))

    def _choose_styles(self, fonts: Fonts, cut: Cut, content: Content) -> list[_CharStyle]:
        text = self._text
        styles: list[tuple[Cut, bool, str]] = []
        chosen: list[_CharStyle] = []
        for run in as_typed(content):
            # Italic within italic is upright; bold within bold is shown by italic.
            marked = (cut[0] or run.bold, cut[1] != (run.italic or (run.bold and cut[0])))
            styles += [(marked, run.underline, run.script)] * len(run.text)
            if fonts.main[marked].sets_plainly(run.text):
                chosen += [(fonts.main[marked], 0, "", run.underline, run.script)] * len(run.text)
        if len(chosen) == len(styles):  # nothing but emphasis, so no letter needs a closer look
            return chosen
        chosen, levels = [], embedding_levels(text, self.right_to_left)
        writing = ""
        for start, end in clusters(text):
            cluster, (here, underline, script) = text[start:end], styles[start]
            if cluster[0].isalpha():
                writing = "" if cluster < "\u0590" else unicodedata.name(cluster[0], "")[:4]
            whole = fonts.font_for(cluster, here)
            font = fonts.main[here]
            for char in cluster:
                if whole or not re.match(INVISIBLE, char):
                    font = whole or fonts.font_for(char, here) or font
                chosen.append((font, levels[start], writing, underline, script))
        return chosen

    def _runs(self, start: int, end: int) -> Iterator[tuple[int, GlyphRun]]:
        for (font, level, _, underline, script), members in groupby(self._char_styles[start:end]):
            stop = start + len(list(members))
            run = self._set[font, self._text[start:stop].replace("\n", ""), level % 2 == 1]
            yield level, styled(run, underline, script) if underline or script else run
            start = stop

    def _width(self, start: int, end: int) -> float:
        return sum([run.width for _, run in self._runs(start, end)]) if start < end else 0

    def _inked_end(self, start: int, end: int) -> int:
        return start + len(self._text[start:end].rstrip(" \n"))

    def _hyphen(self, offset: int) -> list[tuple[int, GlyphRun]]:
        if offset not in self._hyphens:
            return []
        font, level, _, underline, script = self._char_styles[offset - 1]
        # It is not the editor's own, so it is read back from the PDF as a space.
        hyphen = Glyph(font.glyphs["-"], " ", font.advances["-"])
        return [(level, styled(GlyphRun(font, " ", hyphen.advance, (hyphen,)), underline, script))]

    def _split(self, start: int, end: int, room: float) -> Iterator[int]:
        """The starts of a word's parts: after its own punctuation if possible, else anywhere."""
        yield start
        end = self._inked_end(start, end)
        if self._width(start, end) <= room:
            return
        text = self._text
        edges = [start + stop for _, stop in clusters(text[start:end])]
        natural = [at for at in edges[:-1] if text[at - 1] in " -/–—_" and text[at] != " "]
        for first, last in pairwise([start, *natural, end]):
            if first != start:
                yield first
            if self._width(first, last) > room:
                yield from self._chop(first, last, room)

    def _chop(self, start: int, end: int, room: float) -> Iterator[int]:
        text = self._text
        edges = [start, *(start + stop for _, stop in clusters(text[start:end]))]
        totals = list(accumulate((self._width(a, b) for a, b in pairwise(edges)), initial=0.0))
        room -= 0.45  # for a hyphen
        first = 0
        while True:
            last = first + 1
            while last + 1 < len(edges) and totals[last + 1] - totals[first] <= room:
                last += 1
            while last > first + 1 and self._width(edges[first], edges[last]) > room:
                last -= 1
            if last + 1 == len(edges):
                return
            if last - first > 6:
                last = min(last, len(edges) - 4)  # carry at least three letters over
            at = edges[last]
            pair = text[at - 1 : at + 1]
            if pair.isalpha() and max(pair) < "\u0590" and self._char_styles[at - 1][0].has("-"):
                self._hyphens.add(at)
            yield at
            first = last
