"""Turn a spreadsheet of questions into a checked, printable, play-tested card game.

The names in `__all__` are the whole public API. Each is loaded when first used, so that a job
imports only the libraries that it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardsmith.audit.result import Audit
    from cardsmith.ingest.changes import Changes
    from cardsmith.model.deck import Card, Deck, Question
    from cardsmith.model.errors import CardsmithError, UsageError
    from cardsmith.model.findings import Finding
    from cardsmith.model.fixes import ChangeSettings, Edit, EditCells
    from cardsmith.model.places import Location
    from cardsmith.play.result import Simulation
    from cardsmith.project.api import (
        audit_deck,
        export_anki,
        export_playtest,
        export_png,
        export_tts,
        export_xlsx,
        import_deck,
        load_deck,
        print_all,
        print_board,
        print_calibration,
        print_deck,
        print_pieces,
        print_proof,
        print_rules,
        print_values,
        simulate,
    )
    from cardsmith.project.importing import Imported
    from cardsmith.project.new import NewWorkbook, new_workbook
    from cardsmith.project.results import Exported, Part, Printed

__version__ = "0.1.0"
__all__ = [
    "Audit",
    "Card",
    "CardsmithError",
    "ChangeSettings",
    "Changes",
    "Deck",
    "Edit",
    "EditCells",
    "Exported",
    "Finding",
    "Imported",
    "Location",
    "NewWorkbook",
    "Part",
    "Printed",
    "Question",
    "Simulation",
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

_HOMES = {  # of the names that are not in `project.api`
    "audit.result": "Audit",
    "ingest.changes": "Changes",
    "model.deck": "Card Deck Question",
    "model.errors": "CardsmithError UsageError",
    "model.findings": "Finding",
    "model.fixes": "ChangeSettings Edit EditCells",
    "model.places": "Location",
    "play.result": "Simulation",
    "project.importing": "Imported",
    "project.new": "NewWorkbook new_workbook",
    "project.results": "Exported Part Printed",
}

if not TYPE_CHECKING:  # hidden from type checkers, so that they still catch a mistyped name

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'cardsmith' has no attribute {name!r}")
        home = next((home for home in _HOMES if name in _HOMES[home].split()), "project.api")
        return getattr(import_module(f"cardsmith.{home}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
