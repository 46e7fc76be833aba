"""Telling which character separates a text file's columns."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from cardsmith.ingest.names import meaning_of
from cardsmith.ingest.readers.records import SplitLine, Splitter

NAMES = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars", ":": "colons", " ": "spaces"}
# How much a mark's presence counts: prose has commas, but never tabs.
_WEIGHTS = {",": 1.0, ";": 1.02, "|": 1.01, "\t": 1.5}
_RARE = "#*`^@§¦"
_QUOTED = r'(?<![^\n,;\t])"(?:[^"]++|"")*+"(?![^\n,;\t])'  # a cell, which may have several lines
# The comma of 'b) 3,5 kg' parts no cells.
_DECIMAL = re.compile(r"(?:[?.)] (?:\w+: )?|^(?:[-=~^A-H]:? ?)?)[-−]?\d+,\d+(?=[^,]*$)")
_SAMPLE = 1 << 17


def find_separator(text: str) -> str:
    """The mark that makes the most table-like rows, or nothing for a single column."""
    sample = text.lstrip()[:_SAMPLE]
    scores = {mark: w * _score(sample, mark) for mark, w in _WEIGHTS.items() if mark in sample}
    closing = re.findall(r"\?([:/~$%&_\\])[^\n]+\1", sample[:2000])  # straight after a question
    for mark in (*_RARE, *closing[2:3]):  # these count only where every line has as many
        counts = Counter(line.count(mark) for line in sample.split("\n", 100)[:100] if line)
        ((usual, lines),) = counts.most_common(1) or [(0, 0)]
        regular = 0 < usual < 12 and lines > max(2, 0.9 * counts.total())
        if regular and not (sample.startswith(mark) or _is_markup(sample[:2000], mark, usual)):
            scores[mark] = 0.9 * _score(sample, mark)
    best = max(scores, key=scores.__getitem__, default="")
    return best if best and scores[best] > 0 else ""


def _is_markup(text: str, mark: str, a_line: int) -> bool:
    """Whether the mark mostly stands as in 'a) Oak *b) Ash' or '- **Oak**: a tree'."""
    sign = re.escape(mark)
    around = rf"(?<![\w{sign}?])({sign}++)[^\s{sign}][^\n{sign}]*+(?<! )\1(?![\w{sign}])"
    found = re.findall(rf"[^?] {sign}\S" if a_line == 1 else around, text)
    return 2 * a_line * len(found) > text.count(mark)


def is_parted(line: str, mark: str) -> bool:
    """Whether the mark stands in a line as it does between cells, and not as in prose."""
    prose = r"(?:(?<=\?.)|(?! |(?<=\d,)\d{3}\b))" if mark in ",;" else ""
    return bool(mark and re.search(re.escape(mark) + prose, line))


def is_table(text: str) -> bool:
    """Whether a text is rows of cells, rather than lines of prose with a comma here and there."""
    flat = re.sub(_QUOTED, lambda cell: cell[0].replace("\n", " "), text[:_SAMPLE])
    mark, lines = find_separator(text), [x for x in flat.split("\n") if x.strip()][:300]
    parted = sum(
        is_parted(_DECIMAL.sub("", line.strip()), mark) or line[0] == line[-1] == '"'
        for line in lines
    )
    titles = (name for x in lines[:20] if mark and mark in x for name in x.split(mark, 50))
    headed = any(meaning_of("headers", x) == "question" for x in titles if x[-1:] != ".")
    return parted * 2 > len(lines) or headed


def splitter_for(text: str, separator: str) -> Splitter:
    """A splitter that knows what this file's rows usually look like."""
    rows = [
        record.fields
        for record in sampled(text, separator)
        if len(record.fields) > 1 and not any("\n" in field for field in record.fields)
    ]
    widths = sorted(map(len, rows))
    spaced = sum(row[1].startswith(" ") for row in rows) > len(rows) / 2
    return Splitter(separator, widths[len(widths) // 4] if widths else 0, spaced)


def sampled(text: str, mark: str) -> Sequence[SplitLine]:
    return _first_records(text.lstrip()[:_SAMPLE], mark)


@lru_cache(maxsize=8)  # several steps look at the same file's start
def _first_records(sample: str, mark: str) -> Sequence[SplitLine]:
    records = Splitter(mark).records(sample)
    return list(islice((r for r in records if any(map(str.strip, r.fields))), 300))


@lru_cache(maxsize=8)
def _score(sample: str, mark: str) -> float:
    records = _first_records(sample, mark)
    split = [record for record in records if len(record.fields) > 1]
    if not split:
        return 0
    usual = Counter(len(record.fields) for record in split).most_common(1)[0][0]
    score = sum(_row_score(record, usual) for record in split)
    header = split[0].fields
    if len(header) == usual and all(len(name.split()) < 4 for name in header):
        score *= 1.3 if split[0] is records[0] else 1.05
    return score


def _row_score(record: SplitLine, usual: int) -> float:
    fields = record.fields
    score = 1.0 if len(fields) == usual else 0.6
    if all(field.startswith(" ") for field in fields[1:]):
        score /= 2  # as in prose
    if sum(1 for field in fields if field.strip()) < 2:
        score /= 4
    if any(field.rstrip().endswith("?") for field in fields[:-1]):
        score += 0.7
    stray = record.mended or any(field.count('"') % 2 for field in fields)
    return score / 3 if stray else score
