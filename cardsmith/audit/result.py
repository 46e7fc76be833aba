"""What an audit found."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cardsmith.audit.difficulty.summary import Difficulty
from cardsmith.audit.kinds import STOP_PRINTING
from cardsmith.audit.spread import Spread
from cardsmith.deck.findings import Finding
from cardsmith.deck.model import Deck, Question
from cardsmith.deck.phrases import counted
from cardsmith.games.model import Game


class Named(NamedTuple):
    """A question that a finding names. `deck` is empty unless it is in an earlier deck."""

    question: Question
    deck: str = ""
    card: int | None = None
    group: str = ""


@dataclass(frozen=True)
class Audit:
    """The findings, worst first, with the deck's spread and difficulty.

    `earlier` holds the questions of the decks that it was checked against, by the ids that
    findings give them: `base.json:q7`. `files` lists the reports that were written.
    """

    findings: tuple[Finding, ...]
    spread: Spread
    difficulty: Difficulty
    deck: Deck = field(repr=False)
    game: Game = field(repr=False)
    earlier: Mapping[str, Named] = field(default_factory=dict, repr=False)
    strict: bool = False
    files: tuple[Path, ...] = ()

    @property
    def warnings(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.severity != "info")

    @property
    def ok(self) -> bool:
        """False when a strict audit has warnings."""
        return not (self.strict and self.warnings)

    @property
    def counts(self) -> dict[str, int]:
        """Questions by band or category."""
        return {pile.key: pile.count for pile in self.spread.piles if pile.key}

    @property
    def headline(self) -> str:
        if any(finding.kind in STOP_PRINTING for finding in self.warnings):
            return "Not ready to print"
        if self.warnings:
            return f"{counted(len(self.warnings), 'warning')} to look at"
        if not self.deck.cards or not all(pile.count for pile in self.spread.piles):
            return "Not playable yet"
        return "Ready to print"

    @property
    def detail(self) -> str:
        """The rest of the verdict, after its headline."""
        questions = counted(len(self.deck.questions), "question")
        size = f"{questions} on {counted(len(self.deck.cards), 'card')}"
        if not self.warnings:
            return f"No warnings in {size}."
        if stopping := sum(finding.kind in STOP_PRINTING for finding in self.warnings):
            warnings = counted(len(self.warnings), "warning")
            return f"{warnings} in {size}; {stopping:,} will stop the printing."
        clear = len(self.deck.by_id.keys() - {id_ for f in self.warnings for id_ in f.ids})
        return f"Of {size}, {clear:,} {'has' if clear == 1 else 'have'} none."

    @property
    def verdict(self) -> str:
        return f"{self.headline}. {self.detail}"

    def named(self, finding: Finding, most: int) -> list[Named]:
        """The first few questions of a finding, in its order."""
        found = (self.place(id_) for id_ in finding.ids[:most])
        return [named for named in found if named]

    def place(self, id_: str) -> Named | None:
        if question := self.deck.by_id.get(id_):
            group = self.game.by_key.get(question.group)
            label = group.label if group else question.group
            return Named(question, "", self.deck.card_numbers.get(id_), label)
        return self.earlier.get(id_)

    def to_json(self) -> dict[str, Any]:
        failure = {} if self.ok else {"error": "The audit has warnings, and --strict was given."}
        return {
            "ok": self.ok,
            **failure,
            "verdict": self.verdict,
            "game": self.deck.game,
            "questions": len(self.deck.questions),
            "cards": len(self.deck.cards),
            "counts": self.counts,
            "spread": self.spread.to_json(),
            "difficulty": self.difficulty.to_json(),
            "files": [str(path) for path in self.files],
            "findings": [finding.to_json() for finding in self.findings],
        }
