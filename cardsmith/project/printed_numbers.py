"""Keeping the card numbers that a print straight from a spreadsheet gave out.

Such a print changes no stored deck, so only its record knows them.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from cardsmith.ingest.matching import Matching, identify
from cardsmith.ingest.policy import PendingImport
from cardsmith.model.deck import Deck, Question
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.project.decks import DECK_FILE, DECK_MEGABYTES, follows, read_deck_file
from cardsmith.project.record_places import records_in
from cardsmith.storage.files import read_bytes
from cardsmith.words.catalogue import sentence

_QUESTION = re.compile(rb'\n      "question": (".*"),\n')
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
    matching, base = pending.matching, pending.matching.before
    names = {*pending.options.files, *base.options.files}
    prints, damaged = [(since, False)] if since else [], list[Finding]()
    prints += _prints_of(matching, names, deck_file, {f.resolve() for f in folders}, damaged)
    taken, has_own = base, bool(base.game)
    for deck, is_newer in sorted(prints, key=lambda each: names.isdisjoint(each[0].options.files)):
        own, now = not names.isdisjoint(deck.options.files), matching.before
        grew, may_differ = follows(deck, now, is_newer), not base.game and (own or not has_own)
        if not (grew or (may_differ and not follows(now, deck))):
            continue
        later = identify(pending.found, replace(base, **{f: getattr(deck, f) for f in _DEAL}))
        if later.changes_game or later.loses_most or not (own or _nearly_the_same(later)):
            continue
        gain = _kept(later) - _kept(matching)
        redealt = own and deck.options.files == taken.options.files
        if gain > 0 or (grew and (own or not has_own)) or (gain == 0 and redealt):
            matching, taken, has_own = later, deck, has_own or own
    outdated = set(pending.matching.findings)
    findings = [*(f for f in pending.findings if f not in outdated), *matching.findings, *damaged]
    if taken is not base and not base.game and (matching.lost or names != {*taken.options.files}):
        message = sentence("project.numbers_taken_over", files=taken.options.files)
        findings.append(Finding("earlier-numbers", "info", message))
    return pending._replace(matching=matching, findings=tuple(findings))


def _kept(matching: Matching) -> int:
    return len(matching.before.questions) - matching.lost


def _nearly_the_same(matching: Matching) -> bool:
    """Four in five of the earlier questions are here, and are at least half of those here."""
    return (kept := _kept(matching)) >= 4 * matching.lost and 2 * kept >= len(matching.questions)


def _prints_of(
    now: Matching, names: set[str], deck_file: Path | None, own: set[Path], damaged: list[Finding]
) -> Iterator[tuple[Deck, bool]]:
    """The decks printed from files with these names, or with such questions, oldest first.

    With each comes whether it is newer than the deck file. A newer one that cannot be read is
    reported in `damaged`.
    """

    def is_another_projects(path: Path, *files: str) -> bool:
        is_below = path.parent not in own and path.parent.parent in own
        return is_below and any((path.parent / name).exists() for name in files)

    imported = deck_file.stat().st_mtime_ns if deck_file and deck_file.exists() else 0
    last, records = None, records_in(own, names)
    for written, path in sorted((path.stat().st_mtime_ns, path) for path in records):
        if is_another_projects(path, DECK_FILE, *names):
            continue
        try:
            # Decoding is slow, so a record that repeats the last, or is of no concern, is spared.
            data = read_bytes(path, DECK_MEGABYTES)
            this = hash(data.partition(b'\n  "settings": ')[0]), written > imported
            if this != last and _may_concern(data, names, now.questions):
                deck = read_deck_file(path)
                if not is_another_projects(path, *deck.options.files):
                    last = this
                    yield deck, written > imported
        except CardsmithError:
            if written > imported:
                message = sentence("project.record_passed_over", path=path)
                damaged.append(Finding("damaged-record", "warning", message))


def _may_concern(record: bytes, names: set[str], questions: Sequence[Question]) -> bool:
    """Whether it names one of the files, starts with one of the questions, or cannot be told."""
    spelt = {json.dumps(name, ensure_ascii=plain) for name in names for plain in (True, False)}
    if not record.startswith(b"{\n") or any(name.encode() in record for name in spelt):
        return True
    with suppress(ValueError):
        first = {json.loads(found[1]) for found in islice(_QUESTION.finditer(record), 30)}
        return any(q.question in first for q in questions)
    return True
