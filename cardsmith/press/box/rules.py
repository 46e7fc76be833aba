"""The rules on one page, from the text in templates/rules."""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

from cardsmith.games.model import Game
from cardsmith.model.content import Text
from cardsmith.packaged import template_toml
from cardsmith.press.box.sheets import Artwork
from cardsmith.press.box.theme import SMALLEST, Theme
from cardsmith.press.paper import MM
from cardsmith.press.shapes import Box, Layer, Line, Shape
from cardsmith.press.type.text import Paragraph, PlacedText
from cardsmith.words.catalogue import sentence

SIZES = (11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)
GUTTER = 8 * MM
LEADING = 1.3
_NUMBERS = sentence("box.numbers").split()


def rules(theme: Theme, facts: Mapping[str, object], board: Artwork, room: Box) -> list[Shape]:
    """Two columns of whole sections, in the largest type at which they fit; then the board."""
    text = template_toml(f"rules/{theme.game.rules}.toml")
    facts = {"die": theme.game.die, "groups": _NUMBERS[len(theme.game.groups)], **facts}
    summary = Paragraph(theme.fonts, text["summary"].format_map(facts), italic=True)
    opening = summary.wrap(room.width, 12.5, LEADING)
    top, width = room.y + opening.height + 5 * MM, (room.width - GUTTER) / 2
    for size in SIZES:
        sections = [_section(theme, table, facts, width, size) for table in text["sections"]]
        ends = list(accumulate(section.height for section in sections))
        tallest, first = min((max(end, ends[-1] - end), n) for n, end in enumerate(ends, 1))
        if tallest - 1.3 * size <= room.bottom - top:
            break
    shapes: list[Shape] = [opening.at(room.x, room.y, theme.deep)]
    for x, column in ((room.x, sections[:first]), (room.right - width, sections[first:])):
        y = top
        for section in column:
            shapes.append(Layer(section.shapes, x, y))
            y += section.height
    scale = min(width / board.width, (room.bottom - y) / board.height)
    if scale * board.height > 35 * MM:
        x = room.right - (width + scale * board.width) / 2
        shapes.append(Layer(_legible(board.shapes, scale), x, y, scale=scale))
    return shapes


def _legible(shapes: Sequence[Shape], scale: float) -> list[Shape]:
    """A drawing without the type that would be too small to read at this scale."""
    return [
        s._replace(shapes=_legible(s.shapes, scale * s.scale)) if isinstance(s, Layer) else s
        for s in shapes
        if not isinstance(s, PlacedText) or s.size * scale >= SMALLEST
    ]


def track_facts(game: Game) -> dict[str, object]:
    assert game.track
    lap, target = game.track.squares, game.track.target
    kind = "short" if target <= lap else "double" if target == 2 * lap else "long"
    targets = sentence(f"box.targets_{kind}", target=target, lap=lap, laps=2 * lap)
    return {"target": target, "past": target + 1, "targets": targets}


def ring_facts(game: Game) -> dict[str, object]:
    assert game.ring
    most = _NUMBERS[game.players]
    players = sentence("box.players", more=game.players != 2, most=most)
    return {"squares": len(game.ring.squares), "players": players, "puzzles": most}


def _section(
    theme: Theme, table: Mapping[str, Any], facts: Mapping[str, object], width: float, size: float
) -> Artwork:
    y = 1.2 * size
    shapes: list[Shape] = [
        theme.line(table["heading"], 0, y, 1.25 * size, theme.accent, bold=True, width=width),
        Line(0, y + size / 2, width, y + size / 2, theme.style.rule, 0.7),
    ]
    y += size
    indent = 1.9 * size if table.get("steps") else 0
    for number, paragraph in enumerate(table["paragraphs"], 1):
        lead, _, rest = paragraph.format_map(facts).rpartition(" | ")
        runs = (Text(lead, bold=True), Text(f" {rest}"))
        words = Paragraph(theme.fonts, runs if lead else rest)
        block = words.wrap(width - indent, size, LEADING)
        if indent:
            shapes += theme.step(number, 0.66 * size, y + 0.62 * size, size)
        shapes.append(block.at(indent, y, theme.style.ink))
        y += block.height + 0.4 * size
    if table.get("key"):
        key = _key(theme, width, size)
        shapes.append(Layer(key.shapes, 0, y))
        y += key.height
    return Artwork(width, y + size, shapes)


def _key(theme: Theme, width: float, size: float) -> Artwork:
    """Each band or category beside its symbol: in two columns, unless the names are long."""
    groups = theme.game.groups
    rolls = max(theme.line(group.roll_range, 0, 0, size).width for group in groups)
    indent = 2.2 * size + (rolls + size if rolls else 0)
    widest = max(theme.line(group.label, 0, 0, size, bold=True).width for group in groups)
    columns = 2 if indent + widest < width / 2 - size / 2 else 1
    rows, step = math.ceil(len(groups) / columns), 2 * size
    shapes: list[Shape] = []
    for index, group in enumerate(groups):
        column, row = divmod(index, rows)
        x, y = column * width / 2, row * step
        shapes += theme.chip(group, x + 0.8 * size, y + size, 0.8 * size)
        if rolls:
            shapes.append(theme.line(group.roll_range, x + 2.2 * size, y + 1.3 * size, size))
        room = Box(x + indent, y, width / columns - indent, step)
        shapes.append(theme.fitted(group.label, room, size, align="left"))
    return Artwork(width, rows * step + 0.3 * size, shapes)
