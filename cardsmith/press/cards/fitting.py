"""Stepping type down until a face's texts fit, and saying what to cut when they cannot."""

import heapq
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding, finding_about
from cardsmith.press.cards.texts import FLOOR, CardText, SetText
from cardsmith.words.catalogue import sentence

LARGEST_SPLIT = 12  # points; a broken word in large type looks like a mistake


class Room(NamedTuple):
    """The space for a face's texts, one under another, and the sizes to try in it.

    Each text needs `gap` points, and `gap_ems` more at the size of the type, around it.
    Of that, `heading` is for a line above it. Nothing is set smaller than `floor`.
    """

    width: float
    height: float
    sizes: Sequence[float]
    leading: float
    gap: float = 0
    gap_ems: float = 0
    heading: float = 0
    floor: float = FLOOR

    def left_for(self, texts: int, size: float) -> float:
        return self.height - texts * max(self.heading, self.gap + self.gap_ems * size)


def fit_texts(texts: Sequence[CardText], room: Room) -> list[SetText] | None:
    """All at one size: the largest that fits, with words whole if any above the floor allows."""
    width, leading = room.width, room.leading
    least_lines = sum([text.main.length for text in texts]) / width
    with_split = None
    for size in room.sizes:
        if size == room.floor and with_split:
            break
        height = room.left_for(len(texts), size)
        if least_lines * size * size * 1.1 > height:
            continue
        set_texts = [text.set(width, size, leading, room.floor) for text in texts]
        if sum([set_text.height for set_text in set_texts]) <= height:
            if not any([set_text.split for set_text in set_texts]):  # noqa: C419 - a list is faster
                return set_texts
            if with_split is None or with_split[0].passages[0].block.size > LARGEST_SPLIT:
                with_split = set_texts
    return with_split


class _FieldLines(NamedTuple):
    question: Question
    field: str
    lines: int
    leading: float


def what_to_cut(texts: Sequence[CardText], room: Room, card: int | None) -> list[Finding]:
    """Takes a line at a time from whichever text has most, until the rest would fit."""
    floor = room.floor
    set_texts = [text.set(room.width, floor, room.leading, floor) for text in texts]
    excess = sum(set_text.height for set_text in set_texts) - room.left_for(len(texts), floor)
    parts = [part for pair in zip(texts, set_texts, strict=True) for part in _parts(*pair)]
    longest = [(-part.lines, index) for index, part in enumerate(parts)]
    heapq.heapify(longest)
    cuts = [0] * len(parts)
    while excess > 0 or not any(cuts):
        lines, index = longest[0]
        heapq.heapreplace(longest, (lines + 1, index))
        cuts[index] += 1
        excess -= parts[index].leading
    shared = len(texts) > 1
    cut_parts = [(part, cut) for part, cut in zip(parts, cuts, strict=True) if cut]
    return [_unfit(part, cut, card, shared, floor) for part, cut in cut_parts]


def _parts(text: CardText, set_text: SetText) -> Iterator[_FieldLines]:
    for field in dict.fromkeys(passage.field for passage in set_text.passages if passage.field):
        passages = [passage for passage in set_text.passages if passage.field == field]
        height = max(passage.y + passage.block.height for passage in passages) - passages[0].y
        leading = passages[0].block.leading
        yield _FieldLines(text.question, field, max(1, round(height / leading)), leading)


def _unfit(part: _FieldLines, lines: int, card: int | None, shared: bool, floor: float) -> Finding:
    question, field = part.question, part.field
    text = " ".join(question.choices) if field == "choices" else getattr(question, field)
    cut = min(len(text) - 1, 5 * math.ceil(len(text) * lines / part.lines / 5))
    cure = sentence("press.cut_characters", cut=cut, length=len(text), several=field == "choices")
    if text.count("\n") >= lines:
        cure = sentence("press.cut_lines", lines=lines)
    where = sentence("press.any_card") if card is None else sentence("press.card", number=card)
    values = {"field": field, "text": text, "several": field == "choices", "floor": floor}
    message = sentence("press.unfit", **values, where=where, shared=shared, cure=cure)
    return finding_about([question], "unfit", "error", message, field)
