"""Choices that were shuffled with their letters, or stand in two columns."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardsmith.ingest.layouts.lines_counts import ITEM
from cardsmith.ingest.layouts.lines_labels import heads_answers
from cardsmith.ingest.layouts.typed_line import TypedLine, asking


def in_letter_order(lines: Sequence[TypedLine]) -> Iterator[TypedLine]:
    """Under a title such as 'Answers', letters are keys, or put some things in order."""
    answering = False
    for lettered, group in groupby(lines, lambda line: bool(_letter(line))):
        run = [*group]
        for line in () if lettered else run:
            titled = heads_answers(line) and not line.text.partition(":")[2]
            answering = (titled or answering) and not (asking(line.text) or ITEM.match(line.text))
        marks = "".join(map(_letter, run[:9]))
        size = next((n for n, mark in enumerate(marks) if mark in marks[:n]), len(marks))
        whole = "".join(sorted(marks[:size])) in ("abcdefgh"[:size], "ABCDEFGH"[:size])
        if whole and size > 2 and (run[0].row == run[1].row or not (answering or run[size + 1 :])):
            moved = zip(sorted(run[:size], key=_letter), run, strict=False)
            run[:size] = [line._replace(gap=there.gap) for line, there in moved]
        yield from run


def _letter(line: TypedLine) -> str:
    item = None if line.kind else ITEM.match(line.text)
    return item[3] if item and item[3].isalpha() and item[4].strip() else ""
