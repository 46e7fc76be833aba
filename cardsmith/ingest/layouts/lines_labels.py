"""Telling the labels of a typed quiz from its own words, such as 'In French:' or 'John 3:16'."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from cardsmith.ingest.apply.choice_cells import MOST_CHOICES
from cardsmith.ingest.apply.keys import is_mark
from cardsmith.ingest.headers import read_header
from cardsmith.ingest.layouts.lines_counts import counts_off, is_wording
from cardsmith.ingest.layouts.typed_line import (
    REGULAR,
    TypedLine,
    asking,
    is_known,
    is_spoken,
    most,
)
from cardsmith.ingest.names import fold, meaning_of, words

Label = re.Match[str]
"""Its groups are the words, any number after them, and the sign that ends it."""

FIELDS = ("question", "answer", "category", "note", "difficulty", "source", "wrong")
_KINDS = dict.fromkeys(("right", "key", "correct"), "answer") | {
    "round": "category",
    "choices": "choice",
}
_PROSE = re.compile(r"(?: \S*[^\s,;]){5}")
_WHOLE = re.compile(r"^\d+[.)]|\? [^?]*\w$")


@lru_cache(4096)
def kind_of(label: str) -> str:
    meaning = meaning_of("headers", label) or meaning_of("second_choice", label)
    meaning = meaning or "answer" * (fold(label) in words("keys"))
    meaning = "category" if label == "C" else _KINDS.get(meaning, meaning)
    return meaning if meaning in (*FIELDS, "choice") else ""


def heads_answers(line: TypedLine) -> bool:
    return "answer" in map(kind_of, re.findall(r"\w{4,}", line.text or line.sign))


def glossary_terms(labels: Sequence[Label | None]) -> set[Label]:
    """Where most lines define a word of their own, 'Solution: a mixture' is one of them.

    A 'Topic:' may still head them all.
    """
    defining = [x for x in labels if x and x[1][1:] and not x[2] and x.string[x.end() :]]
    times = Counter(label[1] for label in defining)
    terms = {label for label in defining if times[label[1]] == 1}
    if len(terms) <= max(len(labels) / 2, sum(bool(kind_of(x[1])) for x in terms) * 3, 3):
        return set()
    return terms - {label for label in labels[:1] if label and kind_of(label[1]) == "category"}


def offered_with_labels(
    lines: Sequence[TypedLine], labels: Sequence[Label | None], keys: Mapping[int, str]
) -> Iterator[int]:
    """The lines that start like one which the answer below repeats whole. They are choices."""
    for before, at in pairwise([-1, *keys]):
        above = {n: x for n in range(max(before + 1, at - MOST_CHOICES), at) if (x := labels[n])}
        right = {label[1] for n, label in above.items() if lines[n].text == keys[at]}
        yield from (n for n, x in above.items() if x[1] in right and not asking(x.string))


def usual_labels(
    lines: Sequence[TypedLine], labels: Sequence[Label | None], asks: int
) -> Mapping[str, str]:
    """The labels that recur, with their kinds. Unknown words are told by what they stand before."""
    found = defaultdict(list)
    for label in filter(None, labels):
        found[label[1] + label[3]].append(label)
    least = max(2, min(len(labels) / 15, REGULAR * asks if asks > 4 else len(labels)))
    usual = {name: each for name, each in found.items() if len(each) >= least}
    kinds = {name: kind_of(each[0][1]) for name, each in usual.items()}
    rounds = [name for name, each in usual.items() if meaning_of("headers", each[0][1]) == "round"]
    if [*kinds.values()].count("category") > len(rounds):  # beside a topic, a round is not read
        kinds |= {
            name: "other" for name in rounds if name[-1] == ":" and len(usual[name]) > asks / 2
        }
    lettered = {f"{a}{name[1:]}" for name in usual if name[0] in "Bb" for a in "Aa"}  # no Answer
    answered = {b for a, b in pairwise(labels) if a and b and kind_of(a[1]) == "answer"}
    unknown = [name for name, kind in kinds.items() if not kind and name.endswith(":")]
    under = {x for line, x in zip(lines, labels[1:], strict=False) if asking(line.text)}
    replies = [x for x in unknown if _may_answer(x) and most([y in under for y in usual[x]])]
    if len(replies) == 1 and "answer" not in kinds.values():
        kinds[unknown.pop(unknown.index(replies[0]))] = "answer"
    for name in unknown:
        texts = [label.string[label.end() :].strip() for label in usual[name]]
        paired = [*kinds.values()] == ["question", ""] and len(labels) < 3 * len(texts)
        keys = all(is_mark(text) and not text.isdigit() for text in texts) and len({*texts}) > 1
        unasked = "question" not in kinds.values() and bool(texts[2:]) and most(texts)
        below = {b for a, b in pairwise(labels) if a and b and a[1] + a[3] == name}
        aside = sum(asking(x.string) for x in below | answered if x[1] + x[3] != name)
        asked = most([asking(x) and x[:2] != "//" for x in texts])  # unlike an address
        asked &= len(texts) > 2 * (asks - aside) / 3
        if unasked and asked and not is_wording(usual[name]):
            kinds[name] = "question"
        elif unasked and name == next(iter(kinds)) and 2 * asks < len(texts):
            if not usual[name][0][2]:  # 'Translate:', and not 'Task 1:'
                del kinds[name], usual[name]
        elif (paired or keys) and all(kinds[x] != "answer" for x in {*kinds} - lettered):
            kinds[name] = "answer"
        elif most([x in answered and _PROSE.search(x.string, x.end()) for x in usual[name]]):
            kinds[name] = "" if meaning_of("headers", name) or " " in name else "note"
    if unsure := {name: usual[name] for name in unknown if name in kinds}:
        own, remarks = _misjudged(lines, labels, unsure, kinds, under)
        kinds |= dict.fromkeys(remarks, "")
        for name in own:
            del kinds[name], usual[name]
    for name, each in usual.items():
        free = not (kinds[name] or "question" in kinds.values())
        if free and counts_off(each, max(2, asks / 2, len(labels) / 30)):
            kinds[name] = "" if fold(each[0][1]) in words("filler") or len(name) < 3 else "question"
    return kinds


def _may_answer(label: str) -> bool:
    """As 'Short answer' and 'Answer to question' do, and 'Answer time' does not."""
    first, last = (read_header(label.rstrip(":").split()[end]).field for end in (0, -1))
    named = read_header(label.rstrip(":")).field in ("answer", "right")
    return named or (first == "answer" and last in ("question", "number"))


def _misjudged(
    lines: Sequence[TypedLine],
    labels: Sequence[Label | None],
    unknown: Mapping[str, Sequence[Label]],
    kinds: Mapping[str, str],
    under: set[Label | None],
) -> tuple[set[str], set[str]]:
    """The unknown labels that are the quiz's own text after all, and those that open remarks.

    With no known word for the answer, they may all be of another language, and then stand.
    """

    def mostly_in(found: set[Label | None], names: Iterable[str]) -> set[str]:
        return {name for name in names if most([label in found for label in unknown[name]])}

    needed = {*_spoken(lines, labels), *_sole_answers(lines, labels)}
    own = mostly_in(needed, (name for name in unknown if kinds[name] in ("", "note")))
    unread = {kinds[name] for name in unknown.keys() - own if not is_known(name)}
    if "answer" in unread or ("" in unread and "answer" not in kinds.values()):
        return own, set()
    asking_names = (name for name in unknown if kinds[name] == "question")
    wording = {name for name in asking_names if not _means_question(unknown[name])}
    # Under a question, 'Teacher: Give them time' is a remark.
    remarks = mostly_in(under - needed, wording)
    return own | (wording - remarks), remarks


def _spoken(lines: Sequence[TypedLine], labels: Sequence[Label | None]) -> Iterator[Label | None]:
    """The speakers of a dialogue that opens a paragraph.

    A question with a number, a label or its answer on its line takes no lines from above it.
    """
    whole = [
        _WHOLE.search(line.text) or (label and kind_of(label[1]) == "question")
        for line, label in zip(lines, labels, strict=True)
        if asking(line.text)
    ]
    if most(whole):
        return
    opens = True
    for (line, after), label in zip(pairwise(lines), labels, strict=False):
        if opens := (opens or line.gap > after.gap) and bool(label) and is_spoken(line.text):
            yield label


def _sole_answers(
    lines: Sequence[TypedLine], labels: Sequence[Label | None]
) -> Iterator[Label | None]:
    """The unknown labels on lines that are all that stands under a question.

    They open its answer, unless the answers have a list of their own, or all would open alike.
    """
    if any(heads_answers(x) and not (x.text[40:] or asking(x.text)) for x in lines[3:]):
        return
    asks = [*(asking(line.text) for line in lines), True]
    times, asked = Counter(label[1] for label in labels if label), sum(asks) - 1
    for n, label in enumerate(labels[1:], 1):
        sole = asks[n + 1] and not (asks[n] or lines[n].gap) and lines[n - 1].text[-1:] in "?？"
        if not (sole and label) or is_known(label[1]):
            continue
        if label[2] or times[label[1]] < REGULAR * asked:
            yield label


def _means_question(labels: Sequence[Label]) -> bool:
    """Whether unknown words that open the questions can go, unlike 'In French:' or 'Anna:'."""
    word, number = labels[0].group(1, 2)
    short = len(word) < 3 and len(number) < 4  # 'Z:', but not 'In 1920:'
    named = read_header(word).field == "question" or fold(word) in words("item")
    return short or named or counts_off(labels, 2)
