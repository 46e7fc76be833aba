"""JSON and JSON Lines: the records, wherever they lie, each flattened into a row."""

import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, islice, zip_longest
from typing import Any

from cardsmith.ingest.cells import Book
from cardsmith.ingest.headers import ANSWERS, CHOICES, words_of
from cardsmith.ingest.names import asks, fold, meaning_of, words
from cardsmith.ingest.readers import limits
from cardsmith.ingest.readers.builder import BookBuilder
from cardsmith.ingest.readers.text_cells import text_cell
from cardsmith.words.catalogue import sentence

Key = tuple[tuple[str, ...], tuple[int, ...]]  # the names and list positions that lead to a value
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
# As in a script: a name without quotation marks, a last comma, or a comment.
_FORGIVEN = re.compile(rf"({_STRING})|\b([A-Za-z_]\w*+)(?= *+:)|,(?=\s*+[\]}}])|//.*")
_BETWEEN = re.compile(r"[\s,;]*+(?:(?:export|module\.exports)\b[\w\s={};]*+\Z)?")
_NEVER_ASKED = ("category", "round", "name", "title", "description")
_meaning = lru_cache(4096)(
    lambda key: meaning_of("headers", " ".join(words_of(key))) or key.lower()
)


def read_json(text: str, encoding: str, builder: BookBuilder) -> Book:
    marks = re.sub(rf'(?:{_STRING}|[^][{{}},"]++)++', "", text)
    count = max(math.ceil(len(marks) / 3), marks.count(","))
    limits.check(builder.file, count, limits.MAX_CELLS, "values")
    depth = max(accumulate((m in "[{") - (m in "]}") for m in marks), default=0)
    limits.check(builder.file, depth, limits.MAX_NESTING, "levels, one inside another")
    text = _FORGIVEN.sub(lambda found: f'"{found[2]}"' if found[2] else found[1] or "", text)
    values = list(_values(text, builder.file))
    root = _by_number(values[0]) if len(values) == 1 else values
    records = [] if _holds(root) else [*_pairs(root, "")]
    terms = {key for own, _ in records if _meaning(key := own["question"]) == key.lower()}
    if len(terms) <= max(0.7 * len(records), count / 2, 3):  # unlike words, fields recur
        records = list(_records(root, "", top=True))
    limits.check_questions(builder.file, len(records))
    _list_choices([record for record, _ in records])
    grouped = len({group for _, group in records}) > 1
    rows = [dict(_flat(({"category": group} if grouped else {}) | own)) for own, group in records]
    keys = list(dict.fromkeys(key for row in rows for key in row))
    limits.check(builder.file, len(keys), limits.MAX_COLUMNS, "columns")
    ranks: dict[object, int] = {}  # 'options a' and 'option5' join their families
    stems = {k: (re.sub(r"(?<=\D)\d{1,3}$", "", k[0][0]), k[0][:2], k[0]) for k in keys}
    keys.sort(key=lambda key: ([ranks.setdefault(x, len(ranks)) for x in stems[key]], key[1]))
    columns, sizes = {key: n for n, key in enumerate(keys)}, Counter(names for names, _ in keys)
    ends = Counter(names[-2:] for names in sizes)  # the outer names of a long path say little
    titles = (
        " ".join([*names[-2 * (ends[names[-2:]] == 1) :], *map(str, at * (sizes[names] > 1))])
        for names, at in keys
    )
    fields = {n: text_cell(title).text for n, title in enumerate(titles) if title[:1] != "\0"}
    builder.start_sheet(None, unit="record", fields=fields)
    for number, row in enumerate(rows, 1):
        cells = sorted((columns[key], text_cell(value)) for key, value in row.items())
        builder.add_row(number, {column: cell for column, cell in cells if cell.text})
    if isinstance(root, dict) or len(records) != len(root if isinstance(root, list) else ()):
        _report_unread(root, rows, builder)
    return builder.book(sentence("readers.as_json", encoding=encoding))


def _report_unread(root: Any, rows: Sequence[Mapping[Key, str]], builder: BookBuilder) -> None:
    """Texts outside the records, more than a title and an author, may be other questions."""
    read = {line for row in rows for text in row.values() for line in text.split("\n")}
    unread = [(*key, x) for key, x in _flat(root) if key[0] and not read.issuperset(x.split("\n"))]
    lost = [(names, text) for names, _, text in unread if text[10:] or names[-1].count(" ") > 1]
    asked = [x for x in lost if asks(x[1]) and x[0][-1].lower() not in _NEVER_ASKED]
    if asked or lost[3:]:
        names, text = asked[0] if asked else lost[len(lost) // 2]
        name = " / ".join(names)
        message = sentence("readers.json_unread", texts=len(lost), text=text, name=name)
        # A question needs two texts: in one item of a list, or as a name and its value.
        items = Counter((names[:-1], at[:1]) for names, at, x in unread if not _is_code(x))
        paired = sum(n for (_, at), n in items.items() if n > 1 and at != (1,))  # 1 may be no list
        weighty = asked or paired + sum(" " in names[-1] for names, _ in lost) > len(rows) / 4
        builder.report("passed-over", message, severity="warning" if weighty else "info")


def _is_code(text: str) -> bool:
    return " " not in text and any(map(str.isdigit, text))


def _values(text: str, file: str) -> Iterator[Any]:
    nan = {"NaN": None}.get  # a data frame's empty cell
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=nan, strict=False)
    at = 0
    while (between := _BETWEEN.match(text, at)) and between.end() < len(text):
        try:
            value, at = decoder.raw_decode(text, between.end())
        except json.JSONDecodeError as error:
            raise limits.refusal("readers.broken_json", file, lineno=error.lineno) from None
        yield value


def _by_number(node: Any) -> Any:
    """A map with names such as 'q1', 'a1' and 'q2', as a record for each number."""
    if type(node) is not dict:
        return node
    records, rest = defaultdict[str, dict[str, Any]](dict), {}
    for key, value in node.items():
        if name := re.fullmatch(r"(\D+?)[ _-]?(\d{1,5})(\D*)", key):
            records[name[2]][name[1] + name[3]] = value
        else:
            rest[key] = _by_number(value)
    whole = [x for x in records.values() if len(x) > 1 and any(map(_poses, x, x.values()))]
    if len(whole) > max(len(records) / 2, 1) and not (
        _holds(rest) or re.search(r"\d", "".join(rest))
    ):
        return rest | {"questions": [*records.values()]}
    return node | rest


def _poses(key: str, value: Any) -> bool:
    """Whether this is a question's text, or its texts in several languages."""
    texts = value.values() if isinstance(value, dict) and key[-1:] != "s" else [value]
    worded = (x for x in texts if type(x) is str and not x.isdigit())  # and no button's label
    return _meaning(key) == "question" and any(x[20:] or _meaning(x) != "question" for x in worded)


def _holds(node: Any, counts: bool = False) -> bool:
    """Whether there are questions in this. A text `counts` unless it is in a list of choices."""
    if isinstance(node, dict):
        pairs = islice(node.items(), 30)
        return any(asks(k) or _poses(k, v) or _holds(v, isinstance(v, str)) for k, v in pairs)
    if isinstance(node, list):
        return any(_holds(each, counts or isinstance(each, list)) for each in node[:30])
    return counts and isinstance(node, str) and asks(node)


def _records(
    node: Any, group: str, top: bool = False, usual: Collection[str] = ()
) -> Iterator[tuple[dict[str, Any], str]]:
    """Each record, with the name of the category or round that it stands under.

    The `usual` keys are those under which its neighbours have their questions.
    """
    node = _zipped(_linked(node))
    if isinstance(node, list) and (top or not node or isinstance(node[0], dict | list)):
        pairs = (pair for each in node[:30] if type(each) is dict for pair in each.items())
        usual = {key for key, x in pairs if _holds(x)}
        yield from (record for each in node for record in _records(each, group, usual=usual))
    elif not isinstance(node, dict):
        yield {f"\0{n}": x for n, x in enumerate(node if isinstance(node, list) else [node])}, group
    elif any(_poses(*pair) for pair in node.items()) or (not top and _has_key_and_choices(node)):
        yield from ((record, group) for record in _parts(node) or [node])
    elif _maps_questions(node, top):
        for key, value in node.items():
            yield {"question": key} | (value if type(value) is dict else {"answer": value}), group
    else:
        nests = {key: value for key, value in node.items() if isinstance(value, dict | list)}
        asking = {key for key, value in nests.items() if key in usual or _holds(value)}
        shapes = {_shape(nests[key]) for key in asking} - {frozenset()}
        held = {key: x for key, x in nests.items() if key in asking or _shape(x) in shapes}
        alike = len({*map(type, node.values())}) == 1 and len(held) * 2 > len(nests)
        held = nests if alike or (top and not held) else held
        titles = [_name(x) for x in held.values() if type(x) is dict]
        shared = titles[0] if titles[1:] and len({*titles}) == 1 else None  # it names no topic
        for key, value in held.items():
            level = {"difficulty": key} if meaning_of("difficulty", key) else {}
            for own, inner in _records(value, "" if top else _name(node)):
                named = len(held) > 1 and own is not value and not level
                term = own is value and key[1:].isalpha() and not (level or _holds(own))
                more = {"\0": key} if term else level
                inner = "" if inner == shared and named else inner
                yield more | own if more else own, inner or (key if named else group)
        yield from [] if held else [(node, group)]


def _shape(node: Any) -> frozenset[str]:
    """The fields of a list's first record."""
    return frozenset(node[0] if type(node) is list and node and type(node[0]) is dict else ())


def _pairs(node: Any, group: str) -> Iterator[tuple[dict[str, Any], str]]:
    """The innermost maps as words and meanings, each with the name that it stands under."""
    if type(node) is list:
        yield from (pair for each in node for pair in _pairs(each, group))
    elif type(node) is dict and {*map(type, node.values())} == {str}:
        yield from (({"question": key, "answer": text}, group) for key, text in node.items())
    elif type(node) is dict:
        yield from (pair for key, x in node.items() for pair in _pairs(x, _name(node) or key))


def _name(node: dict[str, Any]) -> str:
    keys = [key for key in node if _meaning(key) in ("category", "round")]
    names = (node[key] for key in keys + [key for key in node if fold(key) in words("name")])
    return next((x for x in names if isinstance(x, str) and not x.isdigit()), "")


def _has_key_and_choices(node: dict[str, Any]) -> bool:
    fields = {*map(_meaning, node)}
    return "choices" in fields and not fields.isdisjoint(ANSWERS)


def _maps_questions(node: dict[str, Any], top: bool) -> bool:
    """Whether its keys are questions, or words to be translated."""
    texts = {*map(type, node.values())} == {str}
    wordy = top or all(key.count(" ") > 2 for key in node)
    return sum(map(asks, node)) * 2 > len(node) or (texts and wordy)


def _linked(node: Any) -> Any:
    """As in a database: answers or choices that are kept apart, put into their questions."""
    keys = {_meaning(key): key for key in node} if type(node) is dict and len(node) < 20 else {}
    asked = node[keys["question"]] if "question" in keys else None
    apart = [keys[field] for field in (*ANSWERS, *CHOICES) if field in keys]
    if not (apart and type(asked) is list and {*map(type, asked)} == {dict}):
        return node
    by_id = {str(each.get("id", n)): each for n, each in enumerate(asked, 1)}
    if len(by_id) < len(asked) or any(key in asked[0] for key in apart):
        return node
    for key in apart:
        given = node[key] if type(node[key]) in (list, dict) else []
        for at, each in given.items() if type(given) is dict else zip_longest([*by_id], given):
            links = [k for k in each if _meaning(k) == "id"] if type(each) is dict else []
            owner = str(each[max(links, key=len)]) if links else at  # 'questionId' before 'id'
            own = {k: x for k, x in each.items() if k not in links} if links else each
            if own is not None:  # an answer with no question is reported as that
                by_id.setdefault(str(owner), {}).setdefault(key, []).append(own)
    return [*by_id.values()]


def _zipped(node: Any) -> Any:
    """A list of questions with lists of their answers beside it, as one list of records."""
    few = isinstance(node, list) and len(node) < 7
    parts = {f"\0{n}": x for n, x in enumerate(node)} if few else node
    if not isinstance(parts, dict):
        return node
    lists = {
        key: dict(enumerate(x)) if isinstance(x, list) else x
        for key, x in parts.items()
        if isinstance(x, list) or (isinstance(x, dict) and all(map(str.isdigit, x)))
    }
    asking = [
        each
        for key, each in lists.items()
        if {*map(type, each.values())} == {str} and len(each) > 1 + few
        if _meaning(key) == "question" or 2 * sum(map(asks, each.values())) > len(each)
    ]
    alike = {key: x for key, x in lists.items() if asking and x.keys() == asking[0].keys()}
    rest = {key: x for key, x in parts.items() if key not in alike}
    if len(alike) < 2 or (few and asking[1:]) or {*map(_meaning, rest)} & {"question", *ANSWERS}:
        return node
    return rest | {"questions": [{key: x[at] for key, x in alike.items()} for at in asking[0]]}


def _parts(node: dict[str, Any]) -> list[dict[str, Any]]:
    """The questions inside one that has no answer of its own, each led in by its text."""
    lead = [x for key, x in node.items() if type(x) is str and _poses(key, x)]
    inner = [x for each in node.values() if type(each) is list for x in each if type(x) is dict]
    if not (lead and inner) or {*map(_meaning, node)} & {*ANSWERS, *CHOICES}:
        return []
    return [
        part | {key: f"{lead[0]}\n{part[key]}"}
        for part in inner
        for key in [key for key, x in part.items() if type(x) is str and _poses(key, x)][:1]
    ]


def _list_choices(records: list[dict[str, Any]]) -> None:
    """Make lists of the maps that are such: their values are alike, or their keys never recur."""
    maps = defaultdict(list)
    for record in records:
        for name in (name for name, value in record.items() if type(value) is dict):
            maps[name].append(record)
    for name, holders in maps.items():
        own = [record[name] for record in holders]
        loose = len(set().union(*own)) > 2 * max(map(len, own))
        if loose or all(type(x) is dict for each in own for x in each.values()):
            for record in holders:
                record[name] = [
                    {"id": key} | x
                    if type(x) is dict
                    else {"text": key, "correct": x}
                    if type(x) is bool
                    else {"id": key, "text": x}
                    for key, x in record[name].items()
                ]


def _flat(node: Any, key: Key = ((), ())) -> Iterator[tuple[Key, str]]:
    names, at = key
    if isinstance(node, dict):
        yield from (x for name, each in node.items() for x in _flat(each, ((*names, name), at)))
    elif isinstance(node, list):
        yield from (x for n, each in enumerate(node, 1) for x in _flat(each, (names, (*at, n))))
    elif node is not None:
        yield (names, at or (1,)), node if isinstance(node, str) else str(node).upper()
