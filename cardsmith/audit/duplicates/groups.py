"""Gathers linked pairs into groups, without letting a chain of links join strangers."""

from collections.abc import Callable, Iterable, Sequence

from cardsmith.audit.duplicates.links import PairLink

Cluster = list[int]
InverseSides = tuple[Cluster, Cluster]

Judge = Callable[[int, int], float | None]
"""The chance that two wordings are one question, or None if a rule keeps them apart."""

_SAMPLE = 3  # members of each group that are compared before two groups are joined
_BELONGING = 0.3  # the least mean chance between them


def join(links: Iterable[PairLink], judge: Judge | None = None) -> list[Cluster]:
    """Joins the ends of each link, the surest first, unless the judge finds strangers."""
    ordered = _surest_first(links)
    linked = {(link.a, link.b): link.chance for link in ordered}

    def belong(one: Cluster, other: Cluster, judge: Judge) -> bool:
        pairs = [(min(a, b), max(a, b)) for a in one[:_SAMPLE] for b in other[:_SAMPLE]]
        chances = [linked.get(pair) or judge(*pair) for pair in pairs]
        return None not in chances and sum(filter(None, chances)) >= _BELONGING * len(pairs)

    group_of: dict[int, Cluster] = {}
    for link in ordered:
        one, other = (group_of.setdefault(end, [end]) for end in (link.a, link.b))
        if one is other or (judge and not belong(one, other, judge)):
            continue
        if len(one) < len(other):
            one, other = other, one
        one += other
        group_of.update(dict.fromkeys(other, one))
    return [sorted(group) for end, group in group_of.items() if end == group[0] and len(group) > 1]


def inverse_sides(
    links: Iterable[PairLink], duplicates: Sequence[Cluster], answer_of: Callable[[int], str]
) -> list[InverseSides]:
    """Gathers the inverse links that turn on the same two answers, the surest first."""
    leader = {member: group[0] for group in duplicates for member in group}
    sides: dict[tuple[str, str], tuple[dict[int, None], dict[int, None]]] = {}
    for link in _surest_first(links):
        (first, a), (second, b) = sorted(
            (answer_of(leader.get(end, end)), end) for end in (link.a, link.b)
        )
        if first != second:
            one, other = sides.setdefault((first, second), ({}, {}))
            one[a] = other[b] = None
    return [(list(one), list(other)) for one, other in sides.values()]


def _surest_first(links: Iterable[PairLink]) -> list[PairLink]:
    return sorted(links, key=lambda link: (-round(link.chance, 9), link.a, link.b))
