"""Splitting separated text into records, forgiving the quotation marks that people type.

The standard `csv` module lets one unclosed quotation mark swallow every row after it, and drops the
marks from `"Hello" means what?`. Here a field counts as quoted only if it is also properly closed.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from cardsmith.ingest.readers.limits import MAX_COLUMNS

_TOP = 8000  # characters
_INNER_OPENING = r'[^"]*?(?:^|[\s(\[\\])"[^\s"]'


class SplitLine(NamedTuple):
    """The fields of one line, and what was wrong with its quotation marks.

    `unclosed` lists the fields that open a quotation which never closes.
    `runaway` lists those whose quotation closes, but only after lines that look like rows. `mended`
    counts the fields whose quotation marks broke the rules in some other way.
    """

    fields: Sequence[str]
    unclosed: Sequence[int] = ()
    runaway: Sequence[int] = ()
    mended: int = 0


class Splitter:
    """Splits a file's lines into fields.

    `width` is the fewest fields that a row of this file usually has, or 0 if unknown.
    """

    def __init__(self, separator: str, width: int = 0, spaced: bool = False) -> None:
        self._separator, self._width = separator, width
        mark = re.escape(separator)
        pad = "" if separator == " " else " *"
        closing, plain = f'"{pad}(?={mark}|\n|\\Z)', f"[^{mark}\n]*"
        self._field = re.compile(f'({pad}")(?:((?:[^"]++|"")*+){closing})?|{plain}')
        self._closing, self._plain = re.compile(closing), re.compile(plain)
        # In prose, unlike between fields, a comma ends a word or is inside a number.
        prose = separator in ",;" and not spaced
        self._between = re.compile(mark + (r"(?! |\n|\Z|(?<=\d,)\d{3}\b)" if prose else ""))

    def records(self, text: str) -> Iterator[SplitLine]:
        """`text` has only newlines for line ends. Splitting stops past the last column."""
        top = text[:_TOP].split("\n") if f"{self._separator}'" in text[:_TOP] else ()
        at, habit = 0, sum(map(bool, map(self._in_apostrophes, top))) > 2
        while at < len(text):
            end = found if (found := text.find("\n", at)) >= 0 else len(text)
            if "'" in (line := text[at:end]) and (fields := self._in_apostrophes(line, habit)):
                record = SplitLine(fields)
            elif '"' in line:
                record, end = self._record(text, at)
            else:
                record = SplitLine(line.split(self._separator, MAX_COLUMNS))
            yield record
            at = end + 1

    def _in_apostrophes(self, line: str, habit: bool = False) -> list[str]:
        """The fields, if ' quotes them all, keeps the row to its width, or does so by `habit`."""
        mark = self._separator
        if not (line[:1] == "'" or f"{mark}'" in line) or line[0] == '"' or f'{mark}"' in line:
            return []
        field = "M(?: ?'(.{0,2000}?)'(?=M|$)|([^M]*))".replace("M", re.escape(mark))
        found = [*islice(re.finditer(field, mark + line), MAX_COLUMNS + 1)]
        every = len(found) > 1 and not any(each[2] for each in found)
        fits = 0 < self._width <= len(found) <= line.count(mark) + habit
        fields = [each[1].replace("''", "'") if each[1] else each[2] or "" for each in found]
        return fields if every or fits else []

    def _record(self, text: str, start: int) -> tuple[SplitLine, int]:
        record, end = self._fields(text, start, across_lines=True)
        broken = [n for n, field in enumerate(record.fields) if "\n" in field]
        if not (broken and self._width):
            return record, end
        lines = text[start:end].split("\n")
        if sum(map(self._is_row, lines)) < 2:
            return record, end
        suspects = [n for n in broken if self._between.search(record.fields[n])]
        if suspects and len(record.fields) < self._width:
            return self._fields(text, start, across_lines=False)
        return record._replace(runaway=suspects), end

    def _is_row(self, line: str) -> bool:
        marks = len(self._between.findall(line))
        return marks > 0 and marks + line.endswith(self._separator) + 1 >= self._width

    def _fields(self, text: str, at: int, across_lines: bool) -> tuple[SplitLine, int]:
        fields: list[str] = []
        unclosed: list[int] = []
        mended = 0
        while len(fields) <= MAX_COLUMNS and (found := self._field.match(text, at)):
            opening, quoted = found.groups()
            if not opening:
                field, at = found[0], found.end()
            elif quoted is not None and (across_lines or "\n" not in quoted):
                field, at = quoted.replace('""', '"'), found.end()
            else:
                field, at, closed = self._irregular(text, found.end(1))
                mended += 1
                unclosed += [] if closed else [len(fields)]
            fields.append(field)
            if not text.startswith(self._separator, at):
                break
            at += 1
        return SplitLine(fields, unclosed, (), mended), at

    def _plain_end(self, text: str, at: int) -> int:
        found = self._plain.match(text, at)
        return found.end() if found else at

    def _irregular(self, text: str, start: int) -> tuple[str, int, bool]:
        """The text and end of a field whose marks break the rules, and whether it closes."""
        line = text[start : start + 12_000].partition("\n")[0]
        if line.startswith('"') and (close := re.search(f'"{self._closing.pattern}', line[1:])):
            return line[: close.start() + 2], start + 1 + close.end(), True  # ""Hello, you""
        if re.match(_INNER_OPENING, line):  # "Who wrote "Emma", the novel?"
            marks = counted = 0
            for closing in self._closing.finditer(line):
                marks += line.count('"', counted, closing.start())
                counted = closing.start()
                if marks % 2 == 0:
                    return line[:counted].replace('\\"', '"'), start + closing.end(), True
        end = self._plain_end(text, start)
        field = text[start:end].rstrip()
        if field.endswith('"') and field.count('"') == 2:  # "How wide is a 7" single?"
            return field[:-1].replace('\\"', '"'), end, True
        first = line.find('"')
        if first > end - start and self._closes_a_phrase(line, first):  # "Hello, you" means what?
            end = self._plain_end(text, start + first)
            field = text[start:end]
        return f'"{field}', end, '"' in field

    def _closes_a_phrase(self, line: str, mark: int) -> bool:
        phrase = line[:mark]
        return not (self._between.search(phrase) or phrase.endswith((" ", self._separator)))
