"""Keeping the card numbers that a print straight from a spreadsheet gave out.

Such a print changes no stored deck, so only its record knows them.
"""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardsmith.ingest.matching import Matching, identify
from cardsmith.ingest.policy import PendingImport
from cardsmith.model.deck import Deck
from cardsmith.model.findings import Finding
from cardsmith.project.decks import follows
from cardsmith.project.earlier_prints import earlier_decks, newest_first, whose
from cardsmith.project.record_places import records_in
from cardsmith.words.catalogue import sentence

_DEAL = (
    "game",
    "definition",
    "questions",
    "retired",
    "cards",
    "withheld",
    "former_cards",
    "topic_turns",
)


class _Print(NamedTuple):
    """It is of the files at hand, or of `rival` ones that are still there, or of some now gone."""

    deck: Deck
    own: bool
    rival: bool
    is_newer: bool  # than the last import


def with_printed_numbers(
    pending: PendingImport,
    deck_file: Path | None,
    folders: Iterable[Path],
    since: Deck | None = None,
) -> PendingImport:
    """Match the questions with the print that knows most of them; of equals, with the latest.

    The records of `folders` are consulted, and the one given as `since`. A print counts if it

    - keeps the numbers that these files have, from `deck_file` or from prints of their own, and
    - has lost at most half of its questions, and is `_alike` unless it is their own.
    """
    best, base = pending.matching, pending.matching.before
    prints, notes = _prints(pending, deck_file, folders, since)
    taken, has_own, unlike = base, bool(base.game), None
    for each in sorted(prints, key=lambda each: not each.own):
        deck, leads = each.deck, each.own or not has_own
        same_start = not base.game or deck.made_from == base.made_from
        if not ((leads and same_start) or follows(deck, best.before, each.is_newer)):
            continue
        later = identify(pending.found, replace(base, **{f: getattr(deck, f) for f in _DEAL}))
        if not is_same_deck(later):
            continue
        gain = _known(later) - _known(best)
        if not (each.own or _alike(later, each.rival)):
            unlike = deck
        elif gain > 0 or (gain == 0 and leads and not follows(best.before, deck)):
            best, taken, has_own = later, deck, has_own or each.own
    is_plain = has_own and not best.lost and {*pending.options.files} == {*taken.options.files}
    if taken.game and not (base.game or is_plain):
        message = sentence("project.numbers_taken_over", files=taken.options.files)
        notes.append(Finding("earlier-numbers", "info", message))
    elif unlike and not taken.game:
        message = sentence("project.numbered_afresh", files=unlike.options.files)
        notes.append(Finding("numbered-afresh", "info", message))
    outdated = set(pending.matching.findings)
    findings = (*(f for f in pending.findings if f not in outdated), *best.findings, *notes)
    return pending._replace(matching=best, findings=findings)


def is_same_deck(matching: Matching) -> bool:
    """Whether the questions are a later version of the deck that they were matched with."""
    return not (matching.changes_game or matching.loses_most)


def _alike(matching: Matching, rival: bool) -> bool:
    """Four in five of the earlier questions are here, or they are at least half of those here.

    Both must hold for a rival, as before a Save As.
    """
    signs = matching.kept >= 4 * matching.lost, 2 * matching.kept >= len(matching.questions)
    return all(signs) if rival else any(signs)


def _known(matching: Matching) -> int:
    """How many of the questions the earlier deck has, or once had."""
    return matching.kept + sum(q.id in matching.ids for q in matching.before.retired)


def _prints(
    pending: PendingImport, deck_file: Path | None, folders: Iterable[Path], since: Deck | None
) -> tuple[list[_Print], list[Finding]]:
    """Oldest first, and a warning for each damaged record that is newer than the deck file."""
    sheets = {book.file: book.folder / book.file for book in pending.books}
    names = {*sheets, *pending.matching.before.options.files}
    prints, damaged = list[_Print](), list[Finding]()
    imported = deck_file.stat().st_mtime_ns if deck_file and deck_file.exists() else 0
    records = newest_first(records_in(folders, names))
    text = "\n".join(q.question for q in pending.matching.questions) if records else ""
    for path, deck in earlier_decks(records, names, text):
        is_newer = path.stat().st_mtime_ns > imported
        if deck:
            prints.append(_Print(deck, *whose(deck, path, sheets, names), is_newer))
        elif is_newer:
            message = sentence("project.record_passed_over", path=path)
            damaged.append(Finding("damaged-record", "warning", message))
    if since:
        own = not names.isdisjoint(since.options.files)
        prints.append(_Print(since, own, not own, False))
    return prints[::-1], damaged
