"""The page's charts. They are plain HTML, so they reflow on a phone and read aloud as text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardsmith.audit.difficulty.rates import Rate
from cardsmith.audit.difficulty.summary import Difficulty
from cardsmith.audit.reports.markup import Content, Markup, tag
from cardsmith.audit.spread import Pile, Spread
from cardsmith.games.model import Game
from cardsmith.words.phrases import counted

_MOST_ROWS = 20
_MOST_COLUMNS = 12


class Length(NamedTuple):
    """The share of games that took this range of questions, and of minutes."""

    questions: str
    minutes: str
    share: float


@dataclass(frozen=True, slots=True)
class Play:
    """What the play-checker said. A deck that cannot be played has only the reason."""

    verdict: str
    lengths: tuple[Length, ...] = ()
    notes: tuple[str, ...] = ()


def spread_chart(spread: Spread, game: Game) -> Content:
    piles = spread.piles[:_MOST_ROWS]
    total = sum(pile.count for pile in spread.piles)
    most = max(1, *(pile.count + pile.to_write for pile in piles))
    rows = []
    for pile in piles:
        parts = [tag("i.bar", style=f"width:{pile.count / most:.2%};background:{pile.colour}")]
        if pile.to_write:
            parts.append(tag("i.wanted", style=f"width:{pile.to_write / most:.2%}"))
        if game.track:
            aside = f"{pile.count / max(total, 1):.0%}, die {pile.demand:.0%}"
        else:
            aside = f"+{pile.to_write:,} to write" if pile.to_write else ""
        rows.append(_row([pile.label, tag("small", pile.rolls)], parts, f"{pile.count:,}", aside))
    key = "Hatched: the questions still to write. " if spread.limiting else ""
    if rest := len(spread.piles) - len(piles):
        key += f"{counted(rest, 'smaller category is', 'smaller categories are')} not shown."
    return [
        tag("p", spread.advice),
        tag("div.chart", rows),
        tag("p.aside", key),
        _crossed(piles, spread) if spread.difficulties else None,
    ]


def _crossed(piles: Sequence[Pile], spread: Spread) -> Content:
    labels = spread.difficulties[:_MOST_COLUMNS]
    most = max(1, *(count for pile in piles for count in pile.difficulties.values()))

    def cell(count: int) -> Markup:
        return tag("td", f"{count:,}", style=f"--heat:{count / most:.2f}")

    head = tag("tr", tag("th", "Difficulty"), (tag("th", label) for label in labels))
    body = (
        tag("tr", tag("th", pile.label), (cell(pile.difficulties[label]) for label in labels))
        for pile in piles
    )
    return [
        tag("div.scrolls", tag("table.crossed", tag("thead", head), tag("tbody", body))),
        tag("p", spread.difficulty_advice),
    ]


def difficulty_chart(difficulty: Difficulty) -> Content:
    if not difficulty.measured:
        return [
            tag("p", difficulty.verdict),
            tag(
                "p.aside",
                "Cardsmith never guesses difficulty from the text. To measure it, send friends "
                "the page from ",
                tag("code", "cardsmith export playtest"),
                " and import their results.",
            ),
        ]
    rows = [_rate_row(rate) for rate in difficulty.groups[:_MOST_ROWS]]
    if difficulty.levels and not difficulty.banded:
        rows += [tag("small.divider", "By declared difficulty"), *map(_rate_row, difficulty.levels)]
    return [
        tag("p", difficulty.verdict),
        tag("div.chart", rows, _axis()),
        tag("p.aside", "The share of right answers, with its 95% interval. ", difficulty.advice),
    ]


def _rate_row(rate: Rate) -> Markup:
    if not rate.asked:
        return _row(rate.level.label, tag("span.scale"), "–", "untested")
    low, high = rate.interval
    colour = f"--colour:{rate.level.colour};" if rate.level.colour else ""
    marks = tag(
        "span.scale",
        tag("i.interval", style=f"{colour}left:{low:.2%};width:{high - low:.2%}"),
        tag("i.point", style=f"left:{rate.rate:.2%}"),
        title=f"{rate.correct:,} of {counted(rate.asked, 'answer')}",
    )
    return _row(rate.level.label, marks, f"{rate.rate:.0%}", rate.range)


def _axis() -> Markup:
    return _row("", tag("span.axis", (tag("small", f"{n}%") for n in (0, 50, 100))), "", "")


def _row(label: Content, plot: Content, figure: str, aside: str) -> Markup:
    return tag(
        "div.row",
        tag("span.label", label),
        tag("span.plot", plot),
        tag("b", figure),
        tag("small", aside),
    )


def play_chart(play: Play) -> Content:
    if not play.lengths:
        return tag("p", play.verdict)
    most = max(length.share for length in play.lengths)
    columns = (
        tag(
            "div.column",
            tag(
                "span.stack",
                tag("b", "<1%" if 0 < length.share < 0.01 else f"{length.share:.0%}"),
                tag("i", style=f"--height:{length.share / most:.3f}"),
            ),
            tag("span.range", length.questions, tag("small", f"{length.minutes} min")),
        )
        for length in play.lengths
    )
    return [
        tag("p", play.verdict),
        tag("h3", "Game length, in questions and minutes"),
        tag("div.histogram", columns),
        tag("p.aside", " ".join(play.notes)),
    ]
