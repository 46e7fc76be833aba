"""The measures that only `--deep` takes: the sentence model's, and others too slow for imports."""

from collections.abc import Mapping, Sequence

from cardsmith.audit.duplicates.deep import Embedder
from cardsmith.audit.duplicates.evidence import Measures
from cardsmith.audit.duplicates.language import Role
from cardsmith.audit.duplicates.overlap import overlap_of
from cardsmith.audit.duplicates.scores import MEANING
from cardsmith.audit.duplicates.tokens import tokens_of
from cardsmith.audit.duplicates.wording import CLAUSE_END, Weights, Wording
from cardsmith.model.progress import Progress

_SLIGHT_CLAUSE = 5.0  # a clause of this weight counts for half


def close_measures(
    pairs: Sequence[tuple[Wording, Wording]], weights: Weights, embed: Embedder, progress: Progress
) -> list[Measures]:
    """For each pair. The model reads the whole of each question, then what each has alone."""
    measures: list[Measures] = []
    texts = []
    for a, b in pairs:
        overlap = overlap_of(a, b, weights)
        x, y = ({word.form for word in w.words} for w in (a, b))
        clause = max(_best_clause(w, overlap.shared, weights) for w in (a, b))
        measures.append({"same words": len(x & y) / len(x | y), "shared clause": clause})
        texts += [(_whole(a), _whole(b)), (_part(a, overlap.only_a), _part(b, overlap.only_b))]
    close = embed(texts, progress)
    return [
        {**each, MEANING: whole, "meaning of the rest": rest}
        for each, whole, rest in zip(measures, close[::2], close[1::2], strict=True)
    ]


def _whole(wording: Wording) -> str:
    return f"{wording.question.question} {wording.question.answer}"


def _part(wording: Wording, terms: Mapping[str, float]) -> str:
    return (
        " ".join(w.form for w in wording.words if w.term in terms and w.role > Role.FILLER) or "it"
    )


def _best_clause(wording: Wording, shared: Mapping[str, float], weights: Weights) -> float:
    """The most of any one clause that is in the other question. One clue can give an answer."""
    own, best = weights.weigh(wording), 0.0
    for clause in CLAUSE_END.split(wording.question.question):
        terms = {word.term for word in wording.language.read(tokens_of(clause))}
        both, whole = (sum(w for t, w in part.items() if t in terms) for part in (shared, own))
        best = max(best, both / (whole + _SLIGHT_CLAUSE))
    return best
