"""Taking a deck to playtesters and other programs."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardsmith.games.load import game_of
from cardsmith.model.deck import Card, Deck, Question
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress, silent
from cardsmith.model.selection import select_cards
from cardsmith.project.decks import DECK_FILE, DeckSource, Opened, open_deck
from cardsmith.storage.files import StrPath, check_output, name_of, write_bytes
from cardsmith.words.phrases import counted, number_ranges, quoted


@dataclass(frozen=True, slots=True)
class Exported:
    """What an export wrote.

    `output` is the file, or the folder that holds `files`. `cards` counts the cards that the
    questions are on. `pixels` is the size of a png export's pictures.
    """

    format: str
    output: Path
    files: tuple[Path, ...]
    cards: int
    questions: int
    findings: tuple[Finding, ...]
    pixels: tuple[int, int] | None = None

    def to_json(self) -> dict[str, Any]:
        return {
            "ok": True,
            "format": self.format,
            "output": str(self.output),
            "files": [str(file) for file in self.files],
            "cards": self.cards,
            "questions": self.questions,
            **({"pixels": list(self.pixels)} if self.pixels else {}),
            "findings": [finding.to_json() for finding in self.findings],
        }


def export_playtest(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "playtest.html",
    *,
    cards: str | None = None,
    sample: int | None = None,
    progress: Progress = silent,
) -> Exported:
    """Write a page on which testers try the questions; only the `sample` least tested, if given."""
    from cardsmith.export.playtest import least_tested, playtest_page

    if sample is not None and sample < 1:
        raise UsageError(f"--sample cannot be {sample}. Give a number of questions, such as 40.")
    path = Path(output)
    check_output(path, ".html", ".htm")
    opened = open_deck(deck, progress)
    questions = _questions(opened.deck, cards)
    if sample is not None:
        questions = least_tested(opened.deck, questions, sample)
    write_bytes(path, playtest_page(opened.deck, game_of(opened.deck), questions))
    return _one_file("playtest", path, opened, questions)


def export_anki(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "deck-anki.txt",
    *,
    cards: str | None = None,
    progress: Progress = silent,
) -> Exported:
    """Write a text file that Anki imports as one note a question."""
    from cardsmith.export.anki import anki_text, check_anki_output

    path = Path(output)
    check_anki_output(path)
    opened = open_deck(deck, progress)
    _check_not_source(path, opened)
    questions = _questions(opened.deck, cards)
    data, findings = anki_text(opened.deck, game_of(opened.deck), questions)
    write_bytes(path, data)
    return _one_file("anki", path, opened, questions, findings)


def export_xlsx(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "deck.xlsx",
    *,
    cards: str | None = None,
    progress: Progress = silent,
) -> Exported:
    """Write a workbook that imports back to the same deck. It never replaces the user's own."""
    from cardsmith.export.workbook import KIND, deck_workbook, left_behind
    from cardsmith.storage.workbook import check_workbook_output

    path = Path(output)
    check_workbook_output(path, KIND)
    opened = open_deck(deck, progress)
    _check_not_source(path, opened)
    questions = _questions(opened.deck, cards)
    write_bytes(path, deck_workbook(opened.deck, game_of(opened.deck), questions, progress))
    return _one_file("xlsx", path, opened, questions, left_behind(opened.deck))


def export_png(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "deck-png",
    *,
    cards: str | None = None,
    preset: str = "game-crafter",
    size: str = "poker",
    style: StrPath | None = "colour",
    fonts: StrPath | Sequence[StrPath] = (),
    skip_unfit: bool = False,
    progress: Progress = silent,
) -> Exported:
    """Fill a folder with one 300 dpi picture for each face, with the bleed that `preset` names."""
    from cardsmith.export.faces import Faces
    from cardsmith.export.folder import fill_folder
    from cardsmith.export.png import face_files, preset_bleed

    look = _Look(preset_bleed(preset), size, style, fonts)
    opened = open_deck(deck, progress)
    pdf, drawn, skipped = _draw(opened.deck, cards, look, skip_unfit, progress)
    highest = max(card.number for card in opened.deck.cards)
    with closing(Faces(pdf)) as faces:
        pictures = face_files(faces, drawn, highest, progress)
        files, tidied = fill_folder(Path(output), "png", pictures)
    findings = (*opened.findings, *skipped, *tidied)
    return Exported("png", Path(output), tuple(files), *_counts(drawn), findings, faces.pixels)


def export_tts(
    deck: DeckSource = DECK_FILE,
    output: StrPath = "deck-tts",
    *,
    cards: str | None = None,
    url: str | None = None,
    size: str = "poker",
    style: StrPath | None = "colour",
    fonts: StrPath | Sequence[StrPath] = (),
    skip_unfit: bool = False,
    progress: Progress = silent,
) -> Exported:
    """Fill a folder for Tabletop Simulator. `url` is where its sheets will be put on the web."""
    from cardsmith.export.faces import Faces
    from cardsmith.export.folder import fill_folder
    from cardsmith.export.tts import piles_of, tabletop_files

    if url is not None and not url.lower().startswith(("https://", "http://")):
        raise UsageError(
            f"--url cannot be {quoted(url)}. Give the web address of the folder that will hold "
            "the sheets, starting with https://."
        )
    look = _Look("0", size, style, fonts)
    opened = open_deck(deck, progress)
    pdf, drawn, skipped = _draw(opened.deck, cards, look, skip_unfit, progress)
    piles = piles_of(opened.deck, game_of(opened.deck), drawn)
    address = url or Path(output).absolute().as_uri()
    with closing(Faces(pdf)) as faces:
        sheets = tabletop_files(faces, drawn, piles, address, progress)
        files, tidied = fill_folder(Path(output), "tts", sheets)
    findings = (*opened.findings, *skipped, *tidied)
    return Exported("tts", Path(output), tuple(files), *_counts(drawn), findings)


def _questions(deck: Deck, cards: str | None) -> Sequence[Question]:
    """The questions on these cards; or else all of them, spares too."""
    if cards is not None:
        return [q for card in select_cards(deck, cards) for q in deck.questions_on(card)]
    if not deck.questions:
        raise CardsmithError("The deck has no questions to export. Add some and import again.")
    return deck.questions


def _check_not_source(path: Path, opened: Opened) -> None:
    """An earlier export that the deck is now imported from has become the user's spreadsheet."""
    if path.exists() and (
        name_of(path) in opened.deck.options.files or any(map(path.samefile, opened.files))
    ):
        raise CardsmithError(
            f"{path} is the file that this deck is imported from, so it is left as it is. "
            "Give another name with -o."
        )


def _one_file(
    kind: str,
    path: Path,
    opened: Opened,
    questions: Sequence[Question],
    findings: Sequence[Finding] = (),
) -> Exported:
    numbers = opened.deck.card_numbers
    cards = len({numbers[q.id] for q in questions if q.id in numbers})
    return Exported(kind, path, (path,), cards, len(questions), (*opened.findings, *findings))


def _counts(cards: Sequence[Card]) -> tuple[int, int]:
    return len(cards), sum(len(card.questions) for card in cards)


@dataclass(frozen=True, slots=True)
class _Look:
    bleed: str
    size: str
    style: StrPath | None
    fonts: StrPath | Sequence[StrPath]


def _draw(
    deck: Deck, cards: str | None, look: _Look, skip_unfit: bool, progress: Progress
) -> tuple[bytes, Sequence[Card], Sequence[Finding]]:
    """The cards' PDF for a print shop, the cards that are in it, and why any are not."""
    from cardsmith.press.cards.layout import CardLayout
    from cardsmith.press.cards.plan import make_plan
    from cardsmith.press.cards.run import print_run
    from cardsmith.press.style import load_style

    plan = make_plan(size=look.size, layout="press", bleed=look.bleed)
    style = load_style(look.style)
    if not (chosen := select_cards(deck, cards)):
        raise CardsmithError(
            "The deck has no whole card to draw yet. See what it needs with: cardsmith audit"
        )
    layout = CardLayout(deck, style, style.fonts(look.fonts), plan.size)
    run = print_run(deck, chosen, layout, plan, progress, skip_unfit=skip_unfit)
    findings = list(run.findings)
    if run.skipped:
        message = f"Left out {counted(len(run.skipped), 'card')}: {number_ranges(run.skipped)}."
        findings.append(Finding("skipped", "warning", message))
    printed = set(run.printed)
    return run.pdf, [card for card in chosen if card.number in printed], findings
