"""Turn a spreadsheet of questions into a checked, printable, play-tested card game.

The names in `__all__` are the whole public API. Each is loaded when first used, so that a job
imports only the libraries that it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardsmith.api.audit import audit_deck
    from cardsmith.api.decks import load_deck
    from cardsmith.api.export import (
        export_anki,
        export_playtest,
        export_png,
        export_tts,
        export_xlsx,
    )
    from cardsmith.api.importing import import_deck
    from cardsmith.api.new import new_workbook
    from cardsmith.api.print_all import print_all
    from cardsmith.api.print_box import (
        print_board,
        print_calibration,
        print_pieces,
        print_proof,
        print_rules,
        print_values,
    )
    from cardsmith.api.print_cards import print_deck
    from cardsmith.api.simulate import simulate
    from cardsmith.deck.errors import CardsmithError, UsageError
    from cardsmith.deck.findings import Finding
    from cardsmith.deck.model import Card, Deck, Question

__version__ = "0.1.0"
__all__ = [
    "Card",
    "CardsmithError",
    "Deck",
    "Finding",
    "Question",
    "UsageError",
    "audit_deck",
    "export_anki",
    "export_playtest",
    "export_png",
    "export_tts",
    "export_xlsx",
    "import_deck",
    "load_deck",
    "new_workbook",
    "print_all",
    "print_board",
    "print_calibration",
    "print_deck",
    "print_pieces",
    "print_proof",
    "print_rules",
    "print_values",
    "simulate",
]

_HOMES = {
    "api.audit": "audit_deck",
    "api.decks": "load_deck",
    "api.export": "export_anki export_playtest export_png export_tts export_xlsx",
    "api.importing": "import_deck",
    "api.new": "new_workbook",
    "api.print_all": "print_all",
    "api.print_box": (
        "print_board print_calibration print_pieces print_proof print_rules print_values"
    ),
    "api.print_cards": "print_deck",
    "api.simulate": "simulate",
    "deck.errors": "CardsmithError UsageError",
    "deck.findings": "Finding",
    "deck.model": "Card Deck Question",
}

if not TYPE_CHECKING:  # hidden from type checkers, so that they still catch a mistyped name

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(f"cardsmith.{home}"), name)
        raise AttributeError(f"module 'cardsmith' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
