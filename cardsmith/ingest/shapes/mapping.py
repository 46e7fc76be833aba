"""The columns that --map names."""

import re
from collections.abc import Mapping

from cardsmith.deck.errors import UsageError
from cardsmith.deck.phrases import listed, quoted, suggestion
from cardsmith.deck.places import column_letter
from cardsmith.ingest.shapes.account import Account, option
from cardsmith.ingest.shapes.headers import ANSWERS, GROUPS, UNKNOWN, Header, read_header
from cardsmith.ingest.shapes.model import Table
from cardsmith.ingest.shapes.names import fold

FIELDS = (
    *("question", "answer", "key", "key0", "choices", "wrong", "category", "band", "roll"),
    *("id", "card", "note", "source", "difficulty", "asked", "correct", "status", "allow"),
)
_SAME = {"choices": "choice", "colour": "band", "round": "category", "right": "answer"}
_MANY = ("question", "answer", "choice", "wrong")
_LETTERS = re.compile(r"([A-Z]{1,3})(?:[-:]([A-Z]{1,3}))?")
_NO_COLUMN = ("", "none", "-")


class ColumnMap:
    """The --map options, and which of them have found their column."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self.wanted = {_field(name): column.strip() for name, column in given.items()}
        self.titles = {
            fold(part)
            for name, column in self.wanted.items()
            for part in (column, *column.split(","))
            if name in ("question", *ANSWERS) and len(part.strip()) > 2 and not self.drops(name)
        } - {""}
        self._found: set[str] = set()
        self._seen: dict[str, None] = {}

    def drops(self, field: str) -> bool:
        """Whether the editor said that no column holds this field."""
        return field in self.wanted and self.wanted[field].casefold() in _NO_COLUMN

    def apply(self, headers: dict[int, Header], titles: Mapping[int, str], width: int) -> None:
        """Give the named columns their fields, in place of the columns that had them."""
        for field, wanted in sorted(self.wanted.items(), key=lambda pair: self.drops(pair[0])):
            columns = [] if self.drops(field) else _columns(wanted, titles, width, field in _MANY)
            if not columns and not self.drops(field):
                continue
            keyed = field in ("answer", "key", "key0")
            rivals: tuple[str, ...] = ("answer", "right", "key") if keyed else (field,)
            rivals = GROUPS if field in GROUPS and columns else rivals
            was = {column: headers.get(column, UNKNOWN) for column in columns}
            for column, header in headers.items():
                numbered = header.field == "answer" and header.label and len(columns) == 1
                if header.field in rivals and not header.forced:
                    headers[column] = header._replace(field="choice") if numbered else UNKNOWN
            for column, header in was.items():
                headers[column] = header._replace(field=field, weak=False, forced=True)
                if field == "answer" and len(columns) == 1 and header.label:
                    _others_are_wrong(headers)

    def note_use(self, table: Table) -> None:
        self._found |= {header.field for header in table.headers.values() if header.forced}
        self._seen |= dict.fromkeys(table.titles.values())

    def check(self, account: Account) -> None:
        for field, wanted in self.wanted.items():
            if field not in self._found and not self.drops(field):
                names = listed([quoted(title, 30) for title in self._seen], "or", most=12)
                account.refuse(
                    "no-such-column",
                    f"{option('map', f'{field}={wanted}')} names no column that holds anything. "
                    + (f"Give a header ({names}) or " if names else "Give ")
                    + "a column's letter.",
                )


def _others_are_wrong(headers: dict[int, Header]) -> None:
    """When one of the options is named as the answer, the rest are wrong ones."""
    for column, header in headers.items():
        if header.field == "choice" and not header.forced:
            headers[column] = header._replace(field="wrong")


def _field(name: str) -> str:
    plain = name.strip().casefold()
    header = read_header(plain)
    field = plain if plain in FIELDS else "" if header.subject or header.label else header.field
    if field in ("", "number"):
        raise UsageError(f"--map has no field called {quoted(name)}. {suggestion(plain, FIELDS)}")
    return _SAME.get(field, field)


def _columns(wanted: str, titles: Mapping[int, str], width: int, many: bool) -> list[int]:
    for same in (str.strip, str.casefold, fold):
        found = [column for column, title in titles.items() if same(title) == same(wanted) != ""]
        if found:
            return found
    if many and "," in wanted:
        parts = [_columns(part.strip(), titles, width, many) for part in wanted.split(",")]
        return [column for part in parts for column in part] if all(parts) else []
    match = _LETTERS.fullmatch(wanted.upper())
    if not match or (match[2] and not many):
        return []
    letters = {column_letter(column): column for column in range(width)}
    if match[1] not in letters:
        return []
    return list(range(letters[match[1]], letters.get(match[2] or match[1], width - 1) + 1))
