"""The card with one question of each category. Each row takes the height that it needs."""

from collections.abc import Iterator, Sequence
from functools import cache

from cardsmith.games.model import Group
from cardsmith.model.deck import Question
from cardsmith.press.cards.entries import Setting, steps_from
from cardsmith.press.cards.face import Face
from cardsmith.press.cards.fitting import Room
from cardsmith.press.cards.kit import SAFE, Footer, Kit
from cardsmith.press.colour import WHITE, readable_on
from cardsmith.press.paper import MM
from cardsmith.press.shapes import Circle, Layer, Line, Rect, Shape, Stamp, Text
from cardsmith.press.type.direction import reads_right_to_left
from cardsmith.press.type.text import Paragraph, centred_on, label

_TAB_GAP = 0.7 * MM
_NAMED_FROM = 9  # points; smaller answers need the room more than their categories' names do


class RowsDesign:
    """The front has a tab of colour beside each question, and the back a chip by each answer.

    No colour reaches an edge, where a cut that strays would leave some on the next card.
    A card that reads from the right has them on its right. Where it has the room, a back names
    each category above its answer.
    """

    compact = True

    def __init__(self, kit: Kit) -> None:
        self._kit, groups = kit, kit.game.groups
        unit, (width, height), back = kit.unit, kit.size, kit.back_area
        largest = 10.5 * kit.scale * min(1.4, max(1, 6 / len(groups)))
        self._symbol_size = max(7.5, 3 * unit)
        lengths = [Paragraph(kit.fonts, group.symbol, bold=True).length for group in groups]
        self._symbol_width = min(max(*lengths, 0.75), 1.25) * self._symbol_size
        self._tab = self._symbol_width + 2.6 * unit
        self._margin = margin = max(SAFE, 3.6 * unit)
        self._indent = margin + self._tab + 2 * unit
        self._front_feet = [
            Footer(kit, left, width - right, height - margin, kit.game.title)
            for left, right in ((self._indent, margin), (margin, self._indent))
        ]
        self._top = margin - _TAB_GAP / 2
        room = self._front_feet[0].top - 1.2 * unit - self._top
        across = width - self._indent - margin
        self.front_room = Room(across, room, steps_from(max(9, largest)), 1.16, -11.5, 1.95)

        self._back_foot = Footer(kit, back.x, back.right, back.bottom, kit.words["answers"])
        room = self._back_foot.top - 1.2 * unit - back.y
        self._chip = min(2.9 * unit, (room / len(groups) - 1.5) / 2)
        self._back_indent = 2 * self._chip + 2.2 * unit
        self._name_height = 1.15 * (kit.small - 0.5)
        across = back.width - self._back_indent
        sizes = steps_from(max(10, largest * (1 if kit.style.ink_saving else 1.2)))
        bare = Room(across, room, sizes, 1.16, 2.5)
        large = [size for size in sizes if size >= _NAMED_FROM]
        named = Room(across, room, large, 1.16, self._name_height - 1.5, 0.5)
        self.back_rooms = (named, bare)
        self._frames = cache(self._frame)
        self._chips = [self._chip_of(group) for group in groups]
        self._names = [[self._name(g, mirrored) for g in groups] for mirrored in (False, True)]

    def front(
        self, number: int, questions: Sequence[Question], settings: Sequence[Setting]
    ) -> Face:
        kit, mirrored = self._kit, _reads_from_right(questions)
        left = self._margin if mirrored else self._indent
        shapes: list[Shape] = []
        rows = _rows([setting.height for setting in settings], self._top, self.front_room.height)
        for index, (setting, (above, top, below)) in enumerate(zip(settings, rows, strict=True)):
            text = setting.at(left, top, kit.style.ink, "start")
            row = index, mirrored, round(below - above, 2), round(text[0].y - above, 2)
            shapes += (Stamp(self._frames(*row), 0, above), *text)
        return Face(kit.size, [*shapes, *self._front_feet[mirrored].numbered(number)])

    def back(
        self, number: int, questions: Sequence[Question], settings: Sequence[Setting], room: Room
    ) -> Face:
        kit, area, chip = self._kit, self._kit.back_area, self._chip
        mirrored = _reads_from_right(questions)
        left = area.x if mirrored else area.x + self._back_indent
        centre = area.right - chip if mirrored else area.x + chip
        named = room is self.back_rooms[0]
        name = self._name_height if named else 0
        heights = [setting.height + name for setting in settings]
        if sum(padded := [max(height, 2 * chip) for height in heights]) > room.height - len(
            settings
        ):
            padded = heights
        rows = _rows(padded, area.y, room.height)
        shapes: list[Shape] = []
        for index, (setting, (above, top, below)) in enumerate(zip(settings, rows, strict=True)):
            start, end = (
                (area.x, area.right) if setting is settings[-1] else (left, left + room.width)
            )
            shapes.append(Line(start, below, end, below, kit.style.rule, 0.4))
            top += (padded[index] - heights[index]) / 2
            text = setting.at(left, top + name, kit.style.ink, "right" if mirrored else "left")
            # The chip stands by the row's first line, so that it is read before the answer.
            middle = top + (name + setting.pieces[0].block.leading) / 2
            radius = min(chip, middle - above - 0.3, below - middle - 0.3)
            stamp = Stamp(self._chips[index], centre, middle)
            shapes.append(stamp if radius >= chip else _shrunk(stamp, radius / chip))
            if named:
                shapes.append(Stamp(self._names[mirrored][index], 0, top + name / 2))
            shapes += text
        return kit.back([*shapes, *self._back_foot.numbered(number)])

    def _frame(
        self, index: int, mirrored: bool, height: float, baseline: float
    ) -> tuple[Shape, ...]:
        """A row's tab and rule. The letter is on the first baseline, to be read before the text."""
        kit, style, group = self._kit, self._kit.style, self._kit.game.groups[index]
        left = self._margin if mirrored else self._indent
        x = kit.size.width - self._margin - self._tab if mirrored else self._margin
        fill, stroke = (None, group.colour) if style.ink_saving else (group.colour, None)
        ink = readable_on(fill or WHITE, style.ink)
        place = x + self._tab / 2, 0, self._symbol_size, ink, self._symbol_width
        return (
            Rect(x, _TAB_GAP / 2, self._tab, height - _TAB_GAP, fill, stroke, 0.6, 1.2 * kit.unit),
            kit.label(group.symbol, *place, "centre")._replace(y=baseline),
            Line(left, height, left + self.front_room.width, height, style.rule, 0.4),
        )

    def _chip_of(self, group: Group) -> tuple[Shape, ...]:
        """A disc with the category's letter, centred on the origin."""
        kit, colour, radius = self._kit, group.colour, self._chip
        if kit.style.ink_saving:
            disc, ink = Circle(0, 0, radius - 0.4, WHITE, colour, 0.8), kit.style.ink
        else:
            disc, ink = Circle(0, 0, radius, colour), readable_on(colour, kit.style.ink)
        size = radius * (1.1 if len(group.symbol) == 1 else 0.95)
        text = label(
            kit.fonts, group.symbol, 0, 0, size, ink, bold=True, align="centre", width=1.5 * radius
        )
        return disc, centred_on(text, 0)

    def _name(self, group: Group, mirrored: bool) -> tuple[Text]:
        kit, area = self._kit, self._kit.back_area
        x = area.right - self._back_indent if mirrored else area.x + self._back_indent
        place = x, 0, kit.small - 0.5, kit.style.muted, area.width - self._back_indent
        return (kit.label(group.label, *place, "right" if mirrored else "left", bold=False),)


def _rows(
    heights: Sequence[float], top: float, room: float
) -> Iterator[tuple[float, float, float]]:
    """Each row's upper edge, the top of its text, and its lower edge, with even padding."""
    padding = (room - sum(heights)) / len(heights)
    for height in heights:
        yield top, top + padding / 2, top + height + padding
        top += height + padding


def _reads_from_right(questions: Sequence[Question]) -> bool:
    return 2 * sum([reads_right_to_left(q.question) for q in questions]) > len(questions)


def _shrunk(stamp: Stamp, scale: float) -> Layer:
    return Layer(stamp.shapes, stamp.x, stamp.y, scale=scale)
