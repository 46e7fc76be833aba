"""Stepping type down until a face's entries fit, and saying what to cut when they cannot."""

import heapq
import math
from collections.abc import Sequence
from typing import NamedTuple

from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding, finding_about
from cardsmith.press.cards.entries import FLOOR, Entry, Setting
from cardsmith.words.phrases import counted, quoted

LARGEST_SPLIT = 12  # points; a broken word in large type looks like a mistake


class Room(NamedTuple):
    """The space for a face's entries, one under another, and the sizes to try in it.

    Each entry needs `gap` points, and `gap_ems` more at the size of the type, around it.
    """

    width: float
    height: float
    sizes: Sequence[float]
    leading: float
    gap: float = 0
    gap_ems: float = 0

    def left_for(self, entries: int, size: float) -> float:
        return self.height - entries * (self.gap + self.gap_ems * size)


def fit_entries(entries: Sequence[Entry], room: Room) -> list[Setting] | None:
    """All at one size: the largest that fits, with words whole if any above the floor allows."""
    width, leading = room.width, room.leading
    least_lines = sum([entry.main.length for entry in entries]) / width
    with_split = None
    for size in room.sizes:
        if size == FLOOR and with_split:
            break
        height = room.left_for(len(entries), size)
        if least_lines * size * size * 1.1 > height:
            continue
        settings = [entry.set(width, size, leading) for entry in entries]
        if sum([setting.height for setting in settings]) <= height:
            if not any([setting.split for setting in settings]):  # noqa: C419 - a list is faster
                return settings
            if with_split is None or with_split[0].pieces[0].block.size > LARGEST_SPLIT:
                with_split = settings
    return with_split


class _Part(NamedTuple):
    question: Question
    field: str
    lines: int
    leading: float


def what_to_cut(entries: Sequence[Entry], room: Room, where: str) -> list[Finding]:
    """Takes a line at a time from whichever text has most, until the rest would fit."""
    settings = [entry.set(room.width, FLOOR, room.leading) for entry in entries]
    excess = sum(setting.height for setting in settings) - room.left_for(len(entries), FLOOR)
    parts = [part for pair in zip(entries, settings, strict=True) for part in _parts(*pair)]
    longest = [(-part.lines, index) for index, part in enumerate(parts)]
    heapq.heapify(longest)
    cuts = [0] * len(parts)
    while excess > 0 or not any(cuts):
        lines, index = longest[0]
        heapq.heapreplace(longest, (lines + 1, index))
        cuts[index] += 1
        excess -= parts[index].leading
    shared = len(entries) > 1
    return [_unfit(part, cut, where, shared) for part, cut in zip(parts, cuts, strict=True) if cut]


def _parts(entry: Entry, setting: Setting) -> list[_Part]:
    parts = []
    for field in dict.fromkeys(piece.field for piece in setting.pieces if piece.field):
        pieces = [piece for piece in setting.pieces if piece.field == field]
        height = max(piece.y + piece.block.height for piece in pieces) - pieces[0].y
        leading = pieces[0].block.leading
        parts.append(_Part(entry.question, field, max(1, round(height / leading)), leading))
    return parts


def _unfit(part: _Part, lines: int, where: str, shared: bool) -> Finding:
    question, field = part.question, part.field
    text = " ".join(question.choices) if field == "choices" else getattr(question, field)
    cut = min(len(text) - 1, 5 * math.ceil(len(text) * lines / part.lines / 5))
    subject = f"The {field} {quoted(text, 40)} {'do' if field == 'choices' else 'does'}"
    whose = "their" if field == "choices" else "its"
    cure = f"Cut about {cut:,} of {whose} {counted(len(text), 'character')}"
    if text.count("\n") >= lines:
        cure = f"Take out {counted(lines, 'line')}"
    beside = " with the others there" if shared else ""
    message = (
        f"{subject} not fit {where}{beside}, even at {FLOOR} pt. {cure}, or print a larger --size."
    )
    return finding_about([question], "unfit", "error", message, field)
