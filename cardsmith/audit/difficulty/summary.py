"""All that is known of a deck's difficulty, as figures, sentences and findings."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from cardsmith.audit.difficulty.levels import band_levels, column_levels, groups_of
from cardsmith.audit.difficulty.misbanded import LevelCheck, check_levels
from cardsmith.audit.difficulty.rates import MARGIN, Rate, Step, Trend, measure, steps_between
from cardsmith.games.model import Game
from cardsmith.model.changes import fix_of, move
from cardsmith.model.deck import Deck
from cardsmith.model.findings import Finding, finding_about
from cardsmith.words.catalogue import sentence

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
    level_check: LevelCheck = field(default_factory=LevelCheck)

    @property
    def measured(self) -> bool:
        return bool(self.groups)

    @property
    def noun(self) -> str:
        return sentence("audit.level_noun", bands=self.banded)

    @property
    def placing(self) -> LevelCheck:
        """The first release's name for `level_check`."""
        return self.level_check

    @property
    def declared_in(self) -> str:
        """The field of a question that holds its level."""
        return "group" if self.banded else "difficulty"

    def steps_with(self, *trends: Trend) -> list[Step]:
        return [step for step in self.steps if step.trend in trends]

    @property
    def gets_harder(self) -> bool | None:
        """None while the counts cannot tell."""
        trends = {step.trend for step in self.steps}
        return False if trends & {"easier", "same"} else True if trends == {"harder"} else None

    @property
    def verdict(self) -> str:
        if not self.measured:
            return sentence("audit.as_declared", declared=self.declared)
        answers, bands = sum(rate.asked for rate in self.groups), self.banded
        if not self.steps:
            return sentence("audit.measured", answers=answers)
        if self.gets_harder:
            misplaced = len(self.level_check.misplaced)
            return sentence("audit.gets_harder", answers=answers, bands=bands, misplaced=misplaced)
        if self.gets_harder is None:
            pairs = [sentence("audit.unclear_pair", step=s) for s in self.steps_with("unclear")]
            return sentence("audit.order_unclear", answers=answers, pairs=pairs)
        faults = [sentence("audit.wrong_step", step=s) for s in self.steps_with("easier", "same")]
        return sentence("audit.out_of_order", bands=bands, faults=faults)

    @property
    def advice(self) -> str:
        """How many more answers are needed, and what for."""
        parts = []
        if needed := sum(rate.answers_needed for rate in self.levels or self.groups):
            parts.append(sentence("audit.answers_for_rates", needed=needed, points=MARGIN * 100))
        elif needed := sum(step.answers_needed for step in self.steps):
            parts.append(sentence("audit.answers_for_order", needed=needed))
        if self.level_check.too_few:
            parts.append(sentence("audit.answers_for_questions", check=self.level_check))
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
                for case in self.level_check.misplaced
                if "misbanded" not in case.question.allow
            ],
            "too_few_answers": self.level_check.too_few,
            "answers_needed": self.level_check.answers_needed,
        }


def difficulty_of(deck: Deck, game: Game) -> Difficulty:
    banded = game.has_bands
    declared = banded or any(question.difficulty for question in deck.questions)
    if not deck.tallies:
        return Difficulty(banded, declared)
    groups = tuple(measure(group, deck.tallies) for group in groups_of(deck, game))
    levels = band_levels(deck, game) if banded else column_levels(deck)
    if not 2 <= len(levels) <= _MOST_LEVELS:
        return Difficulty(banded, declared, groups)
    rates = tuple(measure(level, deck.tallies) for level in levels)
    check = check_levels(levels, deck.tallies)
    steps = steps_between(levels, deck.tallies, {case.question.id for case in check.misplaced})
    return Difficulty(banded, declared, groups, rates, steps, check)


def difficulty_findings(difficulty: Difficulty) -> Iterator[Finding]:
    for case in difficulty.level_check.misplaced:
        rate = case.tally.correct / case.tally.asked
        message = sentence("audit.misbanded", case=case, bands=difficulty.banded, rate=rate)
        label = sentence("balance.fix_move", bands=difficulty.banded, label=case.belongs.label)
        fixes = fix_of(label, move(case.question, difficulty.declared_in, case.belongs.key))
        yield finding_about([case.question], "misbanded", "warning", message, fixes=fixes)
    for step in difficulty.steps_with("easier", "same"):
        fault = sentence("audit.wrong_step", step=step)
        yield Finding("band-order", "warning", sentence("audit.band_order", fault=fault, step=step))
    if difficulty.advice:
        yield Finding("few-answers", "info", difficulty.advice)
