"""The texts of a question that reach a card, each with its own cell and a way to reword it."""

from collections.abc import Iterator
from itertools import chain, repeat
from typing import NamedTuple

from cardsmith.model.changes import Changes, reword
from cardsmith.model.deck import Question, Span
from cardsmith.model.findings import Finding, finding_about
from cardsmith.model.fixes import Fix


class Field(NamedTuple):
    """`name` is 'question', 'answer', 'note' or 'choices': a choice that is not the answer."""

    question: Question
    name: str
    text: str
    spans: tuple[Span, ...]

    def reworded(self, text: str) -> Changes:
        return reword(self.question, self.name, text, choice=self.text)

    def warning(self, kind: str, message: str, fixes: tuple[Fix, ...] = ()) -> Finding:
        return finding_about([self.question], kind, "warning", message, self._column(), fixes)

    def _column(self) -> str:
        """A choice has its own cell. So has the right one, as the answer's may hold only a key."""
        q = self.question
        if q.origin and self.name in ("answer", "choices") and self.text in q.choices:
            own = f"choice {q.choices.index(self.text) + 1}"
            return own if own in q.origin.columns else self.name
        return self.name


def fields_of(q: Question) -> Iterator[Field]:
    """Those that have any text, the question first."""
    fields = [
        Field(q, "question", q.question, q.question_emphasis),
        Field(q, "answer", q.answer, q.answer_emphasis),
    ]
    for choice, spans in zip(q.choices, chain(q.choice_emphasis, repeat(())), strict=False):
        if choice != q.answer:
            fields.append(Field(q, "choices", choice, spans))
    if q.note:
        fields.append(Field(q, "note", q.note, q.note_emphasis))
    return (field for field in fields if field.text)
