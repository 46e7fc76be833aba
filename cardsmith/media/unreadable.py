"""Findings about formulas that cannot be read."""

from collections.abc import Iterable, Iterator

from cardsmith.model.content import Content
from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding, Severity, finding_about
from cardsmith.words.catalogue import sentence


def unreadable_formulas(questions: Iterable[Question], severity: Severity) -> Iterator[Finding]:
    """One for each, at its cell."""
    for q in questions:
        typed = f"{q.question}{q.answer}{q.note}{''.join(q.choices)}"
        if "\\(" not in typed or "no-maths" in q.allow:
            continue
        from cardsmith.media.maths import faults_in  # few decks have formulas

        for field, cell, content in _cells(q):
            for formula, cause in dict.fromkeys(faults_in(content)):
                message = sentence("maths.unreadable", formula=formula, field=field, cause=cause)
                yield finding_about([q], "maths", severity, message, cell)


def _cells(q: Question) -> Iterator[tuple[str, str, Content]]:
    """Each field, its key in the question's origin, and its content."""
    own = q.origin.columns if q.origin else {}
    yield "question", "question", q.question_content
    if q.answer not in q.choices:
        yield "answer", "answer", q.answer_content
    for number, (choice, content) in enumerate(zip(q.choices, q.choice_contents, strict=True), 1):
        field, key = "answer" if choice == q.answer else "choices", f"choice {number}"
        yield field, key if key in own else field, content
    yield "note", "note", q.note_content
