"""What an audit found."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cardsmith.audit.difficulty.summary import Difficulty
from cardsmith.audit.kinds import STOP_PRINTING
from cardsmith.audit.spread import Spread
from cardsmith.games.model import Game
from cardsmith.model.deck import Deck, Question
from cardsmith.model.findings import Finding, count_of
from cardsmith.words.phrases import counted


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
    def stopping(self) -> int:
        """How many of the warnings would stop the printing. A spare's do not."""
        return sum(f.kind in STOP_PRINTING and on_a_card(f, self.deck) for f in self.warnings)

    @property
    def playable(self) -> bool:
        return bool(self.deck.cards) and all(pile.count for pile in self.spread.piles)

    @property
    def clear(self) -> bool:
        return self.playable and not self.warnings

    @property
    def ok(self) -> bool:
        """False when rows could not be read, or a strict audit has warnings."""
        return not self.failure

    @property
    def failure(self) -> str:
        if self.errors:
            return (
                f"The spreadsheet has {counted(self.errors, 'error')}. Its other rows were checked."
            )
        return "Failed, because --strict allows no warnings." * (
            self.strict and bool(self.warnings)
        )

    @property
    def errors(self) -> int:
        return count_of(self.findings, "error")

    @property
    def counts(self) -> dict[str, int]:
        """Questions by band or category."""
        return {pile.key: pile.count for pile in self.spread.piles if pile.key}

    @property
    def headline(self) -> str:
        if self.stopping or self.errors:
            return "Not ready to print"
        if self.warnings:
            return f"{counted(len(self.warnings), 'warning')} to look at"
        return "Ready to print" if self.playable else "Not playable yet"

    @property
    def detail(self) -> str:
        """The rest of the verdict, after its headline."""
        questions = counted(len(self.deck.questions), "question")
        size = f"{questions} on {counted(len(self.deck.cards), 'card')}"
        if not self.warnings:
            return f"No warnings in {size}."
        if self.errors:
            return f"Mend {counted(self.errors, 'error')} first. The other rows make {size}."
        if self.stopping:
            warnings = counted(len(self.warnings), "warning")
            return f"{warnings} in {size}; {self.stopping:,} will stop the printing."
        return f"The deck has {size}."

    @property
    def verdict(self) -> str:
        return f"{self.headline}. {self.detail}"

    def named(self, finding: Finding, most: int) -> list[Named]:
        """The first few questions of a finding, in its order."""
        found = (self._place(id_) for id_ in finding.ids[:most])
        return [named for named in found if named]

    def _place(self, id_: str) -> Named | None:
        if question := self.deck.by_id.get(id_):
            group = self.game.by_key.get(question.group)
            label = group.label if group else question.group
            return Named(question, "", self.deck.card_numbers.get(id_), label)
        return self.earlier.get(id_)

    def to_json(self) -> dict[str, Any]:
        failure = {} if self.ok else {"error": self.failure}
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


def on_a_card(finding: Finding, deck: Deck) -> bool:
    """False for a finding about spares alone."""
    return not finding.ids or any(id_ in deck.card_numbers for id_ in finding.ids)
