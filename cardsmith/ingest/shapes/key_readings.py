"""The ways in which one key can name a question's options."""

import re
from collections.abc import Sequence

from cardsmith.ingest.cells import Cell
from cardsmith.ingest.shapes.headers import read_header
from cardsmith.ingest.shapes.names import fold, whole_number, words
from cardsmith.ingest.shapes.option_cells import split_options

_LABELLED = re.compile(r"\(?([A-Ha-h1-8])[.):]\s*(.+)", re.S)
READINGS = {
    "text": "the text of a choice",
    "letter": "a letter",
    "from 1": "a number counted from 1",
    "from 0": "a number counted from 0",
}
Places = tuple[int, ...]


def readings_of(key: str, options: Sequence[Cell]) -> dict[str, Places]:
    """The options that a key names, under each way of reading it."""
    found: dict[str, Places] = dict.fromkeys(READINGS, ())
    found["text"] = _by_text(key, options)
    marks = _marks(key, options)
    numbers = [number for mark in marks if (number := whole_number(mark)) is not None]
    places = {"from 0": numbers, "from 1": [number - 1 for number in numbers]}
    places["letter"] = [ord(mark) - ord("a") for mark in marks if "a" <= mark <= "z"]
    for name, chosen in places.items():
        there = all(0 <= p < len(options) and options[p].text for p in chosen)
        if chosen and there and len(chosen) == len(marks):
            found[name] = tuple(sorted(set(chosen)))
    return found


def _by_text(key: str, options: Sequence[Cell]) -> Places:
    texts = [cell.text for cell in options]
    if key in texts:
        return (texts.index(key),)
    loose = [text.casefold().rstrip(".") for text in texts]
    if (wanted := key.casefold().rstrip(".")) and wanted in loose:
        return (loose.index(wanted),)
    parts = [cell.text for cell in split_options(Cell(key))]
    if len(parts) > 1 and all(part in texts for part in parts):
        return tuple(texts.index(part) for part in parts)
    return ()


def _marks(key: str, options: Sequence[Cell]) -> list[str]:
    """The letters or numbers in 'B', '(b)', '1, 3', 'Option 2' or 'B) Glass'."""
    if (number := whole_number(key)) is not None:
        return [str(number)]
    if len(key) > 2:
        if (match := _LABELLED.fullmatch(key)) and (right := _by_text(match[2], options)):
            mark = match[1].lower()
            return [mark] if mark in (chr(ord("a") + right[0]), str(right[0] + 1)) else []
        if len(key) < 20 and (header := read_header(key)).field in ("choice", "answer"):
            return [header.label] if header.label else []
    if re.search(r"\d\.\d|^-|[%$£€]", key):
        return []
    parts = [part for part in fold(key).split() if len(part) == 1 or part not in words("joining")]
    return parts if all(len(part) == 1 for part in parts) else []
