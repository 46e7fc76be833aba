"""Printing the cards."""

from pathlib import Path
from typing import NamedTuple

from cardsmith.games.language import language_of
from cardsmith.media.usable import said_once
from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress
from cardsmith.model.selection import select_cards
from cardsmith.press.cards.layout import CardLayout
from cardsmith.press.cards.run import PrintRun, print_run
from cardsmith.press.cards.sizes import parse_size
from cardsmith.project.language_said import language_said
from cardsmith.project.matching_box import box_settings, unlike_the_box
from cardsmith.project.open_print import OpenPrint, record_name
from cardsmith.project.options import Selection
from cardsmith.project.record_places import note_place
from cardsmith.project.reprints import (
    for_record,
    place_if_anothers,
    plan_reprint,
    record_bytes,
    record_path,
)
from cardsmith.project.results import Part, Printed
from cardsmith.project.workspace import Workspace
from cardsmith.storage.files import is_same, name_of, write_files
from cardsmith.words.catalogue import sentence


def print_deck(job: OpenPrint, pdf: Path, selection: Selection) -> Printed:
    cards = set_cards(job, pdf, selection)
    cards.write()
    return cards.result


def face(project: Workspace, number: int, side: str, dpi: float) -> bytes:
    from cardsmith.press.preview import face_png  # loads the PDF renderer

    deck = project.for_players(project.open()).deck
    size, _ = parse_size(project.settings.size_name)
    card = select_cards(deck, number)[0]
    return face_png(CardLayout(deck, *project.style_and_fonts(), size), card, side, dpi)


class SetCards(NamedTuple):
    """A print of the cards, finished but not yet written."""

    project: Workspace
    files: dict[Path, bytes]
    sources: list[Path]
    result: Printed
    from_sheet: bool

    def write(self, others: dict[Path, bytes] | None = None, folder: Path | None = None) -> None:
        write_files(self.files | (others or {}), self.sources, folder)
        if record := self.result.record:
            note_place(
                record, [self.project.path("."), self.project.source_folder], self.from_sheet
            )


def set_cards(job: OpenPrint, pdf: Path, selection: Selection) -> SetCards:
    project, plan, stored, since = job.project, job.plan, job.stored, job.since
    deck, findings, progress = job.opened.deck, [*job.findings], project.progress
    reprint = plan_reprint(for_record(stored, record_path(pdf)), selection.cards, since)
    if (moved := reprint.renumbered) > 1:
        message = sentence("project.renumbered", moved=moved, record=record_name(selection))
        findings.append(Finding("renumbered", "warning", message))
    plan.check_count(len(reprint.cards))
    run = PrintRun(b"", (), (), ())
    if reprint.cards:
        layout = CardLayout(deck, job.style, job.fonts, plan.size)
        refusing = {"skip_unfit": selection.skip_unfit, "strict": selection.strict}
        try:
            run = print_run(layout, reprint.cards, plan, progress, **refusing)
        except CardsmithError as error:
            findings = [*said_once(findings, error.findings), *error.findings]
            raise CardsmithError(error.args[0], findings) from None
    findings = [*said_once(findings, run.findings), *run.findings]
    if selection.strict:
        findings = _checked_strictly(stored.deck, findings, progress)
    elif any(question.picture for question in deck.questions):
        findings += _forgotten_pictures(deck, run.printed)

    count = len(run.printed)
    files, record = ({pdf: run.pdf} if count else {}) | job.files, None
    replaced, aside = job.replaced, job.aside
    if count or reprint.removed:
        record = record_path(pdf)
        for copy in aside:
            message = sentence("project.record_kept_aside", path=record, copy=copy)
            findings.append(Finding("damaged-record", "warning", message))
        if replaced and (kept := place_if_anothers(replaced.deck, record, reprint.deck)):
            sheets = replaced.deck.options.files
            message = sentence("project.anothers_record", path=record, copy=kept, files=sheets)
            findings.append(Finding("other-record", "info", message))
            replaced, aside = None, {kept: record.read_bytes()}
        new = reprint.record(replaced, run.printed, plan.sides, box_settings(project.settings))
        files |= {**aside, record: record_bytes(project, new, record)}
        if replaced and not since and len(new.marks) > count:
            findings += unlike_the_box(project, replaced, record)
    parts = (Part(pdf, plan.pages_for(count), plan.describe(count)),) if count else ()
    advice = plan.advice if count else ""
    done = (run.printed, run.skipped, reprint.removed, advice, (*findings,))
    result = Printed(parts, record, *done, *language_said(project, language_of(deck)))
    # Whoever prints from the record itself has it brought up to date.
    sources = [path for path in stored.sources if not is_same(path, record_path(pdf))]
    from_sheet = not deck.made_from and any(name_of(f) in deck.options.files for f in stored.files)
    return SetCards(project, files, sources, result, from_sheet)


def _forgotten_pictures(deck: Deck, printed: tuple[int, ...]) -> list[Finding]:
    from cardsmith.audit.missing_pictures import find_missing_pictures

    numbers = set(printed)
    ids = {q.id for card in deck.cards if card.number in numbers for q in deck.questions_on(card)}
    return [each for each in find_missing_pictures(deck.questions) if each.ids[0] in ids]


def _checked_strictly(deck: Deck, found: list[Finding], progress: Progress) -> list[Finding]:
    from cardsmith.project.audit import audit_findings

    findings = list(dict.fromkeys([*found, *audit_findings(deck, progress)]))
    if faults := sum(finding.severity != "info" for finding in findings):
        raise CardsmithError(sentence("project.strict", faults=faults), findings)
    return findings
