"""Findings about formulas that cannot be read, or that are not marked as formulas."""

from collections.abc import Iterable, Iterator

from cardsmith.model.content import Content
from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding, Severity, finding_about
from cardsmith.words.catalogue import sentence


def may_hold_latex(text: str) -> bool:
    return "\\" in text or text.count("$") > 1


def unreadable_formulas(questions: Iterable[Question], severity: Severity) -> Iterator[Finding]:
    """One for each, at its cell. LaTeX that would print as it was typed is only ever a warning."""
    for q in questions:
        if may_hold_latex(typed := _typed(q)):
            if "\\(" in typed and "no-maths" not in q.allow:
                yield from _unreadable(q, severity)
            yield from unmarked_formulas([q])


def unmarked_formulas(questions: Iterable[Question]) -> Iterator[Finding]:
    for q in questions:
        if may_hold_latex(_typed(q)) and {"maths", "no-maths"}.isdisjoint(q.allow):
            yield from _unmarked(q)


def _typed(q: Question) -> str:
    return f"{q.question}{q.answer}{q.note}{''.join(q.choices)}"


def _unreadable(q: Question, severity: Severity) -> Iterator[Finding]:
    from cardsmith.media.maths import faults_in  # few decks have formulas

    for field, cell, _, content in _cells(q):
        for formula, cause in dict.fromkeys(faults_in(content)):
            message = sentence("maths.unreadable", formula=formula, field=field, cause=cause)
            yield finding_about([q], "maths", severity, message, cell)


def _unmarked(q: Question) -> Iterator[Finding]:
    from cardsmith.media.stray_latex import as_formulas, stray_latex
    from cardsmith.model.changes import accept, fix_of, reword

    for field, cell, text, _ in _cells(q):
        if latex := stray_latex(text):
            marked = fix_of(sentence("maths.fix_marks"), reword(q, field, as_formulas(text), text))
            kept = fix_of(sentence("mend.fix_accept"), accept([q], "maths"))
            message = sentence("maths.unmarked", latex=latex, field=field)
            fixes = (*marked, *kept) if marked else ()
            yield finding_about([q], "maths", "warning", message, cell, fixes)


def _cells(q: Question) -> Iterator[tuple[str, str, str, Content]]:
    """Each field, its key in the question's origin, its text and its content."""
    own = q.origin.columns if q.origin else {}
    yield "question", "question", q.question, q.question_content
    if q.answer not in q.choices:
        yield "answer", "answer", q.answer, q.answer_content
    for number, (choice, content) in enumerate(zip(q.choices, q.choice_contents, strict=True), 1):
        field, key = "answer" if choice == q.answer else "choices", f"choice {number}"
        yield field, key if key in own else field, choice, content
    yield "note", "note", q.note, q.note_content
