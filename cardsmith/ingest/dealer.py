"""Dealing piles of questions into hands of one from each: even, and without give-aways."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby, islice
from operator import itemgetter

from cardsmith.model.deck import Question

Clashes = Callable[[Sequence[Question]], list[tuple[int, int]]]
"""The places (i, j) in a hand where question i shows the answer of question j."""

_Sized = tuple[Question, int]  # with its length
_PARTNERS = 60  # swaps tried for each question in a clash


def deal_hands(
    piles: Sequence[Sequence[Question]], difficulties: Sequence[str], clashes: Clashes
) -> list[list[Question]]:
    """As many hands as the smallest pile allows. The last of each larger pile are left over."""
    count = min(map(len, piles))
    # Levels are centred on 0, which is also the level of a question with no difficulty.
    levels = {name: 2 * n - len(difficulties) + 1 for n, name in enumerate(difficulties)}
    hands: list[list[Question]] = [[] for _ in range(count)]
    lengths, hardness = [0] * count, [0] * count
    held: defaultdict[int, Counter[int]] = defaultdict(Counter)

    def seated(pile: Sequence[_Sized]) -> Iterator[tuple[int, _Sized]]:
        """A hand for each question, which evens out what the earlier piles left."""
        free = list(range(count))
        for level, questions in _extremes_first(pile, levels):
            if len(questions) < len(free):
                free.sort(key=lambda seat: (level * hardness[seat], held[level][seat], seat))
            seats, free = sorted(free[: len(questions)]), free[len(questions) :]
            seats.sort(key=lengths.__getitem__)
            yield from zip(seats, sorted(questions, key=itemgetter(1), reverse=True), strict=True)

    for place, pile in enumerate(piles):  # the first keeps the spreadsheet's order
        sized = [(question, _length(question)) for question in pile[:count]]
        for seat, (question, length) in seated(sized) if place else enumerate(sized):
            hands[seat].append(question)
            lengths[seat] += length
            if question.difficulty:
                level = levels.get(question.difficulty, 0)
                hardness[seat] += level
                held[level][seat] += 1
    _part_clashes(hands, [list(pile[count:]) for pile in piles], clashes)
    return hands


def _length(question: Question) -> int:
    """The room that it takes, in characters. Backs have room to spare, so answers count less."""
    choices = sum(map(len, question.choices)) + 4 * len(question.choices) if question.choices else 0
    return len(question.question) + choices + (len(question.answer) + len(question.note)) // 8


def _extremes_first(
    pile: Sequence[_Sized], levels: Mapping[str, int]
) -> list[tuple[int, list[_Sized]]]:
    """A pile's questions by level, starting with the hardest and the easiest."""

    def level_of(sized: _Sized) -> int:
        return levels.get(sized[0].difficulty, 0)

    if not levels:
        return [(0, list(pile))]
    ranked = sorted(pile, key=level_of)
    steps = [list(alike) for _, alike in groupby(ranked, level_of)]
    if len(steps) > 12:  # a fine scale, such as percentages: a few steps serve as well
        size = -(-len(ranked) // 12)
        steps = [ranked[start : start + size] for start in range(0, len(ranked), size)]
    found = [(level_of(step[len(step) // 2]), step) for step in steps]
    return sorted(found, key=lambda entry: (-abs(entry[0]), -entry[0]))


def _part_clashes(
    hands: list[list[Question]], leftovers: list[list[Question]], clashes: Clashes
) -> None:
    """Swap questions within a category wherever that leaves fewer clashes."""
    found = [clashes(hand) for hand in hands]
    tries = 5000 + 4 * len(hands)  # bounds the work on a deck whose clashes cannot be parted

    def swap_helps(seat: int, place: int) -> bool:
        nonlocal tries
        hand = hands[seat]
        for other in _partners(hands, seat, place):
            tries -= 1
            hand[place], hands[other][place] = hands[other][place], hand[place]
            here = clashes(hand)
            if len(here) < len(found[seat]):
                there = clashes(hands[other])
                if len(here) + len(there) < len(found[seat]) + len(found[other]):
                    found[seat], found[other] = here, there
                    return True
            hand[place], hands[other][place] = hands[other][place], hand[place]
        spares = leftovers[place]
        for index in range(min(len(spares), _PARTNERS)):
            tries -= 1
            hand[place], spares[index] = spares[index], hand[place]
            if len(here := clashes(hand)) < len(found[seat]):
                found[seat] = here
                return True
            hand[place], spares[index] = spares[index], hand[place]
        return False

    improved = True
    while improved:
        improved = False
        for seat in range(len(hands)):
            while tries > 0 and any(
                swap_helps(seat, place) for place in sorted({p for c in found[seat] for p in c})
            ):
                improved = True


def _partners(hands: list[list[Question]], seat: int, place: int) -> Iterator[int]:
    """Hands to swap with: those whose question is most alike, so that the deal stays even."""
    question = hands[seat][place]
    length = _length(question)

    def unlikeness(other: int) -> tuple[bool, int]:
        theirs = hands[other][place]
        return theirs.difficulty != question.difficulty, abs(_length(theirs) - length)

    near = ((seat + step) % len(hands) for step in range(1, min(len(hands), 2 * _PARTNERS)))
    return islice(sorted(near, key=unlikeness), _PARTNERS)
