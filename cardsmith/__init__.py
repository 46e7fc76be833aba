"""Turn a spreadsheet of questions into a checked, printable, play-tested card game.

The names in `__all__` are the whole public API. Each is loaded when first used, so that a job
imports only the libraries that it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardsmith.audit.difficulty.balance import Rebalancing
    from cardsmith.audit.result import Audit
    from cardsmith.ingest.changes import Changes
    from cardsmith.model.deck import Card, Deck, Question
    from cardsmith.model.errors import CardsmithError, UsageError
    from cardsmith.model.findings import Finding
    from cardsmith.model.fixes import ChangeSettings, Edit, EditCells
    from cardsmith.model.places import Location
    from cardsmith.play.lengths import LengthRange
    from cardsmith.play.result import Comparison, Simulation
    from cardsmith.project.api.audit import audit_deck
    from cardsmith.project.api.export import (
        export_anki,
        export_playtest,
        export_png,
        export_tts,
        export_xlsx,
        load_deck,
    )
    from cardsmith.project.api.fixing import fix_deck
    from cardsmith.project.api.importing import import_deck
    from cardsmith.project.api.printing import (
        print_all,
        print_board,
        print_box,
        print_calibration,
        print_deck,
        print_pieces,
        print_proof,
        print_rules,
        print_values,
    )
    from cardsmith.project.api.simulate import simulate
    from cardsmith.project.fixed import Fixed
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
    "Comparison",
    "Deck",
    "Edit",
    "EditCells",
    "Exported",
    "Finding",
    "Fixed",
    "Imported",
    "LengthRange",
    "Location",
    "NewWorkbook",
    "Part",
    "Printed",
    "Question",
    "Rebalancing",
    "Simulation",
    "UsageError",
    "audit_deck",
    "export_anki",
    "export_playtest",
    "export_png",
    "export_tts",
    "export_xlsx",
    "fix_deck",
    "import_deck",
    "load_deck",
    "new_workbook",
    "print_all",
    "print_board",
    "print_box",
    "print_calibration",
    "print_deck",
    "print_pieces",
    "print_proof",
    "print_rules",
    "print_values",
    "simulate",
]

_HOMES = {  # of the classes by name, and of the functions by their first word
    "audit.difficulty.balance": "Rebalancing",
    "audit.result": "Audit",
    "ingest.changes": "Changes",
    "model.deck": "Card Deck Question",
    "model.errors": "CardsmithError UsageError",
    "model.findings": "Finding",
    "model.fixes": "ChangeSettings Edit EditCells",
    "model.places": "Location",
    "play.lengths": "LengthRange",
    "play.result": "Comparison Simulation",
    "project.api.audit": "audit",
    "project.api.export": "export load",
    "project.api.fixing": "fix",
    "project.api.importing": "import",
    "project.api.printing": "print",
    "project.api.simulate": "simulate",
    "project.fixed": "Fixed",
    "project.importing": "Imported",
    "project.new": "NewWorkbook new",
    "project.results": "Exported Part Printed",
}

if not TYPE_CHECKING:  # hidden from type checkers, so that they still catch a mistyped name

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'cardsmith' has no attribute {name!r}")
        home = next(home for home, words in _HOMES.items() if name.split("_")[0] in words.split())
        return getattr(import_module(f"cardsmith.{home}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
