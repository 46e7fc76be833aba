"""What the editor must be told after a fix: choices made unseen, and effects beyond the cells."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from cardsmith.mend.editing import Patched
from cardsmith.model.changes import is_accepting, is_cut
from cardsmith.model.deck import Deck
from cardsmith.model.findings import Finding, finding_about
from cardsmith.project.fix_check import Taken
from cardsmith.words.catalogue import sentence


def unseen_choices(taken: Sequence[Taken], named: Collection[str], deck: Deck) -> Iterator[Finding]:
    """Each conflict settled by a guess, fault only accepted, and group with no question left."""
    yield from _all_cut(taken, deck)
    for finding, fix in taken:
        if fix.by_hand or fix.id.casefold() in named:
            continue
        if is_accepting(fix):
            said = sentence("mend.only_accepted", kind=finding.kind)
            yield Finding("only-accepted", "warning", said, finding.ids, finding.locations)
        elif finding.kind == "conflict" and is_cut(fix):
            origins, own = [c.origin for c in fix.changes], [deck.by_id[n] for n in finding.ids]
            kept = next(q for q in own if q.origin not in origins)
            cut = [q for q in own if q.answer.casefold() != kept.answer.casefold()]
            answers = list(dict.fromkeys(sentence("mend.answer", text=q.answer) for q in cut))
            said = sentence("mend.guessed", question=kept.question, kept=kept.answer, cut=answers)
            yield finding_about([kept, *cut], "unchecked-answer", "warning", said, "answer")


def _all_cut(taken: Sequence[Taken], deck: Deck) -> Iterator[Finding]:
    """Where one fix keeps the very question that another cuts."""
    cuts = [(finding, fix) for finding, fix in taken if is_cut(fix) and not fix.by_hand]
    gone = {change.origin for _, fix in cuts for change in fix.changes}
    told: set[str] = set()
    for finding, _ in cuts:
        own = [deck.by_id[id_] for id_ in finding.ids if id_ in deck.by_id]
        is_group = 1 < len(own) == len(finding.ids) and not told.issuperset(finding.ids)
        if is_group and all(q.origin in gone for q in own):
            told.update(finding.ids)
            said = sentence("mend.all_cut", question=own[0].question)
            yield finding_about(own, "all-cut", "warning", said)


def notes_on(new: Mapping[str, Patched], places: Mapping[str, Path]) -> Iterator[Finding]:
    for name, place in places.items():
        if new[name].feeds_formulas:
            yield Finding("formulas", "info", sentence("mend.old_results", file=place))
        if place.is_file() and place.stat().st_nlink > 1:
            yield Finding("linked", "info", sentence("mend.other_names", file=place))
