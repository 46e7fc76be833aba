"""Turns a pair's measures into the chance that an editor would call the two one question.

Each table is a logistic regression, as printed by `bench/pairs.py --fit`.
"""

import math
from collections.abc import Mapping

MEANING = "meaning"
"""The measure that only `--deep` has: how close the sentence model finds the two."""

BY_WORDS: Mapping[str, Mapping[str, float]] = {
    "duplicate": {
        "base": -11.74,
        "cosine": 2.5,
        "cover": 2.52,
        "shared": 2.59,
        "rarest shared": 2.37,
        "same frame": -1.31,
        "own names": -0.33,
        "own facts": -0.9,
        "own numbers": -0.19,
        "true or false": -2.15,
        "number answer": -0.25,
        "telling answer": 1.86,
        "part answer": -0.63,
        "list answer": -0.95,
    },
    "inverse": {
        "base": 1.95,
        "shown": -0.11,
        "cover": 0.57,
        "shared": 0.66,
        "left": -0.68,
        "telling answer": 1.63,
        "small number": -0.96,
        "open": -0.26,
    },
}
BY_MEANING: Mapping[str, Mapping[str, float]] = {
    "duplicate": {
        "base": -16.49,
        "cosine": -0.78,
        "cover": 1.29,
        "shared": 2.58,
        "rarest shared": 2.29,
        "same frame": -1.75,
        "own names": -0.13,
        "own facts": -1.02,
        "own numbers": -0.1,
        "true or false": -2.04,
        "number answer": -0.61,
        "telling answer": 1.64,
        "part answer": -0.34,
        "list answer": -1.24,
        "meaning": 10.13,
    },
    "inverse": {
        "base": -1.14,
        "shown": -0.17,
        "cover": 1.01,
        "shared": 0.37,
        "left": -0.23,
        "telling answer": 1.25,
        "small number": -0.74,
        "open": -0.11,
        "meaning": 3.74,
    },
}


def chance(kind: str, measures: Mapping[str, float]) -> float:
    table = (BY_MEANING if MEANING in measures else BY_WORDS)[kind]
    odds = table["base"] + sum([table[name] * value for name, value in measures.items()])
    return 1 / (1 + math.exp(-odds))
