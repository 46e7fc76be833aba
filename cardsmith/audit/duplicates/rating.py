"""What the sentence model behind `--deep` says of a pair of texts."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardsmith.model.progress import Progress


class Rating(NamedTuple):
    """How well a passage answers a question, from about -11 to 11, and the state that tells so."""

    score: float
    state: Sequence[float]


Rater = Callable[[Sequence[tuple[str, str]], Progress], Sequence[Rating]]
"""Rates each pair of a question and a passage."""
