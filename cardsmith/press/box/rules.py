"""The rules on one page, from the text in templates/rules."""

import math
from collections.abc import Mapping
from itertools import accumulate
from typing import Any, NamedTuple

from cardsmith.deck.model import Span
from cardsmith.deck.templates import template_toml
from cardsmith.games.model import Game
from cardsmith.press.box.look import Look
from cardsmith.press.paper import MM
from cardsmith.press.shapes import Box, Circle, Layer, Line, Shape
from cardsmith.press.type.text import Paragraph

SIZES = (11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)
GUTTER = 8 * MM
LEADING = 1.3
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


class Section(NamedTuple):
    shapes: list[Shape]
    height: float


def rules(look: Look, room: Box) -> list[Shape]:
    """Two columns of whole sections, in the largest type at which they fit."""
    text, facts = template_toml(f"rules/{look.game.rules}.toml"), _facts(look.game)
    summary = Paragraph(look.fonts, text["summary"].format_map(facts), italic=True)
    opening = summary.wrap(room.width, 12.5, LEADING)
    top, width = room.y + opening.height + 5 * MM, (room.width - GUTTER) / 2
    for size in SIZES:
        sections = [_section(look, table, facts, width, size) for table in text["sections"]]
        ends = list(accumulate(section.height for section in sections))
        tallest, first = min((max(end, ends[-1] - end), n) for n, end in enumerate(ends, 1))
        if tallest - 1.3 * size <= room.bottom - top:
            break
    shapes: list[Shape] = [opening.at(room.x, room.y, look.deep)]
    for x, column in ((room.x, sections[:first]), (room.right - width, sections[first:])):
        y = top
        for section in column:
            shapes.append(Layer(section.shapes, x, y))
            y += section.height
    return shapes


def _facts(game: Game) -> dict[str, object]:
    facts: dict[str, object] = {"die": game.die, "groups": _NUMBERS[len(game.groups)]}
    if track := game.track:
        lap, target = track.squares, track.target
        targets = f"{target} for the full game, or {lap} for a single lap"
        if target <= lap:
            targets = f"{target} for the usual game, or {2 * lap} for two laps"
        elif target == 2 * lap:
            targets = f"{target}, twice round, makes the best game; {lap} makes a quick one"
        facts |= {"target": target, "past": target + 1, "targets": targets}
    if game.ring:
        most = _NUMBERS[game.players]
        players = "two" if game.players == 2 else f"two to {most}"
        facts |= {"squares": len(game.ring.squares), "players": players, "puzzles": most}
    return facts


def _section(
    look: Look, table: Mapping[str, Any], facts: Mapping[str, object], width: float, size: float
) -> Section:
    y = 1.2 * size
    shapes: list[Shape] = [
        look.line(table["heading"], 0, y, 1.25 * size, look.style.accent, bold=True, width=width),
        Line(0, y + size / 2, width, y + size / 2, look.style.rule, 0.7),
    ]
    y += size
    indent = 1.9 * size if table.get("steps") else 0
    for number, paragraph in enumerate(table["paragraphs"], 1):
        lead, _, rest = paragraph.format_map(facts).rpartition(" | ")
        spans = [Span(0, len(lead), bold=True)] if lead else []
        words = Paragraph(look.fonts, f"{lead} {rest}".strip(), spans=spans)
        block = words.wrap(width - indent, size, LEADING)
        if indent:
            x, middle = 0.66 * size, y + 0.62 * size
            shapes.append(Circle(x, middle, x, look.wash(look.deep, 1), look.deep))
            shapes.append(look.mark(str(number), x, middle, 0.85 * size, look.on(look.deep)))
        shapes.append(block.at(indent, y, look.style.ink))
        y += block.height + 0.4 * size
    if table.get("key"):
        key = _key(look, width, size)
        shapes.append(Layer(key.shapes, 0, y))
        y += key.height
    return Section(shapes, y + size)


def _key(look: Look, width: float, size: float) -> Section:
    """Each band or category beside its symbol: in two columns, unless the names are long."""
    groups = look.game.groups
    names = [f"{g.roll_range}  {g.label}".strip() for g in groups]
    widest = max(look.line(name, 0, 0, size, bold=True).width for name in names)
    columns = 2 if widest < width / 2 - 2.5 * size else 1
    rows, step = math.ceil(len(groups) / columns), 2 * size
    shapes: list[Shape] = []
    for index, (group, name) in enumerate(zip(groups, names, strict=True)):
        column, row = divmod(index, rows)
        x, y = column * width / 2, row * step
        shapes += look.chip(group, x + 0.8 * size, y + size, 0.8 * size)
        room = Box(x + 2.2 * size, y, width / columns - 2.2 * size, step)
        shapes.append(look.fitted(name, room, size, align="left"))
    return Section(shapes, rows * step + 0.3 * size)
