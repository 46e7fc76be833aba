"""The named boxes of each face, as style files give them. See templates/styles/README.md."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from cardsmith.games.parse import read_icon
from cardsmith.press.cards.formulas import Expression
from cardsmith.storage.fields import Fields
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import suggestion

FACES = ("single-front", "single-back", "rows-front", "rows-back")
PLACEHOLDER = re.compile(r"\{(\w*)\}")
_SECTIONS = {"all": FACES, "fronts": FACES[::2], "backs": FACES[1::2]} | {f: (f,) for f in FACES}
_PLACE = ("x", "y", "width", "height")
_PAINT = (*_PLACE, "row", "fill", "stroke", "weight")
_CARD_TEXT = (
    *(*_PLACE, "size", "smallest", "condense", "leading", "centred_lines"),
    *("gap", "gap_ems", "drop", "heading", "least_row"),
)
_LABEL = ("text", "size", "colour", "align", "bold", "display", "case", "on_baseline", "optional")
KEYS = {
    "frame": _PLACE,
    "question": (*_CARD_TEXT, "colour", "align"),
    "answer": (*_CARD_TEXT, "colour", "align"),
    "text": (*_PLACE, "row", *_LABEL),
    "picture": (*_PLACE, "row", "file"),
    "art": ("file",),
    "ground": (*_PLACE, "fill", "ornament", "colour", "pitch", "source"),
    "rect": (*_PAINT, "radius"),
    "plaque": (*_PAINT, "radius"),
    "ribbon": (*_PLACE, "row", "fill"),
    "medallion": (*_PLACE, "row"),
    "icon": (*_PLACE, "row", "icon", "colour"),
    "burst": (*_PLACE, "row", "depth", "colour"),
    "divider": (*_PLACE, "row", "colour"),
    "hexagon": _PAINT,
    "chip": (*_PAINT, "colour"),
    "line": (*_PLACE, "row", "stroke", "weight"),
    "pips": (*_PLACE, "row", "colour", "weight"),
}
_ROWS = ("top", "bottom", "middle", "first-line", "heading")
_ALIGNS = ("left", "centre", "right", "start")
_COLOURS = (
    *("none", "white", "ink", "muted", "rule", "accent", "paper", "trim"),
    *("ground", "on_ground", "ground_line", "group", "on_group", "group_ink"),
    *("edge", "on_edge", "edge_line"),
)
CASES = ("as-typed", "capitals", "small-capitals")
_WORDS = ("question_word", "answer_word", "answers_word")
_PLACEHOLDERS = ("title", "number", "name", "caption", "symbol", "rolls", "copyright", *_WORDS)


class BoxSpec(NamedTuple):
    """One box. `table` holds its formulas, and names it in an error.

    `colours` has its fill, its stroke and its type's colour: each a name, or `#rrggbb`.
    """

    table: Fields
    kind: str
    layer: int
    row: str
    text: str
    file: str
    align: str
    bold: bool
    on_baseline: bool
    colours: tuple[str, ...]
    display: bool
    case: str
    icon: str
    ornament: str
    optional: bool


class FaceSpec(NamedTuple):
    """What a style puts on one face. `boxes` are in the order in which they are drawn."""

    table: Fields
    measures: Mapping[str, Expression]
    boxes: Mapping[str, BoxSpec]

    def mentions(self, name: str) -> bool:
        """Whether a formula may use this name."""
        measures = (formula.table.data[formula.key] for formula in self.measures.values())
        keys = (value for box in self.boxes.values() for value in box.table.data.values())
        return any(isinstance(value, str) and name in value for value in (*measures, *keys))


def read_faces(files: Sequence[Fields]) -> dict[str, FaceSpec]:
    """Each file changes the boxes of those before it. A box that is given a `kind` starts anew."""
    measures: dict[str, Expression] = {}
    faces: dict[str, dict[str, Fields]] = {face: {} for face in FACES}
    for file in files:
        table, sections = file.table("measures"), file.table("faces")
        measures |= {name: Expression(table, name) for name in table.data}
        for name in table.data.keys() & table.above:  # unless a formula uses it as a measure
            others = [sections.data, *(value for key, value in table.data.items() if key != name)]
            if not re.search(rf"\b{name}\b", str(others)):
                table.misplaced(name)
        sections.only(_SECTIONS)
        for section, names in _SECTIONS.items():
            for name in (table := sections.table(section)).data:
                _change([faces[face] for face in names], name, table.table(name))
    specs, read = {}, cache(_box)
    for face, tables in faces.items():
        boxes = sorted(((n, read(t)) for n, t in tables.items()), key=lambda pair: pair[1].layer)
        specs[face] = FaceSpec(files[-1].table("faces").table(face), measures, dict(boxes))
    return specs


def _change(faces: Sequence[dict[str, Fields]], name: str, given: Fields) -> None:
    if "kind" not in given and not any(name in boxes for boxes in faces):
        known = dict.fromkeys(known for boxes in faces for known in boxes)
        given.fail("", sentence("press.unknown_box", hint=suggestion(name, known)))
    for boxes in faces:
        if "kind" in given:
            boxes[name] = given
        elif name in boxes:
            both = {**boxes[name].data, **given.data}
            boxes[name] = Fields(both, given.file, given.path, above=given.above)


def _box(table: Fields) -> BoxSpec:
    kind = table.choice("kind", KEYS)
    table.only(("kind", "show", "layer", *KEYS[kind]))
    text = table.text("text", None if kind == "text" else "")
    for name in PLACEHOLDER.findall(text):
        if name not in _PLACEHOLDERS:
            hint = suggestion(name, _PLACEHOLDERS)
            table.fail("text", sentence("press.unknown_placeholder", name=name, hint=hint))
    defaults = {"fill": "none", "stroke": "ink" if kind == "line" else "none", "colour": "ink"}
    return BoxSpec(
        table,
        kind,
        table.whole("layer", 0, least=-99, most=99),
        table.choice("row", _ROWS) if "row" in table else "",
        text,
        table.text("file", None if "file" in KEYS[kind] else ""),
        table.choice("align", _ALIGNS, "left"),
        table.flag("bold", False),
        table.flag("on_baseline", False),
        tuple(_colour(table, key, default) for key, default in defaults.items()),
        table.flag("display", False),
        table.choice("case", (*CASES, "headings"), "as-typed"),
        read_icon(table, "icon") if "icon" in table else "",
        table.choice("ornament", ("none", "pattern", "rays"), "none"),
        table.flag("optional", False),
    )


def _colour(table: Fields, key: str, default: str) -> str:
    written_out = table.text(key, default).startswith("#")
    return table.colour(key) if written_out else table.choice(key, _COLOURS, default)
