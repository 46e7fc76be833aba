"""Finding the header rows of a sheet, and the rows that belong to each."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from cardsmith.ingest.cells import Row, Sheet
from cardsmith.ingest.choose.header_row import contrast_traits, word_traits
from cardsmith.ingest.choose.mapping import ColumnMap
from cardsmith.ingest.groups.names import KnownNames
from cardsmith.ingest.headers import (
    ANSWERS,
    CHOICES,
    PLAIN,
    UNKNOWN,
    Header,
    read_header,
    read_headers,
)
from cardsmith.ingest.log import Log
from cardsmith.ingest.names import asks, is_name, spellings, words
from cardsmith.ingest.table import EMPTY, Table, filled, first_text, texts_in, texts_of
from cardsmith.ingest.weights import LIMITS, WEIGHTS, Traits, weigh
from cardsmith.words.catalogue import sentence

_TOP_ROWS, _MOST_TITLES, _MOST_SETTINGS, _BELOW, _MOST_GAPS = 60, 4, 7, 20, 100


def find_tables(
    sheet: Sheet, layout: str, columns: ColumnMap, known: KnownNames, log: Log
) -> list[Table]:
    """A table for each different header row."""
    rows = sheet.rows
    if sheet.fields and (sheet.unit or sheet.moved or "question" in sheet.fields.values()):
        return [Table(sheet, layout, None, sheet.fields, read_headers(sheet.fields), rows)]
    wide = list(islice((row for row in rows if len(texts_of(row)) > 1), _TOP_ROWS + _BELOW))
    if not wide:
        return []
    first = _first_header(sheet, wide, columns, known, log)
    starts = _header_places(rows, first)
    tables: list[Table] = []
    if not starts:
        start = rows.index(wide[0])
        top = [row for row in rows[:start] if not asks(first_text(row))]
        for row in top:
            log.pass_row(
                sheet, row.number, sentence("ingest.passed_above_questions"), first_text(row)
            )
        body = [*(row for row in rows[:start] if asks(first_text(row))), *rows[start:]]
        tables.append(Table(sheet, layout, None, {}, {}, body, top[-1] if top else None))
    for header, repeats, body in _sections(rows, starts) if starts else ():
        table = _table(sheet, layout, header, body, log)
        if not tables:
            table = _with_top(table, rows[: starts[0]], log)
        elif tables[-1].rows and _ends_in_caption(tables[-1]):
            *kept, above = tables[-1].rows
            tables[-1], table = replace(tables[-1], rows=kept), replace(table, caption=above)
            log.pass_row(
                sheet, above.number, sentence("ingest.passed_above_header"), first_text(above)
            )
        tables.append(replace(table, repeats=frozenset(repeats)))
    parted = []
    for table in tables:
        end = _end_of(table) if not (sheet.unit or sheet.moved) else len(table.rows)
        parted.append(replace(table, rows=table.rows[:end]))
        if rest := replace(sheet, rows=tuple(table.rows[end:])) if table.rows[end:] else None:
            parted += [
                replace(t, sheet=sheet)
                for t in find_tables(rest, layout, ColumnMap({}), known, log)
            ]
    return parted


def _end_of(table: Table) -> int:
    """Where, under a gap, rows begin that are plainly of another table, though it has no header."""
    rows = table.rows
    gaps = [n for n, (a, b) in enumerate(pairwise(rows), 1) if b.number > a.number + 1][:_MOST_GAPS]
    above = [texts_of(row) for row in rows[: gaps[0]][:_BELOW]] if gaps else []
    asked = _mostly(above, asks) | {*table.having("question")}
    for start, end in pairwise([*gaps, len(rows)]) if asked else ():
        block = [texts for row in rows[start:end][:_BELOW] if len(texts := texts_of(row)) > 1]
        asking, new = _mostly(block, asks), _mostly(block, bool).difference(table.titles, *above)
        if len(block) > 2 and (
            (asked.isdisjoint(asking) or len(new) > 1)
            if asking
            else _mostly(above, asks)
            and all(is_name(text) for texts in block for text in texts.values())
            and any(h.field == "value" for h in read_headers(block[0]).values())
        ):
            return start
    return len(rows)


def _mostly(rows: Sequence[Mapping[int, str]], test: Callable[[str], bool]) -> set[int]:
    counts = Counter(column for texts in rows for column, text in texts.items() if test(text))
    return {column for column, count in counts.items() if count > 0.6 * len(rows)}


def names_questions(row: Row, answers: Sequence[str] = (*ANSWERS, *CHOICES)) -> bool:
    """Whether a row is, by its words alone, the header of questions and their answers."""
    texts = texts_of(row)
    if len(texts) < 2 or not (traits := word_traits(row))["question and answer"]:
        return False
    answered = any(header.field in answers for header in read_headers(texts).values())
    return answered and weigh(traits, WEIGHTS["header"]) >= LIMITS["sure_header"]


def _first_header(
    sheet: Sheet, wide: Sequence[Row], columns: ColumnMap, known: KnownNames, log: Log
) -> Row | None:
    """The first row that names questions and answers, or else the likeliest near the top."""
    scores: list[tuple[float, float, Row]] = []
    mapped, top_asks = columns.titles, any(map(asks, texts_of(wide[0]).values()))
    for place, row in enumerate(wide[:_TOP_ROWS]):
        texts = texts_of(row).values()
        if place >= _MOST_TITLES and min(map(len, texts)) > 40:
            continue
        traits = word_traits(row, mapped) if place < _MOST_TITLES or _is_likely(row, mapped) else {}
        # Under rows that are as full as itself, a header must be a plain one.
        buried = sum(len(above.cells) >= len(row.cells) for above in wide[:place]) > _MOST_TITLES
        # Nor is it one if its labels stand in the next rows too, as in 'Q1, Who?, A:, Me'.
        marks = {(c, text) for c, text in texts_of(row).items() if text[-1] in ":)"}
        if any(marks.intersection(texts_of(below).items()) for below in wide[place + 1 :][:1]):
            continue
        if traits.get("question and answer") and _is_keyed(wide, place, traits):
            continue
        listed = _is_among_words(wide, place)
        hidden = listed or (buried and max(map(len, texts)) > 30)
        asked = top_asks or traits.get("asks")
        if traits.get("mapped") or (traits and names_questions(row) and not hidden):
            return row
        if place == len(scores) < _MOST_TITLES and not (listed or (place and asked)):
            contrast = contrast_traits(row, _under(wide, place), known, not place)
            # Columns are mapped because their titles are unknown, so the others count for more.
            beside = min(traits["known words"] * len(texts), 1) * ("question" in columns.wanted)
            traits = {**traits, **contrast, "known beside the map": beside * (not place)}
            scores.append((weigh(traits, WEIGHTS["header"]), traits["known words"], row))
    score, known_words, row = max(scores, key=lambda each: each[0], default=(0, 0, wide[0]))
    if score < LIMITS["header"]:
        return None
    if (
        score < LIMITS["sure_header"]
        and not known_words
        and not known.knows_most(row.cells.values())
    ):
        message = sentence("ingest.foreign_header", text=", ".join(texts_of(row).values()))
        log.report(
            "warning", "columns-guessed", message, [sheet.locate(row.number, min(row.cells))]
        )
    return row


def _under(rows: Sequence[Row], place: int) -> list[Row]:
    """The next few rows, but for those that repeat this one."""
    wording = _wording(rows[place])
    return [row for row in rows[place + 1 : place + _BELOW] if _wording(row) != wording]


def _is_keyed(rows: Sequence[Row], place: int, traits: Traits) -> bool:
    """Whether a row only seems a header by letters, as 'K2' and 'A', of which one is a key."""
    if traits["known words"] or traits["mapped"]:
        return False
    others = [*rows[:place], *_under(rows, place)]
    keys = (text for c, text in texts_of(rows[place]).items() if text in texts_in(others, c))
    return any(read_header(text).field == "answer" for text in keys)


def _is_among_words(rows: Sequence[Row], place: int) -> bool:
    """Whether a row such as 'front, back' just goes on with a list of pairs of words."""
    near = [[*texts_of(row).values()] for row in rows[max(place - 1, 0) : place + 2]]
    pairs = all(len(texts) == 2 and all(x.count(" ") < 2 for x in texts) for texts in near)
    follows = place > 0 and rows[place - 1].number + 1 == rows[place].number
    return follows and pairs and all(any(map(str.islower, texts)) for texts in near)


def _is_likely(row: Row, mapped: Collection[str]) -> bool:
    """A quick test, which spares most rows of questions the closer look."""
    texts = texts_of(row).values()
    return bool(mapped) or not any(text.endswith("?") and text.count(" ") > 2 for text in texts)


def _header_places(rows: Sequence[Row], first: Row | None) -> list[int]:
    """Where the headers stand. Only rows with a likely word in them are looked at closely."""
    likely = set(spellings("headers", "question"))
    likely |= {f"{word}{ending}" for word in likely for ending in (":", " 1")}
    wording = _wording(first) if first else {}
    # A column of keys has the A or 1 of the header in row after row.
    likely |= {text for text in wording.values() if len(text) > 1} or set(wording.values())
    places, longest = [], max(map(len, likely))
    for place, row in enumerate(rows):
        if first and row.number <= first.number:
            places += [place] if row is first else []
            continue
        for cell in row.cells.values():
            if len(text := cell.text) <= longest and text.lower() in likely:
                if _wording(row) == wording or _is_later_header(rows, place):
                    places.append(place)
                break
    return places


def _is_later_header(rows: Sequence[Row], place: int) -> bool:
    """Stricter than the first, since a question's answer may be the word Question."""
    texts = texts_of(row := rows[place])
    if any(map(asks, texts.values())) or _is_among_words(rows, place):
        return False
    headers = read_headers(texts)
    questions = [header for header in headers.values() if header.field == "question"]
    wordy = any(
        texts[c].count(" ") > 2 or texts[c].isdigit()
        for c, header in headers.items()
        if not header.field
    )
    return not (wordy or (len(questions) == 1 and questions[0].label)) and names_questions(row)


def _sections(rows: Sequence[Row], starts: Sequence[int]) -> list[tuple[Row, set[int], list[Row]]]:
    """Each different header, the numbers of the rows that repeat it, and all the rows under it."""
    sections: list[tuple[Row, set[int], list[Row]]] = []
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        if sections and _wording(rows[start]) == _wording(sections[-1][0]):
            sections[-1][1].add(rows[start].number)
            sections[-1][2].extend(rows[start:end])
        else:
            sections.append((rows[start], set(), list(rows[start + 1 : end])))
    return sections


def _table(sheet: Sheet, layout: str, header: Row, body: list[Row], log: Log) -> Table:
    titles = texts_of(header)
    if _is_shifted(titles, body[:_BELOW]):
        titles = {column + 1: title for column, title in titles.items()}
    headers = read_headers(titles)
    if body and (under := _second_row(headers, body[0])):
        log.pass_row(sheet, body[0].number, sentence("ingest.passed_second_header"))
        titles, headers, body = titles | texts_of(body[0]), {**headers, **under}, body[1:]
    if body and _are_hints(titles, body[0]) and not (body[1:] and _are_hints(titles, body[1])):
        log.pass_row(sheet, body[0].number, sentence("ingest.passed_hints"), first_text(body[0]))
        body = body[1:]
    return Table(sheet, layout, header.number, titles, headers, body)


def _are_hints(titles: Mapping[int, str], row: Row) -> bool:
    """Whether a row says what to write under each header, as a template's does."""
    texts = {column: text.lower() for column, text in texts_of(row).items()}
    if sum(any(f"({word}" in text for word in words("hint")) for text in texts.values()) > 1:
        return True
    return len(texts) > 1 and all(
        text in words("type")
        or (f" {titles.get(c, '?').lower()} " in f"{text} " and not asks(text))
        for c, text in texts.items()
    )


def _is_shifted(titles: Mapping[int, str], body: Sequence[Row]) -> bool:
    """Whether the rows were numbered, and the header was not moved along for that."""
    asked = [c for c, header in read_headers(titles).items() if header.field == "question"]
    numbered = all(first_text(row).isdigit() and len(titles) in row.cells for row in body)
    return numbered and asked == [0] and 1 in _mostly([*map(texts_of, body)], asks)


def _second_row(headers: Mapping[int, Header], row: Row) -> Mapping[int, Header]:
    """The headers in a row that continues the header, or nothing.

    It letters the choices, or gives the same names under Questions as under Answers.
    """
    starts = {header.field: column for column, header in headers.items()}
    first, count = starts.get("question", 0), starts.get("answer", 0) - starts.get("question", 0)
    names = [row.cells.get(first + step, EMPTY).text for step in range(2 * count)]
    brief = all(len(text) < 40 and not asks(text) for text in texts_of(row).values())
    under = read_headers(texts_of(row)) if brief else {}
    if "question" in starts and count > 2 and all(names) and names[:count] == names[count:]:
        return under | {
            first + step: Header("question" if step < count else "answer", PLAIN, subject=name)
            for step, name in enumerate(names)
        }
    letters = all(header.field for header in under.values()) and any(
        h.label for h in under.values()
    )
    beside = all(headers.get(column, UNKNOWN).field != "question" for column in row.cells)
    return under if len(under) == len(texts_of(row)) > 1 and letters and beside else {}


def _with_top(table: Table, top: Sequence[Row], log: Log) -> Table:
    """Account for the rows above the first header, which sorting may have left mid-table."""
    sheet, column = table.sheet, next(iter(table.having("question")), -1)
    asking = [
        row for row in top if asks(row.cells.get(column, EMPTY).text) and len(filled(row)) > 1
    ]
    if len(asking) > 1 and 2 * len(asking) > len(top):
        message = sentence("ingest.header_below_questions")
        log.report("warning", "above-header", message, [table.locate(column)])
        return replace(table, rows=[*top, *table.rows])
    for row in top:
        log.pass_row(sheet, row.number, sentence("ingest.passed_above_header"), first_text(row))
    pairs = [row for row in top if {column, column + 1} <= {*filled(row)}]
    for row in asking or pairs[:1] * (len(pairs) > _MOST_SETTINGS):
        message = sentence("ingest.question_above_header", text=row.cells[column].text)
        log.report("warning", "above-header", message, [sheet.locate(row.number, column)])
    if not top:
        return table
    # In a header of two rows, 'Card' may stand in the upper one alone.
    upper = read_headers(texts_of(top[-1])) if top[-1].number + 1 == table.header_row else {}
    cards = {
        c: header for c, header in upper.items() if header.field == "card" and not header.label
    }
    return replace(table, caption=top[-1], headers={**cards, **table.headers})


def _wording(row: Row) -> dict[int, str]:
    return {column: cell.text.lower() for column, cell in row.cells.items() if cell.text}


def _ends_in_caption(table: Table) -> bool:
    """Whether a table's last row is rather the title of the next: names, and no answer."""
    cells = filled(table.rows[-1])
    fields = {table.header(column).field for column in cells}
    return fields.isdisjoint((*ANSWERS, *CHOICES)) and all(is_name(x.text) for x in cells.values())
