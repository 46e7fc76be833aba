"""Making every PDF of the box but the cards'."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cardsmith.games.load import game_of
from cardsmith.games.puzzle import Puzzle
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.press.box.order import OrderLine, order_sheet
from cardsmith.press.box.parts import BoxPart, make_part, part_names
from cardsmith.press.box.theme import Theme
from cardsmith.press.cards.plan import Plan
from cardsmith.press.paper import MM, PAPERS, PRESS_BLEED
from cardsmith.press.pdf.document import pdf_bytes
from cardsmith.project.open_print import OpenPrint
from cardsmith.project.print_box import (
    chosen_puzzle,
    deck_theme,
    in_copies,
    part_pdf,
    puzzle_notes,
    unplayable,
)
from cardsmith.project.results import Part
from cardsmith.project.rules_file import with_rules
from cardsmith.words.catalogue import sentence


class OtherParts(NamedTuple):
    """`texts` has the rules' file, if that is to be written, and `lines` are for a shop's order."""

    pdfs: dict[Part, bytes]
    texts: dict[Path, bytes]
    findings: list[Finding]
    lines: list[OrderLine]


def box_parts(theme: Theme, plan: Plan, puzzle: Puzzle | None) -> dict[str, Callable[[], BoxPart]]:
    """How to make each one. `board.pdf` is always the one large page."""
    press, paper = plan.layout == "press", PAPERS[plan.paper]
    parts: dict[str, Callable[[], BoxPart]] = {}
    for name in part_names(theme.game):
        bleed = plan.bleed if press else PRESS_BLEED if name == "board" else None
        parts[f"{name}.pdf"] = partial(make_part, name, theme, paper, bleed, puzzle)
        if name == "board" and not press:
            parts["board-tiles.pdf"] = partial(make_part, name, theme, paper, None)
    return parts


def other_parts(job: OpenPrint, folder: Path, strict: bool) -> OtherParts:
    """It may run in a fork, so must not read the questions' pictures, which share an open file."""
    project, deck, plan = job.project, job.opened.deck, job.plan
    puzzle, theme = chosen_puzzle(project), deck_theme(project, deck, job.style, job.fonts)
    lacking = unplayable(deck, theme)
    if lacking and strict:
        raise CardsmithError(sentence("project.strict", faults=len(lacking)), lacking)
    theme, text, notes = with_rules(project, theme)
    makers = box_parts(theme, plan, puzzle).items()
    parts = {name: in_copies(make(), project.settings) for name, make in makers}
    pdfs = {
        Part(folder / name, len(p.pages), p.description): part_pdf(p, theme, plan.inks, notes)
        for name, p in parts.items()
    }
    lines = [part.order_line(name) for name, part in parts.items() if plan.layout == "press"]
    return OtherParts(pdfs, text, [*notes, *lacking, *puzzle_notes(game_of(deck), puzzle)], lines)


def order_pdf(
    job: OpenPrint, folder: Path, cards: int, others: Sequence[OrderLine]
) -> dict[Part, bytes]:
    """The sheet that tells a print shop what the files are."""
    plan, theme = job.plan, deck_theme(job.project, job.opened.deck, job.style, job.fonts)
    lines = [_cards_line(plan, cards), *others] if cards else [*others]
    page = order_sheet(theme, lines, PAPERS[plan.paper], plan.bleed, plan.inks, plan.copies)
    part = Part(folder / "order.pdf", 1, sentence("project.order_sheet"))
    title = sentence("project.order_title", title=theme.game.title)
    return {part: pdf_bytes([page], title, inks=plan.inks, language="en")}


def _cards_line(plan: Plan, count: int) -> OrderLine:
    return OrderLine(
        file="deck.pdf",
        title=sentence("project.order_cards"),
        count=count * plan.copies,
        trim=(round(plan.size.width / MM, 2), round(plan.size.height / MM, 2)),
        pages=plan.pages_for(count),
        order=sentence(f"project.order_of_{'backs_first' if plan.backs_first else plan.sides}"),
        stock=sentence("project.order_stock"),
    )
