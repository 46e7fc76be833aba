"""A face's boxes on a card of one size: where each lies, its colours and its words."""

import math
from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import cast

from cardsmith.games.language import Language
from cardsmith.games.model import Game, Group
from cardsmith.model.quick import made
from cardsmith.press.cards.boxes import PLACEHOLDER, BoxSpec, FaceSpec
from cardsmith.press.cards.formulas import Expression
from cardsmith.press.cards.sizes import POKER
from cardsmith.press.colour import (
    BLACK,
    CLEAR,
    CLEAR_IN_BOLD,
    FAINT,
    WHITE,
    clearest_on,
    contrast,
    legible,
    mix,
    readable_on,
    tint,
)
from cardsmith.press.lettering import cased, title_fonts, widest_cased, within
from cardsmith.press.paper import MM, Size
from cardsmith.press.pictures import is_pale, mean_colour
from cardsmith.press.shapes import Box, Shape
from cardsmith.press.style import Style
from cardsmith.press.type.fonts import Fonts
from cardsmith.press.type.runs import SetLine, set_run
from cardsmith.press.type.text import KERNED_FROM, Align, Paragraph, PlacedText, centred_on, label

SMALLEST_LABEL = 6  # points
_EDGES = {
    "right": ("x", "width", 1),
    "centre": ("x", "width", 0.5),
    "bottom": ("y", "height", 1),
    "middle": ("y", "height", 0.5),
}
_FANCY_FROM = 7  # points
_PLAIN_ICON = "lightbulb"
_OTHER_SIDE = {"left": "right", "right": "left"}


def _is_dark(colour: str) -> bool:
    return readable_on(colour) == WHITE


class CardSet:
    """What all the faces of one job share. `shortened` collects the labels that lost letters.

    `faint` collects the style's keys whose colour cannot be read, each with that colour and the one
    behind it. `pictured` collects the style's pictures as they are placed.
    `topics` are those of a quiz, each with its turn.
    """

    def __init__(
        self,
        game: Game,
        style: Style,
        fonts: Fonts,
        language: Language,
        size: Size,
        topics: Mapping[str, int],
    ) -> None:
        self.game, self.style, self.fonts, self.size = game, style, fonts, size
        self.words, self.as_typed = style.words_in(language), language.turkic
        self.topics = style.topics(game, topics) if not game.groups else {}
        self.shortened: dict[str, None] = {}
        self.faint: dict[str, tuple[str, str]] = {}
        self.pictured: list[Shape] = []
        self.widest = cache(partial(widest_cased, style, fonts))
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
            "has_front_art": "front_art" in style.pictures,
            "has_copyright": bool(style.copyright),
            "has_logo": logo is not None,
            "dark_on_dark": bool(logo and _is_dark(style.paper) and _is_dark(mean_colour(logo))),
            "pale_logo": bool(logo and is_pale(logo)),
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
        self.cards, self.spec, self._parent = cards, spec, parent
        self.group = group = cards.game.by_key.get(key)
        self._named = named = group or cards.topics.get(key)
        self._own_colour = named.colour if named else cards.style.accent
        self.icon = named.icon if named else _PLAIN_ICON
        level = list(cards.game.by_key).index(key) if group else 0
        super().__init__(
            names, has_group=bool(group), has_topic=bool(key) and not group, band_index=level
        )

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
            line = Box(0, 0, self[f"{owner}__width"] * MM, 0)
            value = self.writer(owner, line, BLACK)(0).width / MM
        else:
            value = self.spec.measures[name].value(self)
        self[name] = value
        return value

    def number(self, box: BoxSpec, key: str, default: float = 0) -> float:
        if key not in box.table.data:
            return default
        if (name := f"{box.table.path}.{key}") not in self:
            self[name] = Expression(box.table, key).value(self)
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
        style, own = self.cards.style, self._own_colour
        match name:
            case "on_group":
                return readable_on(own, style.ink)
            case "group_ink":
                return legible(own)
            # Only a band sorts a pile by its edge. Topics share one, so a stray cut does not show.
            case "edge":
                return own if self.group else style.ground
            case "on_edge":
                return self.colour("on_group" if self.group else "on_ground")
            case "edge_line" if self.group:
                dark = self.colour("on_group") == WHITE
                return mix(own, BLACK, 0.2) if dark else tint(own, 0.66)
            case "edge_line":
                return mix(own, style.ground, 0.25)
            case "on_ground":
                clear = contrast(style.trim, style.ground) >= CLEAR
                return style.trim if clear else readable_on(style.ground, style.ink)
            case "ground_line":
                return mix(style.ground, style.trim, 0.5)
        named = {"none": "", "white": WHITE, "group": own}
        return name if name[0] == "#" else named[name] if name in named else getattr(style, name)

    def ink(self, name: str) -> str:
        """The colour of a box's type. It follows what lies behind, unless the user chose it."""
        style, role = self.cards.style, self.spec.boxes[name].colours[2]
        ink = self.colour(role)
        if not (style.recoloured and ink and (behind := self._behind(name))):
            return ink
        clarity = contrast(ink, behind)
        if key := style.type_colours.get(f"{name} {role}") or style.type_colours.get(role):
            if clarity < FAINT:
                self.cards.faint.setdefault(key, (ink, behind))
            return ink
        if clarity >= (CLEAR_IN_BOLD if role.startswith("on_") else CLEAR):
            return ink
        return clearest_on(behind) if role == "ink" else legible(ink, behind)

    def _behind(self, name: str) -> str:
        """The colour under a box's type; empty on a picture."""
        boxes, area = self.spec.boxes, self.area(name)
        sides = {"left": area.x + MM, "right": area.right - MM}
        spot = sides.get(self.align(boxes[name]), area.centre[0]), area.centre[1]
        shown = self.shown(boxes[name].row)
        earlier = shown[: shown.index(name)]
        drawn = [n for kind in ("art", "ground") for n in shown if boxes[n].kind == kind]
        drawn += [n for n in earlier if n not in drawn]
        for other in reversed(drawn):
            kind, fill = boxes[other].kind, self.colour(boxes[other].colours[0])
            if kind == "art" or ((fill or kind == "picture") and self.area(other).holds(*spot)):
                return fill
        if (face := self._parent) is None:
            return WHITE
        return face._behind(
            next(n for n in face.shown() if boxes[n].kind in ("question", "answer"))
        )

    def writer(self, name: str, area: Box, ink: str) -> Callable[[int], PlacedText]:
        """Sets a text box for a card's number: one line, shrunk and then shortened to fit."""
        box, style, fonts = self.spec.boxes[name], self.cards.style, self.cards.fonts
        size, align = self.number(box, "size", 8), self.align(box)
        x, y = {"centre": area.centre[0], "right": area.right}.get(align, area.x), area.centre[1]
        parts = [self._filled_in(part, self._named) for part in box.text.split("{number}")]
        case, bold = style.case if box.case == "headings" else box.case, box.bold or box.display
        case = "as-typed" if self.cards.as_typed else case
        fancy = title_fonts(style, fonts, "".join(parts)) if box.display else fonts
        if self.group and case != "as-typed":
            texts = tuple(self._filled_in(box.text, group) for group in self.cards.game.groups)
            ems = self.cards.widest(texts, case, display=box.display, bold=bold)
            if min(size, _FANCY_FROM) * ems > area.width:  # all bands' names are set alike
                fancy, case = fonts, "as-typed"

        def set_line(text: str) -> PlacedText:
            """Capitals and the display face are wide, so a long text goes without them."""
            if fancy is not fonts or case != "as-typed":
                line = label(fancy, text, x, y, size, ink, bold=bold, align=align)
                if (line := within(cased(line, case), area.width)).size >= min(size, _FANCY_FROM):
                    return line
            return label(fonts, text, x, y, size, ink, bold=bold, align=align, width=area.width)

        def write(number: int) -> PlacedText:
            shown = text = str(number).join(parts)
            keep = len(text)
            while (line := set_line(shown)).size < min(size, SMALLEST_LABEL) and keep > 1:
                if box.optional:
                    return line._replace(lines=())
                self.cards.shortened[text] = None
                keep = max(1, min(keep - 1, int(len(shown) * line.size / SMALLEST_LABEL)))
                shown = text[:keep].rstrip() + "…"
            return line if box.on_baseline else centred_on(line, y)

        font = fonts.main[bold, False]
        if parts != ["", ""] or fancy is not fonts or case != "as-typed" or size >= KERNED_FROM:
            return write
        first = write(0)

        def write_number(number: int) -> PlacedText:
            """The same, without the measuring of words: every face has a number."""
            run = set_run(font, str(number), False)
            if run.width * size > area.width or first.size != size:
                return write(number)
            line = made(SetLine, ((run,), run.width, 1, 0, 0))
            return made(PlacedText, (first.x, first.y, (line,), *first[3:]))

        return write_number if font.has_ascii else write

    def _filled_in(self, text: str, group: Group | None) -> str:
        values = {f"{key}_word": word for key, word in self.cards.words.items()}
        values |= {"title": self.cards.game.title, "copyright": self.cards.style.copyright}
        if group:
            name, rolls = group.label, group.roll_range
            values |= {"name": name, "symbol": group.symbol, "rolls": rolls}
            values["caption"] = f"{name} · {rolls}" if rolls else name
        return PLACEHOLDER.sub(lambda match: values.get(match[1], ""), text)
