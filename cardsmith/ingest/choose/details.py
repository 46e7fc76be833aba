"""The roles of the columns that are left once the questions and answers are known."""

import re
from collections.abc import Mapping
from dataclasses import replace

from cardsmith.ingest.apply.keys import KEY_STYLES
from cardsmith.ingest.cells import Row
from cardsmith.ingest.choose.profile import Profile
from cardsmith.ingest.choose.score import remarks_beside
from cardsmith.ingest.headers import GROUPS, MAPPED, PLAIN
from cardsmith.ingest.names import fold, words
from cardsmith.ingest.table import Table, filled, texts_in
from cardsmith.ingest.weights import WEIGHTS, weigh
from cardsmith.model.deck import PLAIN_FIELDS
from cardsmith.model.reading import Reading

_ROLES = (
    *(*GROUPS, "id", "number", "card", "note", "passage", *PLAIN_FIELDS),
    *("difficulty", "status", "allow"),
)


def with_details(table: Table, profiles: Mapping[int, Profile], reading: Reading) -> Reading:
    """The reading with a column for each further role that the table has."""
    left = {column: p for column, p in profiles.items() if column not in reading.roles}
    roles = dict.fromkeys(_remarks(left, reading) or remarks_beside(profiles, reading), "remark")
    subject = table.header(reading.column("question")).subject
    offers: list[tuple[float, str, int]] = []
    for column, profile in left.items():
        field, strength = profile.header[:2]
        field = "correct" if field == "count" else field
        explains = field == "right" and reading.choices and _explains(table, column, reading)
        if explains or (field in ("answer", "right") and _answers_the_open(table, column, reading)):
            field, strength = "note", 0  # a Solution in words, beside a key
        # 'History note' belongs to 'History question', but 'Picture source' to no question.
        stray = strength < PLAIN and profile.header.subject not in ("", subject)
        stray |= field == "note" and strength < MAPPED and _is_scoring(table, column)
        counts = field == "asked" or (field == "correct" and table.having("asked"))
        if (field in _ROLES and not stray) or counts:
            offers.append((100 * strength + bool(profile.size), field, column))
    roles |= _pictures(left, reading, subject)
    headers = [table.header(column) for column in reading.roles]
    if all(not each.field or each.languages == ("other",) for each in headers):
        offers += _by_content(table, profiles, reading)
    for _, role, column in sorted(offers, key=lambda offer: -offer[0]):
        if column not in roles and role not in roles.values():
            roles[column] = role
    if not {"asked", "correct"} <= set(roles.values()):
        roles = {column: role for column, role in roles.items() if role not in ("asked", "correct")}
    return replace(reading, roles={**reading.roles, **roles})


def _explains(table: Table, column: int, reading: Reading) -> bool:
    """Whether its texts are sentences, and far longer than any choice in their row."""
    columns = (*reading.columns("choices"), *reading.columns("answer"))
    told = [
        len(text) > 10 + 2 * max(map(len, [x for c in columns for x in texts_in([row], c)] or [""]))
        for row in table.sample[:40]
        for text in texts_in([row], column)
    ]
    return 2 * sum(told) > len(told)


def _answers_the_open(table: Table, column: int, reading: Reading) -> bool:
    """Whether it has the answers of questions with no key and no choices."""
    keyed = {*reading.columns("choices"), *reading.columns("answer")}
    rows = table.rows if reading.choices == "columns" and reading.key in KEY_STYLES else ()
    needed = {column, reading.column("question")}
    return any(keyed.isdisjoint(cells) and needed <= cells.keys() for cells in map(filled, rows))


def _is_scoring(table: Table, column: int) -> bool:
    """In several languages, a Note is the marks that a question is worth."""
    texts = texts_in(table.sample, column)
    return sum(len(x) < 3 and x[-1].isdigit() for x in texts) > max(0.6 * len(texts), 3)


def _pictures(left: Mapping[int, Profile], reading: Reading, subject: str) -> dict[int, str]:
    """Of two columns of pictures, one on each side of the answer, the later is the answer's."""

    def headed(field: str) -> list[int]:
        found = [
            column
            for column, p in left.items()
            if p.header.field == field
            and (
                fold(p.header.subject) in ("", fold(subject))
                or p.traits.get("pictures", 0) > 0.5
                or p.header.strength >= PLAIN
            )
        ]
        return sorted(found, key=lambda column: -left[column].header.strength)

    fronts, answer = headed("picture"), reading.column("answer")
    backs = headed("answer_picture") or [
        column for column in fronts[1:] if fronts[0] < answer < column
    ]
    return dict.fromkeys(fronts[:1], "picture") | dict.fromkeys(backs[:1], "answer_picture")


def _remarks(left: Mapping[int, Profile], reading: Reading) -> list[int]:
    """A column of explanations for each choice. The right choice's becomes the note."""
    found = [
        column
        for column, profile in left.items()
        if profile.traits["series"]
        and (profile.header.field == "note" or profile.header.stem in words("remark"))
    ]
    return found if len(found) == len(reading.columns("choices")) else []


def _joins(table: Table, column: int, reading: Reading) -> bool:
    """Whether it only says each question and its answer again, as a formula would."""
    parts = (reading.column("question"), reading.column("answer"))

    def repeats(row: Row) -> bool:
        own, text = texts_in([row], column), [x for c in parts for x in texts_in([row], c)]
        return bool(own and text[1:]) and fold(own[0]) == fold(" ".join(text))

    return all(map(repeats, table.sample[:5]))


def _by_content(
    table: Table, profiles: Mapping[int, Profile], reading: Reading
) -> list[tuple[float, str, int]]:
    question = reading.column("question")
    answer = profiles[(reading.columns("choices") or reading.columns("answer") or (question,))[0]]
    offers = []
    for column, profile in profiles.items():
        after = column > question
        if (
            column in reading.roles
            or profile.header.field
            or (profile.traits["empty"] > 0.5 and after)
        ):
            continue
        if table.header_row and column not in table.titles and after:
            continue
        traits = {**profile.traits, "after": after}
        traits["longer than the answer"] = profile.size > 2 * answer.size + 10
        texts = texts_in(table.sample, column)  # a formula has made code that begins alike
        alike = len({text[:40] for text in texts}) < len({*texts}) / 3
        traits["one mould"] = alike and bool(re.search(r"[=<{]|[(,] ?['\"]", texts[0]))
        traits["joins the others"] = _joins(table, column, reading)
        if traits.get("rolls"):  # six tables number their cards, and levels may go on past 12
            past = {"13", "14"} <= set(texts_in(table.rows, column))
            traits["rolls"] = table.siblings != 6 and not past
        scores = {role: weigh(traits, weights) for role, weights in WEIGHTS["unnamed"].items()}
        offers += [(s, role, column) for role, s in scores.items() if s == max(scores.values()) > 0]
    return offers
