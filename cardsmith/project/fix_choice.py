"""Which fixes a request takes, and where it writes them."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from cardsmith.model.changes import ALLOWED_KINDS, is_cut
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import ChangeSettings, EditCells
from cardsmith.model.places import Location
from cardsmith.project.fix_check import Taken
from cardsmith.project.fix_offers import OF_GROUPS, edit_fixes
from cardsmith.project.options import FixRequest, many
from cardsmith.project.workspace import Workspace
from cardsmith.storage.files import check_output, is_same
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import suggestion

# Errors whose rows can be mended or cut.
_ROW_ERRORS = (
    *("unknown-band", "unknown-category", "missing-band", "missing-category", "missing-answer"),
    *("missing-question", "answer-not-a-choice", "broken-cell", "bad-count", "repeated-id"),
    *("bad-card", "card-clash", "choices", "extra-cells"),
)
_WORKBOOKS = (".xlsx", ".xlsm", ".ods", ".xls")
_TEXTS = (".csv", ".tsv", ".txt", ".tab", "")


def check_request(request: FixRequest) -> None:
    if request.in_place and request.output is not None:
        raise UsageError(sentence("mend.two_places"))
    if request.undo and (request.has_choice or request.output is not None):
        raise UsageError(sentence("mend.undo_alone"))


def chosen(findings: Sequence[Finding], request: FixRequest) -> list[Taken]:
    """At most one fix for each finding. Those named by id come first, and so win a clash."""
    named = _named(findings, words_of(request.apply))
    kinds = {kind.casefold().replace(" ", "-") for kind in words_of(request.kinds)}
    present = {finding.kind for finding in findings}
    for kind in kinds - present - {*ALLOWED_KINDS, *_ROW_ERRORS}:
        hint = suggestion(kind, sorted(present | {"typo", "garbled", "duplicate"}))
        raise UsageError(sentence("mend.unknown_kind", kind=kind, hint=hint))
    settled = {id(finding) for finding, _ in named}
    wanted = (f for f in findings if (f.kind in kinds if kinds else request.safe))
    ways = [
        (finding, own)
        for finding in wanted
        if id(finding) not in settled
        and (own := [fix for fix in edit_fixes(finding) if fix.safe or not request.safe])
    ]
    return [*named, *_firsts(ways, named)]


def _firsts(ways: Sequence[tuple[Finding, list[EditCells]]], named: Sequence[Taken]) -> list[Taken]:
    """Each finding's first fix, unless with the other cuts it would leave none of a group."""

    def cut_by(fix: EditCells) -> set[Location]:
        return {change.location for change in fix.changes} if is_cut(fix) else set()

    taken = {n: own[0] for n, (f, own) in enumerate(ways) if f.kind not in OF_GROUPS}
    gone = {at for fix in (*taken.values(), *(fix for _, fix in named)) for at in cut_by(fix)}
    kept = {at for f, fix in named if is_cut(fix) for at in {*f.locations} - cut_by(fix)}
    for n, (finding, own) in enumerate(ways):
        if n in taken or len(left := {*finding.locations} - gone) < 2:
            continue
        cuts = [fix for fix in own if is_cut(fix)]
        if sparing := [fix for fix in cuts or own if left - cut_by(fix)]:
            taken[n] = fix = min(sparing, key=lambda fix: bool(cut_by(fix) & kept))
            gone |= cut_by(fix)
            kept |= left - gone
    return [(ways[n][0], taken[n]) for n in sorted(taken)]


def words_of(given: str | Sequence[str]) -> list[str]:
    return [word.strip() for each in many(given) for word in str(each).split(",")]


def _named(findings: Sequence[Finding], ids: Iterable[str]) -> list[Taken]:
    """One fix, such as a cut, may settle several findings. Then it is given with the first."""
    wanted = {id_.casefold(): id_ for id_ in ids}
    found: dict[str, Taken] = {}
    for finding in findings if wanted else ():
        own = {id_: fix for fix in edit_fixes(finding) if (id_ := fix.id.casefold()) in wanted}
        cutting = [fix.id for fix in own.values() if is_cut(fix)]
        if len(cutting) > 1 and len(finding.ids) > 1:
            raise UsageError(sentence("mend.cuts_all", ids=cutting))
        found |= {id_: (finding, fix) for id_, fix in own.items() if id_ not in found}
        for fix in finding.fixes:
            if isinstance(fix, ChangeSettings) and fix.id in wanted:
                raise UsageError(sentence("mend.not_an_edit", id=fix.id, label=fix.label))
    if missing := [id_ for key, id_ in wanted.items() if key not in found]:
        said = [Finding("stale-fix", "error", _why_missing(id_)) for id_ in missing]
        raise CardsmithError(sentence("mend.nothing_written"), said)
    return [found[key] for key in wanted]


def _why_missing(id_: str) -> str:
    if parts := re.fullmatch(r"([A-Za-z]{1,3}[0-9]{1,9})-[0-9a-f]{6}", id_):
        return sentence("mend.stale_id", id=id_, cell=parts[1].upper())
    raise UsageError(sentence("mend.unknown_id", id=id_))


def places_for(
    project: Workspace, request: FixRequest, sources: Mapping[str, Path], changed: Collection[str]
) -> dict[str, Path]:
    """Where each changed file is to be written. The output may be a folder, even a new one."""
    if request.output is None:
        return {name: sources[name] for name in changed}
    output = project.path(request.output)
    is_new_folder = not (output.suffix or output.exists()) and len(sources) > 1
    if len(changed) > 1 and not (output.is_dir() or is_new_folder):
        raise UsageError(sentence("mend.several_files", files=sorted(changed)))
    inside = is_new_folder or output.is_dir()
    places = {name: output / sources[name].name if inside else output for name in changed}
    for name, place in places.items():
        if any(is_same(place, source) for source in sources.values()):
            raise UsageError(sentence("mend.output_is_source", path=place))
        was, now = sources[name].suffix.lower(), place.suffix.lower()
        if was != now and (was in _WORKBOOKS or now not in _TEXTS):
            raise UsageError(sentence("mend.other_format", file=name, path=place.with_suffix(was)))
        check_output(place, now)
    return places
