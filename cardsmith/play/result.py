"""What a simulation found."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from cardsmith.model.findings import Finding
from cardsmith.play.lengths import HistogramBin, LengthRange
from cardsmith.words.catalogue import plain_json


@dataclass(frozen=True, slots=True)
class Advice:
    """A change worth making, to the "penalty", a "category" or the "cards", with its figures."""

    kind: str
    message: str
    figures: Mapping[str, Any] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Simulation:
    """The report of many games.

    `wins` and their 95% `margins` follow `seats`. `pace` is in seconds a question. `runs_out_first`
    is the key of the band or category that most often gives the first repeat. `skill_source` is
    "skill", "playtest", "declared" or "default". `verdict`, `setup`, `chances` and `repeats` are
    sentences. `trace` is empty unless it was asked for.
    """

    verdict: str
    setup: str
    mode: str
    games: int
    seed: int
    seats: tuple[str, ...]
    wins: tuple[float, ...]
    margins: tuple[float, ...]
    questions: LengthRange
    turns: LengthRange
    minutes: LengthRange
    pace: float
    histogram: tuple[HistogramBin, ...]
    repeat_rate: float
    fresh_games: int
    runs_out_first: str
    repeats: str
    skill_source: str
    chances: str
    advice: tuple[Advice, ...]
    trace: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()

    @plain_json
    def to_json(self) -> dict[str, Any]:
        data = {k: list(v) if isinstance(v, tuple) else v for k, v in asdict(self).items()}
        data["advice"] = [{"kind": a.kind, "message": a.message, **a.figures} for a in self.advice]
        data["findings"] = [finding.to_json() for finding in self.findings]
        return {"ok": True, **data}
