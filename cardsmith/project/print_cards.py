"""Printing the cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict, Unpack

from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress, silent
from cardsmith.press.cards.layout import CardLayout
from cardsmith.press.cards.plan import Plan, make_plan
from cardsmith.press.cards.record import Record
from cardsmith.press.cards.run import PrintRun, print_run
from cardsmith.press.style import Style, load_style
from cardsmith.press.type.fonts import Fonts, unpack_ahead
from cardsmith.project.decks import DECK_FILE, DeckSource, Opened, open_deck
from cardsmith.project.printed import Part, Printed, check_keywords, check_target
from cardsmith.project.reprints import plan_reprint, read_record, record_path
from cardsmith.storage.files import StrPath, write_files
from cardsmith.words.phrases import counted, listed, number_runs


class PrintOptions(TypedDict, total=False):
    """The options of `cardsmith print deck`. A number is a length in millimetres."""

    paper: str | None
    size: str
    layout: str
    flip: str
    back_offset: str | tuple[float, float] | None
    bleed: float | str | None
    cmyk: bool
    sides: str
    cards: str | None
    since: DeckSource | Record | None
    style: StrPath | None
    fonts: StrPath | Sequence[StrPath]
    skip_unfit: bool
    strict: bool
    progress: Progress


def print_deck(
    deck: DeckSource = DECK_FILE, output: StrPath = "deck.pdf", **options: Unpack[PrintOptions]
) -> Printed:
    """Write the cards as a PDF, and beside it the record of what was printed."""
    job = prepare_cards(deck, Path(output), options)
    write_files(job.files)
    return job.result


@dataclass(frozen=True)
class CardsJob:
    """A print of the cards, finished but not yet written."""

    deck: Deck
    plan: Plan
    style: Style
    fonts: Fonts
    files: dict[Path, bytes]
    result: Printed


def prepare_cards(source: DeckSource, pdf: Path, options: PrintOptions) -> CardsJob:
    plan = _plan(options)
    unpack_ahead()
    progress = options.get("progress", silent)
    style = load_style(options.get("style"))
    fonts = style.fonts(options.get("fonts", ()))
    old = options.get("since")
    since = None if old is None else read_record(old, progress)
    opened = open_deck(source, progress, since.deck if since else None)
    check_target(pdf, opened.files)
    deck, findings = opened.deck, [*opened.findings, *plan.notes]
    if not deck.cards and since is None:
        raise CardsmithError(
            "The deck has no whole card to print yet. See what it needs with: cardsmith audit",
            findings,
        )
    if not options.get("strict"):  # the audit names them itself
        findings += _withheld(opened)
    reprint = plan_reprint(deck, options.get("cards"), since)
    run = PrintRun(b"", (), (), ())
    if reprint.cards:
        layout = CardLayout(deck, style, fonts, plan.size)
        cmyk, skip = options.get("cmyk", False), options.get("skip_unfit", False)
        try:
            run = print_run(deck, reprint.cards, layout, plan, progress, cmyk=cmyk, skip_unfit=skip)
        except CardsmithError as error:
            raise CardsmithError(str(error), [*findings, *error.findings]) from None
    findings += run.findings
    if options.get("strict"):
        findings = _checked_strictly(deck, findings, progress)

    count = len(run.printed)
    files, record = {pdf: run.pdf} if count else {}, None
    if count or reprint.removed:
        record = record_path(pdf)
        files[record] = reprint.record(record, run.printed, plan.sides)
    parts = (Part(pdf, plan.pages_for(count), plan.describe(count)),) if count else ()
    advice = plan.advice if count else ""
    result = Printed(parts, record, run.printed, run.skipped, reprint.removed, advice, (*findings,))
    return CardsJob(deck, plan, style, fonts, files, result)


def _plan(options: PrintOptions) -> Plan:
    check_keywords(options, PrintOptions)
    return make_plan(
        paper=options.get("paper"),
        size=options.get("size", "poker"),
        layout=options.get("layout", "duplex"),
        flip=options.get("flip", "long"),
        back_offset=options.get("back_offset"),
        bleed=options.get("bleed"),
        sides=options.get("sides", "both"),
    )


def _withheld(opened: Opened) -> list[Finding]:
    numbers = [card.number for card in opened.deck.withheld if card.questions]
    if not numbers or any(finding.kind == "withheld" for finding in opened.findings):
        return []
    which = listed(number_runs(numbers), most=8)
    message = (
        f"Not printed, for lack of a question: {counted(len(numbers), 'card')} ({which}). "
        "Add the missing questions and import again."
    )
    return [Finding("withheld", "info", message)]


def _checked_strictly(deck: Deck, found: list[Finding], progress: Progress) -> list[Finding]:
    from cardsmith.project.audit import audit_findings

    findings = list(dict.fromkeys([*found, *audit_findings(deck, progress)]))
    if faults := sum(finding.severity != "info" for finding in findings):
        raise CardsmithError(
            f"Nothing was printed: --strict allows no warning, and there "
            f"{'is' if faults == 1 else 'are'} {faults:,}. Mend them, or print without --strict.",
            findings,
        )
    return findings
