"""What was understood of the editor's files, before any card is dealt."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cardsmith.games.model import Game
from cardsmith.ingest.account import Account
from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding
from cardsmith.model.reading import Reading


@dataclass(frozen=True, slots=True)
class TableSummary:
    """One table that was read. `columns` gives the column letters of each field.

    Where no column holds the band or category, its "group" says in words what does.
    """

    file: str
    sheet: str | None
    header_row: int | None
    columns: Mapping[str, str]
    questions: int
    layout: str = "rows"


class FoundQuestions(NamedTuple):
    """The valid questions, in the order of the files, and an account of everything else.

    A question's id is empty unless an ID column gave it. `cards` maps a question's index to the
    card number that the file fixes for it. `passed_over` has a sentence for each thing that was
    not read. `drafts` counts draft and cut rows, and `invalid` the questions that errors kept out.
    `fatal` is set when an error is not one that leaving rows out can cure. `unnumbered` holds
    those card numbers that only count the rows of a table with a card a row: the file fixes
    which questions share such a card, but not its number. `picture_files` are the files that
    cells name, or where they would be. In the `exported` files, choices stand in printed order.
    """

    game: Game
    language: str
    questions: tuple[Question, ...]
    cards: Mapping[int, int]
    difficulties: tuple[str, ...]
    findings: tuple[Finding, ...]
    tables: tuple[TableSummary, ...]
    passed_over: tuple[str, ...]
    readings: tuple[Reading, ...] = ()
    drafts: int = 0
    invalid: int = 0
    fatal: bool = False
    unnumbered: frozenset[int] = frozenset()
    picture_files: tuple[Path, ...] = ()
    account: Account | None = None
    exported: frozenset[str] = frozenset()
