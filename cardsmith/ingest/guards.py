"""Refusing an import that looks like a mistake: the wrong file, another game, a file forgotten."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from cardsmith.games.load import game_of
from cardsmith.ingest.policy import PendingImport, as_settings
from cardsmith.model.deck import Deck
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import ChangeSettings
from cardsmith.words.catalogue import sentence


def guard(pending: PendingImport, file: Path, sources: Mapping[str, Path], any_game: bool) -> None:
    """`sources` are the deck's earlier files that still exist. `any_game` lets its game change."""
    matching, files = pending.matching, pending.options.files
    again, before = as_settings(pending.options), matching.before
    fixes = [ChangeSettings(sentence("import.fix_replace"), (("replace", ""), *again))]
    if lacking := _forgotten_files(pending):
        kind = "missing-file"
        cause = sentence("import.missing_file", deck=file, files=[*lacking], lost=lacking.total())
        if lacking.keys() <= sources.keys():
            add = tuple(("", str(sources[name])) for name in lacking)
            fixes.insert(0, ChangeSettings(sentence("import.fix_add", files=[*lacking]), add))
    elif matching.changes_game and not any_game:
        kind, old, new = "other-game", game_of(before), pending.found.game
        cause = sentence("import.other_game", deck=file, files=files, old=old, new=new)
        if matching.outgrew_quiz and not pending.options.game:
            keep = ChangeSettings(sentence("import.fix_keep_quiz"), (("game", "quiz"),))
            cause, fixes = sentence("import.or_keep_quiz", cause=cause), [keep, *fixes]
    elif matching.loses_most:
        kind, lost, had = "mass-removal", matching.lost, before.questions
        cause = sentence("import.mass_removal", deck=file, files=files, lost=lost, had=len(had))
    else:
        return
    finding = Finding(kind, "error", cause, fixes=tuple(fixes))
    message = sentence("import.guarded", deck=file, again=again)
    raise CardsmithError(message, [*pending.findings, finding])


def for_printed_deck(offer: Finding, deck: Deck) -> Finding:
    """The offer of a quiz, for a deck whose game cannot change without replacing it."""
    settings = (("game", "quiz"), ("replace", ""), *as_settings(replace(deck.options, game="")))
    message = sentence("import.offer_when_printed", offer=offer.message)
    return replace(offer, message=message, fixes=(ChangeSettings(offer.fixes[0].label, settings),))


def _forgotten_files(pending: PendingImport) -> Counter[str]:
    """The earlier files that are left out while others are given, with the questions they lose."""
    before, given = pending.matching.before, set(pending.options.files)
    had = Counter(q.origin.file for q in before.questions if q.origin)
    lost = Counter(q.origin.file for q in pending.matching.removed if q.origin)
    left_out = () if given.isdisjoint(had) else (n for n in before.options.files if n not in given)
    return Counter({name: lost[name] for name in left_out if 2 * lost[name] > had[name]})
