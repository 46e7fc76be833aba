"""Finding the header rows of a sheet, and the rows that belong to each."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache

from cardsmith.deck.phrases import quoted
from cardsmith.ingest.cells import Row, Sheet
from cardsmith.ingest.shapes.account import Account
from cardsmith.ingest.shapes.group_names import KnownNames
from cardsmith.ingest.shapes.guess import guess_table
from cardsmith.ingest.shapes.headers import (
    ANSWERS,
    OPTIONS,
    UNKNOWN,
    Header,
    lettered_options,
    read_header,
)
from cardsmith.ingest.shapes.mapping import ColumnMap
from cardsmith.ingest.shapes.model import EMPTY, Table, filled, first_text, texts_of
from cardsmith.ingest.shapes.names import asks, fold, is_name, spellings

_TOP_ROWS = 60
_MOST_TITLES = 3
_MOST_SETTINGS = 7


class TableFinder:
    """Splits sheets into tables."""

    def __init__(self, columns: ColumnMap, known: KnownNames, account: Account) -> None:
        self.columns, self.known, self.account = columns, known, account
        self._read_header = cache(read_header)

    def first_header(self, sheet: Sheet) -> Row | None:
        return next((row for row in sheet.rows[:_TOP_ROWS] if self._is_header(row)), None)

    def with_headers(self, sheet: Sheet) -> list[Table]:
        """A table for each different header row."""
        rows = sheet.rows
        if "question" in sheet.fields.values():
            fields = {c: Header(f) for c, f in sheet.fields.items() if f in ("question", "answer")}
            titles = {c: name for c, name in sheet.fields.items() if c not in fields}
            return [self._finish(Table(sheet, None, titles, fields, list(rows)))]
        first = self.first_header(sheet) or self._partial_header(rows)
        starts = self._header_places(rows, first)
        tables: list[Table] = []
        wording: dict[int, str] = {}
        for start, end in zip(starts, [*starts[1:], len(rows)], strict=False):
            header, body = rows[start], list(rows[start + 1 : end])
            if _wording(header) == wording:
                tables[-1].repeats.add(header.number)
                tables[-1].rows += [header, *body]
                continue
            wording = _wording(header)
            table = self._table(sheet, header, body)
            if not tables:
                self._take_top(table, rows[:start])
            elif tables[-1].rows and _is_caption(tables[-1]):
                table.caption = above = tables[-1].rows.pop()
                self.account.pass_row(sheet, above.number, "above the header", first_text(above))
            tables.append(table)
        _share_merges(sheet, tables)
        return [self._finish(table) for table in tables]

    def guessed(self, sheet: Sheet, insist: bool) -> list[Table]:
        """The table of a sheet that has no header, if it holds questions."""
        table = guess_table(sheet, insist, self.columns, self.known, self.account)
        if table:
            self.columns.note_use(table)
        return [table] if table else []

    def _finish(self, table: Table) -> Table:
        if self.columns.wanted:
            width = 1 + max(max(row.cells) for row in table.rows) if table.rows else 0
            self.columns.apply(table.headers, table.titles, width)
            self.columns.note_use(table)
        return table

    def _headers(self, row: Row) -> dict[int, Header]:
        titles = texts_of(row)
        headers = {column: self._read_header(text) for column, text in titles.items()}
        return headers | lettered_options(titles)

    def _is_header(self, row: Row) -> bool:
        """Whether a row names a question and its answer, and is no question itself."""
        headers = self._headers(row)
        texts = [row.cells[column].text for column in headers]
        if len(texts) < 2:
            return False
        if self.columns.titles and any(fold(text) in self.columns.titles for text in texts):
            return True
        plain = {h.field for c, h in headers.items() if not h.weak and len(row.cells[c].text) > 2}
        if any(map(asks, texts)) and not ("question" in plain and plain & {*ANSWERS, *OPTIONS}):
            return False
        fields = [header.field for header in headers.values()]
        if "question" in fields and any(field in ANSWERS or field in OPTIONS for field in fields):
            # 'Trivia question' will do, but not 'Plan A' beside 'Q tips'.
            far_fetched = all(
                header.weak and header.subject and len(text.split()[-1]) < 3
                for header, text in zip(headers.values(), texts, strict=True)
                if header.field == "question"
            )
            return not far_fetched or len({h.subject for h in headers.values()}) < len(texts)
        answers = [header for header in headers.values() if header.field == "answer"]
        paired = len(texts) > 3 and sum(not header.weak for header in answers) > 1
        return paired or not {header.subject for header in answers}.isdisjoint(texts)

    def _partial_header(self, rows: Sequence[Row]) -> Row | None:
        """The fullest row, above the first question, that names a question or an answer."""
        found: list[tuple[int, Row]] = []
        wide = 0
        for row in rows[:_TOP_ROWS]:
            texts = texts_of(row).values()
            if len(texts) > 1 and (any(map(asks, texts)) or wide > _MOST_TITLES):
                break
            wide += len(texts) > 1
            plain = [
                header.field
                for column, header in self._headers(row).items()
                if header.field
                and not header.weak
                and sum(map(str.isalpha, row.cells[column].text)) > 1
            ]
            if len(texts) > 1 and ({"question", "answer", "right"} & {*plain} or len({*plain}) > 1):
                found.append((len(plain), row))
        return max(found, key=lambda pair: pair[0])[1] if found else None

    def _header_places(self, rows: Sequence[Row], first: Row | None) -> list[int]:
        """Where the headers stand. Only rows with a likely word in them are looked at closely."""
        likely = set(spellings("headers", "question"))
        likely |= {f"{word}{ending}" for word in likely for ending in (":", " 1")}
        wording = _wording(first) if first else {}
        likely |= set(wording.values())
        places, longest = [], max(map(len, likely))
        for place, row in enumerate(rows):
            if first and row.number <= first.number:
                places += [place] if row is first else []
                continue
            for cell in row.cells.values():
                if len(cell.text) <= longest and cell.text.lower() in likely:
                    texts = _wording(row)
                    if texts == wording or self._is_later_header(row, texts):
                        places.append(place)
                    break
        return places

    def _is_later_header(self, row: Row, texts: dict[int, str]) -> bool:
        """Stricter than the first, since a question's answer may be the word Question."""
        headers = self._headers(row)
        unknown = [texts[column] for column, header in headers.items() if not header.field]
        questions = [header for header in headers.values() if header.field == "question"]
        numbered = len(questions) == 1 and questions[0].label
        plain = not numbered and all(text.count(" ") < 3 and not asks(text) for text in unknown)
        return plain and self._is_header(row)

    def _table(self, sheet: Sheet, header: Row, body: list[Row]) -> Table:
        titles = texts_of(header)
        headers = self._headers(header)
        spread = _spread(headers, body[0]) if body else {}
        if spread or (body and self._continues(headers, body[0])):
            under = body.pop(0)
            self.account.pass_row(sheet, under.number, "the second row of the header")
            titles |= {column: cell.text for column, cell in filled(under).items()}
            headers |= self._headers(under) | spread
        for column, head in list(headers.items()):
            if head.field in OPTIONS and not head.label:
                # One header, merged or not, may stand over several columns of options.
                used = {c for row in body[:_TOP_ROWS] for c in filled(row)}
                while (column := column + 1) in used and column not in headers:
                    headers[column] = head
        return Table(sheet, header.number, titles, headers, body)

    def _continues(self, headers: dict[int, Header], row: Row) -> bool:
        """Whether a row under the header only names the columns of options."""
        under = self._headers(row)
        return (
            len(under) > 1
            and all(header.field for header in under.values())
            and any(header.label for header in under.values())
            and all(headers.get(column, UNKNOWN).field != "question" for column in under)
        )

    def _take_top(self, table: Table, top: Sequence[Row]) -> None:
        """Account for the rows above the first header, which sorting may have left mid-table."""
        column = next((c for c, header in table.headers.items() if header.field == "question"), -1)
        asking = [
            row for row in top if asks(row.cells.get(column, EMPTY).text) and len(filled(row)) > 1
        ]
        if len(asking) > 1 and 2 * len(asking) > len(top):
            table.rows[:0] = top
            self.account.report(
                "warning",
                "above-header",
                "The header stands below some of the questions, perhaps after sorting. The rows "
                "above it are read too. Move the header to the top.",
                [table.locate(column)],
            )
            return
        for row in top:
            self.account.pass_row(table.sheet, row.number, "above the header", first_text(row))
        pairs = [row for row in top if {column, column + 1} <= {*filled(row)}]
        for row in asking or pairs[:1] * (len(pairs) > _MOST_SETTINGS):
            self.account.report(
                "warning",
                "above-header",
                f"{quoted(row.cells[column].text)} stands above the header, so it is not "
                "read. If it is a question for the deck, move it below.",
                [table.sheet.locate(row.number, column)],
            )
        if top:
            self._take_caption(table, top[-1])

    def _take_caption(self, table: Table, row: Row) -> None:
        table.caption = row
        if row.number + 1 == table.header_row:
            # In a header of two rows, 'Card' may stand in the upper one alone.
            for column, header in self._headers(row).items():
                if header.field == "card" and not header.label and column not in table.headers:
                    table.headers[column] = header


def _share_merges(sheet: Sheet, tables: Sequence[Table]) -> None:
    """Give each table the merges that begin in its rows."""
    merges = sorted(sheet.merges)
    tops = [merge.first_row for merge in merges]
    for table in tables:
        if table.rows:
            low, high = table.rows[0].number, table.rows[-1].number
            table.merges = merges[bisect_left(tops, low) : bisect_left(tops, high + 1)]


def _spread(headers: dict[int, Header], under: Row) -> dict[int, Header]:
    """The columns of a card, where Questions and Answers each stand over the same row of names."""
    starts = {header.field: column for column, header in headers.items()}
    first, count = starts.get("question", 0), starts.get("answer", 0) - starts.get("question", 0)
    names = [under.cells.get(first + step, EMPTY).text for step in range(2 * count)]
    if "question" not in starts or count < 3 or not all(names) or names[:count] != names[count:]:
        return {}
    return {
        first + step: Header("question" if step < count else "answer", "", name)
        for step, name in enumerate(names)
    }


def _wording(row: Row) -> dict[int, str]:
    return {column: cell.text.lower() for column, cell in row.cells.items() if cell.text}


def _is_caption(table: Table) -> bool:
    """Whether a table's last row is rather the title of the next: names, and no answer."""
    cells = filled(table.rows[-1])
    fields = {table.headers.get(column, UNKNOWN).field for column in cells}
    return fields.isdisjoint((*ANSWERS, *OPTIONS)) and all(is_name(x.text) for x in cells.values())
