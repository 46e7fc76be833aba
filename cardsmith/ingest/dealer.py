"""Dealing piles of questions into hands of one from each: even, and without give-aways."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from cardsmith.model.deck import Question

Clashes = Callable[[Sequence[Question]], list[tuple[int, int]]]
"""The places (i, j) in a hand where question i shows the answer of question j."""

_PARTNERS = 60  # swaps tried for each question in a clash


def deal_hands(
    piles: Sequence[Sequence[Question]], difficulties: Sequence[str], clashes: Clashes
) -> list[list[Question]]:
    """As many hands as the smallest pile allows. The last of each larger pile are left over."""
    count = min(map(len, piles))
    table = _Table(count, difficulties)
    for pile in piles:
        table.deal(pile[:count])
    _part_clashes(table.hands, [list(pile[count:]) for pile in piles], clashes)
    return table.hands


def _length(question: Question) -> int:
    """The room that it takes, in characters. Backs have room to spare, so answers count less."""
    choices = sum(len(choice) + 4 for choice in question.choices)
    return len(question.question) + choices + (len(question.answer) + len(question.note)) // 8


class _Table:
    """Hands being dealt, one pile at a time. Each pile evens out what the earlier ones left."""

    def __init__(self, count: int, difficulties: Sequence[str]) -> None:
        # Levels are centred on 0, which is also the level of a question with no difficulty.
        self.levels = {name: 2 * n - len(difficulties) + 1 for n, name in enumerate(difficulties)}
        self.hands: list[list[Question]] = [[] for _ in range(count)]
        self.lengths = [0] * count
        self.hardness = [0] * count
        self.held: defaultdict[int, Counter[int]] = defaultdict(Counter)

    def deal(self, pile: Sequence[Question]) -> None:
        if self.hands and not self.hands[0]:  # the first pile keeps the spreadsheet's order
            for seat, question in enumerate(pile):
                self._give(seat, question)
            return
        by_level: defaultdict[int, list[Question]] = defaultdict(list)
        for question in pile:
            by_level[self.levels.get(question.difficulty, 0)].append(question)
        free = list(range(len(self.hands)))
        for level, questions in self._extremes_first(by_level):
            if len(questions) < len(free):
                held = self.held[level]
                free.sort(key=lambda seat: (level * self.hardness[seat], held[seat], seat))
            seats, free = free[: len(questions)], free[len(questions) :]
            seats.sort(key=lambda seat: (self.lengths[seat], seat))
            longest_first = sorted(questions, key=_length, reverse=True)
            for seat, question in zip(seats, longest_first, strict=True):
                self._give(seat, question)

    @staticmethod
    def _extremes_first(by_level: dict[int, list[Question]]) -> list[tuple[int, list[Question]]]:
        levels = sorted(by_level.items())
        if len(levels) > 12:  # a fine scale, such as percentages: a few steps serve as well
            ranked = [(level, q) for level, questions in levels for q in questions]
            size = -(-len(ranked) // 12)
            steps = [ranked[start : start + size] for start in range(0, len(ranked), size)]
            levels = [(step[len(step) // 2][0], [q for _, q in step]) for step in steps]
        return sorted(levels, key=lambda entry: (-abs(entry[0]), -entry[0]))

    def _give(self, seat: int, question: Question) -> None:
        self.hands[seat].append(question)
        self.lengths[seat] += _length(question)
        if question.difficulty:
            level = self.levels.get(question.difficulty, 0)
            self.hardness[seat] += level
            self.held[level][seat] += 1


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
