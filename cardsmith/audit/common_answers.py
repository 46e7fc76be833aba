"""One answer used so often that guessing it pays."""

from collections.abc import Iterator, Sequence

from cardsmith.audit.mentions import VERDICTS, words_of
from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding, finding_about
from cardsmith.model.notation import signs_of
from cardsmith.words.catalogue import sentence

KIND = "common-answer"

# The fewest uses that are worth a word, and the least share of the deck. Small numbers recur in
# any deck, so they get more room.
_WORDS = (5, 0.005)
_SMALL_NUMBERS = (8, 0.03)
_NUMBER_NAMES = "zero one two three four five six seven eight nine ten eleven twelve"
_DIGITS = {name: str(number) for number, name in enumerate(_NUMBER_NAMES.split())}


def find_common_answers(questions: Sequence[Question]) -> Iterator[Finding]:
    uses: dict[tuple[str, str], list[Question]] = {}
    for question in questions:
        key = " ".join(words_of(question.answer)).removeprefix("the ")
        if key and key not in VERDICTS and KIND not in question.allow:
            signs = signs_of(question.answer)
            uses.setdefault((_DIGITS.get(key, key), signs), []).append(question)
    for (key, _), sharers in sorted(uses.items(), key=lambda item: -len(item[1])):
        fewest, share = _SMALL_NUMBERS if len(key) <= 2 else _WORDS
        if len(sharers) >= max(fewest, share * len(questions)):
            answer, total = sharers[0].answer, len(questions)
            message = sentence(
                "audit.common_answer", answer=answer, count=len(sharers), total=total
            )
            yield finding_about(sharers, KIND, "warning", message, "answer")
