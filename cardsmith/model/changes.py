"""How a check states a fix: as changes to a question's fields, with no thought of cells.

    fixes = fix_of(label, reword(q, "question", mended), safe=True)

Each function gives nothing for a question that came from no file.
"""

from collections.abc import Iterable

from cardsmith.model.deck import Question
from cardsmith.model.fixes import TEXT_FIELDS, Change, Edit, EditCells, Fix
from cardsmith.model.places import Location, Origin

CUT = "Cut"
# The kinds of finding that a row's Allow cell can name.
ALLOWED_KINDS = (
    *("duplicate", "inverse", "conflict", "giveaway", "misbanded", "flagged", "typo", "garbled"),
    *(
        "no-choices",
        "no-picture",
        "no-maths",
        "common-answer",
        "unfit",
        "glyph",
        "maths",
        "picture",
    ),
)
Changes = tuple[Change, ...]


def fix_of(label: str, changes: Iterable[Change], safe: bool = False) -> tuple[EditCells, ...]:
    """The one fix that makes all of these changes, or none if there are none."""
    listed = tuple(changes)
    edits = tuple(Edit(c.location, c.before, c.after) for c in listed if c.field in TEXT_FIELDS)
    return (EditCells(label, edits, safe, listed),) if listed else ()


def reword(q: Question, field: str, after: str, choice: str = "") -> Changes:
    """New wording for the whole of a field; or, if `field` is 'choices', for that one `choice`.

    An answer that is also a choice is mended in both places.
    """
    return _change(q, field, choice if field == "choices" else getattr(q, field), after)


def reword_cell(at: Location, before: str, after: str) -> Changes:
    """New wording for a cell that belongs to no question yet."""
    return (Change(_origin_at(at), before, "question", before, after),)


def move(q: Question, field: str, after: str) -> Changes:
    """Another 'group' or 'difficulty'. `mend` writes `after` as the sheet writes its others."""
    return _change(q, field, getattr(q, field), after)


def cut(questions: Iterable[Question]) -> Changes:
    """Set each one's Status, so that it stays in the sheet and leaves the deck."""
    return tuple(change for q in questions for change in _change(q, "status", "", CUT))


def is_cut(fix: Fix) -> bool:
    return isinstance(fix, EditCells) and any(c.field == "status" for c in fix.changes[:1])


def is_accepting(fix: Fix) -> bool:
    return isinstance(fix, EditCells) and any(c.field == "allow" for c in fix.changes[:1])


def cut_at(at: Location, question: str) -> Change:
    """The same for a row that an error keeps from being a question."""
    return Change(_origin_at(at), question, "status", "", CUT)


def accept(questions: Iterable[Question], kind: str) -> Changes:
    """Add a kind of finding to each one's Allow cell."""
    return tuple(change for q in questions for change in _change(q, "allow", "", kind))


def _origin_at(at: Location) -> Origin:
    return Origin(at.file, at.sheet, at.row, {"question": at.column}, at.unit)


def _change(q: Question, field: str, before: str, after: str) -> Changes:
    if q.origin is None or before == after:
        return ()
    return (Change(q.origin, q.question, field, before, after),)
