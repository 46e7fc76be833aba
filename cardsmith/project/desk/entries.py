"""What the editor sees listed: the deck's questions, and the rows that gave none."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from cardsmith.ingest.apply.keys import each_answer
from cardsmith.ingest.cells import Book, Row
from cardsmith.mend.whereabouts import Whereabouts
from cardsmith.model.deck import Deck, Question
from cardsmith.model.findings import Finding
from cardsmith.model.places import Location, column_index, column_letter
from cardsmith.model.reading import Reading

_RowKey = tuple[str, str | None, int]


@dataclass(frozen=True)
class Form:
    """An entry's texts, as they are typed. `wrong` has the choices that are not right.

    A row that is no question has its `cells` as well, by their columns' letters.
    """

    question: str = ""
    answer: str = ""
    note: str = ""
    group: str = ""
    wrong: tuple[str, ...] = ()
    cells: Mapping[str, str] = field(default_factory=dict)


class Entry(NamedTuple):
    """`at` is its question's cell. Without a `question`, it is 'broken' or 'cut'."""

    at: Location
    state: str
    question: Question | None = None
    row: Form = Form()
    titles: Mapping[str, str] = {}
    roles: Mapping[int, str] = {}

    @property
    def id(self) -> str:
        return self.question.id if self.question else ""

    @property
    def form(self) -> Form:
        if not (q := self.question):
            return self.row
        right = right_of(q, q.answer)
        wrong = tuple(choice for choice in q.choices if choice not in right)
        return Form(q.question, q.answer, q.note, q.group, wrong)

    def texts_of(self, *roles: str) -> list[str]:
        """Those of a row that is no question, in the columns with these roles."""
        cells = self.row.cells.items()
        return [text for c, text in cells if text and self.roles.get(column_index(c)) in roles]


def wording_of(q: Question) -> tuple[str, str, str, int]:
    """What shows that a question is still read as it was, wherever it stands."""
    return q.question, q.answer, q.note, len(q.choices)


def right_of(q: Question, answer: str) -> list[str]:
    """The choices that an answer to this question stands for. Several may be right."""
    if not q.choices or answer in q.choices:
        return [answer]
    parts = each_answer(answer, q.choices)
    return parts if parts and (q.answer not in q.choices or {*parts} <= {*q.choices}) else [answer]


def choices_meant(form: Form, q: Question, order: Sequence[str]) -> list[str]:
    """The form's, in this `order` of the question's. A new one takes the place of one that goes.

    Any other place is left empty.
    """
    wrong = (c for text in form.wrong for c in (right_of(q, text) if text == q.answer else [text]))
    meant = [*dict.fromkeys(filter(None, [*right_of(q, form.answer), *wrong]))]
    fresh = [text for text in meant if text not in order]
    kept = [c if c in meant else fresh.pop(0) if fresh else "" for c in order]
    return [*kept, *fresh] if len(meant) > 1 else []


class Entries:
    """In the order of the sheets."""

    def __init__(self, books: Iterable[Book], deck: Deck, findings: Iterable[Finding]) -> None:
        self._deck = deck
        self.rows = {
            (sheet.file, sheet.name): {row.number: row for row in sheet.rows}
            for book in books
            for sheet in book.sheets
        }
        on_cards = deck.card_numbers
        self.all = [
            Entry(q.origin.locate(), "card" if q.id in on_cards else "spare", q)
            for q in deck.questions
            if q.origin
        ]
        self._at = {entry.at: entry for entry in reversed(self.all)}
        if others := {e.at: e for e in self._others(deck, findings) if e.at not in self._at}:
            order = {key: place for place, key in enumerate(self.rows)}
            self._at |= others
            self.all += others.values()
            self.all.sort(key=lambda e: (order.get((e.at.file, e.at.sheet), 0), e.at.row))

    @cached_property
    def where(self) -> Whereabouts:
        return Whereabouts(self._deck.questions, self._deck.readings)

    def at(self, cell: Location) -> Entry | None:
        return self._at.get(cell)

    def find(self, cell: Location, seen: Form, id_: str = "") -> Entry | None:
        """The entry that was `seen` in this cell, although its row may have moved or changed.

        In another file, only its id tells a question from its twin.
        """
        if id_ and (same := next((each for each in self.all if each.id == id_), None)):
            return same
        here = self.at(cell)

        def likeness(entry: Entry) -> tuple[bool, bool, bool]:
            now = entry.question or entry.row
            return now.question == seen.question, now.answer == seen.answer, entry is here

        if here and all(likeness(here)):
            return here
        own = [each for each in self.all if each.at.file == cell.file]
        if (best := max(own, key=likeness, default=None)) and likeness(best)[0] and seen.question:
            return best
        answering = [each for each in own if likeness(each)[1] and seen.answer]
        if len(answering) == 1:
            return answering[0]
        reworded = here and SequenceMatcher(None, here.form.question, seen.question).ratio() > 0.7
        return here if reworded else None

    def row_holding(self, at: Location) -> _RowKey:
        """In a document, a question's row has the number of the first of its lines."""
        rows = self.rows.get((at.file, at.sheet), {}) if at.unit else {}
        above = (n for n in range(at.row if rows else 0, 0, -1) if n in rows)
        return at.file, at.sheet, next(above, at.row)

    @cached_property
    def listed(self) -> set[_RowKey]:
        """The rows that have an entry. A header or a remark has none."""
        return {*map(self.row_holding, self._at)}

    def _others(self, deck: Deck, findings: Iterable[Finding]) -> Iterator[Entry]:
        faulty = defaultdict(list)
        for finding in filter(leaves_out, findings):
            for at in finding.locations:
                faulty[self.row_holding(at)].append(at)
        tables = [each for each in deck.readings if each.region.layout == "rows"]
        for reading in (each for each in tables if faulty or each.columns("status")):
            region, status = reading.region, reading.column("status")
            top, asks = region.header_row or 0, reading.column("question")
            starts = (r.region for r in tables if r.region.sheet == region.sheet)
            tops = (r.header_row or 0 for r in starts if r.file == region.file)
            end = min((start for start in tops if start > top), default=0)
            for number, row in self.rows.get((region.file, region.sheet), {}).items():
                faults = faulty.get((region.file, region.sheet, number), ())
                broken = bool(faults) and (
                    len(self.where.beside(reading)) == 1
                    or any(column_index(at.column) in reading.roles for at in faults)
                )
                marked = status in row.cells and row.cells[status].text and asks in row.cells
                if (broken or marked) and number > top and not number >= end > 0:
                    unit = faults[0].unit if faults else ""
                    at = Location(region.file, region.sheet, number, column_letter(asks), unit)
                    if at not in self._at and row.cells.keys() & reading.roles:
                        yield _entry(at, "broken" if broken else "cut", row, reading)
        in_rows = {(reading.region.file, reading.region.sheet) for reading in tables}
        asked = {(at.file, at.sheet, at.row) for at in self._at} if faulty else set()
        for (file, sheet, number), (at, *_) in faulty.items():
            row_there = self.rows.get((file, sheet), {}).get(number)
            if row_there and (file, sheet) not in in_rows and (file, sheet, number) not in asked:
                yield _entry(at, "broken", row_there, None)


def leaves_out(finding: Finding) -> bool:
    skipped = getattr(finding.message, "key", "") == "import.left_out"
    return skipped or (finding.severity == "error" and finding.kind != "ambiguous")


def _entry(at: Location, state: str, row: Row, reading: Reading | None) -> Entry:
    titles, roles = (reading.region.titles, reading.roles) if reading else ({}, {})
    asks, answers = column_index(at.column), reading.column("answer") if reading else -1
    used = {*row.cells, *roles, *(c for c in titles if titles[c])}
    columns = sorted(used, key=lambda column: (column != asks, column != answers, column))
    texts = {column: row.cells[column].text if column in row.cells else "" for column in columns}
    cells = {column_letter(column): text for column, text in texts.items()}
    named = {column_letter(c): titles.get(c) or roles.get(c, "").capitalize() for c in columns}
    form = Form(texts.get(asks, ""), texts.get(answers, ""), cells=cells)
    return Entry(at, state, None, form, named, roles)
