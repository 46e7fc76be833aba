"""What a simulation found."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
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
class Comparison:
    """House rules side by side, in words: a row and a name for each of a simulation's `variants`.

    The first `settings` columns say what was played. `fairest` is the index of a row, unless too
    few games were played. `notes` say why a combination is absent.
    """

    verdict: str
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    settings: int
    names: tuple[str, ...]
    fairest: int | None
    legend: str
    notes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Simulation:
    """The report of many games.

    `wins` and their 95% `margins` follow `seats`. `pace` is in seconds a question. `runs_out_first`
    is the key of the band or category that most often gives the first repeat. `skill_source` is
    "skill", "playtest", "declared" or "default". `verdict`, `setup`, `chances` and `repeats` are
    sentences. `trace` is empty unless it was asked for. `target` and `penalty` are None where they
    have no part. If a house rule was given more than once, this is the last of the `variants`, and
    has their `comparison`.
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
    target: int | None = None
    penalty: int | None = None
    variants: "tuple[Simulation, ...]" = ()
    comparison: Comparison | None = None

    @plain_json
    def to_json(self) -> dict[str, Any]:
        own = asdict(replace(self, findings=(), variants=(), comparison=None))
        data = {k: list(v) if isinstance(v, tuple) else v for k, v in own.items()}
        del data["variants"], data["comparison"]
        if self.variants:
            data["variants"] = [variant.to_json() for variant in self.variants]
        data["advice"] = [{"kind": a.kind, "message": a.message, **a.figures} for a in self.advice]
        data["findings"] = [finding.to_json() for finding in self.findings]
        return {"ok": True, **data}
