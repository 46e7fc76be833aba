"""Rows that the editor adds."""

from cardsmith.model.errors import CardsmithError
from cardsmith.model.fixes import Edit
from cardsmith.model.places import Location, column_letter
from cardsmith.project.desk_view import View
from cardsmith.project.pending import Clash
from cardsmith.words.catalogue import sentence


def row_again(view: View, clash: Clash) -> list[Edit]:
    """A row that was deleted elsewhere, at the end of its sheet."""
    at = clash.location
    sheets = [s for book in view.books if book.file == at.file for s in book.sheets]
    if not (sheet := next((each for each in sheets if each.name == at.sheet), None)):
        raise CardsmithError(sentence("desk.no_table", file=at.file))
    row = max((each.number for each in sheet.rows), default=0) + 1
    return [Edit(Location(at.file, at.sheet, row, column_letter(c)), "", t) for c, t in clash.row]
