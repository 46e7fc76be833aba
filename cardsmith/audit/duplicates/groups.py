"""Gathers linked pairs into groups, without letting a chain of links join strangers."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from cardsmith.audit.duplicates.links import Link

Group = list[int]

_SAMPLE = 3  # members of each group that are compared before two groups are joined


def join(
    links: Iterable[Link], belong: Callable[[Group, Group], bool] | None = None
) -> list[Group]:
    """Joins the ends of each link, the surest first, where samples of their groups `belong`."""
    group_of: dict[int, Group] = {}
    for link in sorted(links, key=lambda link: (-round(link.chance, 9), link.a, link.b)):
        one, other = (group_of.setdefault(end, [end]) for end in (link.a, link.b))
        if one is other:
            continue
        if belong and len(one) + len(other) > 2 and not belong(one[:_SAMPLE], other[:_SAMPLE]):
            continue
        if len(one) < len(other):
            one, other = other, one
        one += other
        group_of.update(dict.fromkeys(other, one))
    return [sorted(group) for end, group in group_of.items() if end == group[0] and len(group) > 1]


def face(links: Iterable[Link], duplicates: Sequence[Group]) -> list[tuple[Group, Group]]:
    """Inverse links as two sides. Duplicates that face the same question share a side."""
    leader = {member: group[0] for group in duplicates for member in group}
    sides: dict[tuple[int, int], tuple[set[int], set[int]]] = defaultdict(lambda: (set(), set()))
    for link in links:
        (first, a), (second, b) = sorted((leader.get(end, end), end) for end in (link.a, link.b))
        if first != second:
            sides[first, second][0].add(a)
            sides[first, second][1].add(b)
    return [(sorted(one), sorted(other)) for one, other in sides.values()]
