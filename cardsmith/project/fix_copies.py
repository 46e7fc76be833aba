"""A corrected copy may replace an earlier version of its questions, and no other file."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from cardsmith.ingest.cells import Book
from cardsmith.ingest.read import read_book
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding
from cardsmith.project.fix_offers import edit_fixes
from cardsmith.words.catalogue import sentence


def check_copies(
    places: Mapping[str, Path], versions: Sequence[Book], findings: Sequence[Finding]
) -> None:
    """A CSV file can carry no maker's mark, so a copy is known by what its cells say.

    Most of that must be in the `versions` of its source, or be what a finding's fix would write.
    """
    for name, place in places.items():
        if place.is_file() and place.stat().st_size:
            known = {text for book in versions if book.file == name for text in _texts(book)}
            known |= {e.after for each in findings for fix in edit_fixes(each) for e in fix.edits}
            try:
                held = _texts(read_book(place))
            except CardsmithError:
                held = set()
            if sum(map(len, held & known)) <= sum(map(len, held - known)):
                raise CardsmithError(sentence("mend.output_is_other", path=place, file=name))


def _texts(book: Book) -> set[str]:
    return {cell.text for sheet in book.sheets for row in sheet.rows for cell in row.cells.values()}
