"""Choices as the editor typed them: several in a cell, labelled, or flagged."""

import csv
import json
import re
from collections.abc import Sequence
from itertools import accumulate

from cardsmith.ingest.cells import Cell
from cardsmith.ingest.headers import ANSWERS, ROMAN
from cardsmith.ingest.names import fold, whole_number, words
from cardsmith.ingest.table import Table, cut, texts_in
from cardsmith.ingest.verbatim import hidden, revealed

MOST_CHOICES = 26

ALPHABETS = ("абвгде", "αβγδεζ", "أبجده", "ابجده", "אבגדה", "アイウエオ", "กขคงจ", "कखगघ", "①②③④⑤⑥")
_PLACES = {x: n for each in ("abcdefgh", "12345678", *ALPHABETS) for n, x in enumerate(each)}
_LETTER = "A-Ha-h" + "".join(each + each.upper() for each in ALPHABETS)
_LABEL = (
    rf"(?:^|(?<=[\s,;|?:])|(?<=[^\0-\u2000])(?=[(（][A-H][)）]))(\*?)"
    r"(?:(?:Option|Choice) (?=\w[:.)]))?"
    rf"[(\[（]?([1-8{_LETTER}])"
    r"(?:[-. ]?\)\s*|[\]、．）]\s*|[.:]-?\s+|(?<=\s.)-(?=\S)|(?<=[①-⑥])\s*|(?<=\n[A-H]) (?:[-–] )?"
    r"|(?<=[A-HА-Е])\.(?![A-Za-zА-я]\.|\W|$))"
)
# Any signs may frame a label, where the whole table has one before each choice.
ANY_LABEL = (
    r"(\*?)(?:(?i:Option|Choice|Opt) (?=\w ?[^\w ])|[(\[<{] ?|\d{1,3}\.?(?=[a-h]\W))?"
    r"([A-Ha-h]|(?:[1-8]|i{1,3}|iv|v|I{1,3}|IV|V)(?=[).\]>}|]| ?[-–).:/]{1,2} ))"
    r"(?: ?[-–).:：\]>}/=|]{2} | ?[-–).:：\]>}=|] ?| ?/ |, (?![A-Ha-h](?:,|$))| )"
)
_BOX = r"[(\[](?: | ?([xX]) ?)[)\]] ?(?=\S)"
_QUOTED = r"""'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)\""""
_SEPARATORS = (
    *("\n", "|", ":::", "::", "##", "@@", "$;$", ";", "；", " / ", "~", ", ", ",", "，", "、"),
    *("•", "#", "@", "/"),
)
BULLETS = "•◦▪○●◯❏➢➤➔▸►🔘"  # in a cell of its own, "- 5" may be a number
_BULLETS = tuple(f"{sign} " for sign in f"{BULLETS}☐")
_TICKS = ("1", "1.0", "100", "100%", "x", "y", "t", "v", "*", "+", "✓", "✔", "✅")
_CROSSES = ("0", "0.0", "0%", "n", "f", "-", "✗", "✘", "❌")


def truth(text: str) -> bool | None:
    """What a flag such as TRUE, x or 'wrong' says, or None for any other text."""
    if len(text) > 12:
        return None
    if text.lower() in _TICKS or (word := fold(text)) in words("yes") or word in words("right"):
        return True
    return False if text.lower() in _CROSSES or word in words("no") | words("wrong") else None


def ticked(flags: Sequence[str]) -> tuple[int, ...]:
    """The places of the flags that say yes, or give points. Beside another tick, x is a cross."""
    ticks = tuple(place for place, flag in enumerate(flags) if truth(flag) or whole_number(flag))
    return tuple(place for place in ticks if flags[place].lower() != "x") or ticks


def split_choices(cell: Cell, separators: Sequence[str] = _SEPARATORS) -> list[Cell]:
    """The choices in one cell: a list in brackets, labelled, or with separators."""
    text = hidden(cell.text)
    if _is_one_list(text) and not re.match(_LABEL, text):
        return unlabelled([Cell(revealed(item)) for item in _bracketed(text)])
    if text.count("|") > text.count(";") and "|" in separators and "\n" not in text:
        return unlabelled(_split(cell, "|"))
    lead, choices = inside(cell)
    if choices and not lead.text:
        return _unboxed(choices)
    present = [mark for mark in separators if text.count(mark) > (mark in ("#", "@"))]
    separator = ";" if present[:1] == ["|"] and ";" in present else next(iter(present), None)
    if separator is None or re.fullmatch(r"\d{1,3}(,\d{3})+|\d+[,/]\d+", text):
        return [cell]
    return _unbulleted(_unquoted(_split(cell, separator)), ("- ", *_BULLETS))


def _is_one_list(text: str) -> bool:
    """Whether brackets hold the whole text, unlike '[1, 2] | [3]'."""
    if text[:1] + text[-1:] not in ("[]", "{}"):
        return False
    brackets = re.findall(r"[][{}]", re.sub(_QUOTED, "", text[:2000])[:-1])
    return all(accumulate(1 if bracket in "[{" else -1 for bracket in brackets))


def _unbulleted(cells: list[Cell], bullets: Sequence[str] = _BULLETS) -> list[Cell]:
    starts = {cell.text[:2] for cell in cells if cell.text}
    bulleted = len(starts) == 1 and starts.issubset(bullets)
    return [cut(cell, 2, len(cell.text)) for cell in cells] if bulleted else cells


def usual_hyphens(table: Table, column: int) -> int:
    """How many hyphens part the choices in a column such as 'Wood-Iron-Glass', or else 0.

    Names have hyphens too, so the headers must promise choices and a key. Dates have no words.
    """
    if column in table.hyphens:
        return table.hyphens[column]
    keyed = any(other != column for other in table.having(*ANSWERS))
    headed = keyed and table.header(column).field in ("choices", "answer")
    texts = texts_in(table.sample, column) if headed else []
    counts = [text.count("-") for text in texts]
    count = max({*counts}, key=counts.count, default=0)
    alike = {text for text in texts if text.count("-") == count > 1}
    lists = [x for x in alike if re.search(r"[^\W\d]{3}", x) and not split_choices(Cell(x))[1:]]
    worded = [x for x in lists if not re.search(r"\d[^\W\d]|[^\W\d]\d|-\d+$|://", x)]
    return table.hyphens.setdefault(column, count * (len(worded) > max(len({*texts}) / 2, 3)))


def is_program_list(text: str) -> bool:
    return text[:2] in ("['", '["') and text[-1] == "]"


def trailing(cell: Cell, lettered: bool = False) -> tuple[Cell, list[Cell]]:
    """A question, and the choices with no labels that follow it on lines or between bars.

    Other lists may be what it asks about, unless its key is `lettered`.
    """
    end = re.search(r"[?？:：](?=\s[^?？]*$)|\n", hidden(cell.text))
    rest = cut(cell, end.end(), len(cell.text)) if end else Cell("")
    choices = split_choices(rest) if lettered else split_choices(rest, ("\n", "|"))
    return (cut(cell, 0, end.end()), choices) if end and choices[2:] else (cell, [])


def inside(cell: Cell) -> tuple[Cell, list[Cell]]:
    """The text that leads up to 'a) ... b) ...' in a cell, and those choices."""
    lists = [run for run in _label_runs(cell.text) if _joining(run) not in words("and")]
    if not lists:
        return cell, []
    # Statements may stand before the choices, and lists inside the choices.
    labels = min(lists, key=lambda run: (run[0].start() > 0, run[0][2] == "1", run[0].start()))
    for run in lists:
        below = run[0].start() > labels[-1].start() and _starts_line(run[0])
        least = min(len(labels), 3) if labels[0].start() else len(labels) + 1
        labels = run if below and len(run) >= least else labels
    ends = [label.start() for label in labels[1:]] + [len(cell.text)]
    if (word := _joining(labels)) in words("or"):  # 'Is it a) oak or b) ash?'
        ends[-2:] = ends[-2] - len(word) - 1, len(cell.text.rstrip("? "))
    return cut(cell, 0, labels[0].start()), [
        _restarred(cut(cell, label.end(), len(cell.text[:end].rstrip(" ,;|\n"))), label[1])
        for label, end in zip(labels, ends, strict=True)
    ]


def count_parts(text: str) -> int:
    """How many things it asks for by letter, as 'Name a) the river and b) its source' does."""
    return sum(len(run) for run in _label_runs(text) if _joining(run) in words("and"))


def _joining(labels: Sequence[re.Match[str]]) -> str:
    """The last word before the last label, if the labels stand within a sentence."""
    text, start = labels[0].string, labels[0].start()
    within = re.search(r"[\w,] $", text[max(start - 2, 0) : start])
    listed = not labels[2:] or text[-1] in ".?" or text.endswith(", ", 0, labels[1].start())
    last = (
        within
        and listed
        and re.search(r"[\w,'\"’”)] (\w+) $", text[labels[-2].end() : labels[-1].start()])
    )
    return fold(last[1]) if last else ""


def _label_runs(text: str) -> list[list[re.Match[str]]]:
    """Each series of labels in a text. Those that start lines outweigh those within the lines.

    The initial in 'A) B. Reed' is in none.
    """
    runs: dict[object, list[re.Match[str]]] = {}
    end = -1
    for match in re.finditer(_LABEL, hidden(text)):
        if match.start() == end and text[end - 1] == " " and match[0].rstrip()[-1] in ".-":
            continue
        run = runs.setdefault((match[2].isdecimal(), match[2].islower()), [])
        place = label_place(match[2])
        if place == 0 and len(run) == 1 and run[0].start() > 0:
            run.clear()
        elif place == 0 and run[1:] and _starts_line(match):
            runs[match] = [*run]
            run.clear()
        elif 0 < place < len(run) and _starts_line(match) > _starts_line(run[place]):
            del run[place:]
        if place == len(run):
            run.append(match)
            end = match.end()
    return sorted((run for run in runs.values() if run[1:]), key=lambda run: run[0].start())


def _starts_line(label: re.Match[str]) -> bool:
    return label.string.endswith("\n", 0, label.start())


def _split(cell: Cell, separator: str) -> list[Cell]:
    parts, start = [], 0
    for part in hidden(cell.text).split(separator):
        parts.append(cut(cell, start, start + len(part)))
        start += len(part) + len(separator)
    return [part for part in parts if part.text]


def _unquoted(parts: list[Cell]) -> list[Cell]:
    """A list without the quotation marks that a program put round it, or round its items.

    A program's take in the space after a separator, which a writer's never do.
    """
    counts = [part.text.count('"') for part in parts]
    if not any(counts):
        return parts
    first, last = parts[0].text, parts[-1].text
    if first[0] == last[-1] == '"' and counts[0] == counts[-1] == 1 and sum(counts) == 2:
        return [x for p in parts if (x := cut(p, p.text[0] == '"', len(p.text.rstrip('"')))).text]
    wrapped = [
        n == 2 and p.text[0] == p.text[-1] == '"' for p, n in zip(parts, counts, strict=True)
    ]
    pairs = [*zip(parts, wrapped, strict=True)]
    if any(quoted and part.text[1] == " " and part.text[-2] != " " for part, quoted in pairs):
        return [cut(part, 1, len(part.text) - 1) if quoted else part for part, quoted in pairs]
    return parts


def unlabelled(cells: list[Cell]) -> list[Cell]:
    """Choices without the bullets, the 'A)' and 'B)', or the boxes typed before every one."""
    return _unboxed(_unlabelled(_unbulleted(cells), False))


def without_any_labels(cells: list[Cell]) -> list[Cell]:
    """Choices without even a bare 'A' and 'B', or numerals. With none, it is the same list."""
    return _unlabelled(cells, True)


def _unboxed(cells: list[Cell]) -> list[Cell]:
    """'( ) Wood' and '(x) Iron' without their boxes. The ticked one gets a star."""
    boxed = cells[1:] and cells[0].text[:1] in ("(", "[")
    boxes = [(x, box) for x in cells if (box := re.match(_BOX, x.text))] if boxed else []
    if len(boxes) < len(cells) or all(box[1] for _, box in boxes):
        return cells
    return [_restarred(cut(x, box.end(), len(x.text)), "*" if box[1] else "") for x, box in boxes]


def _unlabelled(cells: list[Cell], bare: bool) -> list[Cell]:
    plain, pattern = list(cells), re.compile(ANY_LABEL if bare else _LABEL)
    written = [place for place, cell in enumerate(cells) if cell.text]
    for done, place in enumerate(reversed(written)):
        cell = cells[place]
        match = pattern.match(cell.text)
        if not (match and any_place(match[2]) == place and cell.text[match.end() :]):
            # The first labels may have been taken off already, but 'D. Lane' alone has none.
            others = (pattern.match(each.text) for each in cells[: place + 1])
            return cells if bare or done < 2 or any(others) else plain
        plain[place] = _restarred(cut(cell, match.end(), len(cell.text)), match[1])
    return plain


def label_place(label: str) -> int:
    """The choice that a letter or digit names, counted from 0."""
    return _PLACES.get(label.lower(), -1)


def any_place(label: str) -> int:
    """The same, for a label that may be a Roman numeral."""
    return ROMAN.index(label.lower()) if label.lower() in ROMAN else label_place(label)


def lettered_as(text: str) -> int:
    """The place of the choice whose letter opens a text such as 'B) Glass', or else -1."""
    label = re.match(_LABEL, text[:20])
    return label_place(label[2]) if label and label[2].isalpha() and text[label.end() :] else -1


def _restarred(cell: Cell, star: str) -> Cell:
    return cell._replace(text=cell.text + star) if star else cell


def _bracketed(text: str) -> list[str]:
    """The items of a list as JSON, Python or a database writes it."""
    try:
        items = json.loads(text, parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        inner = re.search(r"\[.*?\](?=, '|}$)", text[:2000]) if text[0] == "{" else None
        found = re.findall(_QUOTED, inner[0] if inner else text) if len(text) < 2000 else []
        items = [re.sub(r"\\(.)", r"\1", "".join(quotes)) for quotes in found]
        items = items[1::2] if text[0] == "{" and not inner else items
        if not items or (text[0] == "{" and ":" not in text):
            items = next(csv.reader([" ".join(text[1:-1].split())[:2000]], skipinitialspace=True))
    if isinstance(items, dict):  # by their letters, or each with whether it is right
        flags = all(isinstance(value, bool) for value in items.values())
        items = [key + "*" * value if flags else value for key, value in items.items()]
    items = [_starred(item) if isinstance(item, dict) else item for item in items]
    texts = (str(item).encode(errors="replace").decode() for item in items)
    return [" ".join(text.split()) for text in texts if text.strip()]


def _starred(choice: dict[str, object]) -> str:
    """The text of a choice such as {"text": "Iron", "correct": true}."""
    texts = [x for key, x in choice.items() if isinstance(x, str) and key not in words("id")]
    return "".join(texts[:1]) + "*" * any(value is True for value in choice.values())
