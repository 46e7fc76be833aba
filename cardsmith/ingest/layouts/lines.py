"""Questions typed as lines of text, rearranged into one a row."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from cardsmith.ingest.apply.choice_cells import inside
from cardsmith.ingest.apply.marks import is_called_right
from cardsmith.ingest.cells import Cell, Row, Sheet
from cardsmith.ingest.layouts.flagged import flagged_choices
from cardsmith.ingest.layouts.gift import OPENING, gift_lines
from cardsmith.ingest.layouts.lines_entries import gathered
from cardsmith.ingest.layouts.lines_keys import closest_title
from cardsmith.ingest.layouts.lines_labels import FIELDS, kind_of
from cardsmith.ingest.layouts.lines_marks import classified
from cardsmith.ingest.layouts.typed_line import (
    REGULAR,
    TypedLine,
    TypedQuestion,
    asking,
    is_label,
    most,
    usual,
)
from cardsmith.ingest.readers.text_cells import CellFormat, is_indented, rich_cell, text_cell
from cardsmith.ingest.rounds import Paired, doubts
from cardsmith.ingest.table import first_text, in_place_of
from cardsmith.ingest.verbatim import hidden
from cardsmith.model.deck import MAX_CELL_CHARACTERS, Span
from cardsmith.model.findings import Finding
from cardsmith.model.places import Location, column_letter
from cardsmith.words.catalogue import sentence

_SAMPLE, _MOST_CHOICES = 400, 99
_ORDER = (*FIELDS[:2], "choice", "", "lead", *FIELDS[2:])
_SIGNS_ALONE = r"[-=*~+|%#/\\;@$&^•·—–]+"
_EMPHASIS = re.compile(
    r"(?<![\w*])(?:\*\*([^\s*][^*]*+)\*\*|\*(\w[^*\n]*+|\(\w[\w ]++\))(?<! )\*)"
    r"(?:(?![\w*])|(?<=:\*\*))"
)


def from_lines(sheet: Sheet) -> Sheet | None:
    """The sheet with a question a row, or nothing unless most of its lines are explained so."""
    sample = sheet.rows[:_SAMPLE]
    texts = [[cell.text for cell in row.cells.values() if cell.text] for row in sample]
    asks = [row for row in texts if asking(" ".join(row))]
    tabular = most([row[1:] and row[1 + is_label(row[0]) :] for row in asks or texts])
    if tabular and not flagged_choices(sample):
        return None
    if sheet.rows[_SAMPLE:] and not (
        asks[_SAMPLE // 2 :] or from_lines(replace(sheet, rows=sample))
    ):
        return None
    if not (lines := list(_lines(sheet))):
        return None
    start = " ".join(hidden(line.text[:1000]) for line in lines[:_SAMPLE])
    braces = start.count("{") - start.count("\\{")
    is_gift = len(OPENING.findall(start)) > max(start.count("?") / 3, braces / 4)
    told = gift_lines(lines) if is_gift else classified(lines)
    lines = [line._replace(order=n) for n, line in enumerate(told)]
    quoted = [re.fullmatch(r'"([^"]+)",?', line.text) for line in lines]
    asked = (q for x, q in zip(lines, quoted, strict=True) if asking(x.text))
    if most(quoted) and not most([not q for q in asked]):  # as a program writes them
        lines = [x.cut(*q.span(1)) if q else x for x, q in zip(lines, quoted, strict=True)]
    entries = gathered(lines)
    headings = {line[:5]: line.kind for entry in entries for line in entry["heading"]}
    sure = any(headings.values()) or (entries and entries[0]["heading"])
    for entry in entries if sure and (len(headings) > 1 or "category" in headings.values()) else ():
        entry["category"] = entry["category"] or [*map(_name_of, entry["heading"])]
    return _judged(sheet, lines, entries) if entries else None


def _name_of(heading: TypedLine) -> TypedLine:
    """'[Nature]' and 'Nature:' without their signs."""
    name = re.fullmatch(r"\[([^]]+)\]|(.+):", heading.text)
    return heading.cut(*name.span(name.lastindex or 0)) if name else heading


def _judged(
    sheet: Sheet, lines: Sequence[TypedLine], entries: Sequence[TypedQuestion]
) -> Sheet | None:
    """A reading is in doubt unless its questions have one shape, and take nearly all the lines."""

    def lines_of(*kinds: str) -> set[int]:
        return {x.order for entry in entries for kind in kinds for x in entry.get(kind, ())}

    def place(line: TypedLine) -> Location:
        return sheet.locate(line.row, line.column)

    used, aside = lines_of(*_ORDER, "again"), lines_of("other", "key")
    strays = [x for x in lines if x.text and x.order not in used]
    lost = [x for x in strays if x.kind not in ("other", "heading", "category")]
    lost = [x for x in lost if x.order not in aside]
    inner = [x for x in lost if x.row > entries[0]["question"][0].row]
    odd = [x if x.text else entry["question"][-1] for entry in entries for x in entry["odd"]]
    kinds = {x.kind for x in lines}
    answered = sum(bool(e["answer"] or e["choice"] or e[""]) or _holds_answer(e) for e in entries)
    unmarked = not any(re.search(r"[\w#?]", entry["question"][0].sign) for entry in entries)
    alone = not entries[1:] and lines[2:] and not (entries[0]["choice"] or "answer" in kinds)
    if alone or len(lost) > len(lines) / 2 or answered < len(entries) / (2 if unmarked else 10):
        return None
    end = entries[-1]["question"][0].row
    # What recurs is a part of the pattern, and a few lines may close the file.
    times = Counter(x.text for x in inner if x.row < end or x.order < len(lines) - 2)
    weighty = {x.row for x in inner if len(x.text) > 30 or (x.row < end and times[x.text] < 3)}
    # A label that every question has opens the first as well.
    top = next((x.row for x in lines if x.kind == "other" and x.text[:1].isalpha()), end)
    weighty |= {x.row for x in lost if top < x.row < end and len(x.text) > 30 and x.text[-1] == "."}
    findings = [
        stray(x.text, place(x), x.kind * (x.order not in aside), x.row in weighty) for x in strays
    ]
    findings += doubts(
        [
            Paired(entry["question"][0].mark, own.text, over.text, place(over))
            for entry in entries
            for over in entry["answered under"]
            for own in closest_title(entry, over.text)
        ]
    )
    worded = not unmarked or most([asking(entry["question"][-1].text) for entry in entries])
    doubt = len(odd) > (1 - REGULAR) * len(entries) * worded or len(inner) > len(lines) / 3
    doubt |= len(times) > max(len(lines) / 10, 1 if unmarked else 3)
    if (doubt or (unmarked and len(lost) > len(lines) / 3)) and answered < max(
        REGULAR * len(entries), 3
    ):
        return None
    first, *others = (entry["question"] for entry in entries)
    if first[1:] and others[1:] and not (first[0].sign or any(each[1:] for each in others)):
        odd = odd or first[:1]  # these may be the rules
    for line in () if doubt else odd:
        message = sentence("ingest.odd_question", text=line.text)
        findings.append(Finding("layout-guessed", "warning", message, locations=(place(line),)))
    said = sentence("ingest.irregular_lines") if doubt else ""
    return _arranged(replace(sheet, findings=(*sheet.findings, *findings), doubt=said), entries)


def _holds_answer(entry: TypedQuestion) -> bool:
    """As in 'Which tree? a) Oak *b) Ash'."""
    return any(map(is_called_right, inside(entry["question"][-1].as_cell())[1]))


def stray(text: str, place: Location, kind: str = "", weighty: bool = False) -> Finding:
    """The finding about a line that is in no question."""
    weighty = weighty or kind in ("question", "answer", "choice") or asking(text) or "{" in text
    message = sentence("ingest.stray_question" if weighty else "ingest.stray_line", text=text)
    return Finding("passed-over", "warning" if weighty else "info", message, locations=(place,))


def emphasised(cell: Cell) -> Cell:
    """The cell with **bold** and *italics* for those signs."""
    if cell.emphasis or cell.problem or not (parts := _EMPHASIS.split(cell.text))[1:]:
        return cell
    runs = [(x or "", CellFormat(n % 3 == 1, n % 3 == 2)) for n, x in enumerate(parts)]
    return in_place_of(cell, rich_cell(runs))


def _lines(sheet: Sheet) -> Iterator[TypedLine]:
    """Each row's cells as one text, cut at its line breaks."""
    last, choices, divider = -2, flagged_choices(sheet.rows), _divider(sheet.rows[:_SAMPLE])
    for number, cells, _ in sheet.rows:
        found = [TypedLine(number, n, c, c.text) for n, c in cells.items() if c.text or c.problem]
        if not found:  # a row with a fill alone
            continue
        first, *rest = found
        if choices and rest:  # the other rows of several cells are labelled, as they are
            kind = "choice" if number in choices else kind_of(first.text[:30]) or "other"
            right, columns = choices.get(number, (False, [line.column for line in rest]))
            for line in (x for x in (first, *rest) if x.column in columns):
                yield line._replace(kind=kind, starred=right)
                kind, last = "other", number
            continue
        between = f"{sheet.separator} " if sheet.separator in (",", ";") else " "
        if rest and is_label(first.text):
            first, between = first._replace(text=first.text + ":" * first.text[-1].isalnum()), " "
        cell, at = emphasised(_joined([first, *rest], between)), 0
        for text in cell.text.split("\n"):
            blank = len(text) in (1, 2) or text.startswith("- __")  # as in a dialogue
            if shown := (text.strip("-=_*~+ ") or blank) and text != divider:  # no rule
                column, gap = 0 if sheet.unit else [first, *rest][-1].column, number - last - 1
                yield TypedLine(number, column, cell, text, at, max(gap, 0), first.column)
            last, at = number if shown else min(last, number - 2), at + len(text) + 1


def _divider(rows: Sequence[Row]) -> str | None:
    """A line of signs, such as '%%', that stands between the questions again and again."""
    texts = [first_text(row) for row in rows]
    places = [n for n, text in enumerate(texts) if re.fullmatch(_SIGNS_ALONE, text)]
    divider, share = usual((texts[n] for n in places), "")
    steps = [b - a for a, b in pairwise(n for n in places if texts[n] == divider)]
    throughout = steps[1:] and min(steps) > 2 and sum(steps) + 2 * max(steps) >= len(texts) - 1
    return divider if throughout and share > REGULAR and max(steps) < 2 * min(steps) + 4 else None


def _joined(lines: Sequence[TypedLine], between: str = "\n") -> Cell:
    """The lines as one cell, with their emphasis. A sentence that runs on is not broken."""
    if len(lines) == 1 and lines[0].text == lines[0].cell.text and not lines[0].starred:
        return lines[0].cell
    text, spans = "*" * lines[0].starred, list[Span]()
    code = between == "\n" and is_indented("\n".join(" " * x.indent + x.text for x in lines))
    code = code or any(line.cell.indented for line in lines)
    for line in lines[:MAX_CELL_CHARACTERS]:
        runs_on = (
            between == "\n"
            and not code
            and text[-1:] not in ";{}"
            and re.match(r"[a-zà-ÿ](?![.)])", line.text)
        )
        text += (" " if runs_on else between) if text not in ("", "*") else ""
        shift, start, text = len(text) - line.at, len(text), text + line.text
        for span in line.cell.emphasis if line.at >= 0 else ():
            a, b = max(span.start + shift, start), min(span.end + shift, len(text))
            spans += [span._replace(start=a, end=b)] * (a < b)
    cell = in_place_of(lines[0].cell, text_cell(text))
    problem = max(cell.problem, *(line.cell.problem for line in lines))
    hyphenated = tuple(word for line in lines for word in line.cell.hyphenated)
    emphasis = tuple(spans) if cell.text == text else ()
    return cell._replace(emphasis=emphasis, problem=problem, hyphenated=hyphenated, indented=code)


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
    fields = {
        column: title
        for column, title in enumerate(titles)
        if _ORDER[keys[column][0]] not in ("", "lead")
    }

    def moved(row: int, column: int) -> Location:
        record = records.get(row) or records[rows[0].number]
        line = record.get(keys[min(column, len(keys) - 1)], record[0, 0])[0]
        return sheet.locate(line.row, line.column)

    return replace(sheet, rows=tuple(rows), fields=fields, merges=(), separator="", moved=moved)
