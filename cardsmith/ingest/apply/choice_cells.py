"""Choices as the editor typed them: several in a cell, labelled, or marked as right."""

import json
import re
from collections.abc import Sequence
from typing import Any

from cardsmith.ingest.cells import Cell
from cardsmith.ingest.names import fold, words
from cardsmith.ingest.table import cut, is_all
from cardsmith.ingest.verbatim import hidden, revealed

MOST_CHOICES = 26

_STAR = re.compile(
    r"(?:[*★✓✔✅]\ufe0f?|\[x\])\s*([^*]+)|([^*]+?)\s*(?:[*★✓✔✅]\ufe0f?|\((?:\*|correct)\))", re.I
)
_TAG = re.compile(r"[(\[]?(\w{1,12}) ?[:=)\]] ?(.+)|(.+?) ?[(\[:=|] ?(\w{1,12})[)\]]?", re.S)
_LABEL = re.compile(
    r"(?:^|(?<=[\s,;|?:]))(\*?)\(?([A-Ha-h1-8])"
    r"(?:[)、．）]\s*|[.:]\s+|(?<=\s.)-(?=\S)|(?<=[A-H])\.(?![A-Za-z]\.|\W|$))"
)
_BARE_LABEL = re.compile(r"(\*?)([A-Ha-h])(?: ?[-–).:：] ?| )")
_SIGNED = (  # compiled when first needed, as few files have choices
    r"(?s)([-=]?[>+=#@!$^&~-]+ ?)?(.+?)"
    r"( ?[(\[][^()]{1,20}[)\]]| [-–] \D{1,20}?| ?[<+=#@!$^&-]+)?\.?"
)
_QUOTED = re.compile(r"""'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)\"""")
_SEPARATORS = ("\n", "|", ":::", "::", "##", ";", "；", " / ", "~", ", ", ",", "，", "、", "/")
_TICKS = ("1", "1.0", "100", "100%", "x", "y", "t", "v", "*", "+", "✓", "✔", "✅")
_CROSSES = ("0", "0.0", "0%", "n", "f", "-", "✗", "✘", "❌")
_LONGEST_MARKED = 500


def truth(text: str) -> bool | None:
    """What a flag such as TRUE, x or 'wrong' says, or None for any other text."""
    if len(text) > 12:
        return None
    if text.lower() in _TICKS or (word := fold(text)) in words("yes") or word in words("right"):
        return True
    return False if text.lower() in _CROSSES or word in words("no") | words("wrong") else None


def ticked(flags: Sequence[str]) -> tuple[int, ...]:
    """The places of the flags that say yes. Beside another tick, x is a cross."""
    ticks = tuple(place for place, flag in enumerate(flags) if truth(flag))
    return tuple(place for place in ticks if flags[place].lower() != "x") or ticks


def signs_of(cell: Cell) -> set[str]:
    """The sign before a choice and the sign or remark after it, if they could call it right."""
    match = re.fullmatch(_SIGNED, cell.text) if len(cell.text) < _LONGEST_MARKED else None
    signs = {sign.strip().lower() for sign in match.group(1, 3) if sign} if match else set()
    if signs and _untagged(cell):  # known words are read with their opposites
        return set()
    return {s for s in signs - {"-", "~"} if truth(s.strip("()[]-– ")) is not False}


def unsigned(cells: Sequence[Cell], sign: str) -> list[Cell]:
    """The choices without that sign, nor another that stands before all the rest."""
    matches = [re.fullmatch(_SIGNED, cell.text[:_LONGEST_MARKED]) for cell in cells]
    led = all(match[1] for match in matches if match)
    plain = list(cells)
    for place, (cell, match) in enumerate(zip(cells, matches, strict=True)):
        if match and (led or (match[1] or "").strip() == sign):
            plain[place] = cut(cell, match.start(2), len(cell.text))
        elif match and sign in signs_of(cell):
            plain[place] = cut(cell, 0, match.end(2))
    return plain


def unstarred(cell: Cell) -> Cell | None:
    """A starred choice without its star, or None if it has none."""
    match = _STAR.fullmatch(hidden(cell.text)) if len(cell.text) < _LONGEST_MARKED else None
    return cut(cell, *match.span(1 if match[1] else 2)) if match else None


def _untagged(cell: Cell) -> tuple[Cell, bool] | None:
    """'Right: Iron' or 'Wood (false)' as the choice, and whether it is right."""
    match = _TAG.fullmatch(cell.text) if len(cell.text) < _LONGEST_MARKED else None
    if not match or (tag := fold(match[1] or match[4])) not in words("right") | words("wrong"):
        return None
    return cut(cell, *match.span(2 if match[1] else 3)), tag in words("right")


def marked(cells: Sequence[Cell]) -> tuple[list[Cell], tuple[int, ...]]:
    """The choices without their marks, and the places of the tagged, starred or styled ones."""
    present = [place for place, cell in enumerate(cells) if cell.text]
    tags = [_untagged(cell) for cell in cells]
    if right := tuple(place for place, tag in enumerate(tags) if tag and tag[1]):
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
            if (cells[p].fill not in ground if style == "fill" else is_all(cells[p], style))
        )
        if len(present) > 1 and 0 < 2 * len(right) <= len(present):
            return [without_style(cell, style) for cell in cells], right
    return list(cells), ()


def without_style(cell: Cell, style: str) -> Cell:
    """A cell that is wholly 'bold', 'italic' or 'underline', no longer so."""
    if style == "fill" or not is_all(cell, style):
        return cell
    off: dict[str, Any] = {style: False}
    spans = (span._replace(**off) for span in cell.emphasis)
    return cell._replace(emphasis=tuple(span for span in spans if any(span[2:])))


def split_choices(cell: Cell, separators: Sequence[str] = _SEPARATORS) -> list[Cell]:
    """The choices in one cell: a list in brackets, labelled, or with separators."""
    text = hidden(cell.text)
    if text[:1] + text[-1:] == "[]" or (text[:2] in ('{"', "{'") and text.endswith("}")):
        return unlabelled([Cell(revealed(item)) for item in _bracketed(text)])
    if text.count("|") > text.count(";") and "|" in separators and "\n" not in text:
        return unlabelled(_split(cell, "|"))
    lead, choices = inside(cell)
    if choices and not lead.text:
        return choices
    present = [mark for mark in separators if mark in text]
    separator = ";" if present[:1] == ["|"] and ";" in present else next(iter(present), None)
    if separator is None or re.fullmatch(r"\d{1,3}(,\d{3})+|\d+[,/]\d+", text):
        return [cell]
    return _split(cell, separator)


def inside(cell: Cell) -> tuple[Cell, list[Cell]]:
    """The text that leads up to 'a) ... b) ...' in a cell, and those choices."""
    runs: dict[str, list[re.Match[str]]] = {}
    for match in _LABEL.finditer(hidden(cell.text)):
        kind = "1" if match[2].isdigit() else "a" if match[2].islower() else "A"
        run = runs.setdefault(kind, [])
        if label_place(match[2]) == 0 and len(run) == 1 and run[0].start() > 0:
            run.clear()
        if label_place(match[2]) == len(run):
            run.append(match)
    lists = [run for run in runs.values() if len(run) > 1]
    if not lists:
        return cell, []
    # Numbered statements may stand before the lettered choices, and lists inside the choices.
    labels = min(lists, key=lambda run: (run[0].start() > 0, run[0][2] == "1", run[0].start()))
    ends = [label.start() for label in labels[1:]] + [len(cell.text)]
    return cut(cell, 0, labels[0].start()), [
        _restarred(cut(cell, label.end(), len(cell.text[:end].rstrip(" ,;|\n"))), label[1])
        for label, end in zip(labels, ends, strict=True)
    ]


def _split(cell: Cell, separator: str) -> list[Cell]:
    parts, start = [], 0
    for part in hidden(cell.text).split(separator):
        parts.append(cut(cell, start, start + len(part)))
        start += len(part) + len(separator)
    return [part for part in parts if part.text]


def unlabelled(cells: list[Cell], bare: bool = False) -> list[Cell]:
    """Choices without the 'A)' and 'B)' typed before every one; if `bare`, without 'A' and 'B'."""
    plain, pattern = list(cells), _BARE_LABEL if bare else _LABEL
    written = [place for place, cell in enumerate(cells) if cell.text]
    for done, place in enumerate(reversed(written)):
        cell = cells[place]
        match = pattern.match(cell.text)
        if not (match and label_place(match[2]) == place and cell.text[match.end() :]):
            # The first labels may have been taken off already, but 'D. Lane' alone has none.
            others = (pattern.match(each.text) for each in cells[: place + 1])
            return cells if bare or done < 2 or any(others) else plain
        plain[place] = _restarred(cut(cell, match.end(), len(cell.text)), match[1])
    return plain


def label_place(label: str) -> int:
    """The choice that a letter or digit names, counted from 0."""
    return ord(label) - ord("1") if label.isdigit() else ord(label.lower()[0]) - ord("a")


def _restarred(cell: Cell, star: str) -> Cell:
    return cell._replace(text=cell.text + star) if star else cell


def _bracketed(text: str) -> list[str]:
    """The items of a list as JSON or Python writes it."""
    try:
        items = json.loads(text, parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        found = _QUOTED.findall(text) if len(text) < 4 * _LONGEST_MARKED else []
        items = [re.sub(r"\\(.)", r"\1", "".join(quotes)) for quotes in found]
        items = items[1::2] if text[0] == "{" else items or text[1:-1].split(",")
    if isinstance(items, dict):  # by their letters, or each with whether it is right
        flags = all(isinstance(value, bool) for value in items.values())
        items = [key + "*" * value if flags else value for key, value in items.items()]
    texts = (str(item).encode(errors="replace").decode() for item in items)
    return [" ".join(text.split()) for text in texts if text.strip()]
