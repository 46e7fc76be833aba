"""The editor's audit: every check, and its reports."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from cardsmith.audit.checks import check_deck_itself, not_allowed
from cardsmith.audit.difficulty.summary import difficulty_of
from cardsmith.audit.duplicates.deep import Embedder, load_embedder
from cardsmith.audit.duplicates.find import find_duplicates
from cardsmith.audit.kinds import in_order
from cardsmith.audit.result import Audit, Named, on_a_card
from cardsmith.audit.spread import spread_of
from cardsmith.games.load import game_of
from cardsmith.model.deck import Deck, Question
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress, silent
from cardsmith.project.decks import DECK_FILE, DeckSource, Opened, open_deck
from cardsmith.storage.files import StrPath, check_output, write_files

_GAMES = 2_000  # enough for the page's chart of game length
_SAID_BY_THE_AUDIT = ("spares", "withheld")


def audit_deck(
    deck: DeckSource = DECK_FILE,
    *,
    against: DeckSource | Sequence[DeckSource] = (),
    deep: bool = False,
    html: StrPath | None = None,
    xlsx: StrPath | None = None,
    fonts: StrPath | Sequence[StrPath] = (),
    strict: bool = False,
    progress: Progress = silent,
    notify: Callable[[str], None] = lambda notice: None,
) -> Audit:
    """Check a deck, and write the page `html` and the work list `xlsx` where they are given.

    A spreadsheet's broken rows make the result's `ok` false, and so do warnings under `strict`;
    neither raises. `notify` is told when `deep` has to fetch its model.
    """
    page, work_list = (None if name is None else Path(name) for name in (html, xlsx))
    opened = open_deck(deck, progress, lenient=True)
    others = [against] if isinstance(against, Deck | str | PathLike) else against
    earlier = dict(_open_earlier(others, opened, progress))
    _check_outputs(page, work_list)
    embed = load_embedder(notify) if deep else None

    audit = _audit(opened.deck, earlier, embed, progress)
    reading = [f for f in opened.findings if f.kind not in _SAID_BY_THE_AUDIT]
    findings = in_order([*reading, *audit.findings, *_fit(opened.deck, progress, fonts)])
    audit = replace(audit, findings=tuple(findings), strict=strict)

    files = {}
    if page:
        files[page] = _page(audit, progress)
    if work_list:
        from cardsmith.audit.reports.work_list import work_list_bytes  # loads openpyxl

        files[work_list] = work_list_bytes(audit, progress)
    write_files(files)
    return replace(audit, files=tuple(files))


def audit_findings(deck: Deck, progress: Progress = silent) -> list[Finding]:
    """The audit's findings alone, worst first, for a job that checks the cards' fit itself."""
    return in_order(_audit(deck, {}, None, progress).findings)


def _audit(
    deck: Deck, earlier: dict[str, Deck], embed: Embedder | None, progress: Progress
) -> Audit:
    named: dict[str, Named] = {}
    against: list[tuple[str, list[Question]]] = []
    for name, other in earlier.items():
        # Every deck has a q1, so an earlier deck's ids carry its name.
        questions = [q.with_id(f"{name}:{q.id}") for q in other.questions]
        against.append((name, questions))
        for question, original in zip(questions, other.questions, strict=True):
            named[question.id] = Named(question, name, other.card_numbers.get(original.id))
    game = game_of(deck)
    spread, difficulty = spread_of(deck, game), difficulty_of(deck, game)
    findings = find_duplicates(deck.questions, against, embed, progress)
    findings += not_allowed(deck, check_deck_itself(deck, spread, difficulty, progress))
    return Audit(tuple(findings), spread, difficulty, deck, game, named)


def _open_earlier(
    sources: Sequence[DeckSource], this: Opened, progress: Progress
) -> Iterator[tuple[str, Deck]]:
    seen: list[Path] = []
    for number, source in enumerate(sources, 1):
        if isinstance(source, Deck):
            yield f"{source.title or 'earlier deck'} ({number})", source
            continue
        path = Path(source)
        deck = open_deck(path, progress).deck
        if this.files and path.samefile(this.files[0]):
            raise UsageError(
                f"--against names {path}, which is the deck being audited. Name an earlier deck."
            )
        if not any(path.samefile(other) for other in seen):
            seen.append(path)
            yield str(path), deck


def _fit(deck: Deck, progress: Progress, fonts: StrPath | Sequence[StrPath]) -> list[Finding]:
    """What the press would refuse. It is a warning here, because an audit prints nothing."""
    from cardsmith.press.cards.sizes import POKER
    from cardsmith.press.check import check_fit  # loads the fonts
    from cardsmith.press.style import load_style

    findings, style = [], load_style()
    for finding in not_allowed(deck, check_fit(deck, style, style.fonts(fonts), POKER, progress)):
        dealt = on_a_card(finding, deck)
        when = "until this is mended" if dealt else "once this spare is on a card"
        message = f"{finding.message} Printing will stop {when}."
        findings.append(replace(finding, severity="warning", message=message))
    return findings


def _check_outputs(page: Path | None, work_list: Path | None) -> None:
    if page and work_list and page.resolve() == work_list.resolve():
        raise UsageError(f"--html and --xlsx both name {page}. Give each its own file.")
    if page:
        check_output(page, ".html", ".htm")
    if work_list:
        from cardsmith.storage.workbook import check_workbook_output  # loads openpyxl

        check_workbook_output(work_list, "work list", "xlsx")


def _page(audit: Audit, progress: Progress) -> bytes:
    from cardsmith.audit.reports.charts import Length, Play
    from cardsmith.audit.reports.page import page_bytes
    from cardsmith.project.simulate import simulate

    try:
        games = simulate(audit.deck, games=_GAMES, progress=progress)
    except CardsmithError as refusal:
        return page_bytes(audit, Play(str(refusal)))
    lengths = tuple(Length(bar.label, bar.minutes, bar.share) for bar in games.histogram)
    notes = (games.setup, games.chances)
    return page_bytes(audit, Play(games.verdict, lengths, notes))
