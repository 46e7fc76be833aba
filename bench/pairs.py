"""Scores the duplicate finder on labelled pairs of questions.

    python bench/pairs.py CORPUS PAIRS... [--deep] [--fit] [--misses]

CORPUS is a CSV file, perhaps gzipped, with the columns id, question and answer. Each PAIRS file has
id_a, id_b and label; every label but "distinct" is a positive. A pair counts as found when one
finding holds both its ids.
"""

import argparse
import csv
import gzip
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import product
from pathlib import Path
from statistics import quantiles
from textwrap import fill
from typing import NamedTuple

from cardsmith.audit.duplicates.deep import load_rater
from cardsmith.audit.duplicates.evidence import Measures, duplicate_measures, inverse_measures
from cardsmith.audit.duplicates.find import find_duplicates
from cardsmith.audit.duplicates.links import DUPLICATE, INVERSE, worth_a_reading
from cardsmith.audit.duplicates.meaning import close_measures
from cardsmith.audit.duplicates.rating import Rater
from cardsmith.audit.duplicates.scores import STATE, chance, weights_of
from cardsmith.audit.duplicates.wording import Weights, Wording, read_wordings
from cardsmith.model.deck import Question
from cardsmith.model.progress import silent

Corpus = dict[str, Question]

RIDGE = 8.0
RIDGE_OF_KNOWN = 100.0  # a weight that was learnt from earlier pairs gives way less
RIDGE_OF_STATE = 300.0  # hundreds of weights could learn the pairs by heart


class Pair(NamedTuple):
    a: str
    b: str
    positive: bool


def rows_of(path: Path) -> list[dict[str, str]]:
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def ids_in(pairs: Iterable[Pair]) -> list[str]:
    return sorted({id_ for pair in pairs for id_ in (pair.a, pair.b)})


def findings_by_id(questions: Sequence[Question], rater: Rater | None) -> dict[str, set[int]]:
    holding = defaultdict(set)
    for number, finding in enumerate(find_duplicates(questions, rater=rater)):
        for id_ in finding.ids:
            holding[id_].add(number)
    return holding


def f1(verdicts: Sequence[tuple[bool, bool]]) -> float:
    """From each pair's label and whether it was found."""
    return 2 * verdicts.count((True, True)) / max(sum(map(sum, verdicts)), 1)


def scores(pairs: Sequence[Pair], found: Sequence[bool]) -> str:
    """With a 95% bootstrap interval for F1."""
    verdicts = [(pair.positive, hit) for pair, hit in zip(pairs, found, strict=True)]
    right, positives = verdicts.count((True, True)), sum(pair.positive for pair in pairs)
    dice = random.Random(0)
    low, *_, high = quantiles(
        (f1(dice.choices(verdicts, k=len(verdicts))) for _ in range(2000)), n=40
    )
    return (
        f"precision {right / max(sum(found), 1):.3f}  recall {right / max(positives, 1):.3f}  "
        f"F1 {f1(verdicts):.3f} ({low:.3f} to {high:.3f})"
    )


def report(corpus: Corpus, sets: dict[Path, list[Pair]], rater: Rater | None, misses: bool) -> None:
    whole = findings_by_id(list(corpus.values()), rater)
    for path, pairs in sets.items():
        print(f"{path.name}: {len(pairs)} pairs, {sum(p.positive for p in pairs)} positive")
        deck = findings_by_id([corpus[id_] for id_ in ids_in(pairs)], rater)
        settings = {
            "each pair alone": [
                bool(find_duplicates([corpus[a], corpus[b]], rater=rater)) for a, b, _ in pairs
            ],
            "the pairs as one deck": [bool(deck[a] & deck[b]) for a, b, _ in pairs],
            "the whole corpus": [bool(whole[a] & whole[b]) for a, b, _ in pairs],
        }
        for name, found in settings.items():
            print(f"  {name:22} {scores(pairs, found)}")
        for pair, hit in zip(pairs, settings["the whole corpus"], strict=True):
            if misses and hit != pair.positive:
                print("  flagged wrongly:" if hit else "  missed:")
                for id_ in (pair.a, pair.b):
                    print(f"    {corpus[id_].question!r} = {corpus[id_].answer!r}")


def regression(
    examples: Sequence[tuple[dict[str, float], bool]], known: dict[str, float]
) -> dict[str, float]:
    """A logistic regression by Newton's method, with a ridge penalty around the known weights."""
    import numpy

    names = ["base", *examples[0][0]]
    x = numpy.array([[1.0, *measures.values()] for measures, _ in examples])
    y = numpy.array([positive for _, positive in examples])
    firmness = dict.fromkeys(known, RIDGE_OF_KNOWN) | dict.fromkeys(STATE, RIDGE_OF_STATE)
    firmness["base"] = 0
    spread = x.var(axis=0) + 0.01  # so that a measure's scale does not matter
    ridge = numpy.diag([firmness.get(name, RIDGE) for name in names] * spread)
    start = numpy.array([known.get(name, 0.0) for name in names])
    weights = start.copy()
    for _ in range(40):  # half steps, as whole ones can overshoot
        p = 1 / (1 + numpy.exp(-x @ weights))
        weights -= 0.5 * numpy.linalg.solve(
            x.T * (p * (1 - p)) @ x + ridge, x.T @ (p - y) + ridge @ (weights - start)
        )
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def examples_of(
    corpus: Corpus, pairs: Sequence[Pair], rater: Rater | None
) -> dict[str, list[tuple[Measures, bool]]]:
    """Each pair's measures in all three settings. With a model, those that it would read."""
    wordings = dict(zip(corpus, read_wordings(list(corpus.values()), silent), strict=True))
    decks = [Weights([wordings[id_] for id_ in ids]) for ids in (corpus, ids_in(pairs))]
    examples = defaultdict(list)
    measuring: dict[str, Callable[[Wording, Wording, Weights], Measures | None]] = {
        DUPLICATE: partial(duplicate_measures, deep=True),
        INVERSE: inverse_measures,
    }
    rate = cache(lambda *texts: rater(texts, silent) if rater else ())
    for pair in pairs:
        a, b = wordings[pair.a], wordings[pair.b]
        for weights, kind in product((*decks, Weights([a, b])), measuring):
            if not (measures := measuring[kind](a, b, weights)):
                continue
            if rater:
                if not worth_a_reading(chance(kind, measures), a, b):
                    continue
                measures |= next(close_measures([(a, b)], weights, lambda t, _: rate(*t), silent))
            examples[kind].append((measures, pair.positive))
    return examples


def fit(corpus: Corpus, pairs: Sequence[Pair], rater: Rater | None) -> None:
    """Prints the tables of pair-weights.toml or, with a model, of pair-weights-deep.toml."""
    for kind, examples in sorted(examples_of(corpus, pairs, rater).items()):
        print(f"\n[{kind}]")
        weights = regression(examples, weights_of(kind, deep=bool(rater)))
        state = [weights.pop(name) for name in STATE if name in weights]
        for name, weight in weights.items():
            print(f'"{name}" = {weight}')
        if state:
            print(fill(f"state = {state}", width=100, subsequent_indent="    "))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("corpus", type=Path)
    parser.add_argument("pairs", type=Path, nargs="+")
    parser.add_argument("--deep", action="store_true", help="use the sentence model too")
    parser.add_argument("--fit", action="store_true", help="print new weights, not scores")
    parser.add_argument("--misses", action="store_true", help="list the pairs judged wrongly")
    arguments = parser.parse_args()

    corpus = {
        r["id"]: Question(r["id"], r["question"], r["answer"]) for r in rows_of(arguments.corpus)
    }
    sets = {
        path: [Pair(r["id_a"], r["id_b"], r["label"] != "distinct") for r in rows_of(path)]
        for path in arguments.pairs
    }
    rater = load_rater(print) if arguments.deep else None
    if arguments.fit:
        fit(corpus, [pair for pairs in sets.values() for pair in pairs], rater)
    else:
        report(corpus, sets, rater, arguments.misses)


if __name__ == "__main__":
    main()
