"""Measured success rates with their intervals, and whether each level is harder than the last."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil, sqrt
from typing import Any, Literal

from cardsmith.audit.difficulty.chance import Z, estimate_scatter, wilson
from cardsmith.audit.difficulty.levels import Level
from cardsmith.model.deck import Tally

MARGIN = 0.05  # a rate is known well enough once its interval is this wide either way
_FEWEST_QUESTIONS = 5  # that can speak for a level, unless it has no more
_FEWEST_ANSWERS = 10

Trend = Literal["harder", "easier", "same", "unclear"]


@dataclass(frozen=True, slots=True)
class Rate:
    """The answers to one band, category or difficulty. `worth` counts them as if independent."""

    level: Level
    tested: int
    asked: int
    correct: int
    worth: float

    @property
    def rate(self) -> float:
        return self.correct / self.asked

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.rate, self.worth)

    @property
    def range(self) -> str:
        """The interval as it is shown: '75–81%'."""
        low, high = self.interval
        return f"{100 * low:.0f}–{high:.0%}"

    @property
    def answers_needed(self) -> int:
        """How many more, spread over its least-tested questions, would give the `MARGIN`."""
        if not self.level.questions:
            return 0
        likely = (self.correct + 10 * self.level.expected) / (self.asked + 10)
        return max(0, ceil((Z / MARGIN) ** 2 * likely * (1 - likely) - self.worth))

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.level.key,
            "questions_tested": self.tested,
            "asked": self.asked,
            "correct": self.correct,
            "rate": round(self.rate, 4) if self.asked else None,
            "interval": [round(end, 4) for end in self.interval] if self.asked else None,
            "answers_needed": self.answers_needed,
        }


@dataclass(frozen=True, slots=True)
class Step:
    """How a level compares with the one that is declared just easier."""

    before: Rate
    after: Rate
    trend: Trend

    @property
    def easier(self) -> bool:
        return self.trend == "easier"

    @property
    def answers_needed(self) -> int:
        """About how many more would tell two close rates apart, or show that they are the same."""
        if self.trend != "unclear":
            return 0
        enough = (Z / MARGIN) ** 2 / 2
        return sum(max(0, ceil(enough - rate.worth)) for rate in (self.before, self.after))


def measure(level: Level, tallies: Mapping[str, Tally]) -> Rate:
    """Many answers to a few questions say little about the rest, and widen the interval."""
    counts = [tallies[q.id] for q in level.questions if q.id in tallies]
    asked, correct = sum(t.asked for t in counts), sum(t.correct for t in counts)
    if not asked:
        return Rate(level, 0, 0, 0, 0)
    scatter = estimate_scatter((tally, correct / asked, 1) for tally in counts)
    bunching = sum(t.asked**2 for t in counts) / asked**2 - 1 / len(level.questions)
    return Rate(level, len(counts), asked, correct, 1 / (1 / asked + scatter * max(bunching, 0)))


def steps_between(
    levels: Sequence[Level], tallies: Mapping[str, Tally], misplaced: Set[str]
) -> tuple[Step, ...]:
    """The steps between the levels that have questions.

    A few `misplaced` questions are a fault of their own, and are not held against their level.
    Neighbours are the `same` when their gap is surely too small to notice.
    """
    rates = []
    for level in levels:
        sound = tuple(q for q in level.questions if q.id not in misplaced)
        few = 3 * (len(level.questions) - len(sound)) <= len(level.questions)
        if level.questions:
            rates.append(measure(replace(level, questions=sound) if few else level, tallies))
    least_gap = min(0.05, 0.15 / (len(levels) - 1))
    return tuple(Step(a, b, _trend(a, b, least_gap)) for a, b in pairwise(rates))


def _trend(before: Rate, after: Rate, least_gap: float) -> Trend:
    for rate in (before, after):
        few = rate.tested < min(_FEWEST_QUESTIONS, len(rate.level.questions))
        if few or rate.asked < _FEWEST_ANSWERS:
            return "unclear"
    # Newcombe's interval for the difference of two rates.
    (low_a, high_a), (low_b, high_b) = before.interval, after.interval
    gap = before.rate - after.rate
    low = gap - sqrt((before.rate - low_a) ** 2 + (high_b - after.rate) ** 2)
    high = gap + sqrt((high_a - before.rate) ** 2 + (after.rate - low_b) ** 2)
    if low > 0:
        return "harder"
    if high < 0:
        return "easier"
    return "same" if high < least_gap else "unclear"
