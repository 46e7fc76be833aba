"""Questions that may not share a card. Dealing needs this, so it loads no other check."""

from collections.abc import Sequence

from cardsmith.audit.mentions import fold, mentions, probe
from cardsmith.model.deck import Question

GIVEAWAY = "giveaway"


def card_clashes(questions: Sequence[Question], language: str = "en") -> list[tuple[int, int]]:
    """Pairs (i, j) where the text of question i shows the answer to question j."""
    front = fold("\n".join([q.question for q in questions]))
    clashes = []
    for j, asked in enumerate(questions):
        letters = probe(asked.answer)
        if letters not in front or GIVEAWAY in asked.allow:
            continue
        for i, other in enumerate(questions):
            if (
                i != j
                and letters in fold(other.question)
                and GIVEAWAY not in other.allow
                and any(mentions(asked.answer, other.question, language))
            ):
                clashes.append((i, j))
    return sorted(clashes)
