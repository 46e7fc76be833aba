"""Before a mended file is written, it is imported: it must say what was meant, and nothing else."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from cardsmith.ingest.policy import PendingImport
from cardsmith.mend.field_text import says_the_same
from cardsmith.mend.hunks import Hunk, hunks_between, spliced
from cardsmith.mend.placing import Draft, NoCellError
from cardsmith.model.deck import BETWEEN_ANSWERS, Question
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import TEXT_FIELDS, Change, Edit, EditCells
from cardsmith.model.places import Location
from cardsmith.words.catalogue import sentence

_KEPT = ("group", "difficulty", "asked", "correct", "picture", "answer_picture")
_MOST_TRIALS = 4
Taken = tuple[Finding, EditCells]
T = TypeVar("T")


def tried(
    taken: Sequence[Taken],
    blank: Draft,
    before: PendingImport | None,
    trial: Callable[[list[Edit], list[Taken]], tuple[T, PendingImport | None]],
) -> tuple[list[Taken], T | None]:
    """The fixes with their edits or their refusals, and what the `trial` that passed has made.

    A trial makes some fixes' edits and imports the result. The next leaves out those that fail.
    """
    trials = 0
    while True:
        draft, trials = replace(blank), trials + 1
        placed = [(finding, draft.add(fix)) for finding, fix in taken]
        if not (good := [each for each in placed if not each[1].by_hand]):
            return placed, None
        made, after = trial(draft.edits, good)
        every = [fix for _, fix in good]
        if not (wrong := _misread(before, after, good) if before and after else every):
            return placed, made
        failed = {fix.id for fix in (wrong if trials < _MOST_TRIALS else every)}
        taken = [
            (finding, replace(done, by_hand=_why_not(done, blank)) if fix.id in failed else fix)
            for (finding, fix), (_, done) in zip(taken, placed, strict=True)
        ]


def _why_not(fix: EditCells, draft: Draft) -> str:
    """A clean workbook would read no differently, if each cell holds one text and no more."""
    for change in fix.changes:
        if change.after in draft.where.choices_of(change):
            cells = [at.cell for at in draft.where.cells_of(change)]
            return sentence("mend.same_choices", cells=cells, text=change.after)
    texts = {change.before for change in fix.changes if change.field in TEXT_FIELDS}
    error = CardsmithError if all(e.before.strip() in texts for e in fix.edits) else NoCellError
    return draft.advice(fix, error(sentence("mend.would_misread")))


def by_cell(questions: Iterable[Question]) -> dict[Location, Question]:
    return {q.origin.locate(): q for q in questions if q.origin}


def _misread(
    before: PendingImport, after: PendingImport, taken: Sequence[Taken]
) -> list[EditCells]:
    """The fixes that fail of their purpose. If other rows suffer, the likeliest causes of that."""
    old, new = by_cell(before.found.questions), by_cell(after.found.questions)
    asked: dict[Location, list[Change]] = defaultdict(list)
    for change in (change for _, fix in taken for change in fix.changes):
        asked[change.origin.locate()].append(change)
    wording = {at: _wording(changes) for at, changes in asked.items()}
    shared = {(text, said) for own in wording.values() for (_, text), said in own.items()}
    # Mending a category's name may change how all are named, and so may a row that was in error.
    kept = _KEPT[bool(asked.keys() - old.keys()) :]
    wrong = {
        at
        for at, q in old.items()
        if (at in asked or new.get(at) != q)
        and not _as_meant(q, new.get(at), asked.get(at, ()), wording.get(at, {}), shared, kept)
    }
    standing = {(f.kind, f.locations) for f in after.findings if f.severity != "info"}
    failed = [
        fix
        for finding, fix in taken
        if (finding.kind, finding.locations) in standing
        or any(change.origin.locate() in wrong for change in fix.changes)
    ]
    if failed or not (wrong or after.found.fatal > before.found.fatal):
        return failed
    fixes = [fix for _, fix in taken]
    return [fix for fix in fixes if fix.changes[0].field not in TEXT_FIELDS] or fixes


def _wording(changes: Iterable[Change]) -> dict[tuple[str, str], str]:
    """What each text of one question is to become, by its field and its present words."""
    hunks: dict[tuple[str, str], set[Hunk]] = defaultdict(set)
    for c in (c for c in changes if c.field in TEXT_FIELDS):
        hunks[c.field, c.before].update(hunks_between(c.before, c.after))
    return {key: spliced(key[1], own) for key, own in hunks.items()}


def _as_meant(
    old: Question,
    new: Question | None,
    changes: Sequence[Change],
    wording: Mapping[tuple[str, str], str],
    shared: set[tuple[str, str]],
    kept: Iterable[str],
) -> bool:
    """`shared` holds the rewordings of all, which reach others too through a merged cell."""
    fields = {change.field for change in changes}
    if new is None or "status" in fields:
        return new is None and "status" in fields
    for name in (name for name in TEXT_FIELDS if name != "choices"):
        was, now = getattr(old, name), getattr(new, name)
        if not (says_the_same(now, wording.get((name, was), was)) or (was, now) in shared):
            return False
    meant = (
        new.answer if choice == old.answer else wording.get(("choices", choice), choice)
        for choice in old.choices
        if choice == old.answer or choice not in old.answer.split(BETWEEN_ANSWERS)
    )
    return (
        len(new.choices) == len(old.choices)
        and all(any(says_the_same(text, choice) for choice in new.choices) for text in meant)
        and all((getattr(old, n) != getattr(new, n)) == (n in fields) for n in kept)
        and {*old.allow, *(c.after for c in changes if c.field == "allow")} <= {*new.allow}
    )
