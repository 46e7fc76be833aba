"""Turn a spreadsheet of questions into a checked, printable, play-tested card game.

The names in `__all__` are the whole public API. Each is loaded when first used, so that a job
imports only the libraries that it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardsmith.model.deck import Card, Deck, Question
    from cardsmith.model.errors import CardsmithError, UsageError
    from cardsmith.model.findings import Finding
    from cardsmith.project.audit import audit_deck
    from cardsmith.project.decks import load_deck
    from cardsmith.project.export import (
        export_anki,
        export_playtest,
        export_png,
        export_tts,
        export_xlsx,
    )
    from cardsmith.project.importing import import_deck
    from cardsmith.project.new import new_workbook
    from cardsmith.project.print_all import print_all
    from cardsmith.project.print_box import (
        print_board,
        print_calibration,
        print_pieces,
        print_proof,
        print_rules,
        print_values,
    )
    from cardsmith.project.print_cards import print_deck
    from cardsmith.project.simulate import simulate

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
    "project.audit": "audit_deck",
    "project.decks": "load_deck",
    "project.export": "export_anki export_playtest export_png export_tts export_xlsx",
    "project.importing": "import_deck",
    "project.new": "new_workbook",
    "project.print_all": "print_all",
    "project.print_box": (
        "print_board print_calibration print_pieces print_proof print_rules print_values"
    ),
    "project.print_cards": "print_deck",
    "project.simulate": "simulate",
    "model.errors": "CardsmithError UsageError",
    "model.findings": "Finding",
    "model.deck": "Card Deck Question",
}

if not TYPE_CHECKING:  # hidden from type checkers, so that they still catch a mistyped name

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(f"cardsmith.{home}"), name)
        raise AttributeError(f"module 'cardsmith' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
