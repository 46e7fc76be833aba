"""Taking a deck to playtesters and other programs as one file."""

from collections.abc import Sequence
from pathlib import Path

from cardsmith.games.load import game_of
from cardsmith.model.deck import Deck, Question
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding
from cardsmith.model.selection import CardNumbers, select_cards
from cardsmith.project.decks import OpenDeck
from cardsmith.project.results import Exported
from cardsmith.project.workspace import Workspace
from cardsmith.storage.files import StrPath, check_output, name_of, write_bytes
from cardsmith.words.catalogue import sentence


def export_playtest(
    project: Workspace, output: StrPath, cards: CardNumbers | None, sample: int | None
) -> Exported:
    from cardsmith.export.playtest import least_tested, playtest_page

    if sample is not None and sample < 1:
        raise UsageError(sentence("project.bad_sample", sample=sample))
    path = project.path(output)
    check_output(path, ".html", ".htm")
    opened = project.open()
    questions = _questions(opened.deck, cards)
    if sample is not None:
        questions = least_tested(opened.deck, questions, sample)
    write_bytes(path, playtest_page(opened.deck, game_of(opened.deck), questions))
    return _one_file("playtest", path, opened, questions)


def export_anki(project: Workspace, output: StrPath, cards: CardNumbers | None) -> Exported:
    from cardsmith.export.anki import anki_text, check_anki_output

    path = project.path(output)
    check_anki_output(path)
    opened = project.open()
    _check_not_source(path, opened)
    questions = _questions(opened.deck, cards)
    data, findings = anki_text(opened.deck, game_of(opened.deck), questions)
    write_bytes(path, data)
    return _one_file("anki", path, opened, questions, findings)


def export_xlsx(project: Workspace, output: StrPath, cards: CardNumbers | None) -> Exported:
    from cardsmith.export.workbook import KIND, deck_workbook, left_behind
    from cardsmith.storage.workbook import check_workbook_output

    path = project.path(output)
    check_workbook_output(path, KIND)
    opened = project.open()
    _check_not_source(path, opened)
    questions = _questions(opened.deck, cards)
    write_bytes(path, deck_workbook(opened.deck, game_of(opened.deck), questions, project.progress))
    return _one_file("xlsx", path, opened, questions, left_behind(opened.deck))


def _questions(deck: Deck, cards: CardNumbers | None) -> Sequence[Question]:
    """The questions on these cards; or else all of them, spares too."""
    if cards is not None:
        return [q for card in select_cards(deck, cards) for q in deck.questions_on(card)]
    if not deck.questions:
        raise CardsmithError(sentence("project.no_questions"))
    return deck.questions


def _check_not_source(path: Path, opened: OpenDeck) -> None:
    """An earlier export that the deck is now imported from has become the user's spreadsheet."""
    if path.exists() and (
        name_of(path) in opened.deck.options.files or any(map(path.samefile, opened.files))
    ):
        raise CardsmithError(sentence("project.is_the_source", path=path))


def _one_file(
    kind: str,
    path: Path,
    opened: OpenDeck,
    questions: Sequence[Question],
    findings: Sequence[Finding] = (),
) -> Exported:
    numbers = opened.deck.card_numbers
    cards = len({numbers[q.id] for q in questions if q.id in numbers})
    return Exported(kind, path, (path,), cards, len(questions), (*opened.findings, *findings))
