"""From the cells of the editor's files to questions."""

from collections.abc import Sequence

from cardsmith.deck.findings import Finding
from cardsmith.deck.model import ImportOptions, Question
from cardsmith.deck.places import Origin, column_letter
from cardsmith.deck.progress import Progress, silent
from cardsmith.games.load import built_in
from cardsmith.games.model import Game
from cardsmith.ingest.cells import Book
from cardsmith.ingest.reading import Reading, TableSummary

_FIELDS = {"roll": "group", "band": "group", "category": "group"} | {
    name: name for name in ("id", "question", "answer", "note", "source", "difficulty")
}


def understand(
    books: Sequence[Book],
    options: ImportOptions,
    game: Game | None = None,
    previous: Game | None = None,
    progress: Progress = silent,
) -> Reading:
    """Read each sheet whose first row names a Question and an Answer column."""
    questions: list[Question] = []
    findings = [finding for book in books for finding in book.findings]
    tables, passed, invalid = [], [], 0
    for sheet in (sheet for book in books for sheet in book.sheets if sheet.rows):
        header, *rows = sheet.rows
        names = {column: cell.text.casefold() for column, cell in header.cells.items()}
        columns = {_FIELDS[name]: column for column, name in names.items() if name in _FIELDS}
        if not {"question", "answer"} <= columns.keys():
            passed.append(f"{sheet.name or sheet.file} has no Question and Answer columns.")
            continue
        letters = {field: column_letter(column) for field, column in columns.items()}
        before = len(questions)
        for row in rows:
            texts = {f: row.cells[c].text for f, c in columns.items() if c in row.cells}
            origin = Origin(sheet.file, sheet.name, row.number, letters)
            group = texts.get("group", "")
            if game is None:
                moot = group.isdigit() or group.lower() in built_in("moot").by_key
                game = built_in("moot" if moot else "maailmatrivia" if group else "quiz")
            if game.rules == "moot":
                band = game.band_for(int(group)) if group.isdigit() else None
                group = band.key if band else group.lower()
            lacking = [field for field in ("question", "answer") if not texts.get(field)]
            if game.groups and group not in game.by_key:
                lacking.append("group")
            for field in lacking:
                message = f"The {field} is missing. Fill it in."
                findings.append(Finding("missing", "error", message, (), (origin.locate(field),)))
            invalid += bool(lacking)
            if not lacking:
                core = [texts.get(field, "") for field in ("id", "question", "answer")]
                more = [texts.get(field, "") for field in ("note", "source", "difficulty")]
                questions.append(Question(*core, group, *more, origin=origin))  # type: ignore
        count = len(questions) - before
        tables.append(TableSummary(sheet.file, sheet.name, header.number, letters, count))
    return Reading(
        game or built_in("quiz"),
        "en",
        tuple(questions),
        {},
        tuple(dict.fromkeys(q.difficulty for q in questions if q.difficulty)),
        tuple(findings),
        tuple(tables),
        tuple(passed),
        invalid=invalid,
    )
