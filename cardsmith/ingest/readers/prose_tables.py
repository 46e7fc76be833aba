"""A document's tables that only lay out its typed quiz, as lines. The others are sheets."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from cardsmith.ingest.apply.choice_cells import MOST_CHOICES, truth
from cardsmith.ingest.headers import ANSWERS, read_header
from cardsmith.ingest.layouts.key_grids import count_within, counted_groups
from cardsmith.ingest.layouts.lines_labels import kind_of
from cardsmith.ingest.layouts.typed_line import asking, is_label, most
from cardsmith.ingest.names import fold, words
from cardsmith.ingest.readers.builder import Spanning
from cardsmith.ingest.readers.text_cells import PLAIN, StyledText
from cardsmith.ingest.rounds import names_answers

Line = list[StyledText]
Rows = Sequence[Sequence[Line]]

_MOST_BARE, _MOST_KEYS = 8, 5000
_ITEMS = r"(?:(?:\(?[A-Ha-h][.)][ \t]?[^\t]*+|\d{1,4}[.)]?\t[A-Ha-h])\t*+)++"
_COUNTED = re.compile(r"\W*(?:([^\W\d]{1,10})[ .]?)?\d{1,4}(?:[.):、．]|$)")


def text_of(runs: Sequence[StyledText]) -> str:
    return "".join(text for text, _ in runs).strip()


@dataclass
class TextAbove:
    """How many questions stand above a table, and whether it follows one or a title of answers."""

    any_text: bool = False
    questions: int = 0
    asks: bool = False
    answers: bool = False

    def add(self, paragraph: str) -> None:
        for line in filter(None, paragraph.split("\n")):
            count = _COUNTED.match(line)  # unlike 'Round 1'
            worded = asking(line)
            self.asks = worded or bool(count and kind_of(count[1] or "Q") == "question")
            self.any_text = True
            self.questions += self.asks
            titled = ":" not in line[:-1] and names_answers(line)
            self.answers = (titled or self.answers) and not worded


def as_lines(table: Sequence[Sequence[Spanning]], above: TextAbove) -> list[Line]:
    """There are none for a table in its own right."""
    if len(table) > _MOST_KEYS:
        return []
    rows = [[*map(_line_of, row)] for row in table if any(text_of(cell[0]) for cell in row)]
    if above.any_text and rows and (lines := _keys(rows, above) or _lined_up(rows)):
        return lines
    return _form(rows) or (_marked_choices(rows) if above.asks and not above.answers else [])


def _line_of(cell: Spanning) -> Line:
    """Its text with its shading, and without the line break that opens a paragraph."""
    runs, shade = [run for run in cell[0] if run[0]], cell[1].fill
    runs[:1] = [(text.removeprefix("\n"), look) for text, look in runs[:1]]
    return [(text, look._replace(fill=look.fill or shade)) for text, look in runs]


def _joined(cells: Sequence[Line]) -> Line:
    return [run for cell in cells if text_of(cell) for run in ((" ", PLAIN), *cell)][1:]


def _lined_up(rows: Rows) -> list[Line]:
    """Lettered choices, or numbers and their letters, perhaps under a header."""
    texts = ["\t".join(map(text_of, row)) for row in rows]
    if not all(re.fullmatch(_ITEMS, text) for text in texts[len(texts) > 2 :]):
        return []
    counted = ([[(f"{n}.", PLAIN)], *x[1:]] if (n := text_of(x[0])).isdigit() else x for x in rows)
    return [[(text.replace("\n", " "), look) for text, look in _joined(row)] for row in counted]


def _marked_choices(rows: Rows) -> list[Line]:
    """A few texts in a row or a column, one with a look or a tick. With none, they may be data."""
    filled = [[cell for cell in row if text_of(cell)] for row in rows[:_MOST_BARE]]
    filled = filled if filled[1:] else [[cell] for row in filled for cell in row]
    if rows[_MOST_BARE:] or not 2 < len(filled) <= _MOST_BARE or max(map(len, filled)) > 2:
        return []
    ticked = all(truth(text_of(cell)) is not None for row in filled for cell in row[1:])
    plain = not any(asking(text_of(row[0])) or kind_of(text_of(row[0])[:30]) for row in filled)
    looks = Counter((len(row), next(look for x, look in row[0] if x.strip())) for row in filled)
    first, *rest = (text_of(row[0]) for row in filled)
    headed = first.isalpha() and all(text[0].isdigit() for text in rest)  # a word over figures
    marked = sorted(looks.values()) == [1, len(filled) - 1] and not headed
    return [[*text, *_flags(tick)] for text, *tick in filled] if ticked and plain and marked else []


def _flags(cells: Sequence[Line]) -> Line:
    return [(f" ({text_of(cell)})", PLAIN) for cell in cells]


def _keys(rows: Rows, above: TextAbove) -> list[Line]:
    """Numbers with their answers. Letters need no title or header, unless a question is above."""
    texts = [text for row in rows for text in map(text_of, row) if text]
    top = [*map(text_of, rows[0])]
    across = any(map(str.isdigit, top[1:]))
    heads = [text_of(row[0]) for row in rows[:2]] if across else top[:2]
    headed = bool(heads[1:]) and not any(map(str.isdigit, heads[0]))
    if headed and not _head_keys(*heads):
        return []
    noted = len(top) == 3 and kind_of(top[1]) == "answer" and kind_of(top[2]) in ("note", "source")
    if all(starts := [*map(count_within, texts)]):
        rows = [[[(x[1], PLAIN)], [(x.string[x.end() :], PLAIN)]] for x in starts if x]
    keys = {n: x[1:] for n, x in counted_groups(rows, text_of, 2 + noted).items() if text_of(x[1])}
    given = [text_of(cells[0]) for cells in keys.values()]
    lettered = not above.asks and all(re.fullmatch("[A-Ha-h]", text) for text in given)
    likely = (lettered or headed or above.answers) and not most([*map(asking, given)])
    if not (likely and 0 < len(keys) < 2 * above.questions):
        return []
    lines = [] if above.answers else [[("Answers", PLAIN)]]
    for number, (answer, *notes) in keys.items():
        lines.append([(f"{number}. ", PLAIN), *answer])
        lines += [[(f"{top[2]}: ", PLAIN), *note] for note in notes if text_of(note)]
    return lines


def _head_keys(counts: str, keys: str) -> bool:
    """As 'No.' and 'Answer' do, unlike 'Tube' and 'Solution', or 'Question' and 'Points'."""
    counted = not counts or read_header(counts).field in ("number", "question")
    counted = counted or fold(counts) in words("item")
    return counted and read_header(keys or "?").field in (*ANSWERS, "choices")


def _form(rows: Rows) -> list[Line]:
    """One question, with a row for each of its parts, and their labels first."""
    texts = [[text for text in map(text_of, row) if text] for row in rows[: MOST_CHOICES + 1]]
    if not 2 < len(rows) <= MOST_CHOICES or sum(asking(" ".join(x)) for x in texts[1:]) > 1:
        return []
    flagged = (len(x) == 3 and truth(x[2]) is not None for x in texts)
    plain = (x for x, flag in zip(texts, flagged, strict=True) if x[1:] and not flag)
    labels = [fold(x[0]).split() or [""] for x in texts[1:]]
    marks = [x[0] if len(x[0]) == 1 else x[-1] for x in labels]
    kinds = [kind_of(x[0]) for x in labels if x[0][1:]]
    listed = ("a", "b") in pairwise(marks) or kinds.count("choice") > 1
    answered = "answer" in kinds or any(len(x) == 3 for x in texts)
    headed = any(len(x) > 2 and kind_of(x[0]) != "choice" for x in texts) or kind_of(texts[0][-1])
    labelled = all(len(x) == 2 and is_label(x[0]) for x in plain)
    if headed or not (listed and answered and labelled):
        return []
    return [_labelled([cell for cell in row if text_of(cell)]) for row in rows]


def _labelled(cells: Sequence[Line]) -> Line:
    if not cells[1:]:
        return cells[0]
    label, text, *flags = cells
    name = text_of(label)
    sign = "" if not name[-1].isalnum() else "." if len(name) == 1 or name.isdigit() else ":"
    return [(f"{name}{sign} ", PLAIN), *text, *_flags(flags)]
