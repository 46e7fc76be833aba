"""Questions that playtesters flagged, in their own words."""

from collections import Counter
from collections.abc import Iterator

from cardsmith.audit.kinds import allowing
from cardsmith.model.deck import Deck, Result
from cardsmith.model.findings import Finding, finding_about
from cardsmith.model.wording import wording_mark
from cardsmith.words.phrases import counted, listed, quoted


def find_flagged(deck: Deck) -> Iterator[Finding]:
    remarks: dict[str, list[Result]] = {}
    for result in deck.results:
        if (result.flag or result.comment) and not result.set_aside and result.id in deck.by_id:
            remarks.setdefault(result.id, []).append(result)
    for id_, results in sorted(remarks.items(), key=lambda item: -len(item[1])):
        question = deck.by_id[id_]
        flags = Counter(result.flag for result in results if result.flag)
        what = listed(f"as {flag} by {counted(n, 'tester')}" for flag, n in flags.most_common())
        done = f"flagged {what}" if flags else "commented on"
        comments = dict.fromkeys(quoted(r.comment, 1000) for r in results if r.comment)
        said = f": {listed(comments)}" if comments else ""
        parts = [f"{quoted(question.question)} was {done}{said}."]
        wording = wording_mark(question.question, question.answer)
        current = any(r.flag and wording_mark(r.question, r.answer) == wording for r in results)
        if current:
            parts.append(f"Correct it, or {allowing('flagged')}.")
        elif flags:
            parts.append("It has been edited since; check that the edit settles this.")
        yield finding_about(
            [question], "flagged", "warning" if current else "info", " ".join(parts)
        )
