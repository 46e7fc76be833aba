"""Taking a deck to playtesters and other programs as one file."""

from collections.abc import Sequence
from pathlib import Path

from cardsmith.games.load import game_of
from cardsmith.games.model import Game
from cardsmith.media.usable import require_pictures, said_once
from cardsmith.model.deck import Question
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding
from cardsmith.model.selection import CardNumbers, select_cards
from cardsmith.project.decks import OpenDeck
from cardsmith.project.results import Exported
from cardsmith.project.sources import check_page_target
from cardsmith.project.workspace import Workspace
from cardsmith.storage.files import StrPath, write_bytes
from cardsmith.words.catalogue import sentence


def export_playtest(
    project: Workspace, output: StrPath, cards: CardNumbers | None, sample: int | None
) -> Exported:
    from cardsmith.export.playtest import least_tested, playtest_page

    if sample is not None and sample < 1:
        raise UsageError(sentence("project.bad_sample", sample=sample))
    check_page_target(path := project.path(output))
    opened, game, questions = _open(project, cards)
    if sample is not None:
        questions = least_tested(opened.deck, questions, sample)
    findings = _check_shown(questions)
    page = playtest_page(opened.deck, game, questions, project.progress)
    return _write("playtest", path, opened, questions, page, findings)


def export_anki(project: Workspace, output: StrPath, cards: CardNumbers | None) -> Exported:
    from cardsmith.export.anki import anki_text, check_anki_output

    check_anki_output(path := project.path(output))
    opened, game, questions = _open(project, cards)
    findings = _check_shown(questions)
    text, repeats = anki_text(opened.deck, game, questions, project.progress)
    return _write("anki", path, opened, questions, text, [*findings, *repeats])


def export_xlsx(project: Workspace, output: StrPath, cards: CardNumbers | None) -> Exported:
    from cardsmith.export.workbook import KIND, deck_workbook, left_behind
    from cardsmith.storage.workbook import check_workbook_output

    check_workbook_output(path := project.path(output), KIND)
    opened, game, questions = _open(project, cards)
    data, faults = deck_workbook(opened.deck, game, questions, project.progress)
    return _write("xlsx", path, opened, questions, data, [*faults, *left_behind(opened.deck)])


def _open(
    project: Workspace, cards: CardNumbers | None
) -> tuple[OpenDeck, Game, Sequence[Question]]:
    """The deck, its game, and the questions on these cards; or else all of them, spares too."""
    opened = project.for_players(project.open())
    opened = opened._replace(findings=(*opened.findings, *project.saved_note("language")))
    deck = opened.deck
    if cards is None and not deck.questions:
        raise CardsmithError(sentence("project.no_questions"))
    chosen = [q for card in select_cards(deck, cards) for q in deck.questions_on(card)]
    return opened, game_of(deck), deck.questions if cards is None else chosen


def _check_shown(questions: Sequence[Question]) -> list[Finding]:
    """Refuses a question without its picture. A formula that cannot be read is shown as typed."""
    from cardsmith.media.unreadable import unreadable_formulas

    require_pictures(questions)
    return list(unreadable_formulas(questions, "warning"))


def _write(
    kind: str,
    path: Path,
    opened: OpenDeck,
    questions: Sequence[Question],
    data: bytes,
    findings: Sequence[Finding] = (),
) -> Exported:
    write_bytes(path, data, opened.sources)
    numbers = opened.deck.card_numbers
    cards = len({numbers[q.id] for q in questions if q.id in numbers})
    return Exported(
        kind,
        path,
        (path,),
        cards,
        len(questions),
        (*said_once(opened.findings, findings), *findings),
    )
