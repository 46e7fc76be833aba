"""From the cells of the editor's files to questions: choose readings, apply them, find the game."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from cardsmith.games.load import built_in, built_in_names, with_categories
from cardsmith.games.model import Game
from cardsmith.ingest.account import Account
from cardsmith.ingest.apply.card_numbers import FixedCards, read_cards
from cardsmith.ingest.apply.details import without_blank_notes
from cardsmith.ingest.apply.ids import read_ids
from cardsmith.ingest.apply.leads import without_leads
from cardsmith.ingest.apply.passages import join_passages, report_passages
from cardsmith.ingest.apply.records import apply_reading
from cardsmith.ingest.apply.unused import report_unused
from cardsmith.ingest.cells import Book
from cardsmith.ingest.choose.mapping import ColumnMap
from cardsmith.ingest.choose.rank import Hints
from cardsmith.ingest.choose.readings import choose_readings
from cardsmith.ingest.found import FoundQuestions
from cardsmith.ingest.groups.assign import find_groups
from cardsmith.ingest.groups.game import GameFinder, usual_games
from cardsmith.ingest.groups.language import in_own_language
from cardsmith.ingest.groups.names import KnownNames
from cardsmith.ingest.groups.renames import Renames
from cardsmith.ingest.log import Log
from cardsmith.ingest.origins import Used
from cardsmith.ingest.questions import as_questions, summarise, used_columns
from cardsmith.ingest.record import Record
from cardsmith.ingest.table import Table
from cardsmith.model.deck import MAX_QUESTIONS, Deck, ImportOptions, Question
from cardsmith.model.errors import CardsmithError
from cardsmith.model.progress import Progress, silent
from cardsmith.model.reading import Reading
from cardsmith.words.catalogue import sentence

_STEPS = 4


def understand(
    books: Sequence[Book],
    options: ImportOptions,
    game: Game | None = None,
    previous: Game | None = None,
    progress: Progress = silent,
    picked: Sequence[str] = (),
    earlier: Sequence[Reading] = (),
    before: Deck | None = None,
    stored: Sequence[Question] = (),
) -> FoundQuestions:
    """The questions in these files, their game, and an account of everything else.

    `game` and the names of readings in `picked` are the editor's. `previous` and `earlier` are the
    game and the readings of the deck that is imported again, which is `before`. A reading
    that gives its `stored` questions again is preferred.
    """
    log, task = Log(), sentence("import.task_understand")
    log.findings += [finding for book in books for finding in book.findings]
    usual, stated = usual_games(), _stated(books, "game")
    if game is None and stated in built_in_names() and built_in(stated) not in usual:
        game = built_in(stated)
    known = KnownNames([game] if game and game.groups else usual)
    hints = Hints(known, ColumnMap(options.columns), options.sheets, picked, earlier, stored)
    exported = {book.file for book in books if book.properties.get("cardsmith.choices")}

    progress(task, 0, _STEPS)
    readings = dict(choose_readings(books, hints, log))
    progress(task, 1, _STEPS)
    tables = _apply(readings, known, exported, hints.columns.no_pictures, log)
    records = _in_file_order(tables)
    for table, own in tables.items():
        if table.sheet.file not in exported and readings[table].escapes != ("none",):
            without_leads(own, before.questions if before else (), log)
            without_blank_notes(own, before.questions if before else (), log)
        join_passages(own)

    progress(task, 2, _STEPS)
    renames = Renames(options.categories)
    finder = GameFinder(game, previous or _stated_game(books), renames.targets)
    ours = exported | {book.file for book in books if book.properties.get("cardsmith.game")}
    grouping = find_groups(records, known, finder, renames, ours, log)

    progress(task, 3, _STEPS)
    ids = read_ids(records, log)
    cards = FixedCards({}, {})
    if not hints.columns.drops("card"):
        cards = read_cards(tables, grouping.groups, grouping.game, log)
    used: dict[Table, Used] = {}
    for table, own in tables.items():
        group, card = grouping.sources[table].column, cards.columns.get(table, -1)
        used[table] = used_columns(readings[table], group, card, own[0] in ids)
        taken = {column for columns in used[table].values() for column in columns}
        report_unused(own, taken, log)
        report_passages(own, taken, log)
    stated_levels = _stated(books, "difficulties").split("|")
    questions, difficulties = as_questions(records, ids, grouping.groups, used, stated_levels, log)
    game, language, notes = in_own_language(
        grouping.game,
        grouping.names,
        readings,
        [*questions.values()],
        _stated(books, "language"),
        before,
    )
    log.findings += notes
    progress(task, _STEPS, _STEPS)
    files: tuple[Path, ...] = ()
    if any(sheet.pictures for book in books for sheet in book.sheets):
        from cardsmith.ingest.pictures.wanted import report_unplaced

        report_unplaced(books, readings, log)
    if any(record.pictures for record in questions):
        from cardsmith.ingest.pictures.load import with_loaded_pictures

        questions, files = with_loaded_pictures(questions, books, before, progress, log)
    return FoundQuestions(
        game=game,
        language=language,
        questions=tuple(questions.values()),
        cards={n: cards.numbers[r] for n, r in enumerate(questions) if r in cards.numbers},
        difficulties=difficulties,
        findings=tuple(dict.fromkeys(log.findings)),
        tables=summarise(used, grouping.sources, Counter(record.table for record in questions)),
        passed_over=log.passed_over(name_files=len(books) > 1),
        readings=tuple(readings.values()),
        drafts=log.drafts,
        invalid=len(records) - len(questions),
        fatal=log.fatal,
        unnumbered=cards.unnumbered,
        picture_files=files,
        account=Account(log.tables, readings, used, log.passed_by_sheet()),
        exported=frozenset(exported),
    )


def _apply(
    readings: Mapping[Table, Reading],
    known: KnownNames,
    exported: set[str],
    dropped: Collection[str],
    log: Log,
) -> dict[Table, list[Record]]:
    """The records of each table that has any."""
    tables, count = {}, 0
    for table, reading in readings.items():
        is_ours = table.sheet.file in exported
        tables[table], said = apply_reading(table, reading, known, is_ours, dropped)
        log.add(said)
        count += len(tables[table])
        if count > MAX_QUESTIONS:
            raise CardsmithError(sentence("ingest.too_many_questions", max_questions=MAX_QUESTIONS))
    return {table: records for table, records in tables.items() if records}


def _in_file_order(tables: Mapping[Table, Sequence[Record]]) -> list[Record]:
    """Table by table, but row by row where a row is a card."""
    records = [record for own in tables.values() for record in own]
    if any(table.place is not None for table in tables):
        first: dict[object, int] = {}
        order = {
            table: first.setdefault((id(table.sheet), table.header_row), place)
            for place, table in enumerate(tables)
        }
        records.sort(key=lambda r: (order[r.table], r.table.place is not None and r.row.number))
    return records


def _stated(books: Sequence[Book], name: str) -> str:
    """What a workbook that Cardsmith wrote says of its deck, unless other files come with it."""
    values = {book.properties.get(f"cardsmith.{name}", "") for book in books}
    return values.pop() if len(values) == 1 else ""


def _stated_game(books: Sequence[Book]) -> Game | None:
    """The order and colours of an exported deck's own categories, which its rows do not show."""
    _, trivia = usual_games()
    names = [name.strip() for name in _stated(books, "categories").split("|")]
    distinct = {name.casefold() for name in names if name}
    if len(distinct) == len(names) == len(trivia.groups):
        colours = re.findall("#[0-9a-f]{6}", _stated(books, "colours"))
        return with_categories(trivia, names, colours if len(colours) == len(names) else ())
    return None
