"""The order in which a question's choices are printed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import repeat

from cardsmith.ingest.apply.choice_cells import label_place
from cardsmith.ingest.cells import Cell
from cardsmith.ingest.names import fold, words
from cardsmith.model.deck import Question


def in_printed_order(question: str, choices: Sequence[Cell]) -> tuple[Cell, ...]:
    """An order that depends on the words alone, never on which choice is right.

    Choices that speak of others by their letters keep the editor's order.
    """
    texts = [choice.text for choice in choices]
    return tuple([choices[place] for place in _order(question, texts) or range(len(texts))])


def in_order_of(earlier: Question, question: Question) -> Question:
    """An edited question with its choices under the letters that they had.

    One choice may have been reworded. Where more has changed, the new order stands.
    """
    was, now = earlier.choices, question.choices
    gained = [text for text in now if text not in was]
    if len(was) != len(now) or gained[1:] or len({*was}) < len(was):
        return question
    if not (_order("", now) and _order("", was)):
        return question
    places = [now.index(text if text in now else gained[0]) for text in was]
    places.sort(key=lambda place: _tier(fold(now[place])))
    emphasis, origin = question.choice_emphasis, question.origin
    if origin:
        keys = {f"choice {place + 1}": f"choice {n}" for n, place in enumerate(places, 1)}
        origin = replace(origin, columns={keys.get(k, k): at for k, at in origin.columns.items()})
    return replace(
        question,
        choices=tuple(now[place] for place in places),
        choice_emphasis=emphasis and tuple(emphasis[place] for place in places),
        origin=origin,
    )


def _order(question: str, texts: Sequence[str]) -> list[int]:
    """The places of the choices as they are printed, or nothing if they must stay as they are."""
    from hashlib import blake2b  # slow to load, and few files need it

    plain = [*map(fold, texts)]
    if any(map(_names_places, texts, plain, repeat(len(texts)))):
        return []

    def rank(place: int) -> tuple[int, bytes]:
        if (tier := _tier(plain[place])) > 0:
            return tier, plain[place].encode()
        salted = f"{question}\n{texts[place]}".encode(errors="replace")
        return tier, blake2b(salted, digest_size=8).digest()

    return sorted(range(len(texts)), key=rank)


def _tier(folded: str) -> int:
    """True comes first, and 'All of the above' last."""
    yes, every, endings = _fixed()
    return -1 if folded in yes else folded in every or folded.endswith(endings)


@cache
def _fixed() -> tuple[frozenset[str], frozenset[str], tuple[str, ...]]:
    return words("yes"), words("every"), tuple(words("others"))


def _names_places(choice: str, folded: str, count: int) -> bool:
    """Whether a choice is like 'Only B' or, in any language, like 'Both A and C'."""
    parts = folded.split() if len(folded) <= 60 else []
    if 1 not in map(len, parts) or not {*"\\=^*<>"}.isdisjoint(choice):
        return False
    if len(parts[0] + parts[-1]) == 2 and parts[0].isdigit() != parts[-1].isdigit():
        return False  # 2 °C, b + 3
    labels = [part for part in parts if len(part) == 1 and 0 <= label_place(part) < count]
    joined = all(part in labels or part in words("joining", "and", "or") for part in parts)
    pair = len({*filter(str.isalpha, labels)}) > 1 and parts[-1] in labels
    return pair or (joined and len(parts) > 1 and bool(labels) and not "".join(parts).isdigit())
