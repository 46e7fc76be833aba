"""Turns a pair's measures into the chance that an editor would call the two one question."""

import math
from collections.abc import Mapping

from cardsmith.audit.duplicates.evidence import BRIEF
from cardsmith.packaged import template_toml

_WEIGHTS = template_toml("pair-weights.toml")
_BRIEF_CHANCE = 0.6

MEANING = "meaning"
"""The measure that only `--deep` has: how close the sentence model finds the two."""


def chance(kind: str, measures: Mapping[str, float]) -> float:
    table = _WEIGHTS["meaning" if MEANING in measures else "words"][kind]
    odds = table["base"] + sum([table[name] * value for name, value in measures.items()])
    # The labelled pairs are wordy: they have too few brief ones to learn this from.
    return max(1 / (1 + math.exp(-odds)), _BRIEF_CHANCE if measures.get(BRIEF) else 0.0)
