"""Keeping the card numbers that a print straight from a spreadsheet gave out.

Such a print changes no stored deck, so only its record knows them.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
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

    The records of `folders` are consulted, and the one given as `since`. One made from files of
    other names, as before a Save As, counts only if most of its cards are whole here.
    """
    matching, base = pending.matching, pending.matching.before
    names = {*pending.options.files, *base.options.files}
    prints, damaged = [(since, False)] if since else [], list[Finding]()
    near = _prints_of(matching, names, deck_file, {f.resolve() for f in folders}, damaged)
    notes = []
    for deck, is_newer in chain(prints, near):
        renamed = bool(deck.options.files) and names.isdisjoint(deck.options.files)
        # With no deck to decide between two deals of these files, the later print does.
        overrules = not (base.game or renamed or follows(matching.before, deck))
        if matching.before.game and not (overrules or follows(deck, matching.before, is_newer)):
            continue
        later = identify(pending.found, replace(base, **{f: getattr(deck, f) for f in _DEAL}))
        if later.loses_most or later.changes_game or (renamed and not _mostly_whole(later)):
            continue
        message = sentence("project.numbers_taken_over", files=deck.options.files)
        matching, notes = later, [Finding("earlier-numbers", "info", message)] * renamed
    outdated = set(pending.matching.findings)
    others = (each for each in pending.findings if each not in outdated)
    findings = (*others, *matching.findings, *notes, *damaged)
    return pending._replace(matching=matching, findings=findings)


def _mostly_whole(matching: Matching) -> bool:
    cards = matching.before.cards
    return 2 * sum(matching.ids.issuperset(card.questions) for card in cards) > len(cards)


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
    last = None
    for written, path in sorted((path.stat().st_mtime_ns, path) for path in records_in(own)):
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
