"""Keeping the card numbers that a print straight from a spreadsheet gave out.

Such a print changes no stored deck, so only its record knows them.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from cardsmith.ingest.matching import identify
from cardsmith.ingest.policy import PendingImport
from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.project.decks import DECK_FILE, DECK_MEGABYTES, follows, read_deck_file
from cardsmith.project.sources import records_in
from cardsmith.storage.files import read_bytes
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

    The records in `folders` are consulted, and the one given as `since`. One made from files of
    other names, as before a Save As, counts only if nearly all of its questions are here.
    """
    matching, base = pending.matching, pending.matching.before
    names = {*pending.options.files, *base.options.files}
    prints, damaged = [(since, False)] if since else [], list[Finding]()
    for deck, is_newer in (*prints, *_prints_of(names, deck_file, {*folders}, damaged)):
        if not matching.before.game or follows(deck, matching.before, is_newer):
            later = identify(pending.found, replace(base, **{f: getattr(deck, f) for f in _DEAL}))
            other = names.isdisjoint(deck.options.files) and 10 * later.lost > len(deck.questions)
            matching = matching if other or later.loses_most or later.changes_game else later
    outdated = set(pending.matching.findings)
    others = (each for each in pending.findings if each not in outdated)
    return pending._replace(matching=matching, findings=(*others, *matching.findings, *damaged))


def _prints_of(
    names: set[str], deck_file: Path | None, folders: set[Path], damaged: list[Finding]
) -> Iterator[tuple[Deck, bool]]:
    """The decks printed from these files or under the deck file's name, oldest first.

    With each comes whether it is newer than the deck file. A newer one that cannot be read is
    reported in `damaged`.
    """
    imported = deck_file.stat().st_mtime_ns if deck_file and deck_file.exists() else 0
    own, namesake = {f.resolve() for f in folders}, deck_file and f"{deck_file.stem}.printed.json"
    # Decoding is slow, so a record that names none of the files, or repeats the last, is spared.
    spelt = {json.dumps(name, ensure_ascii=plain) for name in names for plain in (True, False)}
    last = None
    for written, path in sorted((path.stat().st_mtime_ns, path) for path in records_in(own)):
        is_project = any(path.with_name(name).exists() for name in (DECK_FILE, *names))
        if path.parent not in own and is_project:
            continue
        try:
            data = read_bytes(path, DECK_MEGABYTES)
            this = hash(data.partition(b'\n  "settings": ')[0]), written > imported
            other = data.startswith(b"{\n") and not any(name.encode() in data for name in spelt)
            if this != last and (path.name == namesake or not other):
                deck = read_deck_file(path)
                if path.name == namesake or names & set(deck.options.files):
                    last = this
                    yield deck, written > imported
        except CardsmithError:
            if written > imported:
                message = sentence("project.record_passed_over", path=path)
                damaged.append(Finding("damaged-record", "warning", message))
