"""An explanation mostly speaks of the right choice. A hint may not, so it never overrules a key."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from cardsmith.ingest.apply.gather import QuestionCells
from cardsmith.ingest.apply.keys import named_by, remarked
from cardsmith.ingest.names import fold
from cardsmith.ingest.table import EMPTY

_ROWS, _ENOUGH = 30, 5
_STEM = 5  # letters, as words are inflected
_MORE = 12  # characters by which an explanation outdoes a copy of its choice


def borne_out(items: Sequence[QuestionCells], style: str, columns: Collection[int]) -> float:
    """From 0 to 1: how far the texts in these columns speak of the choice that the key names."""
    if not columns:
        return 0
    items, votes = items[:_ROWS], []
    for item in items:
        said = max((item.rows[0].cells.get(column, EMPTY).text for column in columns), key=len)
        if (place := _spoken_of(said, item)) is not None:
            votes.append(place in named_by(item.key.text, item.choices, style))
    return max(2 * sum(votes) - len(votes), 0) / max(len(votes), _ENOUGH, len(items) / 2)


def _spoken_of(said: str, item: QuestionCells) -> int | None:
    """The choice that shares most with a text. A key with a remark after it is no explanation."""
    outdone = [len(said) > len(cell.text) + _MORE for cell in item.choices]
    if len(outdone) < 2 or not any(outdone):
        return None
    own = _stems(said) - _stems(item.question.text)
    shares = [len(own & x) / (len(x) or 1) for x in (_stems(cell.text) for cell in item.choices)]
    place = shares.index(max(shares))
    alone = shares.count(shares[place]) == 1
    return place if alone and outdone[place] and not remarked(said, item.choices)[0] else None


def explains(item: QuestionCells) -> bool:
    """Whether its answer is rather a sentence on its choices: far longer, or quoting just one."""
    said = item.key.text
    if len(said) > 2 * max(len(cell.text) for cell in item.choices) + 20:
        return True
    place = _spoken_of(said, item)
    return place is not None and _stems(item.choices[place].text) < _stems(said)


def quotes(item: QuestionCells) -> bool:
    """Whether its answer has all the words of just one choice, as 'The Oak' or 'Oak [B]' has."""
    said = f" {fold(item.key.text)} "
    worded = (fold(cell.text) for cell in item.choices if any(map(str.isalpha, cell.text)))
    return sum(f" {text} " in said for text in worded) == 1


@lru_cache(1000)
def _stems(text: str) -> frozenset[str]:
    return frozenset(word[:_STEM] for word in fold(text[:500]).split())
