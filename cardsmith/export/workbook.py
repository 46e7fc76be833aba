"""A deck as a tidy workbook that imports back to the same deck."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from openpyxl import Workbook
from openpyxl.cell.cell import Cell, WriteOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side

from cardsmith.export.workbook_pictures import COLUMN_WIDTH, ROW_HEIGHT, SheetPictures
from cardsmith.games.load import built_in_names
from cardsmith.games.model import Game
from cardsmith.media.usable import PictureCheck
from cardsmith.model.content import Content, Picture, Text, as_text, letters_of, unstyled, words_of
from cardsmith.model.deck import Deck, Question, numbers_by_id
from cardsmith.model.findings import Finding
from cardsmith.model.places import column_letter
from cardsmith.model.progress import Progress
from cardsmith.storage.workbook import safe_text, set_property, text_cell, workbook_bytes
from cardsmith.words.catalogue import sentence

KIND = "exported workbook"


class _DeckColumn(NamedTuple):
    header: str
    width: int
    value: Callable[[Question], Content | Picture | str | int | None]


def deck_workbook(
    deck: Deck, game: Game, questions: Sequence[Question], progress: Progress
) -> tuple[bytes, list[Finding]]:
    """The file, and a warning for each picture that it can only name."""
    check = PictureCheck()
    faults = [replace(fault, severity="warning") for fault in check.faults(questions)]
    book = Workbook(write_only=True)
    for name, text in _properties(deck, game).items():
        set_property(book, f"cardsmith.{name}", text)
    _add_styles(book, game)
    columns = _columns(deck, game, questions)
    sheet = book.create_sheet("Questions")
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{column_letter(len(columns) - 1)}{len(questions) + 1}"
    sheet.row_dimensions[1].height = 24
    for index, column in enumerate(columns):
        sheet.column_dimensions[column_letter(index)].width = column.width
    sheet.append([_cell(sheet, column.header, "Deck heading") for column in columns])
    group_styles = {group.key: f"Deck group {n}" for n, group in enumerate(game.groups, 1)}
    pictures = SheetPictures(sheet)
    task = sentence("export.writing_workbook")
    for row, question in enumerate(questions, 2):
        progress(task, row - 2, len(questions))
        cells, height = [], 20
        for index, column in enumerate(columns):
            if isinstance(value := column.value(question), Picture):
                if check.fault(value):
                    value = value.name
                else:
                    pictures.place(value, row - 1, index)
                    value, height = "", max(height, ROW_HEIGHT)
            elif isinstance(value, tuple):
                value = as_text(question.with_soft_hyphens(value))
            style = "Deck text" if isinstance(value, str | tuple) else "Deck number"
            if column.header in ("Band", "Category"):
                style = group_styles.get(question.group, style)
            cells.append(_cell(sheet, value, style))
            text = letters_of(value) if isinstance(value, tuple) else str(value)
            height = max(height, 5 + 15 * _lines(text, column.width))
        sheet.row_dimensions[row].height = min(height, 409)
        sheet.append(cells)
    return workbook_bytes(book, KIND, pictures.parts()), faults


def left_behind(deck: Deck) -> list[Finding]:
    """What the deck has that a workbook cannot carry."""
    messages = []
    if deck.options.game not in ("", *built_in_names()):
        messages.append(sentence("export.game_not_exported", game=deck.options.game))
    if deck.results:
        messages.append(sentence("export.results_not_exported"))
    return [Finding("not-exported", "info", message) for message in messages]


def _properties(deck: Deck, game: Game) -> dict[str, str]:
    stated = {
        "title": deck.title,
        "language": deck.language,
        "game": game.name,
        "choices": "as printed",
        # Their order, which the rows need not show.
        "categories": "|".join(category.key for category in game.categories),
        "colours": "|".join(category.colour for category in game.categories),
        "difficulties": "|".join(deck.difficulties),
    }
    return {name: value for name, value in stated.items() if value}


def _columns(deck: Deck, game: Game, questions: Sequence[Question]) -> list[_DeckColumn]:
    """The columns that these questions need."""
    cards = numbers_by_id(deck.cards + deck.withheld)
    labels = {group.key: group.label for group in game.groups}
    answers = [result for result in deck.results if result.outcome and not result.set_aside]
    asked = Counter(result.id for result in answers)
    right = Counter(result.id for result in answers if result.outcome == "right")
    columns = [
        _DeckColumn("ID", 11, lambda q: q.id),
        _DeckColumn("Card", 9, lambda q: cards.get(q.id)),
        _DeckColumn(game.group_noun.title(), 16, lambda q: labels.get(q.group, q.group)),
        _DeckColumn("Question", 72, lambda q: words_of(q.question_content)),
        _DeckColumn("Picture", COLUMN_WIDTH, lambda q: q.picture),
        _DeckColumn("Answer", 28, lambda q: words_of(q.answer_content)),
        _DeckColumn("Answer picture", COLUMN_WIDTH, lambda q: q.answer_picture),
        *map(_choice, range(max((len(q.choices) for q in questions), default=0))),
        _DeckColumn("Note", 48, lambda q: q.note_content),
        _DeckColumn("Source", 28, lambda q: q.source),
        _DeckColumn("Difficulty", 13, lambda q: q.difficulty),
        # The spreadsheet's own counts alone. The importer passes over the testers' two columns.
        _DeckColumn("Asked", 10, lambda q: q.asked or None),
        _DeckColumn("Correct", 11, lambda q: q.correct if q.asked else None),
        _DeckColumn("Allow", 16, lambda q: ", ".join(q.allow)),
        _DeckColumn("Testers asked", 17, lambda q: asked.get(q.id)),
        _DeckColumn("Testers right", 16, lambda q: right[q.id] if q.id in asked else None),
    ]
    return [
        column
        for column in columns
        if column.header in ("Card", "Question", "Answer", "Asked", "Correct")
        or any(column.value(question) not in ("", (), None) for question in questions)
    ] + [_extra(*column) for column in _extra_columns(questions)]


def _numbered(question: Question) -> dict[tuple[str, int], str]:
    """Its extra cells, by their header and the count of those before with the same header."""
    cells: dict[tuple[str, int], str] = {}
    for header, text in question.extra:
        cells[header, next(n for n in count() if (header, n) not in cells)] = text
    return cells


def _extra_columns(questions: Sequence[Question]) -> list[tuple[str, int]]:
    """In the sheet's order, as far as the cells that are filled show it."""
    columns: list[tuple[str, int]] = []
    rows = dict.fromkeys(tuple(_numbered(question)) for question in questions)
    for row in sorted(rows, key=len, reverse=True):
        place = len(columns)
        for column in reversed(row):
            if column not in columns:
                columns.insert(place, column)
            place = columns.index(column)
    return columns


def _extra(header: str, repeat: int) -> _DeckColumn:
    return _DeckColumn(header, 20, lambda q: _numbered(q).get((header, repeat), ""))


def _choice(index: int) -> _DeckColumn:
    return _DeckColumn(f"Choice {index + 1}", 20, lambda q: sum(q.choice_contents[index:][:1], ()))


def _lines(text: str, width: int) -> int:
    return sum(math.ceil(len(line) / (width - 2)) or 1 for line in text.split("\n"))


def _cell(sheet: Any, value: Content | str | int | None, style: str) -> Cell:
    content = value if isinstance(value, tuple) else ()
    value = letters_of(value) if isinstance(value, tuple) else value
    text = value if isinstance(value, str) else ""
    cell = text_cell(sheet, text) if text else WriteOnlyCell(sheet, None if value == "" else value)
    quote_prefix = cell.quotePrefix
    cell.style = style
    cell.quotePrefix = quote_prefix
    if unstyled(content) is None:
        cell.value = CellRichText(
            [TextBlock(_font(run), safe_text(run.text)) for run in as_text(content)]
        )
    return cell


def _font(run: Text) -> InlineFont:
    underline: Any = "single" if run.underline else None
    script: Any = run.script or None
    return InlineFont("Calibri", sz=11, b=run.bold, i=run.italic, u=underline, vertAlign=script)


def _add_styles(book: Workbook, game: Game) -> None:
    def add(name: str, fill: str = "", heading: bool = False, number_format: str = "@") -> None:
        style = NamedStyle(f"Deck {name}", number_format=number_format)
        style.font = Font("Calibri", 11, b=heading, color="FFFFFF" if heading else "000000")
        style.alignment = Alignment("left", "center", wrap_text=True, indent=1)
        style.border = Border(bottom=Side("thin", color="DDDDDD"))
        style.fill = PatternFill("solid", fgColor=fill) if fill else PatternFill()
        book.add_named_style(style)

    add("heading", "22262E", heading=True)
    add("text")
    add("number", number_format="General")
    for number, group in enumerate(game.groups, 1):
        pale = bytes(round(255 - (255 - part) * 0.3) for part in bytes.fromhex(group.colour[1:]))
        add(f"group {number}", pale.hex())
