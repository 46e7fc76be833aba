"""Turns a pair's measures into the chance that an editor would call the two one question.

Each table is a logistic regression, as printed by `bench/pairs.py --fit`.
"""

import math
from collections.abc import Mapping

from cardsmith.audit.duplicates.evidence import BRIEF

_BRIEF_CHANCE = 0.6

MEANING = "meaning"
"""The measure that only `--deep` has: how close the sentence model finds the two."""

BY_WORDS: Mapping[str, Mapping[str, float]] = {
    "duplicate": {
        "base": -12.22,
        "brief": 1.41,
        "cosine": 2.51,
        "cover": 1.92,
        "shared": 2.51,
        "rarest shared": 3.31,
        "same frame": -0.69,
        "own names": -0.44,
        "own facts": -0.88,
        "own numbers": -0.4,
        "true or false": -1.7,
        "telling answer": 1.92,
        "part answer": -1.65,
        "list answer": -0.14,
    },
    "inverse": {
        "base": 2.15,
        "within a name": -1.59,
        "cover": 0.82,
        "shared": 0.61,
        "left": -0.32,
        "doubtful answer": 0.15,
    },
}
BY_MEANING: Mapping[str, Mapping[str, float]] = {
    "duplicate": {
        "base": -16.98,
        "brief": 0.77,
        "cosine": -0.48,
        "cover": 1.26,
        "shared": 2.4,
        "rarest shared": 3.22,
        "same frame": -1.27,
        "own names": -0.19,
        "own facts": -0.9,
        "own numbers": -0.3,
        "true or false": -1.73,
        "telling answer": 1.99,
        "part answer": -1.16,
        "list answer": -0.48,
        "meaning": 9.59,
    },
    "inverse": {
        "base": -0.11,
        "within a name": -1.51,
        "cover": 1.03,
        "shared": 0.46,
        "left": -0.03,
        "doubtful answer": 0.18,
        "meaning": 2.54,
    },
}


def chance(kind: str, measures: Mapping[str, float]) -> float:
    table = (BY_MEANING if MEANING in measures else BY_WORDS)[kind]
    odds = table["base"] + sum([table[name] * value for name, value in measures.items()])
    # The labelled pairs are wordy: they have too few brief ones to learn this from.
    return max(1 / (1 + math.exp(-odds)), _BRIEF_CHANCE if measures.get(BRIEF) else 0.0)
