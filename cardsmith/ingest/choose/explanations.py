"""An explanation speaks of the right choice, and so tells whether a reading has found it."""

from collections.abc import Sequence
from functools import lru_cache

from cardsmith.ingest.apply.gather import QuestionCells, right_ones
from cardsmith.ingest.names import fold
from cardsmith.model.reading import Reading

_ROWS, _ENOUGH = 30, 5
_STEM = 5  # letters, as words are inflected
_MORE = 12  # characters by which an explanation outdoes a copy of its choice


def borne_out(items: Sequence[QuestionCells], reading: Reading, style: str) -> float:
    """From 0 to 1: how far the rows' other texts speak of the choice that is taken to be right.

    Mere chance gives 0, as do remarks on the wrong choices.
    """
    votes = []
    for item in items[:_ROWS]:
        texts = (x.text for c, x in item.rows[0].cells.items() if c not in reading.roles)
        if (said := max(texts, key=len, default=""))[_MORE:] and item.choices[1:]:
            choices, right = right_ones(item, style)
            stems = [_stems(cell.text) for cell in choices]
            own = _stems(said) - _stems(item.question.text)
            shares = [len(own & each) / (len(each) or 1) for each in stems]
            best = shares.index(most := max(shares))
            if shares.count(most) == 1 and _says_more(said, choices[best].text):
                votes.append(best in right)
    return max(2 * sum(votes) - len(votes), 0) / max(len(votes), _ENOUGH, len(items[:_ROWS]) / 2)


def explains(item: QuestionCells) -> bool:
    """Whether its answer is rather a sentence on its choices: far longer, or quoting just one."""
    said, texts = item.key.text, [cell.text for cell in item.choices if cell.text]
    quoted = [x for x in texts if _says_more(said, x) and set() < _stems(x) < _stems(said)]
    return len(quoted) == 1 or len(said) > 2 * max(map(len, texts), default=0) + 20


def _says_more(said: str, choice: str) -> bool:
    return len(said) > len(choice) + _MORE


@lru_cache(1000)
def _stems(text: str) -> frozenset[str]:
    return frozenset(word[:_STEM] for word in fold(text[:500]).split())
