"""Questions that playtesters flagged, in their own words."""

from collections import Counter
from collections.abc import Iterator

from cardsmith.deck.findings import Finding, finding_about
from cardsmith.deck.model import Deck, Result
from cardsmith.deck.phrases import counted, listed, quoted


def find_flagged(deck: Deck) -> Iterator[Finding]:
    remarks: dict[str, list[Result]] = {}
    for result in deck.results:
        if (result.flag or result.comment) and not result.set_aside and result.id in deck.by_id:
            remarks.setdefault(result.id, []).append(result)
    for id_, results in sorted(remarks.items(), key=lambda item: -len(item[1])):
        question = deck.by_id[id_]
        flags = Counter(result.flag for result in results if result.flag)
        what = listed(f"as {flag} by {counted(n, 'tester')}" for flag, n in flags.most_common())
        parts = [f"{quoted(question.question, 120)} was "]
        parts[0] += f"flagged {what}." if flags else "commented on."
        parts += [f"Comment: {quoted(r.comment, 500)}" for r in results if r.comment]
        wording = (question.question, question.answer)
        current = any(r.flag and (r.question, r.answer) == wording for r in results)
        if current:
            parts.append("Check it, then correct it or put flagged in its Allow column.")
        elif flags:
            parts.append("It has been edited since; check that the edit settles this.")
        yield finding_about(
            [question], "flagged", "warning" if current else "info", " ".join(parts)
        )
