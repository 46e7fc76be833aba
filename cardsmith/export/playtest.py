"""The playtest page: one HTML file that holds its questions, its style and its script."""

from collections import Counter
from collections.abc import Sequence
from hashlib import blake2s
from typing import Any

from cardsmith.games.language import ENGLISH, UNKNOWN, language_of
from cardsmith.games.model import Game
from cardsmith.media.web import Inserts, direction_of, screen_pixels
from cardsmith.model.content import letters_of
from cardsmith.model.deck import Deck, Question
from cardsmith.model.progress import Progress, silent
from cardsmith.model.wording import wording_mark
from cardsmith.words.catalogue import sentence
from cardsmith.words.pages import render_page


def least_tested(deck: Deck, questions: Sequence[Question], count: int) -> list[Question]:
    """The `count` questions asked least; among equals, the bands or categories take turns."""
    seen: Counter[tuple[int, str]] = Counter()
    ranks = {}
    for question in sorted(questions, key=_shuffle_key):
        asked = _asked(deck, question)
        seen[asked, question.group] += 1
        ranks[question.id] = (asked, seen[asked, question.group], _shuffle_key(question))
    return sorted(questions, key=lambda q: ranks[q.id])[:count]


def playtest_page(
    deck: Deck, game: Game, questions: Sequence[Question], progress: Progress = silent
) -> bytes:
    """Neither a question's data nor its place in the list shows its band or difficulty."""
    language, task = language_of(deck), sentence("export.writing_page")
    inserts = Inserts(screen_pixels(questions), language.say("export.picture"))
    listed: list[dict[str, Any]] = []
    for question in sorted(questions, key=_shuffle_key):
        progress(task, len(listed), len(questions))
        listed.append(_question_data(deck, game, question, inserts))
    data = {
        "title": deck.title or game.title,
        "language": deck.language,
        "words": language.table("playtest"),
        "thousands": language.say("numbers.thousands"),
        "questions": listed,
        "inserts": inserts.html,
    }
    return render_page(
        "playtest.html",
        deck=data,
        language=ENGLISH if language.code == UNKNOWN else language.code,
        title=language.say("playtest.page_title", title=data["title"]),
        as_typed=language.turkic,
        answer=language.say("labels.answer"),
    )


def _question_data(deck: Deck, game: Game, question: Question, inserts: Inserts) -> dict[str, Any]:
    plain = (question.question, question.answer)
    drawn = (letters_of(question.question_content), letters_of(question.answer_content))
    texts = {"question": question.question_content, "answer": question.answer_content}
    texts["note"] = question.note_content
    texts |= {f"choice {n}": choice for n, choice in enumerate(question.choice_contents)}
    group = game.by_key.get(question.group)
    optional = {
        "rtl": [name for name, content in texts.items() if direction_of(content) == "rtl"],
        "note": inserts.runs(question.note_content),
        "choices": list(map(inserts.runs, question.choice_contents)),
        "key": question.answer in question.choices and question.choices.index(question.answer) + 1,
        "plain": plain != drawn and plain,  # for the results file, which has no raised letters
        "category": not game.has_bands and (group.label if group else question.group),
    }
    return {
        "id": question.id,
        "wording": wording_mark(*plain, question.picture, question.choices),
        "asked": _asked(deck, question),
        "question": inserts.runs(question.question_content),
        "answer": inserts.runs(question.answer_content),
    } | {key: value for key, value in optional.items() if value}


def _asked(deck: Deck, question: Question) -> int:
    tally = deck.tallies.get(question.id)
    return tally.asked if tally else 0


def _shuffle_key(question: Question) -> bytes:
    """A place in a shuffle that is the same on every run."""
    return blake2s(question.id.encode(errors="replace"), digest_size=8).digest()
