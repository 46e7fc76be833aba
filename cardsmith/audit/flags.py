"""Questions that playtesters flagged, in their own words."""

from collections import Counter
from collections.abc import Iterator

from cardsmith.model.deck import Deck, Result
from cardsmith.model.findings import Finding, finding_about
from cardsmith.model.wording import wording_mark
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import quoted


def find_flagged(deck: Deck) -> Iterator[Finding]:
    remarks: dict[str, list[Result]] = {}
    for result in deck.results:
        if (result.flag or result.comment) and not result.set_aside and result.id in deck.by_id:
            remarks.setdefault(result.id, []).append(result)
    for id_, results in sorted(remarks.items(), key=lambda item: -len(item[1])):
        question = deck.by_id[id_]
        flags = Counter(result.flag for result in results if result.flag)
        wording = wording_mark(question.question, question.answer)
        current = any(r.flag and wording_mark(r.question, r.answer) == wording for r in results)
        message = sentence(
            "audit.flagged",
            question=question.question,
            flags=[sentence("audit.flag", flag=flag, testers=n) for flag, n in flags.most_common()],
            comments=list(dict.fromkeys(quoted(r.comment, 1000) for r in results if r.comment)),
            current=current,
            edited=bool(flags) and not current,
        )
        yield finding_about([question], "flagged", "warning" if current else "info", message)
