"""Compares the pairs that the index offers, and links those that are one question."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from cardsmith.audit.duplicates.answers import Agreement, agreement
from cardsmith.audit.duplicates.drills import Drills
from cardsmith.audit.duplicates.evidence import (
    APART,
    Measures,
    duplicate_measures,
    inverse_measures,
)
from cardsmith.audit.duplicates.index import Index, Pair
from cardsmith.audit.duplicates.language import Role
from cardsmith.audit.duplicates.meaning import close_measures
from cardsmith.audit.duplicates.rating import Rater
from cardsmith.audit.duplicates.sameness import answers_clash, same_question
from cardsmith.audit.duplicates.scores import chance
from cardsmith.audit.duplicates.statements import restates
from cardsmith.audit.duplicates.wording import Weights, Wording
from cardsmith.model.progress import Progress
from cardsmith.words.catalogue import sentence

DUPLICATE, INVERSE, CONFLICT = "duplicate", "inverse", "conflict"

RESTATED = 0.5  # no surer than any other link, so that a statement joins a group that is made

_LIKELY = 0.5
_LIKELY_BY_WORDS = 0.55  # a real deck has more near misses than the labelled pairs
_WORTH_A_READING = (0.005, 0.99)  # outside these chances the sentence model changes nothing
_LEAST_COVER = 0.25  # by words alone, no pair with less in common is likely
_LOOK_BACK = 8


class PairLink(NamedTuple):
    kind: str
    a: int
    b: int
    chance: float


def find_links(
    wordings: Sequence[Wording],
    weights: Weights,
    own: int,
    rater: Rater | None,
    progress: Progress,
) -> list[PairLink]:
    """Likely links, each with one end among the first `own` wordings."""
    index = Index(wordings, weights)
    links = [
        link
        for block in index.same_subject()
        if block[0] < own
        for link in _plain_links(block, wordings)
        if link.a < own
    ]
    links += [
        PairLink(DUPLICATE, a, b, 1.0)
        for a, b in index.same_picture()
        if a < own and _name_one_picture(wordings[a], wordings[b])
    ]
    links += [
        PairLink(DUPLICATE, min(a, b), max(a, b), RESTATED)
        for a, b in index.stated()
        if min(a, b) < own and restates(wordings[a], wordings[b], weights)
    ]
    settled = {(link.a, link.b) for link in links}
    offered = [
        (kind, pair)
        for kind, pairs in (
            (DUPLICATE, index.same_answer(thorough=rater is not None)),
            (INVERSE, index.crossed()),
        )
        for pair in dict.fromkeys(pairs)
        if pair[0] < own and pair not in settled
    ]
    links += _weighed_links(offered, wordings, weights, rater, progress)
    apart = Drills(wordings).tell_apart
    return [n for n in links if n.kind == INVERSE or not apart(wordings[n.a], wordings[n.b])]


def _weighed_links(
    offered: Sequence[tuple[str, Pair]],
    wordings: Sequence[Wording],
    weights: Weights,
    rater: Rater | None,
    progress: Progress,
) -> list[PairLink]:
    """The likely pairs, by their words; and by their meaning, where the words leave doubt."""
    duplicate = partial(
        duplicate_measures, least_cover=0.0 if rater else _LEAST_COVER, deep=bool(rater)
    )
    links = []
    doubtful: list[tuple[str, Pair, Measures]] = []
    for done, (kind, (a, b)) in enumerate(offered):
        if done % 1000 == 0:
            progress(sentence("audit.finding_duplicates"), done, len(offered))
        measure = duplicate if kind == DUPLICATE else inverse_measures
        if measures := measure(wordings[a], wordings[b], weights):
            likely = chance(kind, measures)
            if rater and worth_a_reading(likely, wordings[a], wordings[b]):
                doubtful.append((kind, (a, b), measures))
            elif likely >= _LIKELY_BY_WORDS and not measures.get(APART):
                links.append(PairLink(kind, a, b, likely))
    if rater and doubtful:
        pairs = [(wordings[a], wordings[b]) for _, (a, b), _ in doubtful]
        closely = close_measures(pairs, weights, rater, progress)
        for (kind, (a, b), measures), close in zip(doubtful, closely, strict=True):
            if (likely := chance(kind, measures | close)) >= _LIKELY:
                links.append(PairLink(kind, a, b, likely))
    return links


def worth_a_reading(likely: float, a: Wording, b: Wording) -> bool:
    """The model knows English only."""
    least, most = _WORTH_A_READING
    return least < likely < most and a.in_english and b.in_english


def _plain_links(block: Sequence[int], wordings: Sequence[Wording]) -> Iterator[PairLink]:
    """The links that need no weighing: among questions with one subject, the same questions."""
    for at, b in enumerate(block):
        for a in block[max(0, at - _LOOK_BACK) : at]:
            x, y = wordings[a], wordings[b]
            if not same_question(x, y):
                continue
            if answers_clash(x, y):
                yield PairLink(CONFLICT, a, b, 1.0)
            elif _answered_alike(x, y):
                yield PairLink(DUPLICATE, a, b, 1.0)


def _answered_alike(a: Wording, b: Wording) -> bool:
    if a.verdict == "choices" and a.choices != b.choices:
        return False
    return agreement(a, b) is not Agreement.NONE and (not a.verdict or a.text == b.text)


def _name_one_picture(a: Wording, b: Wording) -> bool:
    """For one picture: whether the answers agree. "True" or "3" may answer many things about it."""
    slight = a.verdict or all(word.role == Role.NUMBER and len(word.term) < 3 for word in a.answer)
    return agreement(a, b) is not Agreement.NONE and not (slight and a.words and b.words)
