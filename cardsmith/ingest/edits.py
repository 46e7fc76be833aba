"""Telling an edited question from a new one, where no ID says which it is.

This asks less than `meaning` does: a question whose year is corrected keeps its id and its card,
though not its playtest results.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from typing import NamedTuple

from rapidfuzz import fuzz

from cardsmith.ingest.meaning import same_question
from cardsmith.model.deck import Question

_WORD = re.compile(r"\w+")
_COMPARED = 400  # characters of each text
_CROWD = 40  # a word in more questions than this says nothing about which is which
_CANDIDATES = 8


class _Text(NamedTuple):
    typed: str
    question: str
    answer: str
    words: frozenset[str]
    names: frozenset[str]
    numbers: frozenset[str]
    answer_words: frozenset[str]
    choices: frozenset[str]


def likely_edits(
    rows: Mapping[int, Question],
    earlier: Mapping[int, Question],
    may_pair: Callable[[Question, Question], bool],
    familiar: bool,
) -> list[tuple[int, int]]:
    """Pairs of a row's key and an earlier question's, the likeliest first.

    Bolder edits are allowed in a `familiar` spreadsheet: one that is known to be this deck's.
    """
    texts = {key: _text(question) for key, question in earlier.items()}
    index: defaultdict[str, list[int]] = defaultdict(list)
    for key, text in texts.items():
        for term in _terms(text):
            index[term].append(key)

    scored = []
    for row_key, row in rows.items():
        new = _text(row)
        shared: Counter[int] = Counter()
        for term in _terms(new):
            if len(keys := index.get(term, ())) <= _CROWD:
                shared.update(dict.fromkeys(keys, 1000 // max(len(keys), 1)))
        rare = len(index.get(f"={new.answer}", ())) == 1 and _is_telling(new.answer)
        # Among a few new rows, a rare answer hardly comes up in the same category by chance.
        few = familiar and len(rows) <= _CROWD
        for key in sorted(shared, key=lambda k: (-shared[k], k))[:_CANDIDATES]:
            old = earlier[key]
            other_choices = new.choices and old.choices and not new.choices & texts[key].choices
            if other_choices or not may_pair(row, old):
                continue
            same_group = row.group == old.group
            if score := _likeness(new, texts[key], rare, few and same_group, familiar):
                scored.append((-score - 5 * same_group, row_key, key))
    return [(row_key, key) for _, row_key, key in sorted(scored)]


def _plain_choice(text: str) -> str:
    """A choice, whatever its capitals, spaces, tags and full stop."""
    return re.sub(r"</?\w+ ?/?>|\s|\.$", "", text).casefold() or text


def _text(question: Question) -> _Text:
    typed = _WORD.findall(re.sub("['’]", "", question.question[:_COMPARED]))  # Im is I'm
    words = [word.casefold() for word in typed]
    answer = _WORD.findall(question.answer[:_COMPARED].casefold())
    return _Text(
        typed=question.question[:_COMPARED],
        question=" ".join(words) or question.question[:_COMPARED],
        answer=" ".join(answer) or question.answer[:_COMPARED],
        words=frozenset(words),
        names=frozenset(word.casefold() for word in typed[1:] if word[0].isupper()),
        numbers=frozenset(word for word in words if any(map(str.isdigit, word))),
        answer_words=frozenset(answer),
        choices=frozenset(map(_plain_choice, question.choices)),
    )


def _terms(text: _Text) -> set[str]:
    return {f"?{text.question}", f"={text.answer}", *text.words, *text.answer_words}


def _likeness(new: _Text, old: _Text, rare_answer: bool, lone: bool, familiar: bool) -> float:
    """Above 0 where one is probably an edit of the other."""
    answers = fuzz.ratio(new.answer, old.answer)
    if new.question == old.question:
        return 200 + answers
    if _lacks(new.names, old.words) and _lacks(old.names, new.words):
        return 0  # the same sentence about someone else
    wording = max(
        fuzz.ratio(new.question, old.question), fuzz.token_set_ratio(new.question, old.question)
    )
    other_numbers = bool(new.numbers - old.numbers and old.numbers - new.numbers)
    if new.answer != old.answer:  # both were touched: allow only slips mended and words added
        extended = not _swapped(new.answer_words, old.answer_words) and not other_numbers
        edited = familiar and wording >= 80 and (extended or same_question(old.typed, new.typed))
    elif rare_answer:
        names = new.names | old.names
        topic = any(len(word) > 5 or word in names for word in new.words & old.words)
        edited = lone or topic or wording >= 60
    else:
        edited = wording >= (85 if _swapped(new.words, old.words) else 70) + 12 * other_numbers
    return wording + answers if edited else 0


def _is_telling(answer: str) -> bool:
    """Whether two questions are unlikely to share this answer by chance."""
    return len(answer) > 3 and answer not in ("true", "false")


def _swapped(words: frozenset[str], others: frozenset[str]) -> bool:
    return _lacks(words, others) and _lacks(others, words)


def _lacks(words: frozenset[str], others: frozenset[str]) -> bool:
    """Whether one of `words` is not among `others`, even misspelt."""
    return any(
        not word.isalpha() or all(fuzz.ratio(word, other) < 75 for other in others)
        for word in words - others
    )
