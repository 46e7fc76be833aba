"""Answers or choices listed apart from their questions: on another sheet, or at the end."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, groupby

from cardsmith.ingest.cells import Cell, Row, Sheet
from cardsmith.ingest.headers import ANSWERS, CHOICES, UNKNOWN, Header, read_headers
from cardsmith.ingest.layouts.answer_sheets import answer_sheets, doubted
from cardsmith.ingest.layouts.key_grids import as_list
from cardsmith.ingest.layouts.round_lists import (
    doubted_rounds,
    number_in,
    part_for,
    rounds_of,
    titles_in,
)
from cardsmith.ingest.layouts.view import Placed, placed, view_of
from cardsmith.ingest.names import asks, fold, meaning_of
from cardsmith.ingest.rounds import likeness, names_answers, round_in
from cardsmith.ingest.table import first_text, heads_only, mostly_asks, texts_of
from cardsmith.model.findings import Finding
from cardsmith.words.catalogue import sentence


def answers_elsewhere(sheet: Sheet, others: Sequence[Sheet]) -> tuple[Sheet, Sheet | None] | None:
    """Suits a sheet that lacks its answers or choices. Rows are matched by number, or in order."""
    header = next((row for row in sheet.rows[:8] if _is_header(row)), None)
    fields = {h.field for h in read_headers(texts_of(header)).values()} if header else set()
    apart = [*answer_sheets(sheet, others)] if fields.isdisjoint(ANSWERS) else []
    if header and not apart:
        named = [o for o in others if meaning_of("headers", o.name or "") in ANSWERS]
        if named and _is_to_fill_in(sheet, header, others):
            apart = [(sheet, o, o) for o in named]
    if "question" in fields and fields.isdisjoint(CHOICES):
        apart += [(sheet, o, o) for o in others[:50] if heads_only(o.rows[0], CHOICES)]
    for questions, given, other in apart:
        answers = as_list(given)
        top = [*filter(_is_header, answers.rows[:1])]
        own = part_for(questions, answers, others if other else (), top)
        if view := _joined(questions, header, own):
            return doubted(view, other, own is answers) if other else view, other
    return None


def _is_to_fill_in(sheet: Sheet, header: Row, others: Sequence[Sheet]) -> bool:
    """Whether its Answer column is for the players. Beside other rounds, it may be unfinished."""
    columns = {c for c, h in read_headers(texts_of(header)).items() if h.field in ANSWERS}
    below = (texts_of(row) for row in sheet.rows if row.number > header.number)
    rounds = (other for other in others[:50] if not names_answers(other.name or ""))
    return all(map(columns.isdisjoint, below)) and not any(map(mostly_asks, rounds))


def _is_header(row: Row) -> bool:
    texts = texts_of(row)
    fields = {header.field for header in read_headers(texts).values() if not header.subject}
    named = not fields.isdisjoint(("question", *ANSWERS, *CHOICES))
    return named and not any(map(asks, texts.values()))


def _joined(questions: Sheet, header: Row | None, answers: Sheet) -> Sheet | None:
    """The questions with the answers' columns to their right. Several answers each keep a row."""
    titles = [row for row in answers.rows[:8] if _is_header(row) and not number_in(row)][-1:]
    asked = [row for row in questions.rows if not header or row.number > header.number]
    given = [row for row in answers.rows if not titles or row.number > titles[0].number]
    named = read_headers(texts_of(titles[0])) if titles else {}
    link, pairs = _by_columns(asked, given, header, titles[0]) if header and titles else (-1, [])
    link, pairs = (link, pairs) if pairs else _by_number(asked, given, named)
    pairs = pairs or _by_question(asked, given) or _in_order(asked, given)
    # The answers' own numbers, and whatever they repeat of the questions, add nothing.
    repeated = Counter(
        c
        for row, other in pairs
        for c, text in texts_of(other).items()
        if text in texts_of(row).values()
    )
    numbers = {link, *(c for c, each in named.items() if each.field in ("id", "number"))}
    kept = sorted(
        {c for _, row in pairs for c in texts_of(row) if 2 * repeated[c] <= len(pairs)} - numbers
    )
    if len(pairs) < 2 or not kept:
        return None
    offset = 1 + max(max(row.cells) for row in questions.rows) - kept[0]
    parts: dict[int, list[dict[int, Placed]]] = defaultdict(list)
    for row, other in [*pairs, *([(header, titles[0])] if header and titles else [])]:
        cells = placed(answers, other, offset)
        parts[row.number].append({c: x for c, x in cells.items() if c - offset in kept})
    if header and (not titles or named.get(kept[0], UNKNOWN).field == "question"):
        title = {kept[0] + offset: Placed(Cell("Answer"), questions.locate(header.number, 0))}
        parts[header.number] = [next(iter(parts[header.number]), {}) | title]
    rows, number = [], 0
    for row in questions.rows:
        first, *rest = parts[row.number] or [{}]
        for cells in (placed(questions, row) | first, *rest):
            rows.append((number := max(number + 1, row.number), cells))
    used = {id(other) for _, other in pairs}
    stray = [
        answers.locate(row.number, link)
        for row in given
        if number_in(row, link) and id(row) not in used
    ]
    warning = Finding("passed-over", "warning", sentence("ingest.stray_answer"), (), tuple(stray))
    findings = ([warning] if stray else []) + doubted_rounds(pairs, asked, answers)
    return replace(view_of(questions, rows), findings=tuple(findings))


def _by_number(
    asked: Sequence[Row], given: Sequence[Row], named: Mapping[int, Header]
) -> tuple[int, list[tuple[Row, Row]]]:
    """The answers' column that holds the questions' numbers, and the rows that it pairs.

    Numbers that start again each round are paired by the round's name, or else in turn.
    """
    waiting = defaultdict(list)
    for row in asked:
        waiting[number_in(row)].append(row)
    waiting.pop("", None)
    columns = sorted({column for row in given[:20] for column in row.cells})[:3]
    fits = {c: sum(number_in(row, c) in waiting for row in given) for c in columns}
    # 'Question ID' is the link, where the answers have an ID of their own.
    linking = {c: named.get(c, UNKNOWN).field in ("id", "number") and c for c in fits}
    link = max(fits, key=lambda c: (fits[c], linking[c]), default=-1)
    if 2 * fits.get(link, 0) <= max(len(waiting), len(given) / 2):
        return -1, []
    counted = [number for number, _ in groupby(number_in(row, link) for row in given) if number]
    once = sum(map(len, waiting.values())) == len(waiting)
    if once and counted[: len(waiting)] == counted[len(waiting) :][: len(waiting)] == [*waiting]:
        return -1, []  # they start again for other rounds, and nothing says which is this one
    pairs, rounds = [], _rounds(asked, given)
    for row in given:
        if rows := waiting.get(number_in(row, link)):
            at = next((n for n, x in enumerate(rows[:50]) if rounds[id(x)] == rounds[id(row)]), 0)
            pairs.append((rows.pop(at) if rows[1:] else rows[0], row))
    return link, pairs


def _rounds(asked: Sequence[Row], given: Sequence[Row]) -> dict[int, int | None]:
    """The round of each row, by its `id`."""
    titles = titles_in(asked)
    lists = (zip(map(id, rows), rounds_of(rows, titles), strict=True) for rows in (asked, given))
    return dict(chain(*lists))


def _by_columns(
    asked: Sequence[Row], given: Sequence[Row], ours: Row, theirs: Row
) -> tuple[int, list[tuple[Row, Row]]]:
    """Two columns that both sheets have, such as Round and No, may name each question together."""
    at = [{fold(title): c for c, title in texts_of(row).items()} for row in (ours, theirs)]
    shared = [title for title in at[0] if title in at[1]][:2]
    if len(shared) < 2:
        return -1, []

    def name(row: Row, side: int) -> tuple[str, ...]:
        return tuple(texts_of(row).get(at[side][title], "") for title in shared)

    rows = {name(row, 0): row for row in asked}
    pairs = [(rows[key], row) for row in given if (key := name(row, 1)) in rows and all(key)]
    sure = len(rows) == len(asked) and len(pairs) > 0.8 * min(len(asked), len(given))
    return (at[1][shared[1]], pairs) if sure else (-1, [])


def _by_question(asked: Sequence[Row], given: Sequence[Row]) -> list[tuple[Row, Row]]:
    """The answers may repeat their questions, in any order."""
    rows = {max(texts, key=len): row for row in asked if (texts := texts_of(row).values())}
    pairs = [(rows[x], row) for row in given for x in {*texts_of(row).values()} if x in rows]
    return pairs if 2 * len(pairs) > len(asked) == len(rows) else []


def _in_order(asked: Sequence[Row], given: Sequence[Row]) -> list[tuple[Row, Row]]:
    """Where both have the same rounds, each round's rows go in order, without its title."""
    rounds = _rounds(asked, given)

    def by_round(rows: Sequence[Row]) -> dict[int | None, list[Row]]:
        runs = groupby(rows, lambda row: rounds[id(row)])
        return {at: [*run] if at is None else [*run][1:] for at, run in runs}

    ours, theirs = by_round(asked), by_round(given)
    sizes = [{at: len(run) for at, run in each.items() if run} for each in (ours, theirs)]
    if len(sizes[0]) > 1 and sizes[0] == sizes[1] and len(asked) == len(given):
        asked, given = ([row for at in sizes[0] for row in each[at]] for each in (ours, theirs))
    if len(asked) != len(given):
        asked = [row for row in asked if any(map(asks, texts_of(row).values()))]
    if len(asked) != len(given):
        return []
    titles = titles_in(asked)

    def are_titles(ours: str, theirs: str) -> bool:
        return ours in titles and bool(
            likeness(ours, theirs) or names_answers(theirs) or round_in(theirs)
        )

    pairs = zip(asked, given, strict=True)
    return [pair for pair in pairs if not are_titles(*map(first_text, pair))]
