"""Keeping the card numbers that a print straight from a spreadsheet gave out.

Such a print changes no stored deck, so only its record knows them.
"""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from cardsmith.ingest.matching import Matching, identify
from cardsmith.ingest.policy import PendingImport
from cardsmith.model.deck import Deck
from cardsmith.model.findings import Finding
from cardsmith.project.decks import follows
from cardsmith.project.earlier_prints import EarlierPrint, earlier_prints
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


def with_printed_numbers(
    pending: PendingImport,
    deck_file: Path | None,
    folders: Iterable[Path],
    since: Deck | None = None,
) -> PendingImport:
    """Match the questions with their last print, if that came after the deck in `deck_file`.

    The records of `folders` are consulted, and the one given as `since`. Those made from these
    very files come first. Another's, as before a Save As, must have nearly the same questions, and
    can add to the numbers of the files' own but never change them.
    """
    matching, base, damaged = pending.matching, pending.matching.before, list[Finding]()
    names = {*pending.options.files, *base.options.files}
    prints = [EarlierPrint(since, bool(names & {*since.options.files}), False)] if since else []
    prints += earlier_prints(pending, deck_file, folders, damaged)
    taken, has_own = base, bool(base.game)
    for deck, own, is_newer in sorted(prints, key=lambda each: not each.own):
        now, may_lead = matching.before, own or not has_own
        grew = follows(deck, now, is_newer)
        is_rival = may_lead and (not base.game or deck.made_from == base.made_from)
        if not (grew or is_rival):
            continue
        later = identify(pending.found, replace(base, **{f: getattr(deck, f) for f in _DEAL}))
        if later.changes_game or later.loses_most or not (own or _nearly_the_same(later)):
            continue
        gain = _known(later) - _known(matching)
        redealt = own and deck.options.files == taken.options.files and not follows(now, deck)
        if gain > 0 or (gain == 0 and may_lead and (grew or redealt)):
            matching, taken, has_own = later, deck, has_own or own
    outdated = set(pending.matching.findings)
    findings = [*(f for f in pending.findings if f not in outdated), *matching.findings, *damaged]
    is_plain = has_own and not matching.lost and names == {*taken.options.files}
    if taken is not base and not (base.game or is_plain):
        message = sentence("project.numbers_taken_over", files=taken.options.files)
        findings.append(Finding("earlier-numbers", "info", message))
    return pending._replace(matching=matching, findings=tuple(findings))


def _known(matching: Matching) -> int:
    """How many of the questions the earlier deck has, or once had."""
    return matching.kept + sum(q.id in matching.ids for q in matching.before.retired)


def _nearly_the_same(matching: Matching) -> bool:
    """Four in five of the earlier questions are here, and are at least half of those here."""
    return matching.kept >= 4 * matching.lost and 2 * matching.kept >= len(matching.questions)
