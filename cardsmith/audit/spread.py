"""How the questions are spread over bands, categories and difficulties, and what to write next."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from cardsmith.games.model import Game
from cardsmith.model.deck import Deck, numbers_by_id
from cardsmith.model.findings import Finding, finding_about
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import number_ranges

_PLAIN = "#5b6b7f"
UNSTATED = sentence("audit.not_stated")


@dataclass(frozen=True, slots=True)
class GroupStock:
    """The questions of one band or category.

    `demand` is the share of all questions that play asks of it. `to_write` more would even the
    spread, and `to_fill_box` more would make a full box.
    """

    key: str
    label: str
    colour: str
    rolls: str
    count: int
    demand: float
    to_write: int
    to_fill_box: int
    difficulties: Mapping[str, int]

    @property
    def wanted(self) -> int:
        """How many it would have in an even spread."""
        return self.count + self.to_write

    @property
    def commonest(self) -> int:
        """How many it has of its commonest difficulty."""
        return max(self.difficulties.values(), default=0)


@dataclass(frozen=True, slots=True)
class Spread:
    """How the questions are shared out. The piles in `limiting` run out first, if any do."""

    piles: tuple[GroupStock, ...]
    difficulties: tuple[str, ...]
    limiting: tuple[str, ...]
    advice: str
    difficulty_advice: str

    @property
    def summary(self) -> str:
        return f"{self.advice} {self.difficulty_advice}".strip()

    def to_json(self) -> dict[str, Any]:
        piles = [
            {
                "name": pile.key,
                "count": pile.count,
                "demand": round(pile.demand, 4),
                "to_write": pile.to_write,
                "to_fill_box": pile.to_fill_box,
                "difficulties": dict(pile.difficulties),
            }
            for pile in self.piles
        ]
        return {"groups": piles, "limiting": list(self.limiting), "advice": self.summary}


def own_group_label(key: str, groups: int) -> str:
    """The label of one of the `groups` categories in a game that leaves them to the questions."""
    return key or sentence("audit.no_category" if groups > 1 else "audit.all_questions")


def spread_of(deck: Deck, game: Game, topic_colours: Mapping[str, str] | None = None) -> Spread:
    counts = Counter(question.group for question in deck.questions)
    crossed = Counter((q.group, q.difficulty or UNSTATED) for q in deck.questions)
    used = dict.fromkeys(difficulty for _, difficulty in crossed)
    ordered = dict.fromkeys((*deck.difficulties, *sorted(used, key=lambda d: d == UNSTATED)))
    difficulties = tuple(d for d in ordered if d in used) if set(used) - {UNSTATED} else ()

    def row(key: str) -> dict[str, int]:
        return {difficulty: crossed[key, difficulty] for difficulty in difficulties}

    if not game.groups:
        piles = tuple(
            GroupStock(key, own_group_label(key, len(counts)), colour, "", count, 0, 0, 0, row(key))
            for key, count in counts.most_common() or [("", 0)]
            for colour in [(topic_colours or {}).get(key, _PLAIN)]
        )
        return Spread(piles, difficulties, (), sentence("audit.nothing_to_balance"), "")

    weights = {group.key: len(group.rolls) or 1 for group in game.groups}
    whole = sum(weights.values())
    depth = {key: counts[key] / weight for key, weight in weights.items()}
    box = game.box * game.questions_per_card
    piles = tuple(
        GroupStock(
            key=group.key,
            label=group.label,
            colour=group.colour,
            rolls=group.roll_range,
            count=counts[group.key],
            demand=weights[group.key] / whole,
            to_write=round(max(depth.values()) * weights[group.key]) - counts[group.key],
            to_fill_box=max(0, round(box * weights[group.key] / whole) - counts[group.key]),
            difficulties=row(group.key),
        )
        for group in game.groups
    )
    least = min(depth.values())
    limiting = tuple(p.key for p in piles if p.to_write and depth[p.key] == least)
    advice = _advice(piles, limiting, game)
    return Spread(piles, difficulties, limiting, advice, _difficulty_advice(piles, difficulties))


def _advice(piles: tuple[GroupStock, ...], limiting: tuple[str, ...], game: Game) -> str:
    if not limiting:
        lacking = sum(pile.to_fill_box for pile in piles)
        return sentence(f"audit.even_{game.group_noun}", box=game.box, lacking=lacking)
    names = [pile.label for pile in piles if pile.key in limiting]
    fewest, most = min(p.count for p in piles), max(p.count for p in piles)
    key = f"audit.short_{game.group_noun}" if fewest else "audit.group_empty"
    state = sentence(key, names=names, cards=fewest)
    writing = [
        sentence("audit.to_write", count=p.to_write, group=p.label) for p in piles if p.to_write
    ]
    return sentence(f"audit.uneven_{game.group_noun}", state=state, writing=writing, cards=most)


def _difficulty_advice(piles: tuple[GroupStock, ...], difficulties: tuple[str, ...]) -> str:
    """Where a category has under half of the others' share of a difficulty."""
    if any(pile.rolls for pile in piles):
        return ""
    total = sum(pile.count for pile in piles)
    gaps = []
    for difficulty in (d for d in difficulties if d != UNSTATED):
        overall = sum(pile.difficulties[difficulty] for pile in piles)
        for pile in (pile for pile in piles if 0 < pile.count < total):
            has = pile.difficulties[difficulty]
            due = round(pile.count * (overall - has) / (total - pile.count))
            if has < due / 2 and due - has >= 3:
                gaps.append((due - has, pile.label, difficulty))
    swaps = [
        sentence("audit.to_swap_in", count=count, group=group, difficulty=difficulty)
        for count, group, difficulty in sorted(gaps, key=lambda gap: -gap[0])
    ]
    return sentence("audit.uneven_difficulty", swaps=swaps) if swaps else ""


def spread_findings(deck: Deck, spread: Spread) -> Iterator[Finding]:
    """Notes only: a deck in progress, or an expansion, may be uneven on purpose."""
    if spread.limiting:
        yield Finding("spread", "info", spread.advice)
    if spread.difficulty_advice:
        yield Finding("spread", "info", spread.difficulty_advice)
    if withheld := [card.number for card in deck.withheld if card.questions]:
        message = sentence("audit.withheld", count=len(withheld), numbers=number_ranges(withheld))
        yield Finding("withheld", "info", message)
    held = numbers_by_id(deck.withheld)
    if spares := [question for question in deck.spares if question.id not in held]:
        yield finding_about(spares, "spares", "info", sentence("audit.spares", count=len(spares)))
