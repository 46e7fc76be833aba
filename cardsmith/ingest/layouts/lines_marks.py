"""What each line of a typed quiz is, going by the label, number or letter at its start."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardsmith.ingest.apply.keys import is_mark
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.names import fold, is_name, meaning_of, words
from cardsmith.ingest.verbatim import hidden

FIELDS = ("question", "answer", "category", "note", "difficulty", "source")
_KINDS = dict.fromkeys(("right", "key", "correct"), "answer") | {
    "round": "category",
    "choices": "choice",
}
_WORDS = (
    r"[【\[]?([^\W\d_]{1,20}(?: [^\W\d_]{1,20}){0,2}?)"
    r"(?:\.(?! \d+$))? ?#?(\d{0,6}|(?<=\w\w )[A-H]) ?"
)
_LABEL = re.compile(_WORDS + r"([:：】]-?|\](?= )|[.)=–—-](?= |$)|(?<=\d)(?:[.)]|\b))")
_ITEM = re.compile(
    r"([*✓✔+>=] ?)?([(\[]?)(\d{1,6}|[A-Za-z])(\.?[)\]、．]|[.:](?!\d)| ?[-–](?!\d)| )"
)
_SIGN = re.compile(
    r"(?i)(?P<question>#Q\b)|(?P<answer>\^ |[-=]>|→|(?:the )?(?:correct )?answer is\b:?)"
    r"|(?P<choice>(?:[-*] )?\[[ x]?\]|[-*+•◦▪○☐☑☒] )"
)


class TypedLine(NamedTuple):
    """Some text that starts `at` a place in a cell. `gap` says that a blank line is above it.

    `kind` is a field, 'choice', 'heading', 'other' or nothing. `mark` is its number or letter.
    """

    row: int
    column: int
    cell: Cell
    text: str
    at: int = 0
    gap: bool = False
    kind: str = ""
    mark: str = ""
    starred: bool = False

    def cut(self, start: int, end: int | None = None) -> "TypedLine":
        text = self.text[start:end]
        return self._replace(text=text.strip(), at=self.at + start + len(text) - len(text.lstrip()))


def asking(text: str) -> bool:
    """Whether a line is worded as a question."""
    if "?" in text or "？" in text or "___" in text:
        return "://" not in text
    return text.count(" ") > 2 and fold(text.partition(" ")[0]) in words("asking")


def most(facts: Sequence[object]) -> bool:
    return sum(map(bool, facts)) * 2 > len(facts)


@lru_cache(4096)
def kind_of(label: str) -> str:
    meaning = meaning_of("headers", label) or meaning_of("second_choice", label)
    meaning = "category" if label == "C" else _KINDS.get(meaning, meaning)
    return meaning if meaning in (*FIELDS, "choice") else ""


def classified(raw: Sequence[TypedLine]) -> Iterator[TypedLine]:
    """The lines with their kinds, and without their labels."""
    lines = [piece for line in raw for piece in _pieces(line)]
    items = [_ITEM.match(line.text) for line in lines]
    labels = [_LABEL.match(line.text) for line in lines]
    usual = _usual_labels(labels)
    choices: set[int] = set()
    for n, (line, item, label) in enumerate(zip(lines, items, labels, strict=True)):
        if item and item[3] in ("a", "A", "1"):
            choices = _choices(lines, items, n, len(choices)) or choices
        bare = item and re.match(r"\d+(?: |[-–]\S)", line.text) and " - " not in line.text[:9]
        numbered = item and item[3].isdigit() and (not bare or asking(line.text))
        if line.kind not in ("", "heading"):
            yield line
        elif item and (n in choices or (numbered and line.text[item.end() :])):
            kind = "choice" if n in choices else "question"
            yield line.cut(item.end())._replace(kind=kind, mark=item[3], starred=bool(item[1]))
        else:
            yield _labelled(line, label, usual.get(label[1] + label[3]) if label else None)


def _usual_labels(labels: Sequence[re.Match[str] | None]) -> Mapping[str, str]:
    """The labels that recur, with their kinds. Unknown words are told by what they stand before."""
    found = defaultdict(list)
    for label in filter(None, labels):
        found[label[1] + label[3]].append(label)
    usual = {name: each for name, each in found.items() if len(each) >= max(2, len(labels) / 15)}
    kinds = {name: kind_of(each[0][1]) for name, each in usual.items()}
    lettered = {f"{a}{name[1:]}" for name in usual if name[0] in "Bb" for a in "Aa"}  # no Answer
    for name in [name for name, kind in kinds.items() if not kind and name.endswith(":")]:
        texts = [label.string[label.end() :].strip() for label in usual[name]]
        paired = [*kinds.values()] == ["question", ""] and len(labels) < 3 * len(texts)
        if "question" not in kinds.values() and most([*map(asking, texts)]) and texts[2:]:
            kinds[name] = "question"
        elif (paired or _are_keys(texts)) and all(
            kinds[x] != "answer" for x in {*kinds} - lettered
        ):
            kinds[name] = "answer"
    return kinds


def _are_keys(texts: Sequence[str]) -> bool:
    return all(is_mark(text) and not text.isdigit() for text in texts) and len(set(texts)) > 1


def _labelled(line: TypedLine, label: re.Match[str] | None, usual: str | None) -> TypedLine:
    """`usual` is the kind of a label that recurs."""
    kind = usual or (kind_of(label[1]) if label else "")
    first, _, rest = fold(line.text[:30]).partition(" ")
    if sign := _SIGN.match(line.text):
        if (
            (again := _LABEL.match(rest_of := line.cut(sign.end()).text))
            and again[3] == ":"
            and kind_of(again[1]) == "answer"
        ):
            return line.cut(len(line.text) - len(rest_of) + again.end())._replace(kind="answer")
        starred = sign.lastgroup == "choice" and bool(set(sign[0]) & set("xX+☑☒"))
        return line.cut(sign.end())._replace(kind=sign.lastgroup or "", starred=starred)
    counted = re.match(r"\d|[a-hivx]{1,3}\b", rest) or rest.partition(" ")[0] in words("numeral")
    if counted and first in words("filler") and kind != "question" and "?" not in line.text:
        return line._replace(kind="heading")
    if re.fullmatch(r"[A-Z]\d{1,2}", line.text):  # a square of a board, or an answer such as B12
        return line
    if line.text[-2:-1] == " " and line.text[3:] and kind_of(line.text[:-2][:30]) == "answer":
        return line.cut(len(line.text) - 1)._replace(kind="answer")  # 'Answer B'
    if label and kind and (usual or label[3][:1] in (":", "：", "】") or label[2]):
        return line.cut(label.end())._replace(kind=kind, mark=label[2])
    if label and usual is not None and label[3] == ":" and not asking(line.text):
        return line._replace(kind="other")
    return line._replace(kind="question") if line.kind and "?" in line.text else line


def _next(item: re.Match[str]) -> str:
    _, before, mark, after = item.groups()
    return f"{before}{int(mark) + 1 if mark.isdigit() else chr(ord(mark) + 1)}{after}"


def _pieces(line: TypedLine) -> list[TypedLine]:
    """The line, or the several in 'a) Oak b) Ash' or '1. B 2. A', but not 'A. Susan B. Anthony'."""
    if line.kind:
        return [line]
    if heading := re.match("#{1,6} ", line.text):
        line = line.cut(heading.end())._replace(kind="heading")
    starts, item = [0], None if "?" in line.text else _ITEM.match(line.text)
    while item and item[4] != " " and (at := hidden(line.text).find(_next(item), item.end())) > 0:
        at -= line.text[at - 1] == "*"
        if item := _ITEM.match(line.text, at) if line.text[at - 1] == " " else None:
            starts.append(at)
    if len(starts) < (2 if ")" in line.text[:4] else 3):
        return [line]
    return [line.cut(a, b) for a, b in zip(starts, [*starts[1:], None], strict=True)]


def _is_labelled_question(line: TypedLine) -> bool:
    label = _LABEL.match(line.text)
    return bool(label and kind_of(label[1]) == "question")


def _choices(
    lines: Sequence[TypedLine], items: Sequence[re.Match[str] | None], start: int, before: int
) -> set[int]:
    """The lines A, B, C that begin here.

    Numbers count only straight under a single question, or if they are as many as `before`.
    """
    run, last = [start], items[start]
    numbered = last and last[3] == "1"
    above = [
        asking(line.text) or _is_labelled_question(line)
        for line in lines[max(start - 2, 0) : start]
    ]
    doubtful = numbered and above not in ([True], [False, True])
    if (doubtful and (lines[start].gap or is_name(lines[start - 1].text))) or (
        numbered and asking(lines[start].text)
    ):
        return set()
    for n in range(start + 1, min(start + 40, len(lines))):
        item, opens = items[n], any(x and x[3] in ("a", "A", "1") for x in items[n + 1 : n + 2])
        if n > run[-1] + 3 or (numbered and (opens or lines[n].gap or asking(lines[n].text))):
            break
        if item and last and "".join(item.group(2, 3, 4)) == _next(last):
            run, last = [*run, n], item
        elif numbered or lines[n].gap or (item and item[3] in "aA"):
            break
    return set(run) if run[1:] and (len(run) == before or not doubtful) else set()
