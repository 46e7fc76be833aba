"""Exact outcomes, by following probability through every state. Shares no code with the rules."""

from collections import defaultdict
from functools import cache
from math import prod

TINY = 1e-9
BANDS = [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3]
SPOKES = [(0, 2), (1, 3), (4, 5), (3, 0)]


def follow(start, step, seats):
    """Wins by seat, and mean turns. `step` yields (chance, state, winners) for one turn."""
    step = cache(lambda state, seat, step=step: list(step(state, seat)))
    now, wins, mean, turn = {start: 1.0}, [0.0] * seats, 0.0, 0
    while now:
        after = defaultdict(float)
        for state, mass in now.items():
            mean += mass
            for chance, end, winners in step(state, turn % seats):
                if winners:
                    for seat in winners:
                        wins[seat] += mass * chance / len(winners)
                else:
                    after[end] += mass * chance
        now, turn = {state: mass for state, mass in after.items() if mass > TINY}, turn + 1
    return wins, mean


def leaders(scores):
    return [seat for seat, score in enumerate(scores) if score == max(scores)]


def moot(skills, target, penalty=None, bluff=0, bands=BANDS):
    """Collectivist when there is a penalty, else corporate."""

    def step(scores, seat):
        for roll, band in enumerate(bands, 1):
            if penalty:
                p, seat = skills[0][band], 0
                cases = [(p, roll, 0), (1 - p, 0, roll * penalty)]
            else:
                p, q = skills[seat][band], skills[1 - seat][band]
                lie = (1 - q) * bluff
                cases = [(p * lie, roll, -roll), (p * (1 - lie), roll, 0), ((1 - p) * q, 0, roll)]
                cases += [((1 - p) * lie, 0, -roll), ((1 - p) * (1 - q - lie), 0, 0)]
            for chance, own, other in cases:
                end = list(scores)
                end[seat] += own
                end[1 - seat] = max(0, end[1 - seat] + other)
                if chance:
                    yield chance / len(bands), tuple(end), max(end) > target and leaders(end)

    return follow((0, 0), step, 2)


@cache
def landing(square, roll, wanted, skill, clockwise):
    """The square reached and the category asked there."""
    side = len(skill) + 1
    if not wanted:
        back, ahead = square % side, side - square % side
        end = square + min(roll, ahead) if clockwise or ahead <= back else square - min(roll, back)
        return end % (4 * side), (end % side - 1 if end % side else None)
    pick = sorted(wanted, key=lambda c: (-skill[c], c))[0]
    right, left = (
        (end % (4 * side), end % side - 1 if end % side else pick)
        for end in (square + roll, square - roll)
    )
    if clockwise or left[1] not in wanted:
        return right
    return left if right[1] not in wanted or skill[left[1]] > skill[right[1]] else right


def ring_turn(starts, wanted, skill, clockwise, die):
    """Where a turn on the ring ends, by (square, piece won or None), from masses by square."""
    ends = defaultdict(float)
    while starts:
        again = defaultdict(float)
        for square, mass in starts.items():
            for roll in range(1, die + 1):
                end, category = landing(square, roll, wanted, skill, clockwise)
                right = 0 if category is None else skill[category] * mass / die
                ends[end, None] += mass / die - right
                if category in wanted:
                    ends[end, category] += right
                else:
                    again[end] += right
        starts = {square: mass for square, mass in again.items() if mass > TINY}
    return ends


@cache
def still_playing(corner, skill, clockwise, die, spokes):
    """The chance that one player alone has not yet won, after each of their turns."""
    side = len(skill) + 1
    weakest = sorted(skill)[:2]
    ring = {frozenset(range(len(skill))): {corner * side: 1.0}}
    climbing, left = {}, [1.0]
    while left[-1] > 1e-4:
        next_ring, next_climbing = defaultdict(lambda: defaultdict(float)), defaultdict(float)
        for wanted, starts in ring.items():
            for (end, piece), mass in ring_turn(starts, wanted, skill, clockwise, die).items():
                if wanted - {piece} or end % side:
                    if mass > TINY:
                        next_ring[wanted - {piece}][end] += mass
                else:
                    next_climbing[end // side, 0] += mass
        for (spoke, place), mass in climbing.items():
            if place < 2:
                right = skill[spokes[spoke][place]]
                next_climbing[spoke, place + 1] += mass * right
                next_climbing[spoke, place] += mass * (1 - right)
            else:
                next_climbing[spoke, 5 - place] += mass * (1 - weakest[place - 2])
        ring, climbing = next_ring, next_climbing
        left.append(sum(climbing.values()) + sum(sum(s.values()) for s in ring.values()))
    return left


def standard(skills, clockwise=False, die=6, spokes=SPOKES):
    """Players never hinder each other, so the game is a race of separate chains."""
    alone = [
        still_playing(seat % 4, tuple(skill), clockwise, die, tuple(spokes))
        for seat, skill in enumerate(skills)
    ]
    wins, mean = [0.0] * len(skills), 0.0
    for turn in range(1, min(map(len, alone))):
        for seat, left in enumerate(alone):
            others = prod(
                o[turn if i < seat else turn - 1] for i, o in enumerate(alone) if i != seat
            )
            wins[seat] += others * (left[turn - 1] - left[turn])
            mean += others * left[turn - 1]
    return wins, mean


def outer_ring(skills, pieces, clockwise=False, die=6):
    """For small games only. The four sides are alike, so a square is known by its place on one."""
    side = len(skills[0]) + 1

    @cache
    def turn(square, wanted, seat):
        return ring_turn({square: 1.0}, wanted, tuple(skills[seat]), clockwise, die)

    def step(state, seat):
        squares, left, scores = state
        wanted = frozenset(c for c, count in enumerate(left) if count)
        merged = defaultdict(float)
        for (end, piece), chance in turn(squares[seat], wanted, seat).items():
            merged[end % side, piece] += chance
        for (end, piece), chance in merged.items():
            at = tuple(end if i == seat else square for i, square in enumerate(squares))
            rest = tuple(count - (c == piece) for c, count in enumerate(left))
            held = tuple(n + (i == seat and piece is not None) for i, n in enumerate(scores))
            yield chance, (at, rest, held), not any(rest) and leaders(held)

    zeros = (0,) * len(skills)
    return follow((zeros, (pieces,) * len(skills[0]), zeros), step, len(skills))


def cards_only(skills, questions, die=6):
    """Time runs out with question number `questions`."""

    def step(state, seat):
        asked, scores = state
        for roll in range(1, die + 1):
            asks = skills[seat][:roll]
            over = seat == len(skills) - 1 and asked + len(asks) >= questions
            for won, chance in ((1, prod(asks)), (0, 1 - prod(asks))):
                held = tuple(n + won * (i == seat) for i, n in enumerate(scores))
                yield chance / die, (asked + len(asks), held), over and leaders(held)

    return follow((0, (0,) * len(skills)), step, len(skills))
