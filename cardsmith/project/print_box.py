"""Printing the rest of the box, the proof and the calibration sheet."""

from collections.abc import Iterable
from pathlib import Path

from cardsmith.games.load import game_of, load_game
from cardsmith.games.model import Game
from cardsmith.games.puzzle import Puzzle, load_puzzle
from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.selection import CardNumbers, select_cards
from cardsmith.press.box.calibration import calibration_pages
from cardsmith.press.box.parts import BoxPart, make_part
from cardsmith.press.box.proof import Proof, missing_glyphs, proof_rows
from cardsmith.press.box.theme import Theme, theme_for
from cardsmith.press.colour import Inks
from cardsmith.press.duplex import parse_flip, parse_offset
from cardsmith.press.paper import PRESS_BLEED, SHOP_ADVICE, Size, one_of, parse_bleed, parse_paper
from cardsmith.press.pdf.document import pdf_bytes
from cardsmith.press.settings import Settings
from cardsmith.press.shapes import Page, press_page
from cardsmith.press.style import Style, load_style
from cardsmith.press.type.fonts import Fonts
from cardsmith.project.decks import DECK_FILE
from cardsmith.project.results import Part, Printed
from cardsmith.project.sources import check_target
from cardsmith.project.workspace import Workspace
from cardsmith.storage.files import StrPath, write_bytes
from cardsmith.words.catalogue import sentence


def print_part(project: Workspace, name: str, pdf: Path, game: StrPath | None) -> Printed:
    paper, bleed, findings = _sheet(project.settings)
    (style, fonts), shape = project.style_and_fonts(), chosen_puzzle(project)
    check_target(pdf)
    if game is not None:
        theme = theme_for(load_game(project.name_or_path(game)), style, fonts)
        if not project.names_no_deck:
            findings.append(_unused(sentence("project.deck_not_read")))
    elif project.names_no_deck and not project.path(DECK_FILE).exists():
        raise CardsmithError(sentence("project.no_deck_or_game", part=name))
    else:
        opened = project.open()
        theme = deck_theme(opened.deck, style, fonts)
        findings += opened.findings
    findings += puzzle_notes(theme.game, shape)
    part = make_part(name, theme, paper, bleed, shape)
    write_bytes(pdf, part_pdf(part, theme, project.settings.inks))
    advice = sentence("project.one_sided") if bleed is None else SHOP_ADVICE
    written = Part(pdf, len(part.pages), part.description)
    return Printed((written,), advice=advice, findings=tuple(findings))


def print_proof(project: Workspace, output: Path, cards: CardNumbers | None) -> Printed:
    paper, bleed, notes = _sheet(project.settings)
    style, fonts = project.style_and_fonts()
    opened = project.open()
    check_target(output)
    theme = deck_theme(opened.deck, style, fonts)
    chosen = select_cards(opened.deck, cards)
    rows = proof_rows(opened.deck, None if cards is None else chosen)
    if missing := missing_glyphs(theme, rows):
        raise CardsmithError(sentence("project.no_font"), [*opened.findings, *missing])
    count = 0

    def pages() -> Iterable[Page]:
        nonlocal count
        for shapes in Proof(theme, rows, paper).pages(project.progress):
            count += 1
            yield Page(*paper, shapes) if bleed is None else press_page(shapes, *paper, bleed)

    title, inks = sentence("project.proof_title", title=theme.game.title), project.settings.inks
    write_bytes(
        output, pdf_bytes(pages(), title, inks=inks, language=opened.deck.language), opened.sources
    )
    part = Part(output, count, sentence("project.proof", questions=len(rows)))
    numbers = tuple(card.number for card in chosen)
    return Printed((part,), cards=numbers, findings=(*opened.findings, *notes))


def print_calibration(settings: Settings, output: Path) -> Printed:
    size, flip = parse_paper(settings.paper or "a4"), parse_flip(settings.flip)
    offset = parse_offset(settings.back_offset)
    check_target(output)
    pages = calibration_pages(load_style(), size, flip, offset)
    write_bytes(
        output, pdf_bytes(pages, sentence("project.calibration_title"), language="en", duplex=flip)
    )
    part = Part(output, len(pages), sentence("project.calibration"))
    return Printed((part,), advice=sentence("project.calibration_advice", flip=flip))


def deck_theme(deck: Deck, style: Style, fonts: Fonts) -> Theme:
    return theme_for(game_of(deck), style, fonts, deck.title, deck.language)


def part_pdf(part: BoxPart, theme: Theme, inks: Inks) -> bytes:
    return pdf_bytes(part.pages, f"{theme.game.title}: {part.title}", inks=inks, duplex="none")


def chosen_puzzle(project: Workspace) -> Puzzle | None:
    puzzle = project.settings.puzzle
    return None if puzzle is None else load_puzzle(project.name_or_path(puzzle))


def puzzle_notes(game: Game, puzzle: Puzzle | None) -> list[Finding]:
    return [] if puzzle is None or game.puzzle else [_unused(sentence("project.no_puzzle"))]


def _sheet(settings: Settings) -> tuple[Size, float | None, list[Finding]]:
    """The paper, the bleed for a print shop (None at home), and notes on unused options."""
    paper, asked = parse_paper(settings.paper or "a4"), parse_bleed(settings.bleed)
    layout = settings.part_layout or ("press" if asked or settings.layout == "press" else "home")
    if one_of("layout", layout, ("tiles", "home", "press")) == "press":
        return paper, parse_bleed(settings.bleed, PRESS_BLEED), []
    return paper, None, [_unused(sentence("project.no_bleed"))] if asked else []


def _unused(message: str) -> Finding:
    return Finding("unused-option", "info", message)
