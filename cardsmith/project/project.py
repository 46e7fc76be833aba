"""The one door through which the command line, the library and any other front end get work done.

Each method loads its job's module when it is called, so that a job imports only what it uses.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from cardsmith.model.selection import CardNumbers
from cardsmith.project import export
from cardsmith.project.options import AuditRequest, FixRequest, ImportRequest, Selection
from cardsmith.project.results import Exported, Printed
from cardsmith.project.workspace import Workspace
from cardsmith.storage.files import StrPath

if TYPE_CHECKING:
    from cardsmith.audit.result import Audit
    from cardsmith.play.result import Simulation
    from cardsmith.play.setup import HouseRules, PlayOptions
    from cardsmith.project.fixed import Fixed
    from cardsmith.project.importing import Imported


class Project(Workspace):
    """A folder's sources, deck, settings and print records, and the jobs that are done with them.

    It is a frozen value that threads may share. `dataclasses.replace` gives it other settings.
    """

    def import_files(self, output: StrPath, request: ImportRequest) -> "Imported":
        from cardsmith.project.importing import import_files

        with self.writing(output) as deck_file:
            return import_files(self, deck_file, request)

    def audit(self, request: AuditRequest | None = None) -> "Audit":
        """Every finding, the fit among them. Without a request, nothing is written."""
        from cardsmith.project.audit import audit

        return audit(self, request or AuditRequest())

    def fix(self, request: FixRequest | None = None) -> "Fixed":
        """List the fixes for the spreadsheets as they are now, write some, or undo the last."""
        from cardsmith.project.fixing import fix

        return fix(self, request or FixRequest())

    def simulate(self, options: "PlayOptions", house: "HouseRules | None" = None) -> "Simulation":
        from cardsmith.play.check import check_play

        opened = self.open()
        return check_play(opened.deck, options, self.progress, house, opened.findings)

    def face(self, number: int, side: str = "front", dpi: float = 150) -> bytes:
        """One face of a card as a PNG. For many, hold the deck in memory with `with_source`."""
        from cardsmith.project.print_cards import face

        return face(self, number, side, dpi)

    def print_deck(self, output: StrPath, selection: Selection) -> Printed:
        from cardsmith.project.open_print import open_print

        with self.writing(output) as pdf:
            job = open_print(self, pdf, selection)
            with job.unpacking_fonts():
                from cardsmith.project.print_cards import print_deck
            return print_deck(job, pdf, selection)

    def print_all(self, output: StrPath, selection: Selection) -> Printed:
        from cardsmith.project.open_print import open_print

        with self.writing(Path(output, "deck.pdf")) as pdf:
            job = open_print(self, pdf, selection)
            with job.unpacking_fonts():
                from cardsmith.project.print_all import print_all
            return print_all(job, pdf, selection)

    def print_part(self, name: str, output: StrPath, game: StrPath | None = None) -> Printed:
        """The `board`, `values`, `pieces` or `rules`. A `game` stands in place of the deck."""
        from cardsmith.project.print_box import print_part

        return print_part(self, name, self.path(output), game)

    def print_proof(self, output: StrPath, cards: CardNumbers | None = None) -> Printed:
        from cardsmith.project.print_box import print_proof

        return print_proof(self, self.path(output), cards)

    def print_calibration(self, output: StrPath, in_studio: bool = False) -> Printed:
        from cardsmith.project.print_box import print_calibration

        return print_calibration(self, self.path(output), in_studio)

    export_playtest = export.export_playtest
    export_anki = export.export_anki
    export_xlsx = export.export_xlsx

    def export_png(self, output: StrPath, selection: Selection, preset: str) -> Exported:
        from cardsmith.project.export_pictures import export_png

        with self.writing(output) as folder:
            return export_png(self, folder, selection, preset)

    def export_tts(self, output: StrPath, selection: Selection, url: str | None) -> Exported:
        from cardsmith.project.export_pictures import export_tts

        with self.writing(output) as folder:
            return export_tts(self, folder, selection, url)
