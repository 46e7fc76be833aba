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
    """Each conflict that was settled by a guess, and each fault that was only accepted."""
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


def notes_on(new: Mapping[str, Patched], places: Mapping[str, Path]) -> Iterator[Finding]:
    for name, place in places.items():
        if new[name].feeds_formulas:
            yield Finding("formulas", "info", sentence("mend.old_results", file=place))
        if place.is_file() and place.stat().st_nlink > 1:
            yield Finding("linked", "info", sentence("mend.other_names", file=place))
