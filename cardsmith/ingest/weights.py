"""Scoring by `templates/weights.toml`, which holds every weight and threshold of the importer."""

from collections.abc import Mapping

from cardsmith.packaged import template_toml

Traits = Mapping[str, float]
WEIGHTS = template_toml("weights.toml")
LIMITS: Traits = WEIGHTS["limits"]


def weigh(traits: Traits, weights: Traits) -> float:
    return sum(weights[name] * value for name, value in traits.items() if name in weights)
