"""Printing the rest of the box, the proof and the calibration sheet."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypedDict, Unpack

from cardsmith.games.load import game_of, load_game
from cardsmith.games.model import Game
from cardsmith.games.puzzle import load_puzzle
from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress, silent
from cardsmith.model.selection import select_cards
from cardsmith.press.box.calibration import calibration_pages
from cardsmith.press.box.look import Look, look_for
from cardsmith.press.box.parts import BoxPart, make_part
from cardsmith.press.box.proof import Proof, entries, missing_glyphs
from cardsmith.press.duplex import parse_flip, parse_offset
from cardsmith.press.paper import PRESS_BLEED, SHOP_ADVICE, Size, one_of, parse_bleed, parse_paper
from cardsmith.press.pdf.document import pdf_bytes
from cardsmith.press.shapes import Page, press_page
from cardsmith.press.style import Style, load_style
from cardsmith.press.type.fonts import Fonts
from cardsmith.project.decks import DECK_FILE, DeckSource, open_deck
from cardsmith.project.printed import Part, Printed, check_keywords, check_target
from cardsmith.storage.files import StrPath, write_bytes
from cardsmith.words.phrases import counted

_AT_HOME = "Print at actual size (100%), on one side."


class SheetOptions(TypedDict, total=False):
    """`layout` is `tiles` (or `home`) or `press`. A `bleed`, in millimetres, implies `press`."""

    paper: str | None
    layout: str | None
    bleed: float | str | None
    cmyk: bool
    style: StrPath | None
    fonts: StrPath | Sequence[StrPath]
    progress: Progress


class PartOptions(SheetOptions, total=False):
    """`game` is a built-in game or a game file, used in place of the deck."""

    game: StrPath | None


def print_board(
    deck: DeckSource = DECK_FILE, output: StrPath = "board.pdf", **options: Unpack[PartOptions]
) -> Printed:
    """Write the board at its true size: on home paper, or as one page for a print shop."""
    return _print_part("board", deck, Path(output), options)


def print_values(
    deck: DeckSource = DECK_FILE, output: StrPath = "values.pdf", **options: Unpack[PartOptions]
) -> Printed:
    """Write the Card Values sheet of a game with bands."""
    return _print_part("values", deck, Path(output), options)


def print_pieces(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "pieces.pdf",
    *,
    puzzle: StrPath | None = None,
    **options: Unpack[PartOptions],
) -> Printed:
    """Write the markers, or the tokens and puzzles. `puzzle` is a shape's name or file."""
    return _print_part("pieces", deck, Path(output), options, puzzle)


def print_rules(
    deck: DeckSource = DECK_FILE, output: StrPath = "rules.pdf", **options: Unpack[PartOptions]
) -> Printed:
    """Write the rules, on one page."""
    return _print_part("rules", deck, Path(output), options)


def print_proof(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "proof.pdf",
    *,
    cards: str | None = None,
    **options: Unpack[SheetOptions],
) -> Printed:
    """Write a list of every question, or of those on `cards`, for proofreading."""
    paper, bleed, notes = _sheet(options, SheetOptions)
    style, progress = load_style(options.get("style")), options.get("progress", silent)
    opened = open_deck(deck, progress)
    check_target(Path(output), opened.files)
    look = deck_look(opened.deck, style, style.fonts(options.get("fonts", ())))
    chosen = select_cards(opened.deck, cards)
    rows = entries(opened.deck, None if cards is None else chosen)
    if missing := missing_glyphs(look, rows):
        message = "Nothing was printed: some characters have no font."
        raise CardsmithError(message, [*opened.findings, *missing])
    count = 0

    def pages() -> Iterable[Page]:
        nonlocal count
        for shapes in Proof(look, rows, paper).pages(progress):
            count += 1
            yield Page(*paper, shapes) if bleed is None else press_page(shapes, *paper, bleed)

    title, cmyk = f"{look.game.title}: proof", options.get("cmyk", False)
    write_bytes(Path(output), pdf_bytes(pages(), title, cmyk=cmyk, language=opened.deck.language))
    part = Part(Path(output), count, f"a proof of {counted(len(rows), 'question')}")
    numbers = tuple(card.number for card in chosen)
    return Printed((part,), cards=numbers, findings=(*opened.findings, *notes))


def print_calibration(
    output: StrPath = "calibration.pdf",
    *,
    paper: str | None = None,
    flip: str = "long",
    back_offset: str | tuple[float, float] | None = None,
) -> Printed:
    """Write the two-sided sheet from which a printer's `back_offset` is read, or checked."""
    size, flip, offset = parse_paper(paper or "a4"), parse_flip(flip), parse_offset(back_offset)
    check_target(Path(output))
    pages = calibration_pages(load_style(), size, flip, offset)
    write_bytes(Path(output), pdf_bytes(pages, "Calibration sheet", language="en", duplex=flip))
    advice = (
        f"Print at actual size, on both sides, flipping on the {flip} edge. "
        "Then hold it to the light, and follow the steps on its back."
    )
    part = Part(Path(output), len(pages), "the calibration sheet")
    return Printed((part,), advice=advice)


def deck_look(deck: Deck, style: Style, fonts: Fonts) -> Look:
    return look_for(game_of(deck), style, fonts, deck.title, deck.language)


def part_pdf(part: BoxPart, look: Look, cmyk: bool) -> bytes:
    return pdf_bytes(part.pages, f"{look.game.title}: {part.title}", cmyk=cmyk, duplex="none")


def puzzle_notes(game: Game, puzzle: StrPath | None) -> list[Finding]:
    if puzzle is None or game.ring:
        return []
    return [_unused("--puzzle does nothing here: this game has no puzzle.")]


def _print_part(
    name: str, source: DeckSource, output: Path, options: PartOptions, puzzle: StrPath | None = None
) -> Printed:
    paper, bleed, findings = _sheet(options, PartOptions)
    style = load_style(options.get("style"))
    fonts = style.fonts(options.get("fonts", ()))
    shape = None if puzzle is None else load_puzzle(puzzle)
    check_target(output)
    named = isinstance(source, Deck) or Path(source) != Path(DECK_FILE)
    if (game := options.get("game")) is not None:
        look = look_for(load_game(game), style, fonts)
        if named:
            findings.append(_unused("--game stands in place of a deck, so the deck was not read."))
    else:
        if not named:
            _need_deck_file(name)
        opened = open_deck(source, options.get("progress", silent))
        look = deck_look(opened.deck, style, fonts)
        findings += opened.findings
    findings += puzzle_notes(look.game, puzzle)
    part = make_part(name, look, paper, bleed, shape)
    write_bytes(output, part_pdf(part, look, options.get("cmyk", False)))
    advice = _AT_HOME if bleed is None else SHOP_ADVICE
    written = Part(output, len(part.pages), part.description)
    return Printed((written,), advice=advice, findings=tuple(findings))


def _need_deck_file(part: str) -> None:
    if not Path(DECK_FILE).exists():
        raise CardsmithError(
            f"There is no {DECK_FILE} in this folder. Name a deck or a spreadsheet, or only the "
            f"game: cardsmith print {part} --game moot"
        )


def _sheet(options: SheetOptions, known: type) -> tuple[Size, float | None, list[Finding]]:
    """The paper, the bleed for a print shop (None at home), and notes on unused options."""
    check_keywords(options, known)
    paper, asked = parse_paper(options.get("paper") or "a4"), parse_bleed(options.get("bleed"))
    layout = options.get("layout") or ("press" if asked else "home")
    if one_of("--layout", layout, ("tiles", "home", "press")) == "press":
        return paper, parse_bleed(options.get("bleed"), PRESS_BLEED), []
    notes = [_unused("--bleed does nothing here without --layout press.")] if asked else []
    return paper, None, notes


def _unused(message: str) -> Finding:
    return Finding("unused-option", "info", message)
