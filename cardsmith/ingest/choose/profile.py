"""What each column holds, as traits from 0 to 1. Its header's words are one trait among them."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from itertools import groupby, pairwise, permutations
from operator import itemgetter
from typing import NamedTuple

from cardsmith.ingest.apply.choice_cells import (
    inside,
    is_program_list,
    split_choices,
    truth,
    usual_hyphens,
)
from cardsmith.ingest.apply.gather import runs_of
from cardsmith.ingest.apply.keys import is_mark
from cardsmith.ingest.cells import Cell, Row
from cardsmith.ingest.groups.names import KnownNames
from cardsmith.ingest.headers import ANSWERS, CHOICES, GROUPS, MAPPED, PLAIN, WEAK, Header, words_of
from cardsmith.ingest.names import (
    asks,
    fold,
    is_address,
    is_generic,
    is_picture_name,
    meaning_of,
    whole_number,
    words,
)
from cardsmith.ingest.table import Table, filled, texts_in, texts_of
from cardsmith.ingest.weights import Traits
from cardsmith.model.deck import TRUE_AND_FALSE

_MOST_COLUMNS, _ENOUGH = 150, 24
_NUMBER = re.compile(r"[#Qq]?-?\d[\d.,: ]*[.)%]?")
_CODE = re.compile(
    r"(?:https?://|www\.)\S+|\S+\.(?:png|jpe?g|gif|svg|webp|mp[34]|wav)|\d{4}-\d\d-\d\d\b.*"
    r"|(?=\S*\d)(?=\S*[a-z])[a-z\d_.-]{2,}\d|[\da-f-]{16,}",
    re.I,
)
_PROMPT = re.compile(r"__|\.\.\.|…|[:=]$|[(（]\s*[)）]")
_RESPONSE = re.compile(r"(?:who|what|where)(?: is| are| was| were|'s) .{1,40}", re.I)


class Profile(NamedTuple):
    """What one column holds.

    `size` is the usual length of a cell. `header` is what the title says in this table.
    Should these be the questions, `choices_in_rows` gives the columns that may hold a choice on
    each of a question's rows.
    """

    header: Header
    traits: Traits
    size: float
    choices_in_rows: Callable[[], list[int]]


def profile(table: Table, known: KnownNames) -> dict[int, Profile]:
    """The profiles of a table's columns, from a sample of its rows."""
    rows = _without_fillers([row for row in table.sample if len(filled(row)) > 1]) or table.sample
    wanted = (column for column in table.columns if table.header(column).field != "unused")
    columns = sorted(wanted, key=lambda c: not table.header(c).field)[:_MOST_COLUMNS]
    texts = {column: texts_in(rows, column) for column in sorted(columns)}
    held = {column: _held(found, len(rows), known) for column, found in texts.items()}
    for column in held:
        held[column] |= {"list": 1} if usual_hyphens(table, column) else {}
    for before, column in pairwise(held):  # after statements, T and F are as True and False are
        stated = held[before]["size"] > 20 and held[before]["asks"] < 0.5
        if stated and {*map(str.lower, texts[column])} in map(set, TRUE_AND_FALSE):
            held[column] |= {"flag": 1, "repeats": 0}
    if len(held) == 2 and not any(x.get("asks") or x.get("long") for x in held.values()):
        left, right = held.values()  # in a list of words, 'B' is no key and 'red' no band
        if len({*texts[min(texts)]}) == len(rows):
            right["known"] = right.get("known", 0) * (not left.get("known"))
            left |= {"mark": 0, "flag": 0, "known": 0}
    headers = _in_context(table, held)
    stems = Counter(header.stem for header in headers.values() if header.label)
    spelt = {h.field for c, h in headers.items() if len(table.titles.get(c, "")) > 1}
    series = {c for c, header in headers.items() if header.label and stems[header.stem] > 1}
    lone = {column: header for column, header in headers.items() if column not in series}
    named = next((c for c, header in headers.items() if header.field == "picture"), -1)
    return {
        column: Profile(
            header,
            {
                **held[column],
                "asks unbidden": 0 if header.field else held[column].get("really asks", 0),
                "rolls": held[column].get("rolls", 0) * (header.field not in ("either", *ANSWERS)),
                "series": column in series,
                "ticks": header.field not in ("answer", "right") and held[column].get("ticks", 0),
                "letter header": len(table.titles.get(column, "")) == 1 and header.field in spelt,
            },
            held[column]["size"],
            cache(partial(_choices_in_rows, table, lone, named, column)),
        )
        for column, header in headers.items()
    }


def _without_fillers(rows: Sequence[Row]) -> Sequence[Row]:
    """Where most rows have the same words, as a template's do, the others show what is what."""

    def wording(row: Row) -> tuple[str, ...]:
        return tuple(text for text in texts_of(row).values() if not is_number(text))

    few = rows[:: len(rows) // 10 or 1]
    usual, count = max(Counter(map(wording, few)).items(), key=itemgetter(1), default=((), 0))
    if len(usual) < 2 or count <= max(len(few) / 2, 5):
        return rows
    others = [row for row in rows if wording(row) != usual]
    return others if len({*map(wording, others)}) > 4 else rows


def _choices_in_rows(
    table: Table, headers: Mapping[int, Header], pictures: int, question: int
) -> list[int]:
    """A mere repeat of a question has no choices, and another picture is another question."""
    rows = table.sample
    texts, lying = texts_in(rows, question), sum(row.number in table.pictures for row in rows)
    count = max(len([*groupby(texts)]), len({*texts_in(rows, pictures)}), lying)
    if not (count < 1.2 * len(set(texts)) and 1.5 * count <= len(rows) <= 12 * count):
        return []
    runs = runs_of(rows, question)

    def may_follow(column: int) -> bool:
        """With no headers, statements beside a remark or a category are no choices of it."""
        ours, theirs = (
            size_of("".join(x)) / max(len(x), 1) for x in (texts, texts_in(rows, column))
        )
        return column > question and (2 * ours > theirs or any(map(_asking, texts[:20])))

    return [
        column
        for column, header in headers.items()
        if header.field in ("", "either", *ANSWERS, *CHOICES) or header.strength < PLAIN
        if header.field not in GROUPS
        if header.field or table.header(question).field or may_follow(column)
        if 3 * sum(len({*texts_in(run, column)}) > 1 for run in runs) >= len(runs)
    ]


def size_of(text: str) -> float:
    """A text's length, where a Chinese or Japanese character is worth a few letters."""
    return len(text) if text.isascii() else len(text) + 2 * sum(c >= "\u2e80" for c in text)


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def _held(texts: Sequence[str], rows: int, known: KnownNames) -> dict[str, float]:
    if not texts:
        return {"column": 1, "empty": 1, "size": 0, "mark": 0}
    step = len(texts) // _ENOUGH + 1  # a bank may be sorted by its kinds of question
    mixed = [text for start in range(step) for text in texts[start::step]]
    counts = Counter(mixed)
    common = dict(counts.most_common(_ENOUGH))
    looked_at = sum(common.values())

    def share(test: Callable[[str], object]) -> float:
        """How far past a few stray cells the test holds."""
        passed = looked_at
        for text, count in common.items():
            if not test(text) and (passed := passed - count) < 0.4 * looked_at:
                break
        return max(passed / looked_at - 0.4, 0) / 0.6

    size = sum(size_of(text[:200]) for text in texts) / len(texts)
    short = size < 40  # only then can a column hold names or marks
    name = texts[0].rstrip("0123456789")  # 'Question 1' and 'A1' may count too
    labelled = is_generic(name) or (name in ("A", "R") and texts[1:2] == [f"{name}2"])
    texts = [text.removeprefix(name) for text in texts] if labelled else texts
    numbers = [n for text in texts if (n := whole_number(text.strip("#Qq.)"))) is not None]
    counting = sum(b == a + 1 or (b == 1 and a > 2) for a, b in pairwise(numbers))
    flag = share(lambda text: truth(text) is not None) if short else 0
    top, spread = texts[:20], mixed[:20]
    lists = sum(len(split_choices(Cell(text))) > 1 for text in spread) / len(spread)
    return {
        "column": 1,
        "size": size,
        "empty": 1 - len(texts) / rows,
        "long": min(max(size - 12, 0) / 28, 1),
        "asks": sum(count * _asking(text) for text, count in common.items()) / looked_at,
        "alternates": sum(a > b for a, b in pairwise(map(asks, top))) > max(0.35 * len(top), 2),
        "responds": share(_RESPONSE.fullmatch),
        "really asks": share(lambda text: asks(text) and not _RESPONSE.fullmatch(text)),
        "repeats": (flag < 0.9) * min(2 * (1 - len(counts) / len(texts)), 1),
        "one-offs": (len(texts) > 20) * [*counts.values()].count(1) / len(texts),
        "number": share(is_number),
        "counter": counting >= 0.8 * (len(texts) - 1) > 0 and (len(texts) > 5 or numbers[0] == 1),
        "rolls": len(numbers) > 0.9 * len(texts) and _are_rolls(numbers),
        "code": share(lambda text: len(text) < 300 and _CODE.fullmatch(text)),
        "pictures": share(lambda text: is_picture_name(text) and not is_address(text)),
        "flag": flag if flag > 0.9 else 0,
        "ticks": len(counts) == 1 == size and len(texts) < rows and flag,
        "points": len(counts) < 3 and all(map(is_number, counts)) and min(counts)[0] in "-0",
        "mark": share(is_mark) if size < 15 else 0,
        "known": share(lambda text: known.knows(Cell(text))) if short else 0,
        "level": share(lambda text: len(text) > 1 and meaning_of("difficulty", text)) * short,
        "constant": len(counts) == 1 < len(texts),
        "list": lists,
        "wrapped": lists < 0.5 and all(map(is_program_list, texts)),
    }


def only_lists(table: Table, question: int, column: int) -> bool:
    """Whether a column lists choices: as no answer is written, or about as many in row after row.

    Answers are lists too, where the questions ask for so many things or name them.
    """
    top = (row for row in map(texts_of, table.sample[:20]) if {question, column} <= row.keys())
    rows = [*{(row[question], row[column]): row for row in top}.values()]  # a repeat proves nothing
    if all(x[column].count("|") > 1 or is_program_list(x[column]) for x in rows):
        return True
    sizes, loose = Counter[int](), Counter[int]()
    for asked, text in ((row[question], row[column]) for row in rows):
        items = [cell.text for cell in split_choices(Cell(text), ("\n", "|", ";", " / ", ","))]
        said = {*fold(asked).split()}
        if not (items and _asking(asked) and words("numeral").isdisjoint(said)):
            continue
        if items[0] not in asked and not inside(Cell(asked))[1]:
            sizes[len(items)] += len(items) > 2 + ("," in text)
            loose[len(items)] += words("several").isdisjoint(said) and _are_rivals(items, text)
    even = len(rows) > 3 and max(sizes.values(), default=0) >= 0.8 * len(rows)
    near = max(loose[n - 1] + loose[n] + loose[n + 1] for n in range(3, 6))
    places = all(x[column].count(",") == 2 for x in rows)  # a town, a county and a country
    return even or (len(rows) > 1 and near >= 0.9 * len(rows) and not places)


def _are_rivals(items: Sequence[str], text: str) -> bool:
    """Whether a list's items are brief, and no mere wordings of one answer or parts of a name."""
    parts = [fold(item) for item in items]
    least = 2 if "|" in text or ";" in text else 3
    distinct = not any(a in b for a, b in permutations(parts[:8], 2) if not a.isdigit())
    prose = least > 2 and items[0][:1].isupper() and items[-1][:1].islower()
    return len(items) >= least and distinct and not prose and max(map(size_of, items)) < 40


def _asking(text: str) -> float:
    """1 for a question; less for a command, a sentence with a gap, or a clue such as 'This...'."""
    if asks(text) or (text.endswith("?") and text[:-1].isalpha()):
        return 1
    parts = fold(text[:120]).split()
    if len(parts) > 2 and (parts[0] in words("asking") or _PROMPT.search(text)):
        return 0.7
    return 0.4 * (len(parts) > 3 and not words("pointing").isdisjoint(parts))


def _are_rolls(numbers: Sequence[int]) -> bool:
    """Numbers of a twelve-sided die, as against those of rounds, or ones that count the rows."""
    steps = list(pairwise(numbers))
    if not 1 <= min(numbers) < max(numbers) <= 12:
        return False
    if all(b == a + 1 or (b == 1 and a != 12) for a, b in steps):
        return False
    orderly, many = all(0 <= b - a <= 1 for a, b in steps), len(numbers) > 24
    sizes = Counter(numbers).values()
    chapters = many and numbers == sorted(numbers) and max(sizes) > 3 * min(sizes)
    least = 12 if chapters else 11 if orderly or many else 7
    return max(numbers) >= least and not all(a < b <= a + 2 for a, b in steps)


def _in_context(table: Table, held: Mapping[int, Traits]) -> dict[int, Header]:
    """What the headers mean beside each other, and over what their columns hold."""
    headers = {column: table.header(column) for column in held}

    def having(field: str) -> list[int]:
        return [c for c, h in headers.items() if h.field == field and h.strength < MAPPED]

    def figures(column: int) -> bool:
        return held[column].get("number", 1) > 0

    def names_choices(column: int) -> bool:
        rows, choices = [texts_of(row) for row in table.sample[:20]], having("choices")
        named = [row[column] in map(row.get, choices) for row in rows if column in row]
        return held[column].get("mark", 0) > 0.8 or sum(named) > 0.8 * len(named)

    def counts_off(column: int) -> bool:
        """As 'b' or 'o2' does in every row, the latter beside another column for that choice."""
        own, label = held[column], headers[column].label
        if not own.get("constant"):
            return False
        coded = not own["flag"] and texts_in(table.sample, column)[0][-1].isdigit()
        varied = (x.get("constant") == 0 for c, x in held.items() if headers[c].label == label)
        return own["mark"] > own["flag"] or (coded and any(varied))

    def rename(columns: Sequence[int], field: str) -> None:
        headers.update({column: headers[column]._replace(field=field) for column in columns})

    for column, (field, _, _, _, subject, _) in headers.items():  # Flag, File, or no header
        if held[column].get("pictures", 0) > 0.5 and field in ("", "other") and not subject:
            headers[column] = Header("picture", WEAK)
    stems = Counter(header.stem for header in headers.values())
    for left, right in pairwise(headers):  # 'Item A' and 'Itme B' are one series
        labels = headers[left].label, headers[right].label
        follows = len("".join(labels)) == 2 and all(labels) and ord(labels[1]) - ord(labels[0]) == 1
        one, other = headers[left].stem, headers[right].stem
        alike = one[:1] == other[:1] and abs(len(one) - len(other)) < 3  # 'True' is no item E
        if follows and (alike or headers[right].field) and 1 in (stems[one], stems[other]):
            same = headers[left] if not headers[right].field else headers[right]
            headers[right] = same._replace(label=labels[1], stem=headers[left].stem)
    for column, header in headers.items():  # the ids or letters of choices, beside their texts
        if header.label and header.strength < PLAIN and stems[header.stem] > 1:
            an_id = not words("id").isdisjoint(words_of(table.titles[column]))
            if an_id or counts_off(column):
                headers[column] = header._replace(field="label", strength=PLAIN)
    # 'Answer 1' to 'Answer 4' head choices, unless they hold the right ones or their letters.
    numbered = [column for column in having("answer") if headers[column].label]
    if len(numbered) > 1 and not (having("choices") and names_choices(numbered[0])):
        rename(numbered, "choices")
    # Beside 'Option 1' and 'Option 2' in words, letters under a bare Option name the right one.
    bare = [column for column in having("choices") if not headers[column].label]
    listed = [held[column]["mark"] for column in having("choices") if column not in bare]
    if len(listed) > 1 and max(listed) < 0.8:
        rename([column for column in bare if held[column]["mark"] > 0.9], "key")
    # A header may be a specimen question, whose own key points at its 'Right answer'.
    run = having("wrong") and sorted(having("wrong") + having("right") + having("answer"))
    if len(run) == len(having("wrong")) + 1 > 2:
        (right,) = (n for n, column in enumerate(run) if headers[column].field != "wrong")
        fields = {str(right): "key0", str(right + 1): "key", chr(ord("a") + right): "key"}
        for column, header in list(headers.items()):
            field = fields.get(table.titles.get(column, "").lower(), "")
            if field and not header.field and held[column]["mark"] > 0.9:
                headers |= {c: Header("choices", PLAIN) for c in run}
                headers[column] = Header(field, PLAIN)
    # Beside Asked, or beside an answer in words, figures under Correct and Wrong count players.
    asked = table.having("asked")
    counts = [c for c in having("correct") if figures(c) or any(map(figures, held.keys() & asked))]
    if asked:
        named = [c for c, header in headers.items() if header[:2] == ("correct", MAPPED)]
        rename([*filter(figures, named)] if named else counts[-1:], "count")
    if counts and having("answer") and len(wrong := having("wrong")) == 1:
        rename([c for c in wrong if held[c].get("number", 1) > 0.8], "other")
    # 'Question (French)' gives way to 'Question'.
    plain = [c for c in having("question") if not (headers[c].subject or figures(c))]
    if any(headers[column].strength == PLAIN for column in plain):
        rename([column for column in having("question") if headers[column].subject], "other")
    # Beside a Clue, and with no other answers, the Word is what it asks for.
    lesser = [c for c in having("question") if headers[c].strength == WEAK]
    if len(lesser) == 1 and len(having("question")) == len(headers) == 2:
        rename(lesser, "answer")
    questions, answers = having("question"), having("answer")
    if len(questions) == len(answers) == 1:
        question, answer = questions[0], answers[0]
        exact = headers[question].strength == headers[answer].strength == PLAIN
        if _swapped(
            held[question], held[answer], exact and answer < question, bool(having("value"))
        ):
            headers[question] = headers[answer] = Header("either", WEAK)
    return headers


def _swapped(question: Traits, answer: Traits, answer_first: bool, points: bool) -> bool:
    """Whether the column headed Answer holds what is read out, as in a game of clues for points."""
    if answer["size"] < 1.3 * question["size"] or not question["size"]:
        return False
    clues = answer_first and not question["really asks"]
    points = points or answer["asks"] - question["asks"] > 0.15  # 'This metal is liquid'
    clues = clues and ((points and answer["long"] > 0.1) or question["responds"] > 0)
    return clues or answer["asks"] - question["asks"] > 0.6
