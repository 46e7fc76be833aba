"""A line of a typed quiz, and what its words alone say of it."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from cardsmith.ingest.cells import Cell
from cardsmith.ingest.headers import PLAIN, read_header
from cardsmith.ingest.names import fold, is_name, meaning_of, words
from cardsmith.ingest.table import cut

REGULAR = 0.8  # the share of a file that makes a habit
EXTRA = "+"  # the mark of a bonus question, which stands outside the count
T = TypeVar("T", bound=Hashable)


class TypedLine(NamedTuple):
    """Some text that starts `at` a place in a cell. `gap` counts the blank lines above it.

    `kind` is a field, 'choice', 'heading', 'code', 'other' or nothing. `sign` is what was cut off
    its start, and `mark` the number or letter in that. Its parts share its place in the `order`.
    """

    row: int
    column: int
    cell: Cell
    text: str
    at: int = 0
    gap: int = 0
    indent: int = 0
    kind: str = ""
    mark: str = ""
    starred: bool = False
    sign: str = ""
    order: int = 0

    def cut(self, start: int, end: int | None = None) -> "TypedLine":
        text = self.text[start:end]
        return self._replace(text=text.strip(), at=self.at + start + len(text) - len(text.lstrip()))

    def after(self, end: int, kind: str = "", mark: str = "") -> "TypedLine":
        """The line without the sign that ends here."""
        rest = self.cut(end)
        sign = self.sign + self.text[: rest.at - self.at]
        return rest._replace(kind=kind or self.kind, mark=mark, sign=sign)

    def as_cell(self) -> Cell:
        return cut(self.cell, self.at, self.at + len(self.text))._replace(text=self.text)

    def whole(self, markup: str = "#> ") -> "TypedLine":
        """The line as plain text, with its sign."""
        sign = self.sign.lstrip(markup)
        return self._replace(
            text=sign + self.text, at=self.at - len(sign), kind="", mark="", sign=""
        )


TypedQuestion = defaultdict[str, list[TypedLine]]
"""A question's lines by kind. Those of no kind stand just under it."""


def asking(text: str) -> bool:
    """Whether a line is worded as a question."""
    if "?" in text or "？" in text or "___" in text:
        if "://" not in text or text.endswith(("?", "？")):
            return True
        text = text.rpartition("? ")[0]  # unlike a title that is cited: 'BBC, Why rain? https://'
    return text.count(" ") > 2 and fold(text.partition(" ")[0]) in words("asking")


def is_label(text: str) -> bool:
    """Whether a cell is like '1.', 'Answer' or 'Option2.text', which the text beside it goes by."""
    marked = re.fullmatch(r"\(?\w\d{0,5}[.)]?|\W|.{1,25}:|\w+ ?\d(?:\.[^\W\d]*)?", text)
    named = len(text) < 30 and (read_header(text, False).strength == PLAIN or _names_a_topic(text))
    return bool(marked) or named


def _names_a_topic(text: str) -> bool:
    return meaning_of("second_choice", text) == "category"


def is_spoken(text: str) -> bool:
    """Whether a sentence follows a label that nothing knows, as in 'Tom: Hello.'"""
    label, _, rest = text.partition(":")
    return rest.endswith((".", "?", "!", "_", "…")) and not is_known(label)


def is_known(label: str) -> bool:
    return bool(read_header(label, False).field) or fold(label) in words("unasked")


def runs_on(before: TypedLine, line: TypedLine) -> bool:
    """Whether a line is plainly the rest of the one above."""
    small = line.text[:1].islower() and not (line.gap and before.text[:1].islower())
    return small or (before.text[-1:] in ",:" and not line.gap)


def most(facts: Sequence[object]) -> bool:
    return sum(map(bool, facts)) * 2 > len(facts)


def usual(values: Iterable[T], default: T) -> tuple[T, float]:
    """The commonest value, and its share."""
    counts = Counter(values)
    value = max(counts, key=counts.__getitem__, default=default)
    return value, counts[value] / max(counts.total(), 1)


def is_title(line: TypedLine) -> bool:
    plain = not (line.sign or line.text[:1].islower() or re.match(r"[A-H][.)] ", line.text))
    wordy = any(map(str.isalpha, line.text)) and len(line.text) < 70
    return plain and wordy and is_name(line.text) and not asking(line.text)
