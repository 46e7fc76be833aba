"""A rebalancing as the editor sees it: the moves, and each level's spread before and after."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean, pstdev
from typing import Any

from cardsmith.audit.difficulty.levels import Level
from cardsmith.audit.difficulty.misbanded import FEWEST_ANSWERS, check_levels
from cardsmith.audit.difficulty.rebalance import rebalanced
from cardsmith.audit.difficulty.summary import difficulty_of
from cardsmith.games.model import Game
from cardsmith.model.changes import fix_of, move
from cardsmith.model.deck import Deck, Question, Tally
from cardsmith.model.findings import Finding, finding_about
from cardsmith.words.catalogue import joined, sentence

_PLAIN_GAP = 0.08  # a level that is this much easier than the last has the wrong name


@dataclass(frozen=True, slots=True)
class LevelSpread:
    """The shares of right answers among one level's tested questions; None if it has none.

    Nine in ten lie from `low` to `high`. `deviation` is their standard deviation.
    """

    name: str
    label: str
    questions: int
    tested: int
    misbanded: int
    rate: float | None = None
    low: float | None = None
    high: float | None = None
    deviation: float | None = None


@dataclass(frozen=True, slots=True)
class Move:
    """One question's move. A `partner` suited its level, and moves to keep the sizes."""

    question: Question
    tally: Tally
    source: Level
    target: Level
    partner: bool

    def to_json(self) -> dict[str, Any]:
        way = {"from": self.source.key, "to": self.target.key, "partner": self.partner}
        return {"id": self.question.id, **way, **self.tally._asdict()}


@dataclass(frozen=True, slots=True)
class Rebalancing:
    """`finding` has the one fix that makes all of the `moves`, if there are any."""

    verdict: str
    moves: tuple[Move, ...] = ()
    before: tuple[LevelSpread, ...] = ()
    after: tuple[LevelSpread, ...] = ()
    finding: Finding | None = None

    def to_json(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "moves": [each.to_json() for each in self.moves],
            "before": [*map(asdict, self.before)],
            "after": [*map(asdict, self.after)],
        }


def rebalancing_of(deck: Deck, game: Game) -> Rebalancing:
    difficulty, tallies = difficulty_of(deck, game), deck.tallies
    if not any(tally.asked >= FEWEST_ANSWERS for tally in tallies.values()):
        return Rebalancing(sentence("balance.no_counts", least=FEWEST_ANSWERS))
    if not (levels := [rate.level for rate in difficulty.levels]):
        return Rebalancing(sentence("balance.no_levels"))
    noun = sentence("balance.noun", bands=difficulty.banded)
    before = _spreads(levels, tallies)
    backwards = difficulty.steps_with("easier")
    if wrong := [step for step in backwards if step.after.rate - step.before.rate > _PLAIN_GAP]:
        fault = sentence("audit.wrong_step", step=wrong[0])
        return Rebalancing(sentence("balance.out_of_order", fault=fault), (), before, before)
    placed = rebalanced(levels, tallies)
    after, moves = _spreads(placed, tallies), _moves(deck, levels, placed, before)
    partners = sum(each.partner for each in moves)
    said = [sentence("balance.moves", count=len(moves), noun=noun)] * bool(moves)
    said += [sentence("balance.partners", count=partners)] * bool(partners)
    if left := sum(level.misbanded for level in after):
        said.append(sentence("balance.no_partners", count=left, noun=noun))
    verdict = joined(said or [sentence("balance.nothing_to_move", noun=noun)])
    field = difficulty.declared_in
    changes = (change for m in moves for change in move(m.question, field, m.target.key))
    fixes = fix_of(sentence("balance.fix_all", count=len(moves)), changes)
    finding = finding_about((m.question for m in moves), "rebalance", "info", verdict, field, fixes)
    return Rebalancing(verdict, moves, before, after, finding if fixes else None)


def _moves(
    deck: Deck, levels: Sequence[Level], placed: Sequence[Level], spreads: Sequence[LevelSpread]
) -> tuple[Move, ...]:
    """In the deck's order."""
    was, now = (
        {q.id: index for index, level in enumerate(each) for q in level.questions}
        for each in (levels, placed)
    )
    moves = []
    for q in (q for q in deck.questions if was.get(q.id) != now.get(q.id)):
        tally, ends = deck.tallies[q.id], (was[q.id], now[q.id])
        old, new = (abs((spreads[end].rate or 0) - tally.correct / tally.asked) for end in ends)
        moves.append(Move(q, tally, levels[ends[0]], levels[ends[1]], partner=old <= new))
    return tuple(moves)


def _spreads(levels: Sequence[Level], tallies: Mapping[str, Tally]) -> tuple[LevelSpread, ...]:
    cases = check_levels(levels, tallies).misplaced
    reported = [case.level.key for case in cases if "misbanded" not in case.question.allow]
    spreads = []
    for level in levels:
        own = (tallies[q.id] for q in level.questions if q.id in tallies)
        rates = sorted(correct / asked for asked, correct in own if asked >= FEWEST_ANSWERS)
        tail = len(rates) // 20
        figures = (fmean(rates), rates[tail], rates[-1 - tail], pstdev(rates)) if rates else ()
        counts = (len(level.questions), len(rates), reported.count(level.key))
        spreads.append(
            LevelSpread(level.key, level.label, *counts, *(round(x, 4) for x in figures))
        )
    return tuple(spreads)
