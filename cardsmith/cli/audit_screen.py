"""The audit on one screen: the verdict, the spread, then as many findings as there is room for."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from cardsmith.audit.difficulty.rates import Rate
from cardsmith.audit.kinds import SUMMARIES, by_kind, section_of
from cardsmith.audit.result import Audit
from cardsmith.cli.output import HEADINGS, Colour, cell_names, located, say, width
from cardsmith.cli.tables import BarCell, Cell, show_table, spare_width
from cardsmith.model.findings import Finding
from cardsmith.words.phrases import counted, listed

_SCREEN = 24
_MOST_BARS = 8


class ScreenLine(NamedTuple):
    text: str = ""
    colour: Colour = None
    bold: bool = False
    indent: int = 0


def show_audit(audit: Audit, everything: bool) -> None:
    colour = "red" if audit.stopping or not audit.ok else "green" if audit.clear else "yellow"
    top = [ScreenLine(audit.verdict, colour, bold=True), ScreenLine()]
    chart = _chart(audit)
    sentences = [ScreenLine(text) for text in _sentences(audit) if text]
    foot = [ScreenLine(f"Wrote {listed(audit.files)}.", "green")] if audit.files else []
    if not audit.ok:
        foot.append(ScreenLine(audit.failure, "red"))
    rows = shutil.get_terminal_size().lines if sys.stdout.isatty() else _SCREEN
    room = max(rows, _SCREEN) - 1 - len(chart) - _height([*top, *sentences, *foot])

    for line in top:
        say(*line)
    show_table(chart, "<=".ljust(len(chart[0]), ">"), most=40)
    for line in (*sentences, *_findings(audit, None if everything else room), *foot):
        say(*line)


def _height(lines: Iterable[ScreenLine]) -> int:
    return sum(len(textwrap.wrap(line.text, width() - line.indent - 1)) or 1 for line in lines)


def _chart(audit: Audit) -> list[Sequence[Cell]]:
    """A bar for each band or category, with its figures in columns under a header."""
    piles = audit.spread.piles[:_MOST_BARS]
    columns = [["questions", *(f"{pile.count:,}" for pile in piles)]]
    if audit.difficulty.banded:
        columns.insert(0, ["roll", *(pile.rolls for pile in piles)])
        total = max(len(audit.deck.questions), 1)
        columns.append(["share", *(f"{pile.count / total:.0%}" for pile in piles)])
        columns.append(["die", *(f"{pile.demand:.0%}" for pile in piles)])
    if rates := {rate.level.key: rate for rate in audit.difficulty.groups}:
        columns.append(["right (95% range)", *(_rate(rates.get(pile.key)) for pile in piles)])
    labels = ["", *(_clip(pile.label, 16) for pile in piles)]
    crossed = [
        [_clip(difficulty, 10), *(f"{pile.difficulties[difficulty]:,}" for pile in piles)]
        for difficulty in audit.spread.difficulties
    ]
    if spare_width([*zip(labels, *columns, *crossed, strict=True)]) > 10:
        columns += crossed
    most = max(1, *(pile.count for pile in piles))
    bars: list[Cell] = ["", *(BarCell(pile.count / most, pile.colour) for pile in piles)]
    return [*zip(labels, bars, *columns, strict=True)]


def _rate(rate: Rate | None) -> str:
    if not rate or not rate.asked:
        return "untested"
    return f"{rate.rate:.0%} ({rate.range})"


def _clip(text: str, most: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"


def _sentences(audit: Audit) -> list[str]:
    difficulty = audit.difficulty
    rates = [] if difficulty.banded else [f"{r.level.label} {_rate(r)}" for r in difficulty.levels]
    rest = len(audit.spread.piles) - _MOST_BARS
    return [
        f"and {counted(rest, 'more category', 'more categories')}" if rest > 0 else "",
        audit.spread.summary,
        f"Right answers by difficulty: {listed(rates, most=4)}." if rates else "",
        difficulty.summary,
    ]


def _findings(audit: Audit, room: int | None) -> list[ScreenLine]:
    """Each kind gets a heading. Kinds take turns to spell out a finding while the room lasts."""
    findings = [finding for finding in audit.findings if finding.kind not in SUMMARIES]
    groups = by_kind(findings)
    name_files = bool(audit.earlier) or len(audit.deck.options.files) > 1

    def spelt_out(finding: Finding) -> ScreenLine:
        return ScreenLine(located(finding, name_files, 3), indent=2)

    def lines(shown: dict[str, list[ScreenLine]]) -> list[ScreenLine]:
        result = [ScreenLine()] if groups else []
        for kind, group in groups.items():
            result += [_heading(group, len(shown[kind]), name_files), *shown[kind]]
        return result

    if room is None or len(findings) <= room:
        whole = lines({kind: list(map(spelt_out, group)) for kind, group in groups.items()})
        if room is None or _height(whole) <= room:
            return whole
    hint = ScreenLine("For every finding, add --all, --html audit.html or --xlsx work.xlsx.")
    shown: dict[str, list[ScreenLine]] = {kind: [] for kind in groups}
    left = room - 2 - len(groups)
    if left < 0:
        kinds = (
            f"{kind.replace('-errors', ' errors')} ({len(group):,})"
            for kind, group in groups.items()
        )
        return [ScreenLine(f"Findings: {listed(kinds)}.", "yellow", bold=True), hint]
    for turn, row in enumerate(zip_longest(*(group[:room] for group in groups.values()))):
        for finding in filter(None, row):
            line = _shortened(spelt_out(finding))
            if len(shown[section_of(finding)]) == turn and _height([line]) <= left:
                shown[section_of(finding)].append(line)
                left -= _height([line])
    return [*lines(shown), hint]


def _shortened(line: ScreenLine) -> ScreenLine:
    rows = textwrap.wrap(line.text, width() - line.indent - 1, max_lines=2, placeholder=" …")
    return line._replace(text=" ".join(rows))


def _heading(group: Sequence[Finding], shown: int, name_files: bool) -> ScreenLine:
    """One line, which also locates the findings that are not spelt out under it."""
    noun, colour = HEADINGS[group[0].severity]
    text = f"{group[0].kind}: {counted(len(group), noun)}"
    cells = cell_names(
        (at for f in group[shown : shown + 50] for at in f.locations[:1]), name_files
    )
    for most in (6, 3, 1):
        where = ", ".join(cells[:most]) + (", …" if len(cells) > most else "")
        longer = f"{text}, {'the others ' if shown else ''}at {where}"
        if where and len(longer) < width() - 1:
            text = longer
            break
    return ScreenLine(text, colour, bold=True)
