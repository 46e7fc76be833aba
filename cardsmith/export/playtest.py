"""The playtest page: one HTML file that holds its questions, its style and its script."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from hashlib import blake2s
from html import escape
from typing import Any

from cardsmith.games.model import Game
from cardsmith.model.content import Content, letters_of
from cardsmith.model.deck import Deck, Question
from cardsmith.model.wording import wording_mark
from cardsmith.packaged import template_text


def least_tested(deck: Deck, questions: Sequence[Question], count: int) -> list[Question]:
    """The `count` questions asked least; among equals, the bands or categories take turns."""
    seen: Counter[tuple[int, str]] = Counter()
    ranks = {}
    for question in sorted(questions, key=_lot):
        asked = _asked(deck, question)
        seen[asked, question.group] += 1
        ranks[question.id] = (asked, seen[asked, question.group], _lot(question))
    return sorted(questions, key=lambda q: ranks[q.id])[:count]


def playtest_page(deck: Deck, game: Game, questions: Sequence[Question]) -> bytes:
    """Neither a question's data nor its place in the list shows its band or difficulty."""
    title = deck.title or game.title
    data = {
        "title": title,
        "language": deck.language,
        "questions": [_entry(deck, game, question) for question in sorted(questions, key=_lot)],
    }
    parts = {
        "title": escape(title),
        "style": template_text("playtest.css"),
        "script": template_text("playtest-results.js") + "\n" + template_text("playtest.js"),
        # With no "<" left, no text can end the script element that holds it.
        "deck": json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c"),
    }
    page = re.sub(r"\{\{(\w+)\}\}", lambda match: parts[match[1]], template_text("playtest.html"))
    return page.encode(errors="replace")


def _entry(deck: Deck, game: Game, question: Question) -> dict[str, Any]:
    category = game.by_key.get(question.group) if game.rules != "moot" else None
    plain = (question.question, question.answer)
    drawn = (letters_of(question.question_content), letters_of(question.answer_content))
    optional = {
        "note": _runs(question.note_content),
        "choices": list(map(_runs, question.choice_contents)),
        "key": question.answer in question.choices and question.choices.index(question.answer) + 1,
        "plain": plain != drawn and plain,  # for the results file, which has no raised letters
        "category": category.label if category else "",
    }
    return {
        "id": question.id,
        "wording": wording_mark(*plain),
        "asked": _asked(deck, question),
        "question": _runs(question.question_content),
        "answer": _runs(question.answer_content),
    } | {key: value for key, value in optional.items() if value}


def _runs(content: Content) -> list[list[str]]:
    return [[run.text, *run.tags] for run in content]


def _asked(deck: Deck, question: Question) -> int:
    tally = deck.tallies.get(question.id)
    return tally.asked if tally else 0


def _lot(question: Question) -> bytes:
    """A place in a shuffle that is the same on every run."""
    return blake2s(question.id.encode(errors="replace"), digest_size=8).digest()
