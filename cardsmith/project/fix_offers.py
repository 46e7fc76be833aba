"""Completing findings' fixes: the offers to accept and to cut, and the cells that each changes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cardsmith.mend.placing import Draft
from cardsmith.mend.spelling import Spellings
from cardsmith.mend.whereabouts import Whereabouts
from cardsmith.model.changes import ALLOWED_KINDS, accept, cut, fix_of
from cardsmith.model.deck import Deck
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import EditCells
from cardsmith.project.source_files import SourceFiles
from cardsmith.words.catalogue import sentence

OF_GROUPS = ("duplicate", "inverse", "conflict")  # a group of one is no finding
_UNUSABLE = ("no-choices", "no-picture")  # such a question cannot be asked as it stands
_OF_THE_PRESS = ("unfit", "glyph", "maths", "picture")  # accepting one would not make it print


def with_all_fixes(
    findings: Iterable[Finding], deck: Deck, files: SourceFiles, fresh: bool
) -> list[Finding]:
    """The findings as `fix` lists them. The files are `fresh` if they were just imported."""
    return with_true_edits(with_offers(findings, deck), new_draft(files, deck, fresh))


def new_draft(files: SourceFiles, deck: Deck, fresh: bool) -> Draft:
    where = Whereabouts(deck.questions, deck.readings)
    return Draft(files.editable, where, Spellings(deck), fresh, files.untidy)


def with_offers(findings: Iterable[Finding], deck: Deck) -> list[Finding]:
    return [replace(each, fixes=(*each.fixes, *_offers(each, deck))) for each in findings]


def with_true_edits(findings: Iterable[Finding], draft: Draft) -> list[Finding]:
    """Each fix with the edits that it alone would make to the files as they are."""
    return [
        replace(
            finding,
            fixes=tuple(draft.alone(f) if isinstance(f, EditCells) else f for f in finding.fixes),
        )
        for finding in findings
    ]


def edit_fixes(finding: Finding) -> Sequence[EditCells]:
    return [fix for fix in finding.fixes if isinstance(fix, EditCells)]


def _offers(finding: Finding, deck: Deck) -> Iterator[EditCells]:
    kind, own = finding.kind, [deck.by_id[id_] for id_ in finding.ids if id_ in deck.by_id]
    if finding.severity != "warning" or kind not in ALLOWED_KINDS or kind in _OF_THE_PRESS:
        return
    is_group = kind in OF_GROUPS and len(own) == len(finding.ids)
    accepting = (q for q in own[is_group:] if kind not in q.allow)
    offers = [*fix_of(sentence("mend.fix_accept"), accept(accepting, kind))]
    if len(own) == 1 and not edit_fixes(finding):
        offers += fix_of(sentence("mend.fix_cut", count=1), cut(own))
    yield from reversed(offers) if kind in _UNUSABLE else offers
