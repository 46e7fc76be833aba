"""Answers that stand apart from their questions, in lists."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise

from cardsmith.ingest.layouts.lines_labels import heads_answers
from cardsmith.ingest.layouts.lines_shared import parted, parting_sign
from cardsmith.ingest.layouts.typed_line import (
    EXTRA,
    TypedLine,
    TypedQuestion,
    asking,
    is_title,
    most,
)
from cardsmith.ingest.names import fold, words
from cardsmith.ingest.rounds import loose_likeness


def with_tie_breakers(lines: Sequence[TypedLine]) -> list[TypedLine]:
    """One that ends a numbered list gets the next number, and so does its answer in another.

    One within the list stays outside its count.
    """
    made, asked = list(lines), set[str]()
    counts = [n for n, x in enumerate(lines) if x.kind == "question" and x.mark.isdigit()]
    for last, end in pairwise([*counts, len(lines)]):
        number = int(lines[last].mark) + 1
        closing = end == len(lines) or int(lines[end].mark) < number
        for n in range(last + 1, end):
            label, _, rest = lines[n].text.partition(":")
            word, at = fold(label[:30]).replace(" ", ""), n + (not rest)
            if word not in words("tie_breaker") or at == end or made[at].mark:
                continue
            # Within a list, it has lines of its own below it just if the question above has.
            below = at + 1 < end and lines[at + 1].kind != "heading"
            if not (closing or (n > last + 1) == below):
                continue
            if lines[at].kind and (at, lines[at].kind) != (n, "other"):
                continue
            if asking(lines[at].text):
                asked.add(word)
            elif word not in asked or (asking(lines[last].text) and not closing):
                continue
            elif rest:
                made[n] = lines[n].after(len(label) + 1)
            made[n] = made[n]._replace(kind="heading" if closing else "other")
            made[at] = made[at]._replace(kind="question", mark=str(number) if closing else EXTRA)
            number += 1
    return made


def with_key_titles(lines: Sequence[TypedLine]) -> list[TypedLine]:
    """A title such as 'Answers', where the count goes back, is a heading above a list of them."""
    made, reached, listing = list(lines), 0, False
    signs, asks = Counter(x.sign for x in lines), sum(asking(x.text) for x in lines)
    answering = sum(x.kind == "answer" and bool(x.text) and not x.mark for x in lines) > asks / 2
    for n, line in enumerate(lines):
        if line.kind not in ("question", "answer") or not line.mark.isdigit():
            continue
        for at in (n - 1, n - 2) if int(line.mark) <= reached else ():
            named = not lines[at].text or fold(lines[at].text).partition(" ")[0] in words("filler")
            rare = named and signs[lines[at].sign] <= max(asks / 2, 1)
            rare &= not (answering and at and lines[at - 1].kind == "question")  # its own answers
            above = lines[at].whole() if rare else lines[at]  # unlike a label that all have
            if above.kind != "heading" and (above.kind or not is_title(above)):
                break
            made[at] = above._replace(kind="heading") if heads_answers(above) else lines[at]
        if listing := line.kind == "answer" and (listing or int(line.mark) < reached):
            made[n] = line._replace(kind="question")  # 'A1' to 'A9' after 'Q9'
        reached = int(line.mark) if made[n].kind == "question" else reached
    return made


def numbered_lists(lines: Sequence[TypedLine]) -> Sequence[TypedLine]:
    """Bare answers under a title of their own get numbers, if the questions are just as many."""
    titles = [n for n, x in enumerate(lines) if is_title(x) or (x.kind == "answer" and not x.text)]
    titles = [n for n in titles if heads_answers(lines[n])]
    if len(titles) != 1 or any(line.kind for line in lines[titles[0] + 1 :]):
        return lines
    if parting_sign(lines).strip():  # in a glossary, 'Solution: a mixture' is no title
        return lines
    above, answers = lines[: titles[0]], range(titles[0] + 1, len(lines))
    asked = [n for n, line in enumerate(above) if line.kind == "question"]
    asked = asked or [n for n, x in enumerate(above) if not x.kind and (n or not is_title(x))]
    if (
        len(asked) != len(answers)
        or not asked[1:]
        or sum("?" in lines[n].text for n in answers) > 1
    ):
        return lines
    marks = {n: str(count) for each in (asked, answers) for count, n in enumerate(each, 1)}
    return [
        line._replace(kind="question", mark=marks[n]) if n in marks else line
        for n, line in enumerate(lines)
    ]


def keyed(entries: Sequence[TypedQuestion]) -> Iterator[TypedQuestion]:
    """The questions, once each numbered list of answers has been given to the list it answers."""
    firsts = [max(entry["question"][:2], key=lambda x: bool(x.text)) for entry in entries]
    numbers = [0.0] * len(entries)
    for n, mark in enumerate(entry["question"][0].mark for entry in entries):
        if mark.isdigit():
            numbers[n] = int(mark)
        elif mark == EXTRA:  # it comes between two numbers
            numbers[n] = numbers[n - 1] + 1 / 16
    starts = [n for n, at in enumerate(numbers) if not n or 0 < at <= numbers[n - 1]]
    highest = [0, 0, *accumulate(numbers, max)]
    for n in range(1, len(entries)):  # the count goes on in a round that follows some answers
        resumed = highest[n] == highest[n + 1] < numbers[n]
        starts += [n] * (resumed and entries[n]["heading"] != entries[n - 1]["heading"])
    waiting: list[range] = []
    taken, headed = False, any(entry["key"] for entry in entries[1:])
    for run in (range(*ends) for ends in pairwise(sorted({*starts, len(entries)}))):
        asked = max(waiting[:50], key=partial(_fit, entries, run), default=range(0))
        answered = most([entries[n]["answer"] or parted(firsts[n])[1:] for n in run])
        again = answered and bool(asked) and firsts[run[0]].text.startswith(firsts[asked[0]].text)
        alike = _are_as_long(entries, asked, run)
        alike = alike and not _is_next_round(entries[asked[0]], entries[run[0]])
        alike = alike and not _are_glossaries(*([firsts[n] for n in x] for x in (asked, run)))
        expected = taken or entries[run[0]]["key"] or (alike and not headed)
        fresh = most([asking(firsts[n].text) or entries[n]["choice"] for n in run])
        if taken := again or bool(asked and expected and not fresh):
            by_number = {numbers[n]: entries[n] for n in waiting.pop(waiting.index(asked))}
            for n in run:
                if (entry := by_number.get(numbers[n])) and not any(
                    x.kind for x in entry["answer"]
                ):
                    entry["question"] += entry["answer"]  # they only seemed to answer it
                    entry["odd"] = []
                    lines, below = entries[n]["question"], entries[n]["answer"]
                    entry["answer"] = (below or parted(lines[-1])[1:]) if again else lines
                    asks, *own = parted(entry["question"][-1])
                    if [fold(x.text) for x in own] == [fold(x.text) for x in entry["answer"]]:
                        entry["question"][-1] = asks
                    entry["note"] += entries[n]["note"] + ([] if again else below)
                    entry["again"], entry["answered under"] = lines, entries[n]["titles"][-1:]
                    entry["other"] += entries[n]["heading"] + entries[n]["key"]
        elif fresh or answered or not (run[0] and entries[run[0]]["key"]):  # or it repeats the keys
            yield from (entries[n] for n in run)
            hinted = most([firsts[n].text[-1:] in ")]" and not entries[n]["answer"] for n in run])
            waiting += [run] if not answered or (hinted and headed) else []  # 'Who? (2 points)'
        else:
            entries[0]["other"] += (firsts[n] for n in run)


def _text_of(lines: Sequence[TypedLine]) -> str:
    return " ".join(line.text for line in lines)


def closest_title(entry: TypedQuestion, other: str) -> list[TypedLine]:
    """Of the lines that head a round, the one that is most like another title, or else the last."""
    lines = entry["titles"] or entry["heading"]
    return sorted(lines, key=lambda line: loose_likeness(other, line.text))[-1:]


def _is_next_round(first: TypedQuestion, other: TypedQuestion) -> bool:
    """As under 'Round 2', after 'Round 1: Nature'."""
    titles = [fold(x.text).split()[:2] for x in first["heading"] + other["heading"]]
    counted = len(titles) == 2 and all(each[1:] and each[1].isdigit() for each in titles)
    return counted and titles[0][0] == titles[1][0] and titles[0] != titles[1]


def _are_as_long(entries: Sequence[TypedQuestion], *lists: range) -> bool:
    return len({sum(entries[n]["question"][0].mark != EXTRA for n in each) for each in lists}) == 1


def _are_glossaries(*lists: Sequence[TypedLine]) -> bool:
    """Whether each list has terms with their meanings, so that none answers another."""
    return all(
        parting_sign(lines) == ": " and most([x.text.count(" ") > 3 for x in lines])
        for lines in lists
    )


def _fit(entries: Sequence[TypedQuestion], answers: range, asked: range) -> tuple[int, ...]:
    """How well a list of answers suits a list of questions: by heading, by form and by length."""
    key, first = entries[answers[0]], entries[asked[0]]
    title = "" if key["heading"] == first["heading"] else _text_of(key["heading"])
    lettered = len(fold(key["question"][0].text).partition(" ")[0]) == 1
    form = lettered or not first["choice"]
    own = _text_of(closest_title(first, title))
    return *loose_likeness(title, own), form, _are_as_long(entries, answers, asked)
