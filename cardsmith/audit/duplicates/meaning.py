"""The measures that only `--deep` takes: the sentence model's, and others too slow for imports."""

from collections.abc import Iterator, Mapping, Sequence
from operator import add

from cardsmith.audit.duplicates.evidence import Measures
from cardsmith.audit.duplicates.overlap import overlap_of
from cardsmith.audit.duplicates.rating import Rater
from cardsmith.audit.duplicates.scores import ANSWERED, STATE
from cardsmith.audit.duplicates.tokens import tokens_of
from cardsmith.audit.duplicates.wording import CLAUSE_END, Weights, Wording
from cardsmith.model.progress import Progress

_SLIGHT_CLAUSE = 5.0  # a clause of this weight counts for half


def close_measures(
    pairs: Sequence[tuple[Wording, Wording]], weights: Weights, rater: Rater, progress: Progress
) -> Iterator[Measures]:
    """For each pair. The model rates how well each question, with its answer, answers the other."""
    both_ways = [(x.question, y.question) for a, b in pairs for x, y in ((a, b), (b, a))]
    ratings = rater([(x.question, f"{y.question} {y.answer}") for x, y in both_ways], progress)
    for (a, b), one, other in zip(pairs, ratings[::2], ratings[1::2], strict=True):
        shared = overlap_of(a, b, weights).shared
        x, y = ({word.form for word in w.words} for w in (a, b))
        yield {
            "same words": len(x & y) / len(x | y),
            "shared clause": max(_best_clause(w, shared, weights) for w in (a, b)),
            ANSWERED: max(one.score, other.score),
            "both answered": min(one.score, other.score),
            **dict(zip(STATE, map(float, map(add, one.state, other.state)), strict=True)),
        }


def _best_clause(wording: Wording, shared: Mapping[str, float], weights: Weights) -> float:
    """The most of any one clause that is in the other question. One clue can give an answer."""
    own, best = weights.weigh(wording), 0.0
    for clause in CLAUSE_END.split(wording.question.question):
        terms = {word.term for word in wording.language.read(tokens_of(clause))}
        both, whole = (sum(w for t, w in part.items() if t in terms) for part in (shared, own))
        best = max(best, both / (whole + _SLIGHT_CLAUSE))
    return best
