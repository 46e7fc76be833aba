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
    So must half of its first row, by which results and exports of the same questions differ.
    """
    for name, place in places.items():
        if place.is_file() and place.stat().st_size:
            known = set[str]().union(*(row for b in versions if b.file == name for row in _rows(b)))
            known |= {e.after for each in findings for fix in edit_fixes(each) for e in fix.edits}
            try:
                rows = _rows(read_book(place))
            except CardsmithError:
                rows = []
            held = set[str]().union(*rows)
            is_alike = sum(map(len, held & known)) > sum(map(len, held - known))
            if not is_alike or len(rows[0] - known) > len(rows[0] & known):
                raise CardsmithError(sentence("mend.output_is_other", path=place, file=name))


def _rows(book: Book) -> list[set[str]]:
    return [{cell.text for cell in row.cells.values()} for s in book.sheets for row in s.rows]
