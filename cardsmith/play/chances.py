"""The chance of a right answer to each question, when no skill is given."""

from collections.abc import Mapping, Sequence

from cardsmith.games.model import Game, Group
from cardsmith.model.deck import Deck, Question
from cardsmith.packaged import template_toml
from cardsmith.words.catalogue import joined, sentence

# A rate is judged as if this many answers had been seen at the rate expected of it.
_PRIOR_ANSWERS = 5
# How far a declared difficulty lies from the rate of its band or category.
_SHIFTS = {"very_easy": 0.3, "easy": 0.2, "medium": 0.0, "hard": -0.2, "very_hard": -0.3}


def deck_chances(deck: Deck, game: Game, piles: Sequence[Sequence[Question]]) -> list[list[float]]:
    """For the questions of each band or category in turn."""
    shifts = _shifts(deck)
    return [_chances(deck, *pair, shifts) for pair in zip(game.groups, piles, strict=True)]


def _chances(
    deck: Deck, group: Group, questions: Sequence[Question], shifts: Mapping[str, float]
) -> list[float]:
    tallies = [deck.tallies.get(question.id) for question in questions]
    counts = [tally for tally in tallies if tally]
    rate = _pulled(sum(t.correct for t in counts), sum(t.asked for t in counts), group.skill)
    lowest, highest = min(rate, 0.05), max(rate, 0.95)
    levels = {level: min(max(rate + shift, lowest), highest) for level, shift in shifts.items()}
    return [
        _pulled(tally.correct, tally.asked, rate) if tally else levels.get(q.difficulty, rate)
        for q, tally in zip(questions, tallies, strict=True)
    ]


def _pulled(correct: int, asked: int, towards: float) -> float:
    return (correct + _PRIOR_ANSWERS * towards) / (asked + _PRIOR_ANSWERS) if asked else towards


def _shifts(deck: Deck) -> dict[str, float]:
    """Words such as "hard" have a fixed meaning. Other scales run evenly from easy to hard."""
    if not deck.difficulties:
        return {}
    words = {
        word.strip().casefold(): _SHIFTS[level]
        for level, languages in template_toml("names.toml")["difficulty"].items()
        for names in languages.values()
        for word in names.split(",")
    }
    if all(level.casefold() in words for level in deck.difficulties):
        return {level: words[level.casefold()] for level in deck.difficulties}
    steps = len(deck.difficulties) - 1
    ranks = enumerate(deck.difficulties if steps else ())
    return {level: _SHIFTS["easy"] * (1 - 2 * rank / steps) for rank, level in ranks}


def deck_source(deck: Deck, game: Game, piles: Sequence[Sequence[Question]]) -> tuple[str, str]:
    """Where `deck_chances` finds its figures: in a word, and in full."""
    questions, noun = [question for pile in piles for question in pile], game.group_noun
    tested = [question for question in questions if question.id in deck.tallies]
    used = {question.difficulty for question in questions if question.id not in deck.tallies}
    shifts = {level: shift for level, shift in _shifts(deck).items() if level in used}
    measured = {question.group for question in tested}
    untested = [group for group in game.groups if group.key not in measured]
    rates = [f"{group.label} {group.skill:.0%}" for group in untested]
    if tested:
        answers = sum(deck.tallies[question.id].asked for question in tested)
        counts = {"answers": answers, "tested": len(tested), "questions": len(questions)}
        told = [sentence("play.from_playtest", noun=noun, **counts)]
        told += [sentence("play.untested", noun=noun, rates=rates)] if untested else []
    else:
        if len({group.skill for group in untested}) == 1:
            rates = [sentence("play.same_rate", rate=untested[0].skill, noun=noun)]
        told = [
            sentence("play.from_defaults", declared=bool(shifts or game.has_bands), rates=rates)
        ]
    if moves := [
        sentence("play.shift", points=100 * by, level=k) for k, by in shifts.items() if by
    ]:
        told.append(sentence("play.shifts", shifts=moves))
    if not tested:
        told.append(sentence("play.assumed"))
    return "playtest" if tested else "declared" if shifts else "default", joined(told)
