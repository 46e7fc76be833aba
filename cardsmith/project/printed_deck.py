"""Whether a deck has been printed, by those records near it that are its own."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cardsmith.ingest.identity import recognise
from cardsmith.model.deck import Deck
from cardsmith.project.earlier_prints import earlier_decks, whose
from cardsmith.project.record_places import records_in
from cardsmith.project.sources import remembered


def was_printed(deck: Deck, deck_file: Path, folders: Iterable[Path] = ()) -> bool:
    """Records are looked for beside the deck file and its spreadsheets, and in these `folders`."""
    sheets = remembered(deck.options, deck_file.parent)
    records = records_in({deck_file.parent, *folders, *(path.parent for path in sheets.values())})
    text = "\n".join(q.question for q in deck.questions)
    return any(
        _is_print_of(deck, printed, *whose(printed, path, sheets, sheets))
        if printed
        else _names_any(path, sheets)
        for path, printed in earlier_decks(records, sheets, text)
    )


def _is_print_of(deck: Deck, printed: Deck, own: bool, rival: bool) -> bool:
    """The deck may have grown since, and its `own` sheet may have grown before it was printed."""
    if deck.game != printed.game:
        return False
    rows = [q.with_id("") for q in deck.questions + deck.retired]  # all decks have the same ids
    known = recognise(rows, printed.questions, ())
    pairs = [(q, known[index]) for index, q in enumerate(deck.questions) if index in known]
    has_most = bool(pairs) and 2 * len(known) > len(printed.questions)
    if 2 * len(pairs) > len(deck.questions):
        return has_most or own
    moved = sum(deck.card_numbers.get(q.id) != printed.card_numbers.get(p.id) for q, p in pairs)
    return has_most and (not rival or 2 * moved < len(pairs))


def _names_any(damaged: Path, names: Iterable[str]) -> bool:
    with suppress(OSError):
        data = damaged.read_bytes()
        return any(f'"{name}"'.encode(errors="replace") in data for name in names)
    return False
