"""Options as the editor typed them: several in a cell, lettered, or marked as right."""

import json
import re
from collections.abc import Sequence

from cardsmith.deck.model import Span
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.shapes.model import is_all

MOST_CHOICES = 26

_STAR = re.compile(r"[*★✓✔]\ufe0f?\s*([^*]+)|([^*]+?)\s*(?:[*★✓✔]\ufe0f?|\((?:\*|correct)\))", re.I)
_LABEL = re.compile(r"(?:^|(?<=[\s,;|]))(\*?)\(?([A-Ha-h1-8])(?:\)\s*|[.:]\s+)")
_QUOTED = re.compile(r"""'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)\"""")
_SEPARATORS = ("\n", "|", ";", " / ", ", ", ",", "/")
_LONGEST_MARKED = 500


def _cut(cell: Cell, start: int, end: int) -> Cell:
    """Part of a cell, trimmed, with its emphasis still on the same letters."""
    part = cell.text[start:end]
    start += len(part) - len(part.lstrip())
    text = part.strip()
    end = start + len(text)
    spans = tuple(
        Span(max(span.start, start) - start, min(span.end, end) - start, span.bold, span.italic)
        for span in cell.emphasis
        if span.start < end and span.end > start
    )
    return Cell(text, emphasis=spans, fill=cell.fill)


def unstarred(cell: Cell) -> Cell | None:
    """A starred option without its star, or None if it has none."""
    match = _STAR.fullmatch(cell.text) if len(cell.text) < _LONGEST_MARKED else None
    return _cut(cell, *match.span(1 if match[1] else 2)) if match else None


def marked(cells: Sequence[Cell]) -> list[int]:
    """The places of the options that are starred, or else of the one that is bold or coloured."""
    options = split_options(cells[0]) if len(cells) == 1 else cells
    present = [place for place, cell in enumerate(options) if cell.text]
    starred = [place for place in present if unstarred(options[place])]
    if starred or len(present) < 2:
        return starred if len(starred) < len(present) or len(present) == 1 else []
    bold = [place for place in present if is_all(options[place], "bold")]
    coloured = [place for place in present if options[place].fill]
    return bold if len(bold) == 1 else coloured if len(coloured) == 1 else []


def is_list(text: str) -> bool:
    return len(split_options(Cell(text))) > 1


def split_options(cell: Cell, separators: Sequence[str] = _SEPARATORS) -> list[Cell]:
    """The options in one cell: a list in brackets, lettered, or with separators."""
    text = cell.text
    if text.startswith("[") and text.endswith("]"):
        return [Cell(item) for item in _bracketed(text)]
    if "|" in text and "|" in separators and "\n" not in text:
        return unlabelled(_split(cell, "|"))
    labels: list[re.Match[str]] = []
    for match in _LABEL.finditer(text):
        if label_place(match[2]) == len(labels) and (labels or match.start() == 0):
            labels.append(match)
    if len(labels) > 1:
        ends = [label.start() for label in labels[1:]] + [len(text)]
        return [
            _restarred(_cut(cell, label.end(), len(text[:end].rstrip(" ,;|\n"))), label[1])
            for label, end in zip(labels, ends, strict=True)
        ]
    separator = next((mark for mark in separators if mark in text), None)
    if separator is None or re.fullmatch(r"\d{1,3}(,\d{3})+|\d+[,/]\d+", text):
        return [cell]
    return _split(cell, separator)


def _split(cell: Cell, separator: str) -> list[Cell]:
    parts, start = [], 0
    for part in cell.text.split(separator):
        parts.append(_cut(cell, start, start + len(part)))
        start += len(part) + len(separator)
    return [part for part in parts if part.text]


def unlabelled(cells: Sequence[Cell]) -> list[Cell]:
    """Options without the 'A)' and 'B)' that the editor typed before every one of them."""
    bare = []
    for place, cell in enumerate(cells):
        match = _LABEL.match(cell.text)
        if cell.text and not (
            match and label_place(match[2]) == place and cell.text[match.end() :]
        ):
            return list(cells)
        bare.append(
            _restarred(_cut(cell, match.end(), len(cell.text)), match[1]) if match else cell
        )
    return bare


def label_place(label: str) -> int:
    """The option that a letter or digit names, counted from 0."""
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
        items = items or text[1:-1].split(",")
    texts = (str(item).encode(errors="replace").decode() for item in items)
    return [" ".join(text.split()) for text in texts if text.strip()]
