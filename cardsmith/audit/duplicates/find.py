"""Finds the questions that repeat one another."""

import re
from collections import defaultdict
from collections.abc import Sequence

from cardsmith.audit.duplicates.deep import Embedder
from cardsmith.deck.findings import Finding, finding_about
from cardsmith.deck.model import Question
from cardsmith.deck.phrases import quoted
from cardsmith.deck.progress import Progress, silent


def find_duplicates(
    questions: Sequence[Question],
    against: Sequence[tuple[str, Sequence[Question]]] = (),
    embed: Embedder | None = None,
    progress: Progress = silent,
) -> list[Finding]:
    """One warning for each group of questions with the same wording and answer."""
    groups: dict[tuple[str, ...], list[Question]] = defaultdict(list)
    for question in questions:
        if "duplicate" not in question.allow:
            groups[_words(question)].append(question)
    for _, earlier in against:
        for question in earlier:
            if _words(question) in groups:
                groups[_words(question)].append(question)
    return [
        finding_about(
            group,
            "duplicate",
            "warning",
            f"{quoted(group[0].question)} is asked {len(group)} times. Keep one.",
        )
        for group in groups.values()
        if len(group) > 1
    ]


def _words(question: Question) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", f"{question.question} {question.answer}".casefold()))
