"""The words of any text, measured. Lengths are ems."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, groupby, pairwise

from cardsmith.media.maths import formula_of
from cardsmith.model.content import Content, Maths, Text, letters_of
from cardsmith.model.direction import reads_right_to_left
from cardsmith.model.errors import CardsmithError
from cardsmith.press.memo import Memo
from cardsmith.press.type.breaks import clusters, word_starts
from cardsmith.press.type.direction import embedding_levels, visual_order
from cardsmith.press.type.font import Font
from cardsmith.press.type.fonts import INVISIBLE, Cut, Fonts
from cardsmith.press.type.hyphens import (
    LONGEST_WORD,
    SOFT_HYPHEN,
    Point,
    code_joints,
    is_code,
    own_hyphens,
)
from cardsmith.press.type.runs import Glyph, GlyphRun, SetLine, maths_run, set_run, styled, widened
from cardsmith.press.type.words import SAID_ALREADY, Division

_BLANKS = dict.fromkeys((*range(0x20), *range(0x7F, 0xA0), 0x1680), " ")
_BLANKS |= dict.fromkeys((0x0A, 0x2028, 0x2029), "\n")
# Hebrew vowel points, Arabic, the scripts of India and South-East Asia, and CJK need more leading.
_TALL = (("\u0591", "\u05c7"), ("\u0600", "\u109f"), ("\u1780", "\u17ff"), ("\u2e80", "\ud7ff"))

_PIECE = "\ufffc"  # stands in the text for a piece of a formula
_PARTS = f"{_PIECE}|[^ \n{_PIECE}]+"  # slow to compile, so left until it is needed
_SHORTEST_MATHS = 3  # no less of a formula is left on a line, if the whole would fit one

_CharStyle = tuple[Font, int, str, bool, str]
"""A character's font, direction level and writing system, then its underline and script."""


class RichWords:
    """Any text: emphasis, formulas, line breaks, stand-in fonts, shaping and both directions.

    With `room`, a word is split anywhere if it is wider than that, however it is divided.
    """

    def __init__(self, fonts: Fonts, content: Content, cut: Cut, room: float | None = None) -> None:
        self._rules = fonts.hyphenation
        self._maths: dict[int, GlyphRun] = {}
        self._soft: set[int] = set()
        runs = self._as_text(fonts, cut, content)
        self._text = text = letters_of(runs).translate(_BLANKS).rstrip()
        self.has_maths = bool(self._maths)
        self.divisible = bool(self._rules or self._soft or self._maths)
        self.right_to_left = reads_right_to_left(text)
        self.least_leading = 1.42 if any(a <= c <= b for c in set(text) for a, b in _TALL) else 0.0
        self._char_styles = self._choose_styles(fonts, cut, runs)
        for at in self._maths:  # each is a run of its own, and runs from left to right
            level = self._char_styles[at][1]
            self._char_styles[at] = (self._maths[at].font, level + level % 2, str(at), False, "")
        self._set: Memo[tuple[Font, str, bool], GlyphRun] = Memo(lambda key: set_run(*key))
        self._divisions: Memo[tuple[int, int], list[Division]] = Memo(
            lambda key: self._divide(*key)
        )
        self._hyphens: set[int] = set()
        self._whole = offsets = [*word_starts(text, bool(self._rules)), len(text)]
        if room is not None:
            offsets = [at for a, b in pairwise(offsets) for at in self._split(a, b, room)]
            offsets.append(len(text))
        self._offsets = offsets
        self.starts, self.ends, self.stops = [0.0], [0.0], []
        for number, (start, end) in enumerate(pairwise(offsets), 1):
            inked = self._inked_end(start, end)
            width = self._width(start, inked)
            hyphen = self._hyphen(end, " ")[1].width if end in self._hyphens else 0
            self.ends.append(self.starts[-1] + width + hyphen)
            self.starts.append(self.starts[-1] + width + self._width(inked, end) + self._gap(end))
            if text[end - 1] == "\n" or end in self._hyphens or end == len(text):
                self.stops.append(number)

    def line(self, first: int, last: int) -> SetLine:
        return self.cut_line(first, last, None, None)

    def divisions(self, index: int) -> list[Division]:
        start, end = self._offsets[index : index + 2]
        return self._divisions[start, end]

    def cut_line(
        self, first: int, last: int, start: Division | None, end: Division | None
    ) -> SetLine:
        """A line that starts inside its first word, or ends inside the word after its last."""
        begin = self._offsets[first] + (start.at if start else 0)
        stop = self._offsets[last] + (end.at if end else 0)
        inked = self._inked_end(begin, stop)
        # A divided word is read back whole from its first part, and the rest read as a space.
        rest, head, word = begin, inked, ""
        if span := self._divided_word(begin, start):
            rest = min(inked, span[1])
        if span := self._divided_word(stop, end):
            head, word = max(span[0], rest), self._text[span[0] : span[1]]
            word = word if span[0] >= begin else SAID_ALREADY
        runs = [*self._saying(begin, rest, SAID_ALREADY), *self._runs(rest, head, inked)]
        runs += self._saying(head, inked, word)
        if end.hyphen if end else stop in self._hyphens:
            # A hyphen that no rule allows is not shown to a program that reads only glyphs.
            level, hyphen = self._hyphen(stop, "-" if end else " ")
            runs.append((level, hyphen._replace(says=SAID_ALREADY) if word else hyphen))
        ordered = visual_order(runs)
        return SetLine(tuple(ordered), sum(run.width for run in ordered))

    def _as_text(self, fonts: Fonts, cut: Cut, content: Content) -> tuple[Text, ...]:
        """Notes the soft hyphens and takes them out. A formula leaves a character for each piece.

        One that cannot be read stays as it was typed.
        """
        runs, at = [], 0
        for run in content:
            text = run if isinstance(run, Text) else Text(run.text)
            if isinstance(run, Maths):
                with suppress(CardsmithError):
                    pieces = formula_of(run.tex).pieces
                    text = Text(_PIECE * len(pieces))
                    for place, piece in enumerate(pieces, at):
                        self._maths[place] = maths_run(fonts.main[cut], piece, cut[0])
            if SOFT_HYPHEN in text.text:
                parts = text.text.split(SOFT_HYPHEN)
                self._soft.update(at + length for length in accumulate(map(len, parts[:-1])))
                text = text._replace(text="".join(parts))
            runs.append(text)
            at += len(text.text)
        return tuple(runs)

    def _choose_styles(self, fonts: Fonts, cut: Cut, runs: tuple[Text, ...]) -> list[_CharStyle]:
        text = self._text
        styles: list[tuple[Cut, bool, str]] = []
        chosen: list[_CharStyle] = []
        for run in runs:
            # Italic within italic is upright; bold within bold is shown by italic.
            marked = (cut[0] or run.bold, cut[1] != (run.italic or (run.bold and cut[0])))
            styles += [(marked, run.underline, run.script)] * len(run.text)
            if len(styles) - 1 in self._maths or fonts.main[marked].sets_plainly(run.text):
                chosen += [(fonts.main[marked], 0, "", run.underline, run.script)] * len(run.text)
        if len(chosen) == len(styles):  # nothing but emphasis, so no letter needs a closer look
            return chosen
        chosen, levels = [], embedding_levels(text, self.right_to_left)
        writing = ""
        for start, end in clusters(text):
            cluster, (here, underline, script) = text[start:end], styles[start]
            if cluster[0].isalpha():
                writing = "" if cluster < "\u0590" else unicodedata.name(cluster[0], "")[:4]
            whole = fonts.main[here] if start in self._maths else fonts.font_for(cluster, here)
            font = fonts.main[here]
            for char in cluster:
                if whole or not re.match(INVISIBLE, char):
                    font = whole or fonts.font_for(char, here) or font
                chosen.append((font, levels[start], writing, underline, script))
        return chosen

    def _runs(self, start: int, end: int, line_end: int = 0) -> Iterator[tuple[int, GlyphRun]]:
        for (font, level, _, underline, script), members in groupby(self._char_styles[start:end]):
            stop = start + len(list(members))
            if run := self._maths.get(start):
                run = widened(run, self._gap(stop) if stop < max(end, line_end) else 0)
            else:
                run = self._set[font, self._text[start:stop].replace("\n", ""), level % 2 == 1]
            yield level, styled(run, underline, script) if underline or script else run
            start = stop

    def _saying(self, start: int, end: int, words: str) -> Iterator[tuple[int, GlyphRun]]:
        for level, run in self._runs(start, end):
            yield level, run._replace(says=words)
            words = SAID_ALREADY

    def _width(self, start: int, end: int) -> float:
        return sum([run.width for _, run in self._runs(start, end)]) if start < end else 0

    def _gap(self, offset: int) -> float:
        """The space between two pieces of a formula, which goes if the line ends there."""
        run = self._maths.get(offset - 1)
        return run.maths.piece.space * run.maths.scale if run and run.maths else 0

    def _inked_end(self, start: int, end: int) -> int:
        return start + len(self._text[start:end].rstrip(" \n"))

    def _hyphen(self, offset: int, reads: str) -> tuple[int, GlyphRun]:
        font, level, _, underline, script = self._char_styles[offset - 1]
        hyphen = Glyph(font.glyphs["-"], reads, font.advances["-"])
        return level, styled(GlyphRun(font, reads, hyphen.advance, (hyphen,)), underline, script)

    def _divided_word(self, offset: int, division: Division | None) -> tuple[int, int] | None:
        """The start and end of the word that a break here divides, to be read back whole."""
        if (division is None and offset not in self._hyphens) or offset - 1 in self._maths:
            return None
        edges = [at for at in self._offsets if at not in self._hyphens]
        index = bisect_right(edges, offset)
        parts = (
            part.span()
            for part in re.compile(_PARTS).finditer(self._text, *edges[index - 1 : index + 1])
        )
        start, end = next(span for span in parts if span[1] > offset)
        backwards = self._char_styles[offset][1] % 2
        return None if backwards or end - start > LONGEST_WORD else (start, end)

    def _divide(self, start: int, end: int) -> list[Division]:
        end = self._inked_end(start, end)
        whole, divisions = self._width(start, end), []
        for at, cost, hyphen in self._points(start):
            if start < at < end and (not hyphen or self._char_styles[at - 1][0].has("-")):
                kept, rest = self._width(start, at), self._width(at, end)
                freely = at - 1 not in self._maths or min(kept, rest) > _SHORTEST_MATHS
                kept += self._hyphen(at, "-")[1].width if hyphen else 0
                divisions.append(Division(at - start, cost, hyphen, kept, whole - rest, freely))
        return divisions

    def _points(self, offset: int) -> list[Point]:
        """Those of the word around this place, by their places in the text."""
        index = bisect_right(self._whole, offset)
        points = []
        for part in re.compile(_PARTS).finditer(self._text, *self._whole[index - 1 : index + 1]):
            start, end = part.span()
            if (run := self._maths.get(start)) and run.maths:
                if end in self._maths:
                    points.append(Point(end, 1.5 + 2 * run.maths.piece.cost, hyphen=False))
                continue
            found = [Point(at - start, 1) for at in self._soft if start < at < end]
            if self._rules:
                found += own_hyphens(part[0]) if found else self._rules.points[part[0]]
            points += [point._replace(at=start + point.at) for point in sorted(found)]
        return points

    def _split(self, start: int, end: int, room: float) -> Iterator[int]:
        """The starts of a word's parts: after its own punctuation if possible, else anywhere."""
        yield start
        end = self._inked_end(start, end)
        if (width := self._width(start, end)) <= room:
            return
        divisions = self._divisions[start, end]
        begun, kept = [0, *(d.skipped for d in divisions)], [*(d.kept for d in divisions), width]
        if all(right - left <= room for left, right in zip(begun, kept, strict=True)):
            return
        text = self._text
        edges = [start + stop for _, stop in clusters(text[start:end])]
        natural = [at for at in edges[:-1] if text[at - 1] in f" -/–—_{_PIECE}" and text[at] != " "]
        if self._rules:
            natural = sorted({*natural, *(start + at for at in code_joints(text[start:end]))})
        hyphens = not (self._rules and is_code(text[start:end]))
        for first, last in pairwise([start, *natural, end]):
            if first != start:
                yield first
            if self._width(first, last) > room:
                yield from self._chop(first, last, room, hyphens)

    def _chop(self, start: int, end: int, room: float, hyphens: bool) -> Iterator[int]:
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
            in_word = hyphens and pair.isalpha() and max(pair) < "\u0590"
            if in_word and self._char_styles[at - 1][0].has("-"):
                self._hyphens.add(at)
            yield at
            first = last
