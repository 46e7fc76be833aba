"""Findings as work to do: each with its questions marked, and its fixes as before and after."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from cardsmith.audit.kinds import in_order, meaning_of, section_of, title_of
from cardsmith.audit.reports.highlights import Stretch, highlighted
from cardsmith.mend.hunks import hunks_between
from cardsmith.model.changes import is_cut
from cardsmith.model.content import letters_of
from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import ChangeSettings, Edit, EditCells, Fix
from cardsmith.model.places import column_letter
from cardsmith.project.desk.audit import Checked
from cardsmith.project.desk.desk import Applied, Desk
from cardsmith.project.desk.view import DeskView
from cardsmith.project.fix_offers import edit_fixes
from cardsmith.words.catalogue import sentence

Marked = list[tuple[str, bool]]
"""A text in stretches, some of which are to be highlighted."""

_NOTES = "notes"


class Section(NamedTuple):
    name: str
    title: str
    meaning: str
    findings: list[Finding]


class Shown(NamedTuple):
    """A question that a finding names. `keep` is the fix that keeps it and cuts the others."""

    question: Question
    text: Marked
    answer: Marked
    keep: EditCells | None


def latest(desk: Desk) -> Checked:
    """Never waits for the audit. Until there has been one, it has the importer's findings alone."""
    if last := desk.auditor.last:
        return last
    view = desk.last_view()
    return Checked("", view, tuple(in_order(view.findings)))


def key_of(finding: Finding) -> str:
    """The same from one audit to the next, while the finding is."""
    places = [(at.file, at.cell) for at in finding.locations[:3]]
    said = f"{places}{finding.severity}{finding.message}".encode(errors="replace")
    return f"{finding.kind}-{crc32(said):08x}"


def sections_of(findings: Iterable[Finding]) -> list[Section]:
    """Those of one kind together, but all mere notes as one."""
    sections: dict[str, Section] = {}
    for finding in findings:
        name = _NOTES if finding.severity == "info" else section_of(finding)
        if name not in sections:
            kind = _NOTES if name == _NOTES else finding.kind
            sections[name] = Section(name, _title(kind), meaning_of(kind), [])
        sections[name].findings.append(finding)
    return list(sections.values())


def _title(kind: str) -> str:
    with suppress(KeyError):
        return sentence(f"review.title_{kind}")
    return title_of(kind)


def questions_of(finding: Finding, view: DeskView, most: int) -> list[Shown]:
    """The first few, with the words marked in which they differ, or that show an answer."""
    deck = view.deck
    named = [deck.by_id[id_] for id_ in finding.ids if id_ in deck.by_id]
    keeps = {}
    for fix in filter(is_cut, edit_fixes(finding)):
        gone = {change.origin for change in fix.changes}
        if len(left := [q for q in named if q.origin not in gone]) == 1:
            keeps[left[0].id] = fix

    def plain(stretches: Sequence[Stretch]) -> Marked:
        return [(text, on) for content, on in stretches if (text := letters_of(content))]

    marks = highlighted(finding.kind, named[:most], deck.language)
    return [
        Shown(q, plain(text), plain(answer), keeps.get(q.id))
        for q, (text, answer) in zip(named, marks, strict=False)
    ]


def row_of(finding: Finding, view: DeskView) -> list[tuple[str, str]]:
    """The titles and texts of the row that a finding is about, where that made no question."""
    for at in finding.locations[: not finding.ids]:
        file, sheet, number = view.entries.row_holding(at)
        if row := view.entries.rows.get((file, sheet), {}).get(number):
            titles: Mapping[int, str] = {}
            for region in (reading.region for reading in view.deck.readings):
                here = (region.file, region.sheet, region.layout) == (at.file, at.sheet, "rows")
                if here and (region.header_row or 0) < at.row:
                    titles = {**titles, **region.titles}
            filled = {column: cell.text for column, cell in row.cells.items() if cell.text}
            return [(titles.get(c) or column_letter(c), text) for c, text in filled.items()]
    return []


def sort_of(fix: Fix) -> str:
    """'edit', 'setting', 'cut', 'skip' (all rows with errors) or 'accept'."""
    if isinstance(fix, ChangeSettings):
        return "skip" if ("skip-invalid", "") in fix.settings else "setting"
    if any(change.field == "allow" for change in fix.changes[:1]):
        return "accept"
    return "cut" if is_cut(fix) else "edit"


def gentlest_first(fixes: Iterable[Fix]) -> list[Fix]:
    """Those that mend a question come before those that give it up."""
    return sorted(
        fixes, key=lambda fix: ("edit", "setting", "cut", "skip", "accept").index(sort_of(fix))
    )


def effect_of(fix: Fix) -> str:
    """In words, for a fix whose cells would say little."""
    if isinstance(fix, EditCells) and is_cut(fix):
        rows = [str(change.origin.row) for change in fix.changes]
        return sentence("review.cuts", cut=rows)
    return sentence("review.accepts") if sort_of(fix) == "accept" else ""


def before_and_after(edit: Edit) -> tuple[Marked, Marked]:
    """With whole words marked: a single letter or a space would be missed."""
    old, new, shift = [], [], 0
    for start, end, text in hunks_between(edit.before, edit.after):
        old.append((start, end))
        new.append((start + shift, start + shift + len(text)))
        shift += len(text) - (end - start)
    return _marked(edit.before, old), _marked(edit.after, new)


def _marked(text: str, places: Sequence[tuple[int, int]]) -> Marked:
    def changed(start: int, end: int) -> bool:
        touches = text[start].isalnum()  # a word that has lost a letter at one of its ends
        return any(
            (a < end and start < b) or (a == b and touches and start <= a <= end) for a, b in places
        )

    marked: Marked = []
    for token in re.finditer(r"(?:[^\W\u2e80-\U0010ffff]|\b['’]\b)+|\s+|.", text):
        on = changed(*token.span())
        before = marked.pop()[0] if marked and marked[-1][1] == on else ""
        marked.append((before + token[0], on))
    return marked


def usual_fix(finding: Finding) -> EditCells | None:
    """What is done to all of a kind at once: its only rewording, or keeping the first repeat."""
    wanted = "cut" if finding.kind in ("duplicate", "inverse") else "edit"
    own = [fix for fix in edit_fixes(finding) if sort_of(fix) == wanted and not fix.by_hand]
    return own[0] if own and (wanted == "cut" or len(own) == 1) else None


def fix_section(desk: Desk, name: str) -> Applied:
    """Every usual fix of one section, as one step."""
    for section in sections_of(desk.checked().findings):
        if section.name == name:
            taken = [(each, fix) for each in section.findings if (fix := usual_fix(each))]
            return desk.apply(taken, sentence("review.step_kind", title=section.title, fixes=taken))
    return Applied((), ())
