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
from functools import partial
from pathlib import Path
from statistics import quantiles
from typing import NamedTuple

from cardsmith.audit.duplicates.deep import Embedder, load_embedder
from cardsmith.audit.duplicates.evidence import Measures, duplicate_measures, inverse_measures
from cardsmith.audit.duplicates.find import find_duplicates
from cardsmith.audit.duplicates.links import DUPLICATE, INVERSE
from cardsmith.audit.duplicates.meaning import close_measures
from cardsmith.audit.duplicates.wording import Weights, Wording, read_wordings
from cardsmith.model.deck import Question
from cardsmith.model.progress import silent
from cardsmith.packaged import template_toml

Corpus = dict[str, Question]

RIDGE = 8.0
RIDGE_OF_KNOWN = 100.0  # a weight that was learnt from earlier pairs gives way less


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


def findings_by_id(questions: Sequence[Question], embed: Embedder | None) -> dict[str, set[int]]:
    holding = defaultdict(set)
    for number, finding in enumerate(find_duplicates(questions, embed=embed)):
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
    chance = random.Random(0)
    low, *_, high = quantiles(
        (f1(chance.choices(verdicts, k=len(verdicts))) for _ in range(2000)), n=40
    )
    return (
        f"precision {right / max(sum(found), 1):.3f}  recall {right / max(positives, 1):.3f}  "
        f"F1 {f1(verdicts):.3f} ({low:.3f} to {high:.3f})"
    )


def report(
    corpus: Corpus, sets: dict[Path, list[Pair]], embed: Embedder | None, misses: bool
) -> None:
    whole = findings_by_id(list(corpus.values()), embed)
    for path, pairs in sets.items():
        print(f"{path.name}: {len(pairs)} pairs, {sum(p.positive for p in pairs)} positive")
        deck = findings_by_id([corpus[id_] for id_ in ids_in(pairs)], embed)
        settings = {
            "each pair alone": [
                bool(find_duplicates([corpus[a], corpus[b]], embed=embed)) for a, b, _ in pairs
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
    firmness = [RIDGE_OF_KNOWN if name in known else RIDGE for name in names]
    ridge = numpy.diag(firmness * (x.var(axis=0) + 0.01))  # whatever a measure's scale
    start = numpy.array([known.get(name, 0.0) for name in names])
    weights = start.copy()
    for _ in range(20):
        p = 1 / (1 + numpy.exp(-x @ weights))
        weights -= numpy.linalg.solve(
            x.T * (p * (1 - p)) @ x + ridge, x.T @ (p - y) + ridge @ (weights - start)
        )
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def fit(corpus: Corpus, pairs: Sequence[Pair], embed: Embedder | None) -> None:
    """Prints tables for pair-weights.toml, learnt from each pair in all three settings."""
    wordings = dict(zip(corpus, read_wordings(list(corpus.values()), silent), strict=True))
    decks = [Weights([wordings[id_] for id_ in ids]) for ids in (corpus, ids_in(pairs))]
    examples = defaultdict(list)
    measuring: dict[str, Callable[[Wording, Wording, Weights], Measures | None]] = {
        DUPLICATE: partial(duplicate_measures, deep=True),
        INVERSE: inverse_measures,
    }
    for pair in pairs:
        a, b = wordings[pair.a], wordings[pair.b]
        for weights in (*decks, Weights([a, b])):
            for kind, measure in measuring.items():
                if measures := measure(a, b, weights):
                    close = close_measures([(a, b)], weights, embed, silent)[0] if embed else {}
                    examples[kind].append((measures | close, pair.positive))
    table = "meaning" if embed else "words"
    for kind in sorted(examples):
        print(f"\n[{table}.{kind}]")
        known = template_toml("pair-weights.toml")[table][kind]
        for name, weight in regression(examples[kind], known).items():
            print(f'"{name}" = {weight}')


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
    embed = load_embedder(print) if arguments.deep else None
    if arguments.fit:
        fit(corpus, [pair for pairs in sets.values() for pair in pairs], embed)
    else:
        report(corpus, sets, embed, arguments.misses)


if __name__ == "__main__":
    main()
