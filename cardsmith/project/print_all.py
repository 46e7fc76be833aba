"""Printing the whole box into one folder."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardsmith.model.findings import Finding
from cardsmith.project.open_print import OpenPrint
from cardsmith.project.options import Selection
from cardsmith.project.other_parts import order_pdf, other_parts
from cardsmith.project.print_cards import set_cards
from cardsmith.project.results import Part, Printed
from cardsmith.words.catalogue import sentence

_UNRECORDED = {"box", "thickness", "puzzle", "dictionary", "rules_text"}


def print_all(job: OpenPrint, cards_pdf: Path, selection: Selection) -> Printed:
    """The other PDFs go beside that of the cards, and may be made while the cards are."""
    folder = cards_pdf.parent
    with job.project.alongside(partial(other_parts, job, folder, selection.strict)) as others:
        cards = set_cards(job, cards_pdf, selection)
        pdfs, texts, found, lines = others()
        if job.plan.layout == "press":
            pdfs |= order_pdf(job, folder, len(cards.result.cards), lines)
        cards.write(texts | {part.file: data for part, data in pdfs.items()}, folder)
    parts = (*cards.result.parts, *pdfs)
    said = {finding.message for finding in cards.result.findings}
    notes = list({note.message: note for note in found if note.message not in said}.values())
    notes += older_files(folder, parts)
    if selection.since is not None and _UNRECORDED.isdisjoint(job.project.settings.table()):
        notes.append(Finding("settings", "info", sentence("project.parts_anew")))
    return replace(cards.result, parts=parts, findings=(*cards.result.findings, *notes))


def older_files(folder: Path, parts: Iterable[Part]) -> list[Finding]:
    """A PDF left from another layout or game must not go to the shop with the rest."""
    older = sorted({path.name for path in folder.glob("*.pdf")} - {p.file.name for p in parts})
    message = sentence("project.older_files", folder=folder, files=older)
    return [Finding("older-files", "info", message)] if older else []
