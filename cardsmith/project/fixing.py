"""`fix`: from findings to the editor's own files, mended."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from cardsmith.audit.clashes import card_clashes
from cardsmith.audit.difficulty.balance import Rebalancing, rebalancing_of
from cardsmith.audit.duplicates.deep import load_rater
from cardsmith.audit.kinds import in_order
from cardsmith.games.load import game_of
from cardsmith.ingest.cells import Book
from cardsmith.ingest.matching import NO_DECK
from cardsmith.ingest.policy import PendingImport, start_import
from cardsmith.ingest.read import read_book
from cardsmith.mend.backups import refuse_if_open, undo
from cardsmith.mend.editing import Patched
from cardsmith.mend.placing import Draft
from cardsmith.model.changes import is_accepting
from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding, count_of, finding_about
from cardsmith.model.fixes import Edit, EditCells
from cardsmith.project.audit import audit_findings, open_earlier
from cardsmith.project.fix_check import Taken, by_cell, tried
from cardsmith.project.fix_choice import check_request, chosen, places_for, words_of
from cardsmith.project.fix_copies import check_copies
from cardsmith.project.fix_notes import notes_on, unseen_choices
from cardsmith.project.fix_offers import edit_fixes, new_draft, with_offers, with_true_edits
from cardsmith.project.fix_sources import Spreadsheets, sources_of
from cardsmith.project.fixed import Fixed
from cardsmith.project.options import FixRequest, many
from cardsmith.project.source_files import SourceFiles, taking_turns
from cardsmith.project.workspace import Workspace
from cardsmith.storage.files import make_folder, name_of
from cardsmith.words.catalogue import sentence

_Mended = tuple[Mapping[str, Patched], PendingImport]


@dataclass(frozen=True)
class _Job:
    """The files as they are now, the deck that they give, and the findings with their fixes."""

    project: Workspace
    sources: Spreadsheets
    files: SourceFiles
    pending: PendingImport
    deck: Deck
    findings: Sequence[Finding]

    @cached_property
    def blank(self) -> Draft:
        return replace(new_draft(self.files, self.deck, fresh=True), failed=self.pending.failed)

    def places(
        self, request: FixRequest, changed: Collection[str], mended: Sequence[Book] = ()
    ) -> dict[str, Path]:
        places = places_for(self.project, request, self.files.paths, changed)
        if request.output is not None:
            check_copies(places, [*self.pending.books, *mended], self.findings)
        return places

    def trial(self, edits: list[Edit], _: object) -> tuple[_Mended, PendingImport]:
        """The files' new bytes, and what the next import would make of them."""
        new, paths, progress = self.files.patched(edits), self.files.paths, self.project.progress
        books = [
            read_book(paths[book.file], progress, new[book.file].data) if book.file in new else book
            for book in self.pending.books
        ]
        old, folder = self.pending.matching.before, self.sources.folder
        after = start_import(books, self.project.read_options, old, folder, progress)
        return (new, after), after


def fix(project: Workspace, request: FixRequest) -> Fixed:
    check_request(request)
    sources = sources_of(project)
    if request.undo:
        return _undo(project, sources)
    job = _read(project, sources, request)
    if not request.has_choice:
        _check_place(job, request)
        listed = tuple(with_true_edits(job.findings, job.blank))
        return Fixed(listed, sources.editable, next_step=_how_to_choose(listed, sources, request))
    offered = {fix.id.casefold() for finding in job.findings for fix in edit_fixes(finding)}
    unknown = _named(request) - offered
    if not (request.rebalance or (unknown and job.deck.tallies)):
        return _take(job, request, chosen(job.findings, request))
    if request.rebalance and job.pending.failed:
        raise job.pending.refusal(sentence("balance.errors_first"), job.pending.findings)
    return _rebalance(job, request, rebalancing_of(job.deck, game_of(job.deck)))


def _rebalance(job: _Job, request: FixRequest, balance: Rebalancing) -> Fixed:
    """All of the moves are one fix, which may also be asked for by its id."""
    own = [balance.finding] if balance.finding else []
    ids = [fix.id for finding in own for fix in finding.fixes if request.rebalance]
    request = request._replace(apply=[*ids, *words_of(request.apply)])
    taken = chosen([*own, *job.findings], request)
    if own and any(f.kind == "misbanded" and not is_accepting(fix) for f, fix in taken):
        raise UsageError(sentence("balance.two_ways"))
    files = {at.file for finding in own for at in finding.locations}
    if others := sorted(f for f in files if job.files.paths[f] not in job.sources.editable):
        raise UsageError(sentence("balance.other_files", files=others))
    return replace(_take(job, request, taken), rebalance=balance)


def _take(job: _Job, request: FixRequest, taken: Sequence[Taken]) -> Fixed:
    sources, draft = job.sources, replace(job.blank)
    if taken and request.has_place:
        return _apply(job, request, taken)
    if request.output is not None and len(sources.editable) == 1:
        return _plain_copy(job, request)
    placed = [(finding, draft.add(fix)) for finding, fix in taken]
    listed = (*_alone(placed), *unseen_choices(placed, _named(request), job.deck))
    then = sentence("mend.next_place") if listed else ""
    return Fixed(listed, sources.editable, next_step=then)


def _named(request: FixRequest) -> set[str]:
    return {id_.casefold() for id_ in words_of(request.apply)}


def _undo(project: Workspace, sources: Spreadsheets) -> Fixed:
    with taking_turns(project, sources.editable):
        restored = undo(sources.editable)
    then = sentence("mend.after_undo", words=sources.import_words(sources.editable))
    return Fixed((), sources.editable, files=tuple(restored), next_step=then)


def _read(project: Workspace, sources: Spreadsheets, request: FixRequest) -> _Job:
    pending, paths = sources.start()
    earlier = dict(open_earlier(project, many(request.against), paths))
    for name, other in earlier.items():
        if other.deck.questions == pending.matching.before.questions:  # every row would be cut
            raise UsageError(sentence("project.against_itself", deck=name))
    deck = replace(NO_DECK, readings=pending.found.readings)
    findings = [replace(each, fixes=(*each.fixes, *each.last_resorts)) for each in pending.findings]
    if pending.usable:
        deck, _ = pending.dealt(partial(card_clashes, language=pending.found.language))
        rater = load_rater(request.notify) if request.deep else None
        findings += audit_findings(deck, project.progress, earlier, rater)
    elif pending.found.fatal or not any(map(edit_fixes, findings)):
        raise pending.refusal(sentence("import.nothing_done"), pending.findings)
    files = SourceFiles(paths, pending.books)
    names = {name for name, path in files.paths.items() if path in sources.editable}

    def own(finding: Finding) -> Finding:
        """A file that is named is the only one to change, though its deck may have others."""
        fixes = (
            fix
            for fix in finding.fixes
            if not isinstance(fix, EditCells) or all(c.origin.file in names for c in fix.changes)
        )
        return replace(finding, fixes=tuple(fixes))

    offered = map(own, with_offers(in_order(findings), deck))
    listed = [finding for finding in offered if edit_fixes(finding) or finding.severity == "error"]
    return _Job(project, sources, files, pending, deck, listed)


def _check_place(job: _Job, request: FixRequest) -> None:
    """So that nobody chooses fixes one by one, only to learn that they cannot be written."""
    if request.has_place and len(names := job.files.paths) == 1:
        for place in job.places(request, names).values():
            refuse_if_open(place)


def _apply(job: _Job, request: FixRequest, taken: Sequence[Taken]) -> Fixed:
    placed, mended = tried(taken, job.blank, job.pending, job.trial)
    findings, fixes = _alone(placed), [fix for _, fix in placed]
    refused = tuple(fix for fix in fixes if fix.by_hand)
    named = _named(request)
    if not mended or (not request.lenient and any(fix.id.casefold() in named for fix in refused)):
        said = [
            Finding("not-fixed", "error", fix.by_hand, finding.ids, finding.locations, (fix,))
            for finding, fix in placed
            if fix.by_hand
        ]
        raise CardsmithError(sentence("mend.nothing_written"), said)
    new, after = mended
    places = job.places(request, new, after.books)
    unseen = unseen_choices(placed, named, job.deck)
    notes = (*unseen, *notes_on(new, places), *_renumbered(job, after))
    for place in places.values():
        if request.output is not None and place != job.project.path(request.output):
            make_folder(place.parent)
    backups = job.files.save(job.project, new, places)
    return Fixed(
        findings=(*findings, *notes),
        sources=job.sources.editable,
        applied=tuple(fix for fix in fixes if not fix.by_hand),
        refused=refused,
        files=tuple(places.values()),
        backups=tuple(backups),
        next_step=_next_step(job, places, after),
    )


def _plain_copy(job: _Job, request: FixRequest) -> Fixed:
    """Whoever asks for a copy goes on to use it, even if there was nothing to mend."""
    name = name_of(job.sources.editable[0])
    places = job.places(request, [name])
    backups = job.files.save(job.project, {name: Patched(job.files.data(name))}, places)
    return Fixed((), job.sources.editable, files=tuple(places.values()), backups=tuple(backups))


def _how_to_choose(findings: Sequence[Finding], sources: Spreadsheets, request: FixRequest) -> str:
    """With an example that would do something."""
    ready = [(f.kind, fix) for f in findings for fix in edit_fixes(f) if not fix.by_hand]
    if not ready:
        return ""
    choice = ("safe", "") if any(fix.safe for _, fix in ready) else ("apply", ready[0][1].id)
    others = [("against", str(d)) for d in many(request.against) if not isinstance(d, Deck)]
    words = [
        *sources.fix_words(),
        *others,
        *[("deep", "")] * request.deep,
        choice,
        ("in-place", ""),
    ]
    return sentence("mend.next_choice", kind=ready[0][0], words=words)


def _next_step(job: _Job, places: Mapping[str, Path], after: PendingImport) -> str:
    sources, paths = job.sources, job.files.paths
    if errors := count_of(after.findings, "error"):
        copy = next((place for name, place in places.items() if place != paths[name]), None)
        return sentence("mend.next_errors", errors=errors, words=sources.fix_words(copy))
    files = [places.get(book.file, paths[book.file]) for book in after.books]
    return sentence("mend.next_import", words=sources.import_words(files))


def _alone(taken: Iterable[Taken]) -> tuple[Finding, ...]:
    return tuple(replace(finding, fixes=(fix,)) for finding, fix in taken)


def _renumbered(job: _Job, after: PendingImport) -> Iterator[Finding]:
    """Questions that the next import will no longer know, as they have changed so much."""
    if job.pending.matching.before.game:
        now, known = by_cell(after.matching.questions), job.pending.matching.before.by_id
        for at, q in by_cell(job.deck.questions).items():
            if q.id in known and at in now and now[at].id != q.id:
                yield finding_about([q], "new-id", "warning", sentence("mend.new_id"))
