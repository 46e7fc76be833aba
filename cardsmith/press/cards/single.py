"""The card with one question: MooT's, under its band's colour, and a quiz's."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsmith.games.model import Group
from cardsmith.model.deck import Question
from cardsmith.press.cards.entries import Setting, steps_from
from cardsmith.press.cards.face import Face
from cardsmith.press.cards.fitting import Room
from cardsmith.press.cards.kit import SAFE, Footer, Kit
from cardsmith.press.colour import WHITE, readable_on
from cardsmith.press.memo import Memo
from cardsmith.press.paper import MM
from cardsmith.press.shapes import Box, Circle, Line, Outline, Rect, Shape, Stamp, around
from cardsmith.press.type.text import Align

_EDGE = 2.6 * MM  # a narrow band of colour


class _Furniture(NamedTuple):
    grounds: tuple[Rect, ...]
    head: Stamp
    badge: Stamp


class SingleDesign:
    """The front has colour off its top edge and its foot. The back keeps clear of every edge.

    Where cards touch on a sheet, foot meets top, so a cut that strays leaves no sliver on white.
    """

    compact = False

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        unit, (width, height), back = kit.unit, kit.size, kit.back_area
        self._margin = margin = max(SAFE, 5 * unit)
        self._band = SAFE + 11.5 * unit
        self._badge = 6.5 * unit
        title = kit.game.title
        self._front_foot = Footer(kit, margin, width - margin, height - _EDGE - 2 * unit, title)
        self._back_foot = Footer(kit, back.x, back.right, back.bottom, title)
        self._front = _between(margin, width - margin, self._band, self._front_foot.top, 2 * unit)
        top = back.y + self._badge + 2.2 * kit.small
        self._back = _between(back.x, back.right, top, self._back_foot.top, 1.2 * unit)
        scale = min(kit.scale, width / (56 * MM))
        self.front_room = Room(*self._front[2:], steps_from(17 * scale), 1.24, -28, 4)
        self.back_rooms = (Room(*self._back[2:], steps_from(23 * scale), 1.26, -28, 4),)
        self._furniture: Memo[str, _Furniture] = Memo(self._furnish)

    def front(
        self, number: int, questions: Sequence[Question], settings: Sequence[Setting]
    ) -> Face:
        furniture = self._furniture[questions[0].group]
        text = self._text(settings[0], self._front, "start" if questions[0].choices else "centre")
        shapes = [furniture.head, *text, *self._front_foot.numbered(number)]
        return Face(self._kit.size, shapes, furniture.grounds)

    def back(
        self, number: int, questions: Sequence[Question], settings: Sequence[Setting], room: Room
    ) -> Face:
        badge = self._furniture[questions[0].group].badge
        text = self._text(settings[0], self._back, "centre")
        return self._kit.back([badge, *text, *self._back_foot.numbered(number)])

    def _text(self, setting: Setting, area: Box, align: Align) -> Sequence[Shape]:
        top = area.y + (area.height - setting.height) * 0.45
        return setting.at(area.x, top, self._kit.style.ink, align)

    def _furnish(self, key: str) -> _Furniture:
        kit = self._kit
        group = kit.game.by_key.get(key)
        colour = group.colour if group else kit.style.accent
        (width, height), unit = kit.size, kit.unit
        if kit.style.ink_saving:
            ground, ink = Rect(0, 0, width, _EDGE, colour), kit.style.ink
            middle = SAFE + 5.6 * unit
        else:
            ground = Rect(0, 0, width, self._band, colour)
            ink, middle = readable_on(colour, kit.style.ink), self._band - 6.6 * unit
        head = self._band_head(group, middle, ink) if group else self._quiz_head(key, middle, ink)
        if kit.style.ink_saving:
            left, right = self._margin, width - self._margin
            head.append(Line(left, self._band, right, self._band, kit.style.rule))
        name = f"{group.label} · {group.roll_range}" if group else key
        grounds = ground, Rect(0, height - _EDGE, width, _EDGE, colour)
        return _Furniture(grounds, Stamp(tuple(head)), Stamp(self._back_badge(name, colour)))

    def _band_head(self, group: Group, middle: float, ink: str) -> list[Shape]:
        """The band's name over pips that count up its difficulty, and its rolls on a die."""
        kit, left, unit = self._kit, self._margin, self._kit.unit
        radius = 4.9 * unit
        centre = kit.size.width - self._margin - 0.87 * radius
        corners = [around(centre, middle, radius, step / 6) for step in range(6)]
        room = centre - radius - left - unit
        shapes: list[Shape] = [
            kit.label(group.label, left, middle - 1.3 * unit, 5 * unit, ink, room)
        ]
        level = kit.game.groups.index(group)
        pitch = min(2.5 * unit, room / len(kit.game.groups))
        for step in range(len(kit.game.groups)):
            x, fill = left + (step + 0.4) * pitch, ink if step <= level else None
            shapes.append(Circle(x, middle + 3.1 * unit, 0.28 * pitch, fill, ink, 0.55))
        edge = group.colour if kit.style.ink_saving else WHITE
        shapes.append(Outline(corners, WHITE, edge, 0.5 * unit))
        rolls = group.roll_range
        shapes.append(
            kit.label(rolls, centre, middle, 3.5 * unit, kit.style.ink, 7.4 * unit, "centre")
        )
        return shapes

    def _quiz_head(self, topic: str, middle: float, ink: str) -> list[Shape]:
        kit, left, unit = self._kit, self._margin, self._kit.unit
        room = kit.size.width - 2 * left
        if not topic:
            return [kit.label(kit.words["question"], left, middle, 5 * unit, ink, room)]
        return [
            kit.label(kit.words["question"], left, middle - 1.6 * unit, 4.6 * unit, ink, room),
            kit.label(topic, left, middle + 2.9 * unit, kit.small + 1, ink, room, bold=False),
        ]

    def _back_badge(self, name: str, colour: str) -> tuple[Shape, ...]:
        """The word Answer in a lozenge, over the band's name."""
        kit, area, height = self._kit, self._kit.back_area, self._badge
        centre, saving = area.centre[0], kit.style.ink_saving
        ink = kit.style.ink if saving else readable_on(colour, kit.style.ink)
        middle = area.y + height / 2 + 0.5
        room = area.width - height
        word = kit.label(kit.words["answer"], centre, middle, height * 0.55, ink, room, "centre")
        width = min(word.width + 1.6 * height, area.width - 1)
        box = Box(centre - width / 2, area.y + 0.5, width, height)
        lozenge = Rect(*box, None if saving else colour, colour, 1, height / 2)
        under = box.bottom + 1.3 * kit.small
        muted = kit.style.muted
        caption = kit.label(
            name, centre, under, kit.small + 0.5, muted, area.width, "centre", False
        )
        return lozenge, word, caption


def _between(left: float, right: float, top: float, bottom: float, gap: float) -> Box:
    return Box(left, top + gap, right - left, bottom - top - 2 * gap)
