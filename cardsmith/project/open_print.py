"""Reading all that a print of the cards goes by."""

from contextlib import AbstractContextManager
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.press.cards.plan import Plan, make_plan
from cardsmith.press.cards.record import PrintRecord
from cardsmith.press.glyphs import stand_in_cuts
from cardsmith.press.style import Style
from cardsmith.press.type.fonts import EVERY_CARDS_CUTS, Fonts, unpacking
from cardsmith.project.decks import OpenDeck
from cardsmith.project.matching_box import like_the_box
from cardsmith.project.options import Selection
from cardsmith.project.reprints import read_record, record_path, replaced_record
from cardsmith.project.sources import check_target
from cardsmith.project.workspace import Workspace
from cardsmith.storage.files import StrPath
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import number_runs


class OpenPrint(NamedTuple):
    """All that a print has read. `opened` is the `stored` deck in the players' language.

    Its record takes the place of `replaced`, or of a damaged one that is put `aside`.
    """

    project: Workspace
    stored: OpenDeck
    opened: OpenDeck
    plan: Plan
    style: Style
    fonts: Fonts
    since: PrintRecord | None
    replaced: PrintRecord | None
    aside: dict[Path, bytes]
    files: dict[Path, bytes]
    findings: list[Finding]

    def unpacking_fonts(self) -> AbstractContextManager[None]:
        """Unpacks the fonts that the cards will need, in a thread, while more code is loaded."""
        family, questions = self.style.family, self.opened.deck.questions
        return unpacking(stand_in_cuts(self.fonts, questions) if family else EVERY_CARDS_CUTS)


def open_print(project: Workspace, pdf: Path, selection: Selection) -> OpenPrint:
    since, findings = None, list[Finding]()
    if selection.since is not None:
        since = read_record(project, selection.since)
        project, findings = like_the_box(project, since, record_name(selection))
    plan = make_plan(project.settings)
    files, notes = project.remembering()
    style, fonts = project.style_and_fonts()
    check_target(pdf)
    replaced, aside = replaced_record(project, record_path(pdf))  # first, to be decoded only once
    stored = project.open(since.deck if since else None)
    opened = project.for_players(stored)
    findings = [*opened.findings, *notes, *findings, *plan.notes]
    if not opened.deck.cards and since is None:
        raise CardsmithError(sentence("project.no_card_to_print"), findings)
    if not selection.strict:  # the audit names them itself
        findings += _withheld(opened)
    return OpenPrint(
        project, stored, opened, plan, style, fonts, since, replaced, aside, files, findings
    )


def record_name(selection: Selection) -> StrPath:
    since = selection.since
    return since if isinstance(since, str | PathLike) else sentence("settings.the_record")


def _withheld(opened: OpenDeck) -> list[Finding]:
    numbers = [card.number for card in opened.deck.withheld if card.questions]
    if not numbers or any(finding.kind == "withheld" for finding in opened.findings):
        return []
    message = sentence("project.withheld", cards=numbers, numbers=number_runs(numbers))
    return [Finding("withheld", "info", message)]
