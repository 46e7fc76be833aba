"""How well a reading explains a table's cells. The weights are in `weights.toml`."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from cardsmith.ingest.apply.choice_cells import label_place, lettered_as
from cardsmith.ingest.apply.gather import BY_PLACE, QuestionCells, gather, right_ones
from cardsmith.ingest.apply.keys import KEY_STYLES, PLACES, Places, is_mark, named_by, remarked
from cardsmith.ingest.apply.marks import marked
from cardsmith.ingest.cells import Cell, Row
from cardsmith.ingest.choose.explanations import borne_out, explains, quotes
from cardsmith.ingest.choose.profile import Profile, only_lists, size_of
from cardsmith.ingest.headers import ANSWERS, CHOICES, MAPPED, PLAIN, WEAK
from cardsmith.ingest.table import EMPTY, Table
from cardsmith.ingest.weights import LIMITS, WEIGHTS, Traits, weigh
from cardsmith.model.deck import BETWEEN_ANSWERS
from cardsmith.model.reading import Reading

_ENOUGH = 6  # rows, to tell a habit from chance
_MOST_KEYS = 8


class Candidate(NamedTuple):
    """A reading with its score. `shown` has the question and answer that it gives each row.

    `answered` is the share of the questions to which it gives an answer.
    A reading that is a mere `guess`, as that the first choice is right, is never taken unasked.
    """

    reading: Reading
    score: float
    shown: Mapping[int, tuple[str, str]]
    answered: float
    guess: bool

    def differs(self, other: "Candidate") -> bool:
        theirs = other.shown
        return not theirs.keys() & self.shown.keys() or any(
            theirs.get(row, ours) != ours for row, ours in self.shown.items()
        )


def evidence(profile: Profile, role: str, column: int = 0, question: int = 0) -> float:
    """How well a column suits a role, by itself and by where it stands."""
    weights, (field, strength, *_) = WEIGHTS[role], profile.header
    headed: float = strength * weights["headed"].get(field, weights["headed"]["otherwise"])
    # Its place says little for a column that has a name, or that is rather one of categories.
    after = (column > question) * (
        1 - profile.traits.get("repeats", 0) * (role == "answer" and not field)
    )
    place = {"after": after, "next": after * (column == question + 1 and not field)}
    return headed + weigh({**profile.traits, **place}, weights)


def score(
    table: Table, profiles: Mapping[int, Profile], reading: Reading, rows: Sequence[Row]
) -> Candidate | None:
    """None for a reading whose questions or answers are less likely than not."""
    question, answer = reading.column("question"), reading.column("answer")
    asking = profiles[question]
    if reading.choices == "rows":  # there the gaps and repeats are the choices' rows
        asking = asking._replace(traits={**asking.traits, "empty": 0, "repeats": 0})
    if (asked := evidence(asking, "question")) <= 0:
        return None
    gathered = gather(table, reading, rows)
    items = [item for item in gathered if item.question.text]
    outcomes = [
        right_ones(item, reading.key) if item.choices else ([item.key], (0,)) for item in items
    ]
    shown = {
        item.rows[0].number: (
            item.question.text,
            BETWEEN_ANSWERS.join(cells[p].text for p in right),
        )
        for item, (cells, right) in zip(items, outcomes, strict=True)
        if right and cells[right[0]].text
    }
    rights = [
        right
        for item, (_, right) in zip(items, outcomes, strict=True)
        if item.choices[1:] and (item.key.text or right or answer < 0 or marked(item.choices)[1])
    ]
    fitting = _choice_traits(profiles, reading, items, rights)
    answering = weigh(fitting, WEIGHTS["fit"])
    if answer >= 0:
        role = "answer" if reading.key == "apart" else "key"
        answering += evidence(profiles[answer], role, answer, question)
    for role in CHOICES:
        if columns := reading.columns(role):
            answering += sum(evidence(profiles[c], role) for c in columns) / len(columns)
    field = profiles[answer].header.field if answer >= 0 else None
    follows = field in ("answer", "right", "either") or (field == "" and answer > question)
    if answering <= LIMITS["last_resort"] * follows:
        return None
    named = any(
        profiles[c].header.field in (*CHOICES, *ANSWERS) for c in reading.columns("choices")
    )
    if reading.key in KEY_STYLES and not (shown or named):
        return None
    seconds = _second_keys(profiles, reading, items)
    reading = replace(reading, roles={**reading.roles, **dict.fromkeys(seconds, "second key")})
    unused = [p.header for c, p in profiles.items() if p.size and c not in reading.roles]

    def most(fields: Sequence[str]) -> float:
        return max(
            (h.strength for h in unused if h.field in fields and h.strength > WEAK), default=0
        )

    held = profiles[answer] if not reading.choices else None
    unread = held and held.header.strength < MAPPED and held.traits.get("list", 0) > 0.7
    traits = {
        "only lists": bool(unread) and only_lists(table, question, answer),
        "wrapped": bool(held and held.traits.get("wrapped")),
        "confirmed": bool(seconds) and reading.key != "mark",
        "key unused": reading.key == "mark"
        and bool(seconds or _has_letters(profiles, reading, items)),
        "question unused": max(
            p.traits.get("asks unbidden", 0) * (c not in reading.roles) for c, p in profiles.items()
        )
        * (asking.traits.get("asks", 0) < 0.5 and asking.header.field != "question"),
        "answer unused": most(ANSWERS),
        "choices unused": most(CHOICES),
        "flags unused": len(shown) < len(items)
        and sum(h.field == "correct" and bool(h.label) for h in unused) > 1,
        "stray choices": sum(bool(i.choices) for i in gathered if not i.question.text)
        / max(len(gathered), 1),
        "echoes": sum(len(q) > 12 and q in a for q, a in shown.values()) / max(len(shown), 1),
        "split up": reading.choices != "rows"
        and len({q for q, _ in shown.values()}) > 2
        and bool(asking.choices_in_rows()),
        "a board": not asking.header.field
        and sum(p.traits.get("alternates", 0) for p in profiles.values()) > 2,
        "as headed": field in ("answer", "right", "key")
        and asking.header.field == "question"
        and min(asking.header.strength, profiles[answer].header.strength, PLAIN),
        "few rows": len(items) < 5,
        "seldom answers": table.is_typed and 0 < len(shown) < len(items) / 10,
    }
    total = asked + answering + weigh(traits, WEIGHTS["fit"])
    by_place = bool(rights) if reading.key in BY_PLACE else _is_unproven(profiles, reading, items)
    by_place &= not any(profiles[c].traits.get("wrapped") for c in reading.columns("choices"))
    clues = asking.header.field == "either" and not asking.traits["really asks"] and answer >= 0
    doubt = clues and bool(asking.traits["responds"] or profiles[answer].traits["responds"])
    doubt |= bool(table.sheet.doubt or traits["only lists"] or fitting.get("counted lines"))
    if table.is_typed and not (field or reading.choices):
        # Of several lines with no label, one that is skipped to reach the answer may be its key.
        skipped = (p for c, p in profiles.items() if question < c < answer and p.size)
        doubt |= any(not (p.header.field or p.traits["constant"]) for p in skipped)
    return Candidate(reading, total, shown, len(shown) / max(len(items), 1), by_place or doubt)


def _has_letters(
    profiles: Mapping[int, Profile], reading: Reading, items: Sequence[QuestionCells]
) -> bool:
    """Whether an unnamed column after the choices has the letter of one in every row.

    That outweighs a sign, but not a star, a tag or a look.
    """
    column = max(reading.columns("choices"), default=-1) + 1
    if column in reading.roles or column not in profiles or profiles[column].header.field:
        return False
    keys = [item.rows[0].cells.get(column, EMPTY).text for item in items]
    named = (named_by(key, i.choices, "letter") for key, i in zip(keys, items, strict=True))
    shown = (len(marked(item.choices)[1]) == 1 for item in items)
    return len({*keys}) > 1 and all(named) and not all(shown)


def _is_unproven(
    profiles: Mapping[int, Profile], reading: Reading, items: Sequence[QuestionCells]
) -> bool:
    """Whether no header calls the other choices wrong, and the answers may be something else.

    A few texts that recur beside ever new choices are keys.
    """
    wrong = [profiles[column].header.field for column in reading.columns("wrong")]
    if not wrong or "wrong" in wrong:
        return False
    header = profiles[reading.column("answer")].header
    if header.field not in ANSWERS:
        return True
    if header.strength >= MAPPED:
        return False
    listed = [item for item in items if item.choices[1:]]
    keys, firsts = {i.key.text for i in listed}, {i.choices[0].text for i in listed}
    recurring = len(keys) <= len(wrong) < len(firsts) - 1
    quoting = sum(map(quotes, listed)) > max(0.8 * len(listed), 2)
    return recurring or quoting or sum(map(explains, listed)) > 0.8 * len(listed)


def _choice_traits(
    profiles: Mapping[int, Profile],
    reading: Reading,
    items: Sequence[QuestionCells],
    rights: list[Places],
) -> Traits:
    if not reading.choices:
        return {}
    columns = reading.columns("choices") or reading.columns("wrong")
    key = profiles.get(reading.column("answer"))
    unnamed = [c for c in columns if not (profiles[c].header.field or profiles[c].traits["series"])]
    # Wrong answers should be like the right one, and choices like each other.
    peers = [key] if key and reading.key == "apart" else [profiles[c] for c in columns]
    lengths = [len(item.choices) for item in items if item.choices]
    rare = reading.column("answer") - 1 if reading.region.layout == "ragged" else None  # choice
    traits: dict[str, float] = {
        "choice": len(columns) - sum(profiles[c].traits["empty"] for c in unnamed)
        if reading.choices == "columns"
        else 2,
        "twice": sum(
            len({x.text.casefold() for x in i.choices if x.text})
            < sum(bool(x.text) for x in i.choices)
            for i in items
        )
        / max(len(items), 1),
        "unlike": sum(unlike(profiles[c], peers) for c in unnamed),
        "left out": sum(
            not profiles[c].header.field and (c == rare or unlike(profiles[c], peers) < 0.2)
            for c in ((unnamed[0] - 1, unnamed[-1] + 1) if unnamed else ())
            if c in profiles and profiles[c].size and c not in reading.roles
        ),
        "each with a remark": bool(remarks_beside(profiles, reading)),
        "too few to outvote": len(items) < 5
        and any(
            profiles[c].header.field not in ("", "either", *ANSWERS, *CHOICES) for c in columns
        ),
        "unnamed list": reading.choices == "cell" and bool(unnamed),
        "uneven list": reading.choices == "cell"
        and profiles[columns[0]].header.field not in CHOICES
        and bool(key and not key.header.field)
        and sum(n for _, n in Counter(lengths).most_common()[3:]) / max(len(lengths), 1),
        "passed by": reading.key in KEY_STYLES
        and bool(unnamed)
        and sum(
            c not in reading.roles and not (p.header.field or p.traits["empty"])
            for c, p in profiles.items()
            if reading.column("question") < c < reading.column("answer") < unnamed[0]
        ),
        "before the question": bool(unnamed) and unnamed[-1] < reading.column("question"),
        "bare labels": (bool(unnamed) or reading.choices == "rows")
        and all(label_place(x.text) == p for i in items[:9] for p, x in enumerate(i.choices[:3])),
        "in the question": reading.choices in ("question", "after"),
        reading.key: (reading.key, reading.choices) != ("all", "columns"),
    }
    if key and reading.key == "apart":
        among = sum(map(_names_a_choice, items))
        marks = key.traits.get("mark", 0) - max(
            p.traits.get("mark", 0) for p in map(profiles.__getitem__, columns)
        )
        lettered = sum(map(_is_lettered, items)) / max(len(items), 1)
        doubted = profiles[columns[0]].header.field != "wrong"
        return traits | {
            "among the wrong": among / max(len(items), 1),
            "key beside the wrong": max(marks, 0) * doubted,
            "letters among words": min(lettered * 4, 1) if doubted else max(lettered * 2 - 1, 0),
        }
    if reading.key in BY_PLACE:
        return traits
    places = [place for right in rights for place in right]
    reach = max(places, default=0) + 1
    # Rows without choices may be open questions, but only a header is then evidence of choices.
    headed = key and columns and profiles[columns[0]].header.field == "choices"
    least = 1 if headed else len(items) / (4 if key else 1)
    fits = sum(map(bool, rights)) / max(len(rights), least, 1)
    field = key.header.field if key and reading.key.startswith("from") else None  # of a number
    counted = field not in (None, *ANSWERS, "count")
    spans = bool(lengths) and 0 in places and reach >= _middle(lengths)
    in_order = len(places) >= _ENOUGH and all(a <= b for a, b in pairwise(places))
    lines = reading.choices == "after" and field is not None and "key" not in field
    rivals = [
        column
        for column, profile in profiles.items()
        if profile.header.field in ("answer", "right") and column not in reading.roles
    ]
    return traits | {
        "pointing": 1,
        "borne out": reading.key in KEY_STYLES and borne_out(items, reading.key, rivals),
        "counted lines": lines,
        "a sum": lines and all(map(_is_sum, items)),
        "fits": fits**1.5,
        "misses": () in rights and any(rights),
        "repeats a choice": fits * (reading.key == "text" and not (key and key.traits.get("mark"))),
        "a choice's own letter": reading.key in PLACES
        and not any(profiles[c].header.label.isalpha() for c in columns)
        and all(any(x.text == item.key.text for x in item.choices) for item in items),
        "marked": reading.key == "mark" and fits > 0.3,
        "a key among them": reading.key == "mark"
        and bool(unnamed[2:])
        and _has_key_among_choices(items),
        "also accepted": reading.choices == "cell"
        and len(unnamed) == 1
        and set(places) == {0}
        and sum(len(item.choices) == 1 for item in items) > len(items) / 5,
        "two unnamed": len(unnamed) == len(columns) == 2 and len(set(places)) < 2,
        "like a level": counted and (in_order or not spans or bool(traits["left out"])),
    }


def remarks_beside(profiles: Mapping[int, Profile], reading: Reading) -> list[int]:
    """The unnamed columns of sentences, if one follows every column of brief choices."""
    columns = reading.columns("choices") if reading.choices == "columns" else ()
    for column in columns:
        after = profiles.get(column + 1)
        if not after or after.header.field or column + 1 in reading.roles:
            return []
        if after.size < 2 * profiles[column].size + 10 or profiles[column].traits["mark"]:
            return []
    return [column + 1 for column in columns]


def _has_key_among_choices(items: Sequence[QuestionCells]) -> bool:
    """Whether one of the choices always names another, as a key would.

    The first or the last says the marked one again, or that is a mere letter among words.
    """

    outcomes = [right_ones(item, "mark") for item in items[:12]]

    def repeats(choices: Sequence[Cell], right: Places, end: int) -> bool:
        text = choices[right[0]].text if right else ""
        bare = text.partition(" ")[2] if lettered_as(text) >= 0 else text
        other = bool(bare) and choices[end] is not choices[right[0]]
        return other and bool(re.search(rf"(?<!\w){re.escape(bare)}(?!\w)", choices[end].text))

    others = [cell.text for choices, _ in outcomes for cell in choices[1:-1]]
    worded = 2 * sum(not (is_mark(text) or text[-1:].isdigit()) for text in others) > len(others)
    letters = [x[p].text.lower() for x, right in outcomes for p in right[:1] if is_mark(x[p].text)]
    keys = len(letters) > 0.7 * len(outcomes) and len({*letters}) > 1  # unlike the word 'a'
    again = any(all(repeats(*each, end) for each in outcomes) for end in (0, -1))
    return bool(items[2:]) and (again or (worded and keys))


def _is_sum(item: QuestionCells) -> bool:
    """Whether its first line asks nothing yet, and figures follow."""
    figures = any(char.isdigit() for cell in item.choices for char in cell.text)
    return not item.choices or (figures and {*"?？="}.isdisjoint(item.question.text))


def _names_a_choice(item: QuestionCells) -> bool:
    """Whether its answer is the text of a choice, perhaps with a remark."""
    key, choices = item.key.text, item.choices
    return bool(named_by(key, choices, "text") or remarked(key, choices, lettered=False)[0])


def _is_lettered(item: QuestionCells) -> bool:
    """Whether its answer is the letter of a choice, and the choices are nothing like letters."""
    wordy = len(item.choices) > 2 and all(size_of(x.text) > 3 for x in item.choices if x.text)
    return (
        wordy and len(item.key.text) == 1 and bool(named_by(item.key.text, item.choices, "letter"))
    )


def _middle(values: Iterable[float]) -> float:
    ordered = sorted(values)
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2


def unlike(profile: Profile, peers: Sequence[Profile]) -> float:
    """How far a column is from holding the same sort of thing as the other choices."""
    others = [peer for peer in peers if peer.size and peer is not profile]
    if not profile.size or not others:
        return 0
    gap = max(abs(math.log(profile.size / _middle(peer.size for peer in others))) - 0.3, 0)
    for trait in ("number", "repeats", "known", "level", "mark", "flag"):
        gap += max(abs(profile.traits[trait] - _middle(p.traits[trait] for p in others)) - 0.3, 0)
    return gap


def _second_keys(
    profiles: Mapping[int, Profile], reading: Reading, items: Sequence[QuestionCells]
) -> list[int]:
    """The unused columns that name the same choices as the reading does."""
    if not reading.choices or reading.key == "apart":
        return []
    known = [(item, *right_ones(item, reading.key)) for item in items[:30] if item.choices]

    def agrees(column: int, style: str) -> bool:
        misses = (
            named_by(item.rows[0].cells.get(column, EMPTY).text, choices, style) != right
            or not right
            for item, choices, right in known
        )
        return len(known) > 1 and not any(islice(filter(None, misses), len(known) // 5, None))

    spare = [
        column
        for field in (*ANSWERS, "")
        for column, profile in profiles.items()
        if profile.header.field == field and profile.size and column not in reading.roles
        if field or not profile.traits.get("constant")  # it would agree by chance
    ]
    return [c for c in spare[:_MOST_KEYS] if any(agrees(c, style) for style in KEY_STYLES)]
