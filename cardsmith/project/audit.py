"""The editor's audit: every check, and its reports."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardsmith.audit.checks import check_deck_itself, not_allowed
from cardsmith.audit.difficulty.summary import difficulty_of
from cardsmith.audit.duplicates.deep import load_rater
from cardsmith.audit.duplicates.find import find_duplicates
from cardsmith.audit.duplicates.rating import Rater
from cardsmith.audit.kinds import in_order
from cardsmith.audit.result import Audit, CitedQuestion, on_a_card
from cardsmith.audit.spread import spread_of
from cardsmith.games.load import game_of
from cardsmith.games.model import Game
from cardsmith.media.usable import said_once
from cardsmith.model.deck import Deck, Question
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress, silent
from cardsmith.project.decks import OpenDeck
from cardsmith.project.fix_offers import with_all_fixes
from cardsmith.project.options import AuditRequest, DeckSource, many
from cardsmith.project.source_files import SourceFiles
from cardsmith.project.sources import check_page_target
from cardsmith.project.workspace import Workspace
from cardsmith.storage.files import name_of, write_files
from cardsmith.words.catalogue import sentence

if TYPE_CHECKING:
    from cardsmith.press.style import Style
    from cardsmith.press.type.fonts import Fonts

_GAMES = 2_000  # enough for the page's chart of game length
_SAID_BY_THE_AUDIT = ("spares", "withheld")


def audit(project: Workspace, request: AuditRequest) -> Audit:
    reports, progress = (request.html, request.xlsx), project.progress
    page, work_list = (None if name is None else project.path(name) for name in reports)
    opened = project.open(lenient=request.lenient)
    earlier = dict(open_earlier(project, many(request.against), opened.files[:1]))
    _check_outputs(page, work_list)
    rater = load_rater(request.notify) if request.deep else None

    style, fonts = project.style_and_fonts()
    audit = _audit(opened.deck, earlier, rater, progress, card_colours(opened.deck, style))
    unfit = _fit(project, opened.deck, style, fonts)
    saved = project.saved_note("size", "style", "fonts")
    findings = with_reading(opened.findings, [*audit.findings, *unfit, *saved])
    if request.true_edits and opened.files:
        fresh = name_of(opened.files[0]) in opened.deck.options.files
        findings = with_all_fixes(findings, opened.deck, SourceFiles(opened.sources), fresh)
    audit = replace(audit, findings=tuple(findings), strict=request.strict)

    files = {}
    if page:
        files[page] = _page(audit, progress)
    if work_list:
        from cardsmith.audit.reports.work_list import work_list_bytes  # loads openpyxl

        files[work_list] = work_list_bytes(audit, progress)
    write_files(files, [file for each in (opened, *earlier.values()) for file in each.sources])
    return replace(audit, files=tuple(files))


def with_reading(reading: Iterable[Finding], audited: Sequence[Finding]) -> list[Finding]:
    """The importer's findings and the audit's together, each said once, worst first."""
    own = [finding for finding in reading if finding.kind not in _SAID_BY_THE_AUDIT]
    return in_order([*said_once(own, audited), *audited])


def audit_findings(
    deck: Deck,
    progress: Progress = silent,
    earlier: Mapping[str, OpenDeck] | None = None,
    rater: Rater | None = None,
) -> list[Finding]:
    """The audit's findings alone, worst first, for a job that checks the cards' fit itself."""
    return in_order(_audit(deck, earlier or {}, rater, progress, {}).findings)


def _audit(
    deck: Deck,
    earlier: Mapping[str, OpenDeck],
    rater: Rater | None,
    progress: Progress,
    colours: Mapping[str, str],
) -> Audit:
    named: dict[str, CitedQuestion] = {}
    against: list[tuple[str, list[Question]]] = []
    for name, opened in earlier.items():
        other = opened.deck
        # Every deck has a q1, so an earlier deck's ids carry its name.
        questions = [q.with_id(f"{name}:{q.id}") for q in other.questions]
        against.append((name, questions))
        for question, original in zip(questions, other.questions, strict=True):
            named[question.id] = CitedQuestion(question, name, other.card_numbers.get(original.id))
    game = in_colours(game_of(deck), colours)
    spread, difficulty = spread_of(deck, game, colours), difficulty_of(deck, game)
    findings = find_duplicates(deck.questions, against, rater, progress)
    findings += not_allowed(deck, check_deck_itself(deck, spread, difficulty, progress))
    return Audit(tuple(findings), spread, difficulty, deck, game, named)


def open_earlier(
    project: Workspace, sources: Sequence[DeckSource], own: Sequence[Path]
) -> Iterator[tuple[str, OpenDeck]]:
    """The decks to look for repeats in, by name. None may be one of the deck's `own` files."""
    seen: list[Path] = []
    for number, source in enumerate(sources, 1):
        if isinstance(source, Deck):
            yield (
                sentence("project.earlier_deck", title=source.title, number=number),
                OpenDeck(source),
            )
            continue
        path, opened = project.path(source), project.with_source(source).open()
        if any(map(path.samefile, own)):
            raise UsageError(sentence("project.against_itself", deck=path))
        if not any(path.samefile(other) for other in seen):
            seen.append(path)
            yield str(path), opened


def card_colours(deck: Deck, style: "Style") -> dict[str, str]:
    """Those that the cards give each band, category or topic."""
    game = style.applied_to(game_of(deck))
    groups = game.by_key or style.topics(game, deck.topics)
    return {key: group.colour for key, group in groups.items()}


def in_colours(game: Game, colours: Mapping[str, str]) -> Game:
    groups = (replace(group, colour=colours.get(group.key, group.colour)) for group in game.groups)
    return replace(game, groups=tuple(groups))


def _fit(project: Workspace, deck: Deck, style: "Style", fonts: "Fonts") -> list[Finding]:
    """What the press would refuse. It is a warning here, because an audit prints nothing."""
    from cardsmith.press.cards.layout import CardLayout
    from cardsmith.press.cards.sizes import parse_size
    from cardsmith.press.check import check_fit  # loads the fonts

    size, _ = parse_size(project.settings.size_name)
    layout, findings = CardLayout(deck, style, fonts, size), []
    for finding in not_allowed(deck, check_fit(layout, project.progress)):
        message = finding.message
        if not on_a_card(finding, deck):
            message = sentence("project.spare_would_stop", fault=message)
        elif finding.severity == "error":
            message = sentence("project.stops_printing", fault=message)
        findings.append(replace(finding, severity="warning", message=message))
    return findings


def _check_outputs(page: Path | None, work_list: Path | None) -> None:
    if page and work_list and page.resolve() == work_list.resolve():
        raise UsageError(sentence("project.same_report", path=page))
    if page:
        check_page_target(page, "html")
    if work_list:
        from cardsmith.storage.workbook import check_workbook_output  # loads openpyxl

        check_workbook_output(work_list, "work list", "xlsx")


def _page(audit: Audit, progress: Progress) -> bytes:
    from cardsmith.audit.reports.page import PlaySummary, page_bytes
    from cardsmith.play.check import check_play
    from cardsmith.play.setup import PlayOptions

    try:
        games = check_play(audit.deck, PlayOptions(games=_GAMES), progress)
    except CardsmithError as refusal:
        return page_bytes(audit, PlaySummary(str(refusal)))
    notes = (games.setup, games.chances)
    return page_bytes(audit, PlaySummary(games.verdict, games.histogram, notes))
