"""Questions and answers that are a picture alone. A stand-in lets them be scored like any other."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from cardsmith.ingest.cells import Cell, Row
from cardsmith.ingest.choose.profile import Profile
from cardsmith.ingest.headers import ANSWERS, CHOICES, MAPPED, PLAIN, Header, read_header
from cardsmith.ingest.table import EMPTY, PictureName, StandIn, Table, texts_of
from cardsmith.model.reading import Reading
from cardsmith.words.catalogue import sentence


def with_stand_ins(table: Table, profiles: Mapping[int, Profile], best: Reading | None) -> Table:
    """The table as it is, unless its `best` reading leaves a picture without a question's text."""
    if best and best.choices == "rows":  # there a row with no question is a further choice
        return table
    fronts = [column for column, p in profiles.items() if p.header.field == "picture"]
    asks_at = best.column("question") if best else -1
    if not best or profiles[asks_at].header.field not in ("question", "either", ""):
        asks_at = next(iter([*table.having("question"), *fronts, *_under_pictures(table)]), -1)
    if asks_at < 0:
        return table
    headers, named = dict(table.headers), set[int]()
    if asks_at not in table.having("question") and not (
        best and asks_at in best.columns("question")
    ):
        headers[asks_at] = table.header(asks_at)._replace(field="question", strength=PLAIN)
    if asks_at in fronts or _names_pictures(table, profiles.get(asks_at), asks_at):
        named.add(asks_at)
    backs = table.having("answer_picture")
    if backs and not table.having(*ANSWERS, *CHOICES) and not best:
        headers[backs[0]] = Header("answer", PLAIN)
        named.add(backs[0])
    answers = {*table.having(*ANSWERS, *CHOICES), *backs}
    merged = {
        m for m in table.sheet.merges if m.first_column == asks_at and m.first_row < m.last_row
    }
    above = {n: m.first_row for m in merged for n in range(m.first_row, m.last_row + 1)}
    asked = {row.number: row.cells.get(asks_at, EMPTY) for row in table.rows if row.number in above}

    def stood_in(row: Row) -> Row:
        texts, lying = texts_of(row), table.pictures.get(row.number, ())
        if row.number in table.repeats:
            return row
        cells: dict[int, Cell] = {c: PictureName(*row.cells[c]) for c in named & texts.keys()}
        under = {each.column for each in lying if each.inside}
        shown = any(column in texts for column in fronts) or any(
            not (each.inside and each.column in answers) for each in lying
        )
        answered = answers & (texts.keys() | under) if answers else texts.keys() - set(fronts)
        own = row.cells.get(asks_at, EMPTY)
        if shown and answered and not (own.text or own.problem):
            label = StandIn(sentence("pictures.stand_in", row=row.number), fill=own.fill)
            top = asked.get(above.get(row.number, 0), EMPTY)
            cells[asks_at] = top if top.text else label
        return row._replace(cells=dict(sorted({**row.cells, **cells}.items()))) if cells else row

    rows = list(map(stood_in, table.rows))
    same = all(new is old for new, old in zip(rows, table.rows, strict=True))
    return (
        table if same and headers == table.headers else replace(table, headers=headers, rows=rows)
    )


def _names_pictures(table: Table, profile: Profile | None, column: int) -> bool:
    """Whether a column of questions holds the names of files."""
    titled = read_header(table.titles.get(column, "")).field == "picture"
    by_title = titled and table.header(column).strength < MAPPED
    return by_title or bool(profile and profile.traits.get("pictures") == 1)


def _under_pictures(table: Table) -> list[int]:
    """The column, with no text of its own, that holds most of the pictures."""
    counts = Counter(each.column for lying in table.pictures.values() for each in lying)
    with_text = {column for row in table.sample for column in texts_of(row)}
    return [column for column, _ in counts.most_common(1) if column not in with_text]
