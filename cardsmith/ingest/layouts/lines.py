"""Questions typed as lines of text, rearranged into one a row."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardsmith.ingest.cells import Cell, Row, Sheet
from cardsmith.ingest.layouts.flagged import flagged_choices
from cardsmith.ingest.layouts.gift import OPENING, gift_lines
from cardsmith.ingest.layouts.lines_entries import TypedQuestion, gathered
from cardsmith.ingest.layouts.lines_marks import (
    FIELDS,
    TypedLine,
    asking,
    classified,
    kind_of,
    most,
)
from cardsmith.ingest.readers.text_cells import CellFormat, rich_cell, text_cell
from cardsmith.ingest.verbatim import hidden
from cardsmith.model.deck import MAX_CELL_CHARACTERS, Span
from cardsmith.model.findings import Finding
from cardsmith.model.places import Location, column_letter
from cardsmith.words.catalogue import sentence

_SAMPLE, _MOST_CHOICES = 400, 99
_ORDER = (*FIELDS[:2], "choice", "", *FIELDS[2:])
_BOLD = re.compile(r"(?<![\w*])\*\*([^\s*][^*]*+)\*\*(?![\w*])")


def from_lines(sheet: Sheet) -> Sheet | None:
    """The sheet with a question a row, or nothing unless most of its lines are explained so."""
    sample = sheet.rows[:_SAMPLE]
    texts = [[cell.text for cell in row.cells.values() if cell.text] for row in sample]
    texts = [row for row in texts if asking(" ".join(row))] or texts
    tabular = most([row[1:] and row[1 + _is_label(row[0]) :] for row in texts])
    if sheet.fields or (tabular and not flagged_choices(sample)):
        return None
    if sheet.rows[_SAMPLE:] and not from_lines(replace(sheet, rows=sample)):
        return None
    lines = list(_lines(sheet))
    start = " ".join(hidden(line.text[:1000]) for line in lines[:_SAMPLE])
    is_gift = len(OPENING.findall(start)) > max(start.count("?") / 3, start.count("{") / 4)
    entries = gathered(lines := list(gift_lines(lines) if is_gift else classified(lines)))
    headings = {line[:5]: line.kind for entry in entries for line in entry["heading"]}
    for entry in entries if len(headings) > 1 or "category" in headings.values() else ():
        entry["category"] = entry["category"] or entry["heading"]
    used = {(x.row, x.at) for e in entries for k in (*_ORDER, "again") for x in e.get(k, ())}
    strays = [line for line in lines if line.text and (line.row, line.at) not in used]
    marked = [any(x.kind for k in ("question", "choice", "answer") for x in e[k]) for e in entries]
    loose = [(e["answer"] or e[""]) and asking(e["question"][-1].text) for e in entries]
    lost = sum(line.kind != "other" for line in strays) * 2 > len(lines)
    if lost or not (most(marked) or most(loose)):
        return None
    findings = (stray(x.text, sheet.locate(x.row, x.column), x.kind) for x in strays)
    return _arranged(replace(sheet, findings=(*sheet.findings, *findings)), entries)


def stray(text: str, place: Location, kind: str = "") -> Finding:
    """The finding about a line that is in no question."""
    if kind in ("question", "answer", "choice") or asking(text) or "{" in text:
        message = sentence("ingest.stray_question", text=text)
        return Finding("passed-over", "warning", message, locations=(place,))
    return Finding(
        "passed-over", "info", sentence("ingest.stray_line", text=text), locations=(place,)
    )


def _is_label(text: str) -> bool:
    return bool(re.fullmatch(r"\(?(\w\d{0,5}[.):]?|.{1,25}:)", text) or kind_of(text[:30]))


def _lines(sheet: Sheet) -> Iterator[TypedLine]:
    """Each row's cells as one text, cut at its line breaks."""
    last, choices = 0, flagged_choices(sheet.rows)
    for number, cells, _ in sheet.rows:
        first, *rest = [
            TypedLine(number, n, c, c.text) for n, c in cells.items() if c.text or c.problem
        ]
        if choices and rest:  # the other rows of several cells are labelled, as they are
            kind = "choice" if number in choices else kind_of(first.text[:30]) or "other"
            right, columns = choices.get(number, (False, [line.column for line in rest]))
            for line in (x for x in (first, *rest) if x.column in columns):
                yield line._replace(kind=kind, starred=right)
                kind, last = "other", number
            continue
        between = f"{sheet.separator} " if sheet.separator in (",", ";") else " "
        if rest and _is_label(first.text):
            between = ": " if first.text[-1].isalnum() else " "
        cell, at = _joined([first, *rest], between), 0
        if "**" in cell.text and not (cell.emphasis or cell.problem):
            cell = rich_cell(
                [(x, CellFormat(n % 2 == 1)) for n, x in enumerate(_BOLD.split(cell.text))]
            )._replace(hyphenated=cell.hyphenated)
        for text in cell.text.split("\n"):
            if shown := text.strip("-=_*~ ") or len(text) in (1, 2):  # not a rule across the page
                yield TypedLine(
                    number, [first, *rest][-1].column, cell, text, at, number > last + 1
                )
            last, at = number if shown else -1, at + len(text) + 1


def _joined(lines: Sequence[TypedLine], between: str = "\n") -> Cell:
    """The lines as one cell, with their emphasis. A sentence that runs on is not broken."""
    if len(lines) == 1 and lines[0].text == lines[0].cell.text and not lines[0].starred:
        return lines[0].cell
    text, spans = "*" * lines[0].starred, list[Span]()
    for line in lines[:MAX_CELL_CHARACTERS]:
        runs_on = between == "\n" and re.match(r"[a-zà-ÿ](?![.)])", line.text)
        text += (" " if runs_on else between) if text not in ("", "*") else ""
        shift, start, text = len(text) - line.at, len(text), text + line.text
        for span in line.cell.emphasis if line.at >= 0 else ():
            a, b = max(span.start + shift, start), min(span.end + shift, len(text))
            spans += [span._replace(start=a, end=b)] * (a < b)
    cell = text_cell(text, CellFormat(fill=lines[0].cell.fill, struck=lines[0].cell.struck))
    problem = max(cell.problem, *(line.cell.problem for line in lines))
    hyphenated = tuple(word for line in lines for word in line.cell.hyphenated)
    emphasis = tuple(spans) if cell.text == text else ()
    return cell._replace(emphasis=emphasis, problem=problem, hyphenated=hyphenated)


def _arranged(sheet: Sheet, entries: Sequence[TypedQuestion]) -> Sheet:
    """Lines with no label get columns with no title, to be told from what they hold."""
    records: dict[int, dict[tuple[int, int], list[TypedLine]]] = {}
    number = 0
    for entry in entries:
        record = records[number := max(number + 1, entry["question"][0].row)] = {}
        for order, kind in enumerate(_ORDER):
            count = 0
            for line in entry.get(kind, ()):
                count += kind not in FIELDS and line.kind != "more" and count < _MOST_CHOICES
                if line.text or kind == "question":
                    record.setdefault((order, count), []).append(line)
    keys = sorted(set().union(*records.values()))
    rows = [
        Row(number, {n: _joined(record[key]) for n, key in enumerate(keys) if key in record})
        for number, record in records.items()
    ]
    titles = [f"Choice {column_letter(n - 1)}" if n else _ORDER[k].title() for k, n in keys]
    fields = {column: title for column, title in enumerate(titles) if _ORDER[keys[column][0]]}

    def moved(row: int, column: int) -> Location:
        record = records.get(row) or records[rows[0].number]
        line = record.get(keys[min(column, len(keys) - 1)], record[0, 0])[0]
        return sheet.locate(line.row, line.column)

    return replace(sheet, rows=tuple(rows), fields=fields, merges=(), separator="", moved=moved)
