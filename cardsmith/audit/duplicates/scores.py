"""Turns a pair's measures into the chance that an editor would call the two one question."""

import math
from collections.abc import Mapping
from functools import cache

from cardsmith.audit.duplicates.evidence import BRIEF
from cardsmith.packaged import template_toml

_BRIEF_CHANCE = 0.6

ANSWERED = "answered"
"""A measure that only `--deep` has: how well one question's text answers the other."""

STATE = [f"state {number}" for number in range(768)]
"""The numbers in which the sentence model sums up a pair. Each is weighed as a measure."""


@cache
def weights_of(kind: str, deep: bool) -> dict[str, float]:
    table = dict(template_toml("pair-weights-deep.toml" if deep else "pair-weights.toml")[kind])
    return dict(zip(STATE, table.pop("state", ()), strict=False), **table)


def chance(kind: str, measures: Mapping[str, float]) -> float:
    table = weights_of(kind, ANSWERED in measures)
    odds = table["base"] + sum([table[name] * value for name, value in measures.items()])
    # The labelled pairs are wordy: they have too few brief ones to learn this from.
    return max(1 / (1 + math.exp(-odds)), _BRIEF_CHANCE if measures.get(BRIEF) else 0.0)
