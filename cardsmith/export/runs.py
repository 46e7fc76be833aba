"""A text cut into pieces that each have one emphasis."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsmith.deck.model import Span


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False

    @property
    def tags(self) -> list[str]:
        """The HTML elements that give this emphasis."""
        return ["b"] * self.bold + ["i"] * self.italic


def runs_of(text: str, spans: Sequence[Span]) -> list[Run]:
    runs, at = [], 0
    for span in spans:
        runs += [
            Run(text[at : span.start]),
            Run(text[span.start : span.end], span.bold, span.italic),
        ]
        at = span.end
    return [run for run in (*runs, Run(text[at:])) if run.text]
