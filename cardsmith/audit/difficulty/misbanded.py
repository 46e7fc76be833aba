"""Questions whose playtest counts put them in another level."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardsmith.audit.difficulty.chance import discovery_threshold, tail, wilson
from cardsmith.audit.difficulty.levels import Level
from cardsmith.audit.difficulty.typical import LevelEstimate, estimate_levels, ladder_of
from cardsmith.model.deck import Question, Tally

FEWEST_ANSWERS = 5
_MOST_ANSWERS = 500  # beyond this the scatter between questions is all the doubt that is left
_MOST_NEEDED = 50
_FALSE_SHARE = 0.05


@dataclass(frozen=True, slots=True)
class Misplaced:
    """A question, its level with the `usual` rate there, and the level that it `belongs` in."""

    question: Question
    tally: Tally
    level: Level
    usual: float
    belongs: Level


@dataclass(frozen=True, slots=True)
class LevelCheck:
    """Which questions belong in another level, and how many have `too_few` answers to tell.

    Those need `answers_needed` more in all, up to `answers_each` each.
    """

    misplaced: tuple[Misplaced, ...] = ()
    too_few: int = 0
    answers_needed: int = 0
    answers_each: int = 0


def counts_in(levels: Sequence[Level], tallies: Mapping[str, Tally]) -> list[Counter[Tally]]:
    """How often each tally occurs in each level."""
    return [
        Counter(capped(tallies[q.id]) for q in level.questions if q.id in tallies)
        for level in levels
    ]


def check_levels(levels: Sequence[Level], tallies: Mapping[str, Tally]) -> LevelCheck:
    counts = counts_in(levels, tallies)
    typical = estimate_levels([level.expected for level in levels], counts)
    misplaced = _find_misplaced(levels, tallies, counts, typical)
    # The answers that a question of each level needs, once every question is being tested.
    count = len(levels)
    tests = sum(_sides(index, count) * len(level.questions) for index, level in enumerate(levels))
    threshold = _FALSE_SHARE / max(tests, 1)
    needs = [_answers_to_judge(typical[index], index, count, threshold) for index in range(count)]
    settled = {case.question.id for case in misplaced}
    lacking = [
        (need, need - asked)
        for need, level in zip(needs, levels, strict=True)
        for q in level.questions
        if (asked := tallies.get(q.id, (0, 0))[0]) < need and q.id not in settled
    ]
    most = max((need for need, _ in lacking), default=0)
    return LevelCheck(misplaced, len(lacking), sum(more for _, more in lacking), most)


def _find_misplaced(
    levels: Sequence[Level],
    tallies: Mapping[str, Tally],
    counts: Sequence[Counter[Tally]],
    typical: Sequence[LevelEstimate],
) -> tuple[Misplaced, ...]:
    """The surest first."""
    ladder, tests = ladder_of(typical), 0
    suspects: list[tuple[float, Misplaced]] = []
    for index, level in enumerate(levels):
        enough = [tally for tally in counts[index] if tally.asked >= FEWEST_ANSWERS]
        tests += _sides(index, len(levels)) * sum(counts[index][tally] for tally in enough)
        verdicts = {tally: _judge(tally, index, typical[index], ladder) for tally in enough}
        for question in level.questions:
            tally = tallies.get(question.id)
            if tally and (verdict := verdicts.get(capped(tally))):
                chance, home = verdict
                case = Misplaced(question, tally, level, typical[index].rate, levels[home])
                suspects.append((chance, case))
    suspects.sort(key=lambda suspect: suspect[0])
    threshold = discovery_threshold([chance for chance, _ in suspects], tests, _FALSE_SHARE)
    return tuple(case for chance, case in suspects if chance <= threshold)


def _sides(index: int, levels: int) -> int:
    """A question of a middle level is tested twice: as too easy, and as too hard."""
    return (index > 0) + (index < levels - 1)


def capped(tally: Tally) -> Tally:
    if tally.asked <= _MOST_ANSWERS:
        return tally
    return Tally(_MOST_ANSWERS, round(_MOST_ANSWERS * tally.correct / tally.asked))


def _judge(
    tally: Tally, index: int, typical: LevelEstimate, ladder: Sequence[float]
) -> tuple[float, int] | None:
    """The chance of such a tally in its own level, and the level that suits it better, if any.

    The whole of the question's own interval must lie nearer to another level.
    """

    def nearest(rate: float) -> int:
        return min(range(len(ladder)), key=lambda rung: abs(ladder[rung] - rate))

    rate = tally.correct / tally.asked
    easiest, hardest = (nearest(end) for end in reversed(wilson(rate, tally.asked)))
    others = typical.without(tally)
    if (easiest > index and rate < others.rate) or (hardest < index and rate > others.rate):
        return tail(tally, others.rate, others.doubt), nearest(rate)
    return None


def _answers_to_judge(typical: LevelEstimate, index: int, levels: int, threshold: float) -> int:
    """The fewest answers with which a question that all fail, or all know, would be caught."""
    # By then the level's own rate will be well known, so only the scatter counts.
    for asked in range(FEWEST_ANSWERS, _MOST_NEEDED):
        extremes = [0] * (index < levels - 1) + [asked] * (index > 0)
        if any(tail(Tally(asked, k), typical.rate, typical.scatter) <= threshold for k in extremes):
            return asked
    return _MOST_NEEDED
