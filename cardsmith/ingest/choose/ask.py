"""The one question to ask when readings are close: each is offered as a fix, with a preview."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from cardsmith.ingest.apply.keys import KEY_STYLES, style_name
from cardsmith.ingest.choose.mapping import ColumnMap
from cardsmith.ingest.choose.rank import Hints, Ranking, View, rank
from cardsmith.ingest.choose.score import Candidate
from cardsmith.ingest.table import Table
from cardsmith.ingest.weights import LIMITS
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import ChangeSettings
from cardsmith.model.places import column_letter
from cardsmith.model.reading import CORE_ROLES, Reading
from cardsmith.words.catalogue import sentence
from cardsmith.words.settings import Setting

_MOST_OFFERS, _PREVIEW = 5, 3


def which_reading(ranking: Ranking, hints: Hints, alone: bool) -> Finding:
    """`alone` says that no table of another shape is read, which --map would also change."""
    table, offers = ranking.table, list[Candidate]()
    for candidate in ranking.candidates:
        if ranking.score - candidate.score < LIMITS["within_reach"] and all(
            map(candidate.differs, offers)
        ):
            offers.append(candidate)
    del offers[_MOST_OFFERS:]
    if offers[0].guess and offers[0].reading.choices in ("cell", "columns"):  # or none at all
        plain = (c for c in ranking.candidates if not (c.reading.choices or c.differs(offers[0])))
        offers += islice(plain, 1)
    readings = [offer.reading for offer in offers]
    name_question = len({reading.column("question") for reading in readings}) > 1
    fixes = []
    for offer, reading in zip(offers, readings, strict=True):
        maps = _maps(table, reading, name_question) if alone else ()
        settings = next((each for each in maps if _settles(each, table, reading, hints)), None)
        label = _described(table, reading, name_question)
        fixes.append(
            ChangeSettings(label, settings or (("reading", reading.name),), _preview(offer, offers))
        )
    column = (readings[0].columns("answer") or readings[0].columns("choices") or (0,))[0]
    unmarked = offers[0].guess and any(r.choices and r.key not in KEY_STYLES for r in readings)
    return _finding(fixes, table, column, unmarked)


def which_layout(views: Sequence[View]) -> Finding:
    fixes = [
        ChangeSettings(
            sentence(f"ingest.layout_{view.layout}"), (("reading", view.layout),), _preview(best)
        )
        for view in views
        for best in [max(view.rankings, key=lambda ranking: ranking.score).candidates[0]]
    ]
    table = views[0].rankings[0].table
    return _finding(fixes, table, table.columns[0])


def _finding(
    fixes: Sequence[ChangeSettings], table: Table, column: int, unmarked: bool = False
) -> Finding:
    ways = [sentence("ingest.way", settings=fix.settings) for fix in fixes]
    doubt = table.sheet.doubt
    if table.is_typed and not (doubt or unmarked or table.header(column).field):
        doubt = sentence("ingest.unlabelled_lines")
    key = "ingest.doubtful" if doubt else "ingest.ambiguous"
    message = sentence(key, ways=ways, doubt=doubt, unmarked=unmarked)
    at = table.sheet.locate(table.rows[0].number, column) if table.rows else table.locate(column)
    return Finding("ambiguous", "error", message, (), (at,), tuple(fixes))


def _preview(candidate: Candidate, rivals: Sequence[Candidate] = ()) -> tuple[tuple[str, str], ...]:
    """A few questions: the first on which it differs from each rival, then other such."""
    shown = candidate.shown
    splits = [
        [row for row, ours in shown.items() if rival.shown.get(row, ours) != ours]
        for rival in rivals
    ]
    firsts, telling = {rows[0] for rows in splits if rows}, set().union(*splits)
    rows = sorted(shown, key=lambda row: (row not in firsts, row not in telling))
    return tuple(shown[row] for row in sorted(rows[:_PREVIEW]))


def _maps(table: Table, reading: Reading, name_question: bool) -> Iterator[tuple[Setting, ...]]:
    """Ever fuller ways to say a reading with --map."""
    key = {"letter": "key", "from 1": "key", "from 0": "key0"}.get(reading.key, "answer")
    named = {"question": reading.columns("question")} if name_question else {}
    for fields in (
        {key: reading.columns("answer")},
        {role: reading.columns(role) for role in ("choices", "wrong")},
    ):
        named |= {field: columns for field, columns in fields.items() if columns}
        yield tuple(
            ("map", f"{field}={table.option_name(first) if not rest else letters}")
            for field, (first, *rest) in named.items()
            for letters in [",".join(map(column_letter, (first, *rest)))]
        )


def _settles(settings: Sequence[Setting], table: Table, reading: Reading, hints: Hints) -> bool:
    """Whether importing again with these settings gives just this reading."""
    if not settings or table.siblings > 1 or table.layout != "rows":
        return False
    given = dict(value.split("=", 1) for _, value in settings)
    if not given.keys().isdisjoint(hints.columns.wanted):
        return False
    again = rank(ColumnMap(given).applied(table), replace(hints, earlier=()))
    if not (again.candidates and again.is_clear):
        return False
    best = again.candidates[0].reading
    return best.key == reading.key and all(
        best.columns(r) == reading.columns(r) for r in CORE_ROLES
    )


def _described(table: Table, reading: Reading, name_question: bool) -> str:
    places = {role: [*map(table.place_of, reading.columns(role))] for role in CORE_ROLES}
    key = "key" if reading.key in (*KEY_STYLES, "id") else reading.key
    key = "wrong" if places["wrong"] else key
    style = style_name(reading.key) if key == "key" else ""
    label = sentence(f"ingest.reading_{key}", style=style, **places)
    return sentence("ingest.with_questions", label=label, **places) if name_question else label
