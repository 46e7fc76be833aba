"""The chance of a right answer to each question, when no skill is given."""

from collections.abc import Mapping, Sequence

from cardsmith.deck.model import Deck, Question
from cardsmith.deck.phrases import counted, listed
from cardsmith.games.model import Game, Group

# A rate is judged as if this many answers had been seen at the rate expected of it.
PRIOR_ANSWERS = 5
# The easiest declared level is this much above its group's rate, and the hardest as much below.
LEVEL_SPAN = 0.2


def deck_chances(deck: Deck, group: Group, questions: Sequence[Question]) -> list[float]:
    """The chances of one band's or category's questions."""
    tallies = [deck.tallies.get(question.id) for question in questions]
    counts = [tally for tally in tallies if tally]
    rate = _pulled(sum(t.correct for t in counts), sum(t.asked for t in counts), group.skill)
    levels = {
        level: min(max(rate + shift, min(rate, 0.05)), max(rate, 0.95))
        for level, shift in _shifts(deck).items()
    }
    return [
        _pulled(tally.correct, tally.asked, rate) if tally else levels.get(q.difficulty, rate)
        for q, tally in zip(questions, tallies, strict=True)
    ]


def _pulled(correct: int, asked: int, towards: float) -> float:
    return (correct + PRIOR_ANSWERS * towards) / (asked + PRIOR_ANSWERS) if asked else towards


def _shifts(deck: Deck) -> Mapping[str, float]:
    steps = len(deck.difficulties) - 1
    if steps < 1:
        return {}
    return {level: LEVEL_SPAN * (1 - 2 * i / steps) for i, level in enumerate(deck.difficulties)}


def deck_source(deck: Deck, game: Game, questions: Sequence[Question]) -> tuple[str, str]:
    """Where `deck_chances` finds its figures for these questions: in a word, and in full."""
    tested = [deck.tallies[q.id] for q in questions if q.id in deck.tallies]
    shifts = _shifts(deck)
    declared = any(q.difficulty in shifts and q.id not in deck.tallies for q in questions)
    noun, parts = game.group_noun, []
    measured = {q.group for q in questions if q.id in deck.tallies}
    if untested := [group for group in game.groups if group.key not in measured]:
        rates = listed(f"{group.label} {group.skill:.0%}" for group in untested)
        if not tested and len({group.skill for group in untested}) == 1:
            rates = f"{untested[0].skill:.0%} in every {noun}"
    if tested:
        parts.append(
            f"The chance of a right answer comes from playtest counts: "
            f"{counted(sum(t.asked for t in tested), 'answer')} to {len(tested):,} of the "
            f"{counted(len(questions), 'question')}. A question with few answers or none is "
            f"pulled towards its {noun}'s rate."
        )
        if untested:
            parts.append(f"Where a whole {noun} is untested, the default stands: {rates}.")
    else:
        basis = "declared difficulty and " if declared or game.track else ""
        parts.append(f"The chance of a right answer comes from {basis}the defaults: {rates}.")
    if declared:
        easiest, hardest = deck.difficulties[0], deck.difficulties[-1]
        parts.append(
            f'An untested question is up to {LEVEL_SPAN * 100:.0f} points above that ("{easiest}") '
            f'or below it ("{hardest}").'
        )
    if not tested:
        parts.append("These are assumptions: playtest the deck, or set --skill.")
    return "playtest" if tested else "declared" if declared else "default", " ".join(parts)
