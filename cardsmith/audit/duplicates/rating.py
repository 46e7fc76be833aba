"""What the sentence model behind `--deep` says of a pair of texts."""

from collections.abc import Sequence
from typing import NamedTuple


class Rating(NamedTuple):
    """How well a passage answers a question, from about -11 to 11, and the state that tells so."""

    score: float
    state: Sequence[float]
