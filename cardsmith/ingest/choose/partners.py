"""Which sheet of answers goes with which sheet of questions, where several would take the same."""

from collections.abc import Sequence
from itertools import combinations

from cardsmith.ingest.cells import Sheet
from cardsmith.ingest.choose.rank import View, pairs_shown
from cardsmith.ingest.layouts.answer_sheets import possible_partners
from cardsmith.ingest.rounds import round_in, round_meant
from cardsmith.ingest.weights import LIMITS


def rivals_among(views: dict[int, View]) -> set[int]:
    """The keys of those that answer different questions from the same cells of another sheet."""
    sure = [k for k, x in views.items() if x.score > LIMITS["sure"] or round_in(x.sheet.name)]
    claims = {key: _claim(views[key]) for key in sure or views}
    rivals = set[int]()
    for one, other in combinations(claims, 2):
        same_questions, same_cells = map(_overlap, claims[one], claims[other])
        rivals |= {one, other} if same_cells and not same_questions else set()
    return rivals


def _overlap(one: set[object], other: set[object]) -> bool:
    return 2 * len(one & other) > min(len(one), len(other))


def _claim(view: View) -> tuple[set[object], set[object]]:
    """Its questions, and the places of the cells that it takes from its partner."""
    rows = (row for ranking in view.rankings for row in ranking.table.rows[:300])
    places = (view.sheet.locate(row.number, column) for row in rows for column in row.cells)
    borrowed: set[object] = {at for at in places if at.sheet != view.sheet.name}
    return {question for question, _ in pairs_shown(view.rankings)}, borrowed


def owners_of(asking: Sequence[Sheet], sheets: Sequence[Sheet]) -> dict[int, Sheet]:
    """The one of `asking` that each sheet of answers is for, by the latter's `id`.

    'Answers 2' goes with 'Round 2'. Where no name tells, as many of each kind go in turn.
    """
    others = [sheet for sheet in sheets if all(sheet is not x for x in asking)]
    wanted = {id(other) for sheet in asking for other in possible_partners(sheet, others)}
    giving = [sheet for sheet in others if id(sheet) in wanted]
    names = [sheet.name or "" for sheet in asking]
    told = {id(other): round_meant(other.name or "", names, loosely=True) for other in giving}
    if len({*told.values()} - {None}) < len(told):  # then a shared word may be chance
        told = {id(other): round_meant(other.name or "", names) for other in giving}
    owners = {key: asking[at] for key, at in told.items() if at is not None}
    free = [key for key in told if key not in owners]
    wanting = [sheet for at, sheet in enumerate(asking) if at not in told.values()]
    return owners | dict(zip(free, wanting, strict=True) if len(free) == len(wanting) else ())
