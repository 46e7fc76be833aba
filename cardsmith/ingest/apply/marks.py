"""What sets the right choice apart from the others: a sign, a tag or a look."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from cardsmith.ingest.apply.choice_cells import truth
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.names import fold, meaning_of, words
from cardsmith.ingest.table import cut, is_all
from cardsmith.ingest.verbatim import hidden

CAPITALS = "capitals"
# These are compiled when first needed, as few files have choices.
_STAR = r"(?i)(?:[*★✓✔✅]\ufe0f?|\[x\])\s*([^*]+)|([^*]+?)\s*(?:[*★✓✔✅]\ufe0f?|\((?:\*|correct)\))"
_TAG = r"(?s)[(\[]?(\w{1,12}) ?[:=)\]] ?(.+)|(.+?) ?[(\[:=|] ?(\w{1,12}(?: \w+(?=[)\]]))?)[)\]]?"
EMOJI = r"[\U0001f300-\U0001faff❓❔➡⬅⭐]\ufe0f?"
_MARKER = r"[👈👉👍🎯🟢🟩🔴➡⬅⭐]\ufe0f?"  # other emoji are a choice's own
_SIGNED = (
    rf"(?s)((?:[-=]?[>+=#@!$^&~-]+|{_MARKER}) ?)?(.+?)"
    r"( ?[(\[（][^()]{1,20}[)\]）]| [√☑←○]|\*\*| (?:[-–] |←|<[-=]+)\D{1,20}?"
    rf"| ?(?:[<+=#@!$^&-]+|{_MARKER}))?\.?"
)
_WRAPPED = r"(?s)([*_]{1,2}|==|<\w+>|[\[({<])(.+?)([*_]{1,2}|==|</\w+>|[\])}>])"
_PAIRS = ("**", "****", "__", "____", "====", "[]", "()", "{}", "<>", "<b></b>", "<u></u>")
_LONGEST = 500


def habits(lists: Sequence[Sequence[Cell]]) -> dict[str, bool]:
    """The marks that a few choices have in most questions, and whether each can tell the answer.

    A look in one place may be its column's, and a sign on one text that text's. Red comes last.
    """
    places = defaultdict[str, list[tuple[int, str]]](list)
    for seen, choices in enumerate(lists):
        if seen > 3 and max(map(len, places.values()), default=0) < seen / 3:
            break
        marks, filled = [*map(marks_of, choices)], sum(bool(cell.text) for cell in choices)
        for mark in {mark: 0 for each in marks for mark in each}:
            if 2 * len(having := [p for p, x in enumerate(marks) if mark in x]) <= filled:
                places[mark].append((having[0], choices[having[0]].text))
    for mark, found in list(places.items()):  # '$5' or 'UN', in a question that is typed again
        least = 3 if mark == CAPITALS else 1 if mark[0].isalpha() else 2
        if len({text for _, text in found}) < least:
            del places[mark]
    return {
        mark: not mark[0].isalpha() or len({at for at, _ in places[mark]}) > 1
        for mark in sorted(places, key=_redness)
        if len(places[mark]) >= max(0.65 * len(lists), 3)
    }


def _redness(mark: str) -> int:
    colour = re.search(r" #([\da-f]{2})([\da-f]{2})", mark)
    return int(colour[1], 16) - int(colour[2], 16) if colour else -256


@lru_cache(maxsize=2000)  # each reading of a table looks at the same cells
def marks_of(cell: Cell) -> Mapping[str, Cell]:
    """Whatever could call a choice right, each with the choice as it is without that."""
    if not 0 < len(text := cell.text) < _LONGEST:
        return {}
    styles = [x for x in ("bold", "italic", "underline") if has_style(cell, x)]
    marks = {style: without_style(cell, style) for style in styles}
    looks = {f"fill {cell.fill}": cell.fill, f"colour {cell.colour}": cell.colour}
    capitals = text.replace("ß", "").isupper()  # which has no capital on a keyboard
    looks |= {CAPITALS: text * capitals, "not struck": text * (not cell.struck)}
    marks |= {look: cell for look, has in looks.items() if has}
    if text.replace(" ", "").isalnum() or _untagged(cell):  # a tag is read with its opposite
        return marks
    if (match := re.fullmatch(_WRAPPED, text)) and match[1] + match[3] in _PAIRS:
        marks[match[1]] = cut(cell, *match.span(2))
    if match := re.fullmatch(_SIGNED, text):
        for sign, span in ((match[1], (match.start(2), len(text))), (match[3], (0, match.end(2)))):
            if sign and sign.strip() not in "-~" and truth(sign.strip("()[]-– ")) is not False:
                marks.setdefault(sign.strip().lower(), cut(cell, *span))
    return marks


def unmarked(cells: Sequence[Cell], mark: str) -> list[Cell]:
    """The choices without that mark, nor a sign that stands before all the rest.

    Nobody can tell which letters of a word in capitals were small, so the others are raised.
    """
    if mark == CAPITALS:
        return [x if "\\(" in x.text else x._replace(text=x.text.upper()) for x in cells]
    signed = [(x, re.fullmatch(_SIGNED, x.text[:_LONGEST])) for x in cells]
    if not mark[0].isalpha() and all(match[1] for _, match in signed if match):
        return [cut(x, match.start(2), len(x.text)) if match else x for x, match in signed]
    return [marks_of(cell).get(mark, cell) for cell in cells]


def unstarred(cell: Cell) -> Cell | None:
    """A starred choice without its star, or None if it has none."""
    match = re.fullmatch(_STAR, hidden(cell.text)) if len(cell.text) < _LONGEST else None
    return cut(cell, *match.span(1 if match[1] else 2)) if match else None


def _untagged(cell: Cell) -> tuple[Cell, bool] | None:
    """'Right: Iron' or 'Wood (false)' as the choice, and whether it is right."""
    match = re.fullmatch(_TAG, cell.text) if len(cell.text) < _LONGEST else None
    said = fold(match[1] or match[4]).split() if match else []  # 'right', or 'right answer'
    tag, *rest = [word for word in said if meaning_of("headers", word) != "answer"] or [""]
    if not match or rest or tag not in words("right") | words("wrong"):
        return None
    return cut(cell, *match.span(2 if match[1] else 3)), tag in words("right")


def is_called_right(cell: Cell) -> bool:
    """By a star or a tag in brackets, which say so more plainly than a look."""
    tag = _untagged(cell) if cell.text.endswith((")", "]")) else None  # unlike 'float: right'
    return bool(unstarred(cell) or (tag and tag[1]))


def marked(cells: Sequence[Cell]) -> tuple[list[Cell], tuple[int, ...]]:
    """The choices without their marks, and the places of the tagged, starred or styled ones."""
    present = [place for place, cell in enumerate(cells) if cell.text]
    tags = [_untagged(cell) for cell in cells]
    if all("_" in cells[p].text for p in present):  # 'Iron_true', but not a lone 'turn_right'
        tied = [_untagged(x._replace(text="|".join(x.text.rsplit("_", 1)))) for x in cells]
        tags = tied if all(tied[p] for p in present) else tags
    right = tuple(place for place, tag in enumerate(tags) if tag and tag[1])
    if right and (all(tags[p] for p in present) or not any(map(unstarred, cells))):
        return [tag[0] if tag else cell for tag, cell in zip(tags, cells, strict=True)], right
    if right := tuple(place for place in present if unstarred(cells[place])):
        some = len(right) < len(present) or len(present) == 1
        return [unstarred(cell) or cell for cell in cells], right if some else ()
    fills = [cells[place].fill for place in present]
    ground = ["", *(fill for fill in fills if 2 * fills.count(fill) > len(fills))]
    for style in ("bold", "fill", "underline"):
        right = tuple(
            p
            for p in present
            if (cells[p].fill not in ground if style == "fill" else has_style(cells[p], style))
        )
        if len(present) > 1 and 0 < 2 * len(right) <= len(present):
            return [without_style(cell, style) for cell in cells], right
    return list(cells), ()


def has_style(cell: Cell, style: str) -> bool:
    """Whether all of a choice has it. People often miss the full stop."""
    if not cell.emphasis:
        return False
    words_end = len(cell.text.rstrip(".,;。")) or len(cell.text)
    return is_all(cut(cell, 0, words_end), style)


def without_style(cell: Cell, style: str) -> Cell:
    """A cell that is wholly 'bold', 'italic' or 'underline', no longer so."""
    if style == "fill" or not has_style(cell, style):
        return cell
    off: dict[str, Any] = {style: False}
    spans = (span._replace(**off) for span in cell.emphasis)
    return cell._replace(emphasis=tuple(span for span in spans if any(span[2:])))
