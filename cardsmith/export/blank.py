"""The blank workbook that an editor starts from: a sheet to fill in, and a guide beside it."""

from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from cardsmith.export.blank_guide import FIRST_GROUP_ROW, INK, chip, write_guide
from cardsmith.games.model import Game
from cardsmith.model.deck import MAX_QUESTIONS
from cardsmith.model.places import column_letter
from cardsmith.storage.workbook import set_property, workbook_bytes
from cardsmith.words.catalogue import sentence


class _BlankColumn(NamedTuple):
    """A column to fill in. `field` names its hint, and `options` fill its drop-down."""

    header: str
    width: int
    field: str
    options: tuple[str, ...] = ()


_QUESTION = _BlankColumn("Question", 62, "question")
_ANSWER = _BlankColumn("Answer", 26, "answer")
_PICTURES = (
    _BlankColumn("Picture", 18, "picture"),
    _BlankColumn("Answer picture", 18, "answer_picture"),
)
_NOTE = _BlankColumn("Note", 32, "note")
_SOURCE = _BlankColumn("Source", 18, "source")
_DIFFICULTY = _BlankColumn("Difficulty", 11, "difficulty", ("Easy", "Medium", "Hard"))
_STATUS = _BlankColumn("Status", 10, "status", ("Ready", "Draft", "Cut"))
_CHOICES = tuple(_BlankColumn(f"Choice {n}", 14, "choice") for n in range(1, 5))
# The columns, and the lines of the guide, that only some games have.
_BY_GROUP_NOUN = {
    "band": ([_NOTE], ["bands", "notes"]),
    "category": ([_DIFFICULTY], ["categories", "short"]),
}
_UNGROUPED = ([_BlankColumn("Topic", 16, "topic"), *_CHOICES, _NOTE], ["topics", "choices"])
_LAST_ROW = MAX_QUESTIONS + 1


def blank_workbook(game: Game, import_command: str) -> bytes:
    """The workbook as a file. `import_command` is what its guide says to run."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Questions"
    extra, topics = _BY_GROUP_NOUN[game.group_noun] if game.groups else _UNGROUPED
    columns = [_group_column(game)] if game.groups else []
    columns += [_QUESTION, _ANSWER, *extra, *_PICTURES, _SOURCE, _STATUS]
    letters = {column.header: column_letter(n) for n, column in enumerate(columns)}
    for column in columns:
        _add_column(sheet, letters[column.header], column)
    if game.groups:
        _add_groups(sheet, game)
    else:  # or six topics would be taken for the categories of a board game
        set_property(book, "cardsmith.game", game.name)
    parked = f'OR(${letters["Status"]}2="Draft",${letters["Status"]}2="Cut")'
    sheet.conditional_formatting.add(
        f"{letters['Question']}2:{letters['Status']}{_LAST_ROW}",
        FormulaRule(formula=[parked], font=Font(color="FF8A8F98")),  # type: ignore[no-untyped-call]
    )
    sheet.freeze_panes = "A2"
    sheet.row_dimensions[1].height = 26
    sheet.print_title_rows = "1:1"
    write_guide(book.create_sheet("Guide"), game, letters, topics, import_command)
    for page in book.worksheets:
        page.page_setup.orientation = "landscape"
        page.page_setup.fitToHeight = 0
        page.sheet_properties.pageSetUpPr.fitToPage = True  # type: ignore[union-attr]
    return workbook_bytes(book, "blank workbook")


def _group_column(game: Game) -> _BlankColumn:
    width = min(max(12, *(len(group.label) + 4 for group in game.groups)), 30)
    return _BlankColumn(game.group_noun.title(), width, "group")


def _add_column(sheet: Worksheet, letter: str, column: _BlankColumn) -> None:
    """The whole column is styled, so that no row is taken up before the editor types in it."""
    header = sheet[f"{letter}1"]
    header.value = column.header
    header.font = Font(name="Calibri", size=12, bold=True, color="FFFFFFFF")
    header.fill = PatternFill("solid", fgColor=INK)
    header.alignment = Alignment(vertical="center")
    header.border = Border(right=Side("thin", color="FFFFFFFF"))
    body = sheet.column_dimensions[letter]
    body.width = column.width
    body.alignment = Alignment(wrap_text=True, vertical="top")
    body.number_format = "@"  # keeps 007, 1/4 and 7-9 as they are typed
    hint = sentence(f"export.hint_{column.field}")
    sheet.add_data_validation(
        DataValidation(sqref=f"{letter}1", prompt=hint, showInputMessage=True)
    )
    if column.options:
        _add_list(sheet, letter, f'"{",".join(column.options)}"')


def _add_list(sheet: Worksheet, letter: str, options: str) -> None:
    """A drop-down that only warns: the importer understands more than it lists."""
    sheet.add_data_validation(
        DataValidation(
            type="list",
            sqref=f"{letter}2:{letter}{_LAST_ROW}",
            formula1=options,
            allow_blank=True,
            showErrorMessage=True,
            errorStyle="warning",
            errorTitle=sentence("export.not_listed_title"),
            error=sentence("export.not_listed"),
        )
    )


def _add_groups(sheet: Worksheet, game: Game) -> None:
    """The drop-down and the colours of the first column."""
    last = FIRST_GROUP_ROW + len(game.groups) - 1
    _add_list(sheet, "A", f"Guide!$A${FIRST_GROUP_ROW}:$A${last}")
    for group in game.groups:
        font, fill = chip(group.colour)
        label = group.label[:250].replace('"', '""')
        rule = FormulaRule(formula=[f'$A2="{label}"'], font=font, fill=fill)  # type: ignore[no-untyped-call]
        sheet.conditional_formatting.add(f"A2:A{_LAST_ROW}", rule)
