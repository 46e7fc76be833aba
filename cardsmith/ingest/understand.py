"""From the cells of the editor's files to questions. The steps are in `shapes`."""

from collections.abc import Sequence

from cardsmith.deck.collector import collector_paused
from cardsmith.deck.errors import CardsmithError
from cardsmith.deck.model import MAX_QUESTIONS, ImportOptions
from cardsmith.deck.progress import Progress, silent
from cardsmith.games.load import built_in, with_categories
from cardsmith.games.model import Game
from cardsmith.ingest.cells import Book
from cardsmith.ingest.reading import Reading
from cardsmith.ingest.shapes.account import Account
from cardsmith.ingest.shapes.card_numbers import read_cards
from cardsmith.ingest.shapes.columns import settle_columns
from cardsmith.ingest.shapes.details import order_difficulties, read_details
from cardsmith.ingest.shapes.group_names import KnownNames
from cardsmith.ingest.shapes.grouping import find_groups
from cardsmith.ingest.shapes.ids import read_ids
from cardsmith.ingest.shapes.keys import read_choices
from cardsmith.ingest.shapes.language import in_own_language
from cardsmith.ingest.shapes.layout import split_blocks
from cardsmith.ingest.shapes.mapping import ColumnMap
from cardsmith.ingest.shapes.model import Block
from cardsmith.ingest.shapes.option_rows import join_option_rows
from cardsmith.ingest.shapes.outcome import as_question, column_letters, in_file_order, summarise
from cardsmith.ingest.shapes.rows import check_answers, check_cells, drop_drafts, read_rows
from cardsmith.ingest.shapes.sheets import find_tables
from cardsmith.ingest.shapes.tables import TableFinder
from cardsmith.ingest.shapes.unused import account_for_columns

_TASK, _STEPS = "Reading the questions", 4
_PLAIN = (
    *("question", "answer", "note", "source"),
    *("asked", "correct", "status", "allow", "difficulty"),
)


@collector_paused()
def understand(
    books: Sequence[Book],
    options: ImportOptions,
    game: Game | None = None,
    previous: Game | None = None,
    progress: Progress = silent,
) -> Reading:
    """The questions in these files, their game, and an account of everything else.

    `game` is forced by --game. `previous` is the game of the deck that is imported again.
    """
    account = Account(several_files=len(books) > 1)
    account.findings += [finding for book in books for finding in book.findings]
    if game is None and _stated(books, "game") == "quiz":
        game = built_in("quiz")
    usual = [built_in("moot"), built_in("maailmatrivia")]
    known = KnownNames([game] if game and game.groups else usual)

    progress(_TASK, 0, _STEPS)
    blocks = _find_questions(books, options, known, account)
    progress(_TASK, 1, _STEPS)
    exported = {book.file for book in books if book.properties.get("cardsmith.choices")}
    for block in blocks:
        block.exported = block.table.sheet.file in exported
        join_option_rows(block, account)
        check_cells(block, account)
    read_choices(blocks, account)
    for block in blocks:
        check_answers(block, account)

    progress(_TASK, 2, _STEPS)
    entries = in_file_order(blocks)
    previous = previous or _stated_game(books)
    found, names = find_groups(blocks, entries, known, game, previous, options.categories, account)
    found, language = in_own_language(found, names, blocks, _stated(books, "language"))

    progress(_TASK, 3, _STEPS)
    read_ids(blocks, account)
    for block in blocks:
        read_details(block, account)
    unnumbered = read_cards(blocks, found, account)
    for block in blocks:
        block.used |= {f: block.columns[f] for f in _PLAIN if f in block.columns}
        account_for_columns(block, account)
    valid = [entry for entry in entries if entry.valid]
    difficulties = order_difficulties(valid, _stated(books, "difficulties").split("|"))
    letters = {block: column_letters(block) for block in blocks}
    reading = Reading(
        game=found,
        language=language,
        questions=tuple(as_question(entry, letters[entry.block]) for entry in valid),
        cards={index: entry.card for index, entry in enumerate(valid) if entry.card},
        difficulties=difficulties,
        findings=tuple(dict.fromkeys(account.findings)),
        tables=summarise(blocks, letters),
        passed_over=account.passed_over,
        drafts=account.drafts,
        invalid=len(entries) - len(valid),
        fatal=account.fatal,
        unnumbered=unnumbered,
    )
    for block in blocks:
        block.entries.clear()  # they point back to it, and would wait for the collector
    progress(_TASK, _STEPS, _STEPS)
    return reading


def _stated(books: Sequence[Book], name: str) -> str:
    """What a workbook that Cardsmith wrote says of its deck, unless other files come with it."""
    values = {book.properties.get(f"cardsmith.{name}", "") for book in books}
    return values.pop() if len(values) == 1 else ""


def _stated_game(books: Sequence[Book]) -> Game | None:
    """The order of an exported deck's own categories, which its rows need not show."""
    trivia = built_in("maailmatrivia")
    names = [name.strip() for name in _stated(books, "categories").split("|")]
    distinct = {name.casefold() for name in names if name}
    if len(distinct) == len(names) == len(trivia.groups):
        return with_categories(trivia, names)
    return None


def _find_questions(
    books: Sequence[Book], options: ImportOptions, known: KnownNames, account: Account
) -> list[Block]:
    columns = ColumnMap(options.columns)
    tables = find_tables(books, options.sheets, TableFinder(columns, known, account), account)
    columns.check(account)
    blocks, count = [], 0
    for table in tables:
        if table.header_row and not table.rows:
            account.pass_row(table.sheet, table.header_row, "a header with nothing under it")
    for block in (block for table in tables for block in split_blocks(table)):
        if block.rows and settle_columns(block, len(tables) == 1, account):
            read_rows(block, known, account)
            if columns.drops("card"):
                for entry in block.entries:
                    entry.card = 0
            drop_drafts(block, account)
            blocks.append(block)
            count += len(block.entries)
            if count > MAX_QUESTIONS:
                raise CardsmithError(
                    f"There are more than {MAX_QUESTIONS:,} questions, which is the limit for one "
                    "deck. Split them into several files, and import each with its own -o."
                )
    return blocks
