"""A face's boxes on a card of one size: where each lies, and the shapes that it draws."""

import math
from collections.abc import Callable, Mapping
from typing import cast

from cardsmith.games.language import Language
from cardsmith.games.model import Game
from cardsmith.press.cards.boxes import PLACEHOLDER, BoxSpec, FaceSpec
from cardsmith.press.cards.formulas import Formula
from cardsmith.press.cards.sizes import POKER
from cardsmith.press.colour import WHITE, readable_on
from cardsmith.press.paper import MM, Size
from cardsmith.press.shapes import Box, Circle, Line, Outline, Rect, Shape, around, contained
from cardsmith.press.style import Style
from cardsmith.press.type.fonts import Fonts
from cardsmith.press.type.text import Align, Paragraph, PlacedText, centred_on, label

SMALLEST_LABEL = 6  # points
_EDGES = {
    "right": ("x", "width", 1),
    "centre": ("x", "width", 0.5),
    "bottom": ("y", "height", 1),
    "middle": ("y", "height", 0.5),
}
_OTHER_SIDE = {"left": "right", "right": "left"}


class CardSet:
    """What all the faces of one job share. `shortened` collects the labels that lost letters."""

    def __init__(
        self, game: Game, style: Style, fonts: Fonts, language: Language, size: Size
    ) -> None:
        self.game, self.style, self.fonts, self.size = game, style, fonts, size
        self.words = style.words_in(language)
        self.shortened: dict[str, None] = {}
        logo = style.logo
        symbols = [Paragraph(fonts, group.symbol, bold=True).length for group in game.groups]
        self.names = {
            "pt": 1 / MM,
            "card__x": 0,
            "card__y": 0,
            "card__width": size.width / MM,
            "card__height": size.height / MM,
            "scale": math.sqrt(size.width * size.height / (POKER.width * POKER.height)),
            "groups": len(game.groups),
            "symbol_ems": max(symbols, default=0),
            "has_art": "back_art" in style.pictures,
            "has_logo": logo is not None,
            "logo_ratio": logo.width / logo.height if logo else 0,
        }


class Canvas(dict[str, float]):
    """One face, for the band, category or topic `key`; or one row of the face that is `parent`.

    As a mapping it gives formulas the values of their names, each worked out when first needed.
    """

    def __init__(
        self,
        cards: CardSet,
        spec: FaceSpec,
        key: str,
        names: Mapping[str, float],
        parent: "Canvas | None" = None,
    ) -> None:
        self.cards, self.spec, self._key, self._parent = cards, spec, key, parent
        self._group = group = cards.game.by_key.get(key)
        super().__init__(names, has_group=bool(group), has_topic=bool(key) and not group)

    def __missing__(self, name: str) -> float:
        owner, _, part = name.rpartition("__")
        box = self.spec.boxes.get(owner)
        if self._parent is not None and not (box and box.row):
            value = self._parent[name]
        elif part in _EDGES and (box or owner == "card"):
            start, length, share = _EDGES[part]
            value = self[f"{owner}__{start}"] + share * self[f"{owner}__{length}"]
        elif box and part in Box._fields:
            value = self.number(box, part)
        elif box and box.kind == "text" and part == "text_width":
            value = self.writer(owner, Box(0, 0, self[f"{owner}__width"] * MM, 0))(0).width / MM
        else:
            value = self.spec.measures[name].value(self)
        self[name] = value
        return value

    def number(self, box: BoxSpec, key: str, default: float = 0) -> float:
        if key not in box.table.data:
            return default
        if (name := f"{box.table.path}.{key}") not in self:
            self[name] = Formula(box.table, key).value(self)
        return self[name]

    def shown(self, row: str = "") -> list[str]:
        """The names of the boxes to draw: those of the face, or at one place in a row."""
        pictures = self.cards.style.pictures
        return [
            name
            for name, box in self.spec.boxes.items()
            if box.row == row and box.kind != "frame" and (not box.file or box.file in pictures)
            if self.number(box, "show", 1)
        ]

    def area(self, name: str) -> Box:
        """In points. On a card that reads from the right, the rows and their text change sides."""
        area = Box(*[self[f"{name}__{part}"] * MM for part in Box._fields])
        if self._mirrored(self.spec.boxes[name]):
            return area._replace(x=self.cards.size.width - area.right)
        return area

    def align(self, box: BoxSpec) -> Align:
        align = _OTHER_SIDE.get(box.align, box.align) if self._mirrored(box) else box.align
        return cast(Align, align)

    def _mirrored(self, box: BoxSpec) -> bool:
        return bool(self["mirrored"] and (box.row or box.kind in ("question", "answer")))

    def colour(self, name: str) -> str:
        """Empty for `none`."""
        style = self.cards.style
        own = self._group.colour if self._group else style.accent
        if name == "on_group":
            return readable_on(own, style.ink)
        named = {"none": "", "white": WHITE, "group": own}
        return name if name[0] == "#" else named[name] if name in named else getattr(style, name)

    def shapes(self, name: str, area: Box) -> list[Shape]:
        box, group = self.spec.boxes[name], self._group
        fill, stroke, ink = map(self.colour, box.colours)
        weight, (x, y), radius = self.number(box, "weight", 0.5), area.centre, area.height / 2
        match box.kind:
            case "text":
                return [self.writer(name, area)(0)]
            case "picture":
                return [contained(self.cards.style.pictures[box.file], area)]
            case "rect" | "ground":
                return [Rect(*area, fill, stroke, weight, self.number(box, "radius") * MM)]
            case "line" if stroke:
                return [Line(area.x, area.y, area.right, area.bottom, stroke, weight)]
            case "hexagon":
                corners = [around(x, y, radius, step / 6) for step in range(6)]
                return [Outline(corners, fill, stroke, weight)]
            case "chip" if group:
                disc = Circle(x, y, radius - (weight / 2 if stroke else 0), fill, stroke, weight)
                text, width = group.symbol, 1.5 * radius
                size, fonts = radius * (1.1 if len(text) == 1 else 0.95), self.cards.fonts
                symbol = label(fonts, text, x, 0, size, ink, bold=True, align="centre", width=width)
                return [disc, centred_on(symbol, y)]
            case "pips" if group:
                groups = self.cards.game.groups
                pitch, level = area.width / len(groups), groups.index(group)
                return [
                    Circle(
                        area.x + (n + 0.4) * pitch, y, 0.28 * pitch, ink * (n <= level), ink, weight
                    )
                    for n in range(len(groups))
                ]
        return []

    def writer(self, name: str, area: Box) -> Callable[[int], PlacedText]:
        """Sets a text box for a card's number: one line, shrunk and then shortened to fit."""
        box, fonts = self.spec.boxes[name], self.cards.fonts
        size, align, ink = self.number(box, "size", 8), self.align(box), self.colour(box.colours[2])
        x, y = {"centre": area.centre[0], "right": area.right}.get(align, area.x), area.centre[1]
        parts = [self._filled_in(part) for part in box.text.split("{number}")]

        def write(number: int) -> PlacedText:
            shown = text = str(number).join(parts)
            keep = len(text)
            while True:
                line = label(
                    fonts, shown, x, y, size, ink, bold=box.bold, align=align, width=area.width
                )
                if line.size >= min(size, SMALLEST_LABEL) or keep <= 1:
                    return line if box.on_baseline else centred_on(line, y)
                self.cards.shortened[text] = None
                keep = max(1, min(keep - 1, int(len(shown) * line.size / SMALLEST_LABEL)))
                shown = text[:keep].rstrip() + "…"

        return write

    def _filled_in(self, text: str) -> str:
        values = {f"{key}_word": word for key, word in self.cards.words.items()}
        values |= {"title": self.cards.game.title, "name": self._key, "caption": self._key}
        if group := self._group:
            name, rolls = group.label, group.roll_range
            values |= {"name": name, "symbol": group.symbol, "rolls": rolls}
            values["caption"] = f"{name} · {rolls}" if rolls else name
        return PLACEHOLDER.sub(lambda match: values.get(match[1], ""), text)
