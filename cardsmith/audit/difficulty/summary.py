"""All that is known of a deck's difficulty, as figures, sentences and findings."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from cardsmith.audit.difficulty.levels import groups_of, levels_of
from cardsmith.audit.difficulty.misbanded import Placing, check_placing
from cardsmith.audit.difficulty.rates import MARGIN, Rate, Step, measure, steps_between
from cardsmith.audit.kinds import allowing
from cardsmith.games.model import Game
from cardsmith.model.deck import Deck
from cardsmith.model.findings import Finding, finding_about
from cardsmith.words.phrases import counted, listed, quoted

_MOST_LEVELS = 20  # a column with more labels than this holds scores, not steps


@dataclass(frozen=True, slots=True)
class Difficulty:
    """Rates by band or category (`groups`), and by declared difficulty (`levels`), easiest first.

    Where the game has bands, they are the levels. Without counts, all are empty.
    """

    banded: bool
    declared: bool
    groups: tuple[Rate, ...] = ()
    levels: tuple[Rate, ...] = ()
    steps: tuple[Step, ...] = ()
    placing: Placing = field(default_factory=Placing)

    @property
    def measured(self) -> bool:
        return bool(self.groups)

    @property
    def noun(self) -> str:
        return "band" if self.banded else "difficulty level"

    @property
    def gets_harder(self) -> bool | None:
        """None while the counts cannot tell."""
        trends = {step.trend for step in self.steps}
        return False if trends & {"easier", "same"} else True if trends == {"harder"} else None

    @property
    def verdict(self) -> str:
        if not self.measured:
            none = "" if self.declared else "; this deck declares none"
            return f"With no playtest counts, difficulty is as declared{none}."
        answers = counted(sum(rate.asked for rate in self.groups), "answer")
        if not self.steps:
            return f"Difficulty is measured from {answers}."
        if self.gets_harder:
            apart = ", misbanded questions apart" if self.placing.misplaced else ""
            return f"Measured from {answers}, each {self.noun} is harder than the last{apart}."
        if self.gets_harder is None:
            unclear = [(s.before.level, s.after.level) for s in self.steps if s.trend == "unclear"]
            pairs = listed((f"{a.label} from {b.label}" for a, b in unclear), "or", most=3)
            return f"Too few answers ({sum(r.asked for r in self.groups):,}) to tell {pairs}."
        faults = listed((_fault(s) for s in self.steps if s.trend in ("easier", "same")), most=2)
        return f"The {self.noun}s do not all get harder: {faults}."

    @property
    def advice(self) -> str:
        """How many more answers are needed, and what for."""
        parts = []
        rates = self.levels or self.groups
        if needed := sum(rate.answers_needed for rate in rates):
            parts.append(
                f"About {counted(needed, 'more answer')} would fix each rate to within "
                f"{MARGIN * 100:.0f} points."
            )
        elif needed := sum(step.answers_needed for step in self.steps):
            parts.append(f"About {counted(needed, 'more answer')} should settle the order.")
        if self.placing.too_few:
            parts.append(
                f"{counted(self.placing.too_few, 'question has', 'questions have')} too few "
                f"answers to be judged. A question needs up to {self.placing.answers_each}, so "
                f"collect {self.placing.answers_needed:,} more in all."
            )
        return " ".join(parts)

    @property
    def summary(self) -> str:
        return f"{self.verdict} {self.advice}".strip()

    def to_json(self) -> dict[str, Any]:
        return {
            "basis": "measured" if self.measured else "declared",
            "verdict": self.summary,
            "groups": [rate.to_json() for rate in self.groups],
            "levels": [rate.to_json() for rate in self.levels],
            "gets_harder": self.gets_harder,
            "steps": [
                {"from": step.before.level.key, "to": step.after.level.key, "trend": step.trend}
                for step in self.steps
            ],
            "misbanded": [
                {"id": case.question.id, "is": case.level.key, "belongs": case.belongs.key}
                | case.tally._asdict()
                for case in self.placing.misplaced
                if "misbanded" not in case.question.allow
            ],
            "too_few_answers": self.placing.too_few,
            "answers_needed": self.placing.answers_needed,
        }


def difficulty_of(deck: Deck, game: Game) -> Difficulty:
    banded = game.rules == "moot"
    declared = banded or any(question.difficulty for question in deck.questions)
    if not deck.tallies:
        return Difficulty(banded, declared)
    groups = tuple(measure(group, deck.tallies) for group in groups_of(deck, game))
    levels = levels_of(deck, game)
    if not 2 <= len(levels) <= _MOST_LEVELS:
        return Difficulty(banded, declared, groups)
    rates = tuple(measure(level, deck.tallies) for level in levels)
    placing = check_placing(levels, deck.tallies)
    steps = steps_between(levels, deck.tallies, {case.question.id for case in placing.misplaced})
    return Difficulty(banded, declared, groups, rates, steps, placing)


def difficulty_findings(difficulty: Difficulty) -> Iterator[Finding]:
    for case in difficulty.placing.misplaced:
        asked, correct = case.tally
        here, there = case.level.label, case.belongs.label
        if not difficulty.banded:
            here, there = f"difficulty {here}", f"difficulty {there}"
        message = (
            f"{quoted(case.question.question)} belongs in {there}: {correct:,} of {asked:,} "
            f"answers were right ({correct / asked:.0%}), where {here} questions get about "
            f"{case.usual:.0%}. Move it, reword it, or {allowing('misbanded')}."
        )
        yield finding_about([case.question], "misbanded", "warning", message)
    for step in difficulty.steps:
        if step.trend in ("easier", "same"):
            cure = "Swap the two" if step.trend == "easier" else "Sort their questions afresh"
            message = (
                f"{_fault(step)}: {step.after.rate:.0%} of its answers were right, against "
                f"{step.before.rate:.0%}. {cure}, or write harder questions for "
                f"{step.after.level.label}."
            )
            yield Finding("band-order", "warning", message)
    if difficulty.advice:
        yield Finding("few-answers", "info", difficulty.advice)


def _fault(step: Step) -> str:
    relation = "easier" if step.trend == "easier" else "no harder"
    return f"{step.after.level.label} is {relation} than {step.before.level.label}"
