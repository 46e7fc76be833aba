"""The options of a multiple-choice question: splitting them, their marks, and their order."""

import json
import re
from collections.abc import Sequence
from hashlib import blake2b

from cardsmith.deck.model import Span
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.shapes.names import fold, words

MOST_CHOICES = 26

_STAR = re.compile(r"[*★✓✔]\ufe0f?\s*([^*]+)|([^*]+?)\s*(?:[*★✓✔]\ufe0f?|\((?:\*|correct)\))", re.I)
_LABEL = re.compile(r"(?:^|(?<=[\s,;|]))(\*?)\(?([A-Ha-h1-8])(?:\)\s*|[.:]\s+)")
_QUOTED = re.compile(r"""'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)\"""")
_SEPARATORS = ("\n", "|", ";", " / ", ", ", ",", "/")
_LONGEST_MARKED = 500


def cut(cell: Cell, start: int, end: int) -> Cell:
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
    return cut(cell, *match.span(1 if match[1] else 2)) if match else None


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


def is_all(cell: Cell, style: str) -> bool:
    """Whether the whole of a cell is 'bold' or 'italic'."""
    covered = sum(span.end - span.start for span in cell.emphasis if getattr(span, style))
    return covered >= len(cell.text) > 0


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
        if _place(match[2]) == len(labels) and (labels or match.start() == 0):
            labels.append(match)
    if len(labels) > 1:
        ends = [label.start() for label in labels[1:]] + [len(text)]
        return [
            _restarred(cut(cell, label.end(), len(text[:end].rstrip(" ,;|\n"))), label[1])
            for label, end in zip(labels, ends, strict=True)
        ]
    separator = next((mark for mark in separators if mark in text), None)
    if separator is None or re.fullmatch(r"\d{1,3}(,\d{3})+|\d+[,/]\d+", text):
        return [cell]
    return _split(cell, separator)


def _split(cell: Cell, separator: str) -> list[Cell]:
    parts, start = [], 0
    for part in cell.text.split(separator):
        parts.append(cut(cell, start, start + len(part)))
        start += len(part) + len(separator)
    return [part for part in parts if part.text]


def unlabelled(cells: Sequence[Cell]) -> list[Cell]:
    """Options without the 'A)' and 'B)' that the editor typed before every one of them."""
    bare = []
    for place, cell in enumerate(cells):
        match = _LABEL.match(cell.text)
        if cell.text and not (match and _place(match[2]) == place and cell.text[match.end() :]):
            return list(cells)
        bare.append(_restarred(cut(cell, match.end(), len(cell.text)), match[1]) if match else cell)
    return bare


def in_printed_order(question: str, choices: Sequence[str]) -> tuple[str, ...]:
    """An order that depends on the words alone, never on which choice is right.

    Choices that speak of others by their letters keep the editor's order.
    """
    plain = [fold(choice) for choice in choices]
    if any(_names_places(text, len(choices)) for text in plain):
        return tuple(choices)
    endings = tuple(words("others"))

    def rank(place: int) -> tuple[int, bytes]:
        text = plain[place]
        last = text in words("every") or text.endswith(endings)
        tier = -1 if text in words("yes") else 1 if last else 0
        salted = f"{question}\n{choices[place]}".encode(errors="replace")
        return tier, text.encode() if last else blake2b(salted, digest_size=8).digest()

    return tuple(choices[place] for place in sorted(range(len(choices)), key=rank))


def _names_places(text: str, count: int) -> bool:
    """Whether a folded choice is like 'both a and c'."""
    parts = text.split()
    letters = [part for part in parts if len(part) == 1 and 0 <= _place(part) < count]
    joined = all(part in letters or part in words("joining") for part in parts)
    return joined and len(parts) > 1 and bool(letters) and not text.replace(" ", "").isdigit()


def _place(label: str) -> int:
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
