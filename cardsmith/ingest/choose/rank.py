"""Ranking the readings of a table, and the layouts of a sheet."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, compress
from typing import NamedTuple

from cardsmith.ingest.cells import Cell, Row, Sheet
from cardsmith.ingest.choose.details import with_details
from cardsmith.ingest.choose.mapping import ColumnMap
from cardsmith.ingest.choose.profile import Profile, profile
from cardsmith.ingest.choose.propose import propose
from cardsmith.ingest.choose.score import Candidate, score
from cardsmith.ingest.choose.side_by_side import split_table
from cardsmith.ingest.choose.tables import find_tables, names_questions
from cardsmith.ingest.groups.names import KnownNames
from cardsmith.ingest.headers import MAPPED
from cardsmith.ingest.layouts import views_of
from cardsmith.ingest.log import Log
from cardsmith.ingest.table import Table, texts_in, texts_of
from cardsmith.ingest.weights import LIMITS, WEIGHTS, weigh
from cardsmith.model.deck import Question
from cardsmith.model.pictures import PICTURE_FIELDS
from cardsmith.model.reading import ADDED_COLUMNS, CORE_ROLES, Reading

_TRIAL = 15  # rows


@dataclass(frozen=True, eq=False, repr=False)
class Hints:
    """What is known beside the cells: the editor's options, and the deck's `earlier` readings.

    `picked` holds the names of readings and layouts that the editor has chosen. `stored` has the
    earlier deck's questions, unless the files are to be read afresh.
    """

    known: KnownNames
    columns: ColumnMap
    sheets: Sequence[str] = ()
    picked: Sequence[str] = ()
    earlier: Sequence[Reading] = ()
    stored: Sequence[Question] = ()

    @cached_property
    def stored_pairs(self) -> dict[tuple[str, str], Question]:
        return {(q.question, q.answer): q for q in self.stored}

    @cached_property
    def stored_with_choices(self) -> set[str]:
        return {q.question for q in self.stored if q.choices}

    @cached_property
    def stored_sheets(self) -> set[tuple[str, str | None]]:
        return {(q.origin.file, q.origin.sheet) for q in self.stored if q.origin}

    @cached_property
    def stored_notes(self) -> set[str]:
        return set() if self.columns.drops("note") else {q.note for q in self.stored if q.note}

    @cached_property
    def stored_groups(self) -> set[str]:
        return {q.group for q in self.stored}

    def keeps_cards(self, candidate: Candidate) -> bool:
        """Whether it gives the deck's questions and answers, while no column is new.

        A choice that was right by its place gives way to a mark that the editor has added.
        """
        reading, shown = candidate.reading, candidate.shown.values()
        region = reading.region
        if not self.stored or reading.key in ("first", "last"):
            return False
        if any(r.choices == "rows" != reading.choices for r in self.earlier if r.region == region):
            return False  # it sees only the first of each question's rows
        titles = {*region.titles.values()} - {*ADDED_COLUMNS.values()}
        if self.earlier and not any(titles <= {*r.region.titles.values()} for r in self.earlier):
            return False
        sizes = [len(q.choices) for q in map(self.stored_pairs.get, shown) if q]
        room = len(reading.columns("choices")) or len(reading.columns("wrong")) + 1
        if reading.choices == "columns" and max(sizes, default=0) > room:
            return False
        whole = len(sizes) if reading.choices else sizes.count(0)
        # Where the deck's own reading has no choices, those that it stored were starred lists.
        if not reading.choices and any(r.name in reading.names for r in self.earlier):
            whole += sum(question in self.stored_with_choices for question, _ in shown)
        return whole > LIMITS["copied"] * len(shown)


class Ranking(NamedTuple):
    """A table's candidates, best first. It has none if it holds no questions with answers.

    One that was `overruled` would be the best by far, if it did not change the deck's cards.
    """

    table: Table
    profiles: Mapping[int, Profile]
    candidates: Sequence[Candidate]
    overruled: Candidate | None = None

    @property
    def score(self) -> float:
        return self.candidates[0].score if self.candidates else 0

    @property
    def is_clear(self) -> bool:
        best, *others = self.candidates
        if best.reading.key == "mark" and best.answered > 0.5:  # a guess does not explain the marks
            others = [other for other in others if not other.guess]
        close = (other for other in others if best.score - other.score < LIMITS["clear_lead"])
        return not (best.guess or any(map(best.differs, close)))


@dataclass(frozen=True, eq=False, repr=False)
class View:
    """A sheet seen in one layout. Its answers may come from a `partner` sheet."""

    sheet: Sheet
    layout: str
    rankings: Sequence[Ranking]
    score: float
    partner: Sheet | None = None
    log: Log = field(default_factory=Log)


def pairs_shown(rankings: Sequence[Ranking]) -> list[tuple[str, str]]:
    """The questions and answers that their best readings give."""
    return [pair for r in rankings for best in r.candidates[:1] for pair in best.shown.values()]


def rank(table: Table, hints: Hints, kin: Sequence[Row] = ()) -> Ranking:
    """`kin` are rows under the same header elsewhere in the file, which may break a tie."""
    profiles = profile(table, hints.known)
    earlier = {
        reading.name: reading
        for reading in hints.earlier
        if table.titles or reading.region.file == table.sheet.file
    }
    readings = chain(_keyed_before(table, earlier.values()), propose(table, profiles, kin))
    proposed = {reading.name: reading for reading in readings}.values()
    likely = _shortlist(table, profiles, proposed, {*earlier, *hints.picked})
    scored = [found for each in likely if (found := score(table, profiles, each, table.sample))]
    reach = max((each.score for each in scored), default=0) - LIMITS["within_reach"]
    candidates, keeping = [], [*map(hints.keeps_cards, scored)]
    standing = [c for c in compress(scored, keeping) if not c.reading.names.isdisjoint(earlier)]
    if standing:  # the editor has chosen already, and a guess is no reason to choose again
        keeping = [
            k and (c in standing or not c.guess) for c, k in zip(scored, keeping, strict=True)
        ]
    for each, keeps in zip(scored, keeping, strict=True):
        settled = {
            "remembered": not each.reading.names.isdisjoint(earlier) and each.score >= reach,
            "picked": not each.reading.names.isdisjoint(hints.picked),
        }
        named = {"named sheet": hints.known.knows(Cell(table.sheet.name or ""))}
        rival = {"changes the cards": any(keeping) and not keeps}
        total = each.score + weigh(settled | named | rival, WEIGHTS["fit"])
        total = max(total, LIMITS["made_the_deck"]) if keeps else total
        candidates.append(
            each._replace(score=total, guess=each.guess and not (keeps or any(settled.values())))
        )
    candidates.sort(key=lambda candidate: -candidate.score)
    # A rival that leaves more questions without an answer is not worth asking about.
    candidates[1:] = [c for c in candidates[1:] if c.answered >= 0.9 * candidates[0].answered]
    if candidates:
        best = with_details(table, profiles, candidates[0].reading)
        stored = earlier.get(best.name)
        if stored and not (table.titles or hints.columns.given):
            pictures = {c: role for c, role in best.roles.items() if role in PICTURE_FIELDS}
            roles = pictures | dict(stored.roles)
            best = replace(best, roles=roles) if stored.region == best.region else best
        roles = {c: role for c, role in best.roles.items() if role not in hints.columns.no_pictures}
        best = replace(best, roles=_as_stored(table, profiles, roles, hints))
        candidates[0] = candidates[0]._replace(reading=best)
    own = {each.reading.name: each for each in scored}
    stays = bool(candidates) and own[candidates[0].reading.name].score < reach
    overruled = max(scored, key=lambda each: each.score) if stays and any(keeping) else None
    return Ranking(table, profiles, candidates, overruled)


def _as_stored(
    table: Table, profiles: Mapping[int, Profile], roles: dict[int, str], hints: Hints
) -> dict[int, str]:
    """The deck keeps its notes, and of two columns of categories, the one that it has used."""
    spare = sorted(profiles.keys() - roles.keys()) if hints.stored else []

    def stored_in(column: int, texts: set[str]) -> int:
        return len(texts.intersection(texts_in(table.sample, column)))

    if "note" not in roles.values():
        noted = [column for column in spare if stored_in(column, hints.stored_notes) > 2]
        roles = roles | dict.fromkeys(noted[:1], "note")
    own = next((column for column, role in roles.items() if role == "category"), -1)
    if own >= 0 and table.header(own).strength < MAPPED:
        for column in (c for c in spare if table.header(c).field == "category"):
            if stored_in(column, hints.stored_groups) and not stored_in(own, hints.stored_groups):
                return {column if c == own else c: role for c, role in roles.items()}
    return roles


def _keyed_before(table: Table, earlier: Iterable[Reading]) -> Iterator[Reading]:
    """Keys that counted from 0 still may, though the last 0 is gone. The editor's --map decides."""
    if all(header.strength < MAPPED for header in table.headers.values()):
        for reading in earlier:
            if reading.key == "from 0" and reading.region == table.region:
                roles = {c: role for c, role in reading.roles.items() if role in CORE_ROLES}
                yield replace(reading, roles=roles)


def _shortlist(
    table: Table, profiles: Mapping[int, Profile], readings: Collection[Reading], named: set[str]
) -> Collection[Reading]:
    """Of many readings with choices, those that are `named` or do well enough on a few rows."""
    few = table.sample[:: len(table.sample) // _TRIAL or 1]
    if len(few) == len(table.sample) or len(readings) < _TRIAL / 2:
        return readings
    tried = [each for each in readings if each.choices not in ("", "rows")]
    scores = {r.name: x.score if (x := score(table, profiles, r, few)) else 0 for r in tried}
    least = max(scores.values(), default=0) - LIMITS["shortlist"]
    return [r for r in readings if scores.get(r.name, least) >= least or named & r.names]


def _rank_pictured(table: Table, hints: Hints) -> Ranking:
    """The words decide first, so that pictures change no reading that does without them."""
    ranking = rank(table, hints)
    columns = (
        p.header.field in PICTURE_FIELDS or p.traits.get("pictures")
        for p in ranking.profiles.values()
    )
    if hints.columns.drops("picture") or not (table.pictures or any(columns)):
        return ranking
    from cardsmith.ingest.pictures.stand_ins import with_stand_ins

    best = ranking.candidates[0].reading if ranking.candidates else None
    pictured = with_stand_ins(table, ranking.profiles, best)
    return ranking if pictured is table else rank(pictured, hints)


def rank_layouts(sheet: Sheet, others: Sequence[Sheet], hints: Hints) -> list[View]:
    """The sheet in each layout that could suit it, best first."""
    views = []
    wide = [row for row in sheet.rows[:30] if len(texts_of(row)) > 1]
    full = 3 * len(wide) > 2 * len(sheet.rows[:30])
    headed = full and names_questions(wide[0], ("answer", "right"))
    mapped = "question" in hints.columns.wanted  # so the editor sees a column of questions
    for layout, seen, partner in views_of(sheet, others, headed):
        log = Log()
        log.findings += seen.findings
        parts = [
            part
            for table in find_tables(seen, layout, hints.columns, hints.known, log)
            for part in split_table(hints.columns.applied(table), hints.known)
        ]
        if sheet.pictures or (partner and partner.pictures):
            from cardsmith.ingest.pictures.place import with_pictures

            parts = with_pictures(parts, seen, partner, layout)
        rankings = [_rank_pictured(part, hints) for part in parts]
        sizes = [len(ranking.table.rows) + 1 for ranking in rankings]
        total = sum(r.score * n for r, n in zip(rankings, sizes, strict=True)) / max(sum(sizes), 1)
        before = {(r.region.file, r.region.sheet, r.region.layout) for r in hints.earlier}
        remembered = (sheet.file, sheet.name, layout) in before
        traits = {
            "rearranged": layout != "rows",
            "made-up header": layout != "rows" and bool(seen.fields),
            "against the map": layout != "rows" and mapped and not remembered,
            "remembered": remembered,
            "picked": layout in hints.picked,
        }
        # Columns that are named in a picked layout mean nothing in another.
        held = traits["picked"] and bool(hints.columns.given)
        bonus = weigh(traits, WEIGHTS["fit"]) if total or held else 0
        views.append(View(seen, layout, rankings, total + bonus, partner, log))
    return sorted(views, key=lambda view: -view.score)
