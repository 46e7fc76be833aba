"""The cheapest way to place things in a few bins, if each bin must keep its size."""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import inf

_Queue = list[tuple[int, int]]  # what a move would add to the cost, and of which thing


def cheapest_places(homes: Sequence[int], costs: Sequence[Sequence[int]]) -> list[int]:
    """The bin for each thing, given the one that it is in and its cost in each.

    Each starts in its own cheapest bin. Overfull bins are then emptied along shortest paths, as
    in any minimum-cost flow; the graph has only the bins, so many things cost little.
    """
    bins = range(len(costs[0]) if costs else 0)
    places = [min(bins, key=own.__getitem__) for own in costs]
    if places == list(homes):
        return places
    excess = [0 for _ in bins]
    queues: list[list[_Queue]] = [[[] for _ in bins] for _ in bins]

    def put(thing: int, place: int) -> None:
        places[thing], own = place, costs[thing]
        for other in bins:
            if other != place:
                heappush(queues[place][other], (own[other] - own[place], thing))

    for thing, (home, place) in enumerate(zip(homes, places, strict=True)):
        excess[home] -= 1
        excess[place] += 1
        put(thing, place)
    while max(excess) > 0:
        for place, row in enumerate(queues):
            for queue in row:
                while queue and places[queue[0][1]] != place:
                    heappop(queue)
        end = excess.index(min(excess))
        steps = _paths_from(start := excess.index(max(excess)), queues)
        excess[start] -= 1
        excess[end] += 1
        while end != start:
            before, thing = steps[end]
            put(thing, end)
            end = before
    return places


def _paths_from(start: int, queues: Sequence[Sequence[_Queue]]) -> dict[int, tuple[int, int]]:
    """The last step of the cheapest way to each bin: from which, and by moving which thing."""
    cheapest, steps, waiting = {start: 0}, {}, [start]
    for place in waiting:
        for other, queue in enumerate(queues[place]):
            if queue and (total := cheapest[place] + queue[0][0]) < cheapest.get(other, inf):
                cheapest[other], steps[other] = total, (place, queue[0][1])
                waiting.append(other)
    return steps
