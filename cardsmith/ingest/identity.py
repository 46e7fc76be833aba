"""Recognising a deck's questions in an edited spreadsheet, and naming the new ones."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import count, filterfalse

from cardsmith.model.deck import Question
from cardsmith.model.notation import notation_of
from cardsmith.model.pictures import differ_in_picture, identity_of, pictures_of

_MADE_ID = re.compile(r"q([0-9]{1,9})")
_GARBLED = r"[Â-ð][\xa1-\xbf\u0152-\u02dc\u2013-\u2122]|&#?\w+;"
_ESCAPED = r"</?[A-Za-z][^<>]*>|&#?\w+;|\\[nrt]?"


def recognise(
    rows: Sequence[Question], current: Sequence[Question], retired: Sequence[Question]
) -> dict[int, Question]:
    """The earlier question that each row is, by the row's index. New rows are absent.

    Unchanged text outranks an ID, because an ID column may have been added or renumbered, and it
    is the text that stands on the printed card.
    """
    if not (current or retired):
        return {}
    pairing = _Pairing(rows, [*current, *retired])
    pairing.by(lambda q: (q.id, *_asked(q)) if q.id else None)
    by_id = len(pairing.found)
    if copied := _recounted(rows, current, retired):
        pairing.by(lambda q: (_cell(q), q.printed) if q.question in copied else None)
    texts = {*map(_texts, pairing.earlier.values())} - {*map(_texts, rows)}
    if escaped := any(re.search(_ESCAPED, " ".join(each)) for each in texts):
        pairing.by(lambda q: (_cell(q), _unescaped(q)))  # copies may have differed in tags alone
    pairing.by(lambda q: (q.printed, q.source, q.difficulty))
    pairing.by(lambda q: (*_asked(q), q.group, q.choices))
    pairing.by(_asked)
    if any(pictures_of([*pairing.rows.values(), *pairing.earlier.values()])):
        _pair_pictured(pairing)
        by_id = sum(rows[index].id == was.id for index, was in pairing.found.items())
    renumbered = sum(bool(rows[index].id) for index in pairing.found) > by_id
    in_use = {q.id for q in current}

    def live_id(question: Question) -> str | None:
        return question.id if question.id in in_use else None

    if not renumbered:
        pairing.by(live_id)
    if escaped:
        pairing.by(_unescaped)
    if pairing.rows and pairing.earlier:
        pairing.take(_ungarbled(pairing.rows, pairing.earlier))
    if pairing.rows and pairing.earlier:
        from cardsmith.ingest.edits import likely_edits  # loads rapidfuzz

        # Where IDs are kept up, a row with another ID is another question.
        def may_pair(row: Question, earlier: Question) -> bool:
            if differ_in_picture(row, earlier) or bool(row.question) != bool(earlier.question):
                return False
            return renumbered or not by_id or row.id in ("", earlier.id)

        familiar = 2 * len(pairing.found) >= len(current) - 2
        edits = likely_edits(pairing.rows, pairing.earlier, may_pair, familiar)
        pairing.take(sorted(edits, key=pairing.other_sums))
    if not renumbered or 2 * by_id > len(pairing.found):
        pairing.by(live_id)
    return pairing.found


def _texts(q: Question) -> tuple[str, str]:
    return q.question, q.answer


def _asked(q: Question) -> tuple[str, ...]:
    return q.question, q.answer or identity_of(q.answer_picture), identity_of(q.picture)


def _pair_pictured(pairing: "_Pairing") -> None:
    """Where the picture changed and the words did not, and then the other way round."""

    def worded(q: Question, *more: Hashable) -> Hashable:
        return (q.question, q.answer, *more) if q.answer else None

    pairing.by(lambda q: worded(q, q.id) if q.id else None)
    pairing.by(lambda q: worded(q, q.picture.name) if q.picture else None)
    pairing.by(lambda q: worded(q, q.group, q.choices))
    pairing.by(worded)
    pairing.by(lambda q: (identity_of(q.picture), q.answer) if q.picture and q.answer else None)
    pairing.by(lambda q: (identity_of(q.picture), q.question) if q.picture else None)


def _recounted(*questions: Sequence[Question]) -> set[str]:
    """The repeated questions of which a copy has been cut, or is back. Their rows tell which."""
    rows, current, retired = (Counter([q.question for q in each]) for each in questions)
    return {text for text, n in current.items() if (n > 1 or text in retired) and rows[text] != n}


def _unescaped(q: Question) -> Hashable:
    """What is the same whether or not a program's tags, entities and backslashes were undone."""
    from html import unescape

    texts = (unicodedata.normalize("NFKC", unescape(text)) for text in _texts(q))
    question, answer = (re.sub(rf"{_ESCAPED}|[\s•]", "", text) for text in texts)
    return question or identity_of(q.picture), answer or identity_of(q.answer_picture)


def _ungarbled(
    rows: Mapping[int, Question], earlier: Mapping[int, Question]
) -> list[tuple[int, int]]:
    """Garbled text that was mended in its cell may keep nothing but its plain characters."""

    def mark(q: Question) -> Hashable:
        return _cell(q), re.sub(f"{_GARBLED}|[^!-~]", "", f"{q.question}\\{q.answer}")

    garbled = {mark(q): n for n, q in earlier.items() if re.search(_GARBLED, q.question + q.answer)}
    return [(n, garbled[mark(q)]) for n, q in rows.items() if garbled and mark(q) in garbled]


def _cell(question: Question) -> Hashable:
    return question.origin and question.origin.locate()


def name_rows(
    rows: Sequence[Question], known: dict[int, Question], earlier: Iterable[Question]
) -> list[str]:
    """Each row's id: from its ID cell, else the one that it had, else one never used before."""
    given = {row.id for row in rows if row.id}

    def unused() -> Iterator[str]:
        used = given | {question.id for question in earlier}
        last = max((int(match[1]) for id_ in used if (match := _MADE_ID.fullmatch(id_))), default=0)
        yield from filterfalse(used.__contains__, map("q{}".format, count(last + 1)))

    new = unused()
    return [
        row.id or (was.id if (was := known.get(index)) and was.id not in given else next(new))
        for index, row in enumerate(rows)
    ]


class _Pairing:
    """The rows and the earlier questions that are still unpaired, each by its index."""

    def __init__(self, rows: Sequence[Question], earlier: Sequence[Question]) -> None:
        self.rows = dict(enumerate(rows))
        self.earlier = dict(enumerate(earlier))
        self.found: dict[int, Question] = {}

    def by(self, key: Callable[[Question], Hashable | None]) -> None:
        """Pair those with equal keys, in order."""
        if not self.rows or not self.earlier:
            return
        waiting: defaultdict[Hashable, list[int]] = defaultdict(list)
        for index in reversed(self.rows):
            waiting[key(self.rows[index])].append(index)
        waiting.pop(None, None)
        earlier = list(self.earlier.items()) if waiting else ()
        self.take([(queue.pop(), n) for n, q in earlier if (queue := waiting.get(key(q)))])

    def other_sums(self, pair: tuple[int, int]) -> bool:
        """Whether they differ in figures or signs, as 3 + 4 and 3 - 4 do, whose words are alike."""
        ours, theirs = map(
            notation_of, (self.rows[pair[0]].question, self.earlier[pair[1]].question)
        )
        return ours != theirs

    def take(self, pairs: Iterable[tuple[int, int]]) -> None:
        for row, earlier in pairs:
            if row in self.rows and earlier in self.earlier:
                del self.rows[row]
                self.found[row] = self.earlier.pop(earlier)
