"""The audit as one self-contained web page. Its markup and words are in `templates/audit`."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from cardsmith.audit.kinds import SUMMARIES, by_kind, meaning_of, title_of
from cardsmith.audit.reports.highlights import highlighted
from cardsmith.audit.result import Audit
from cardsmith.model.content import Text, tagged_runs, unstyled
from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding
from cardsmith.packaged import template_text
from cardsmith.words.pages import render_page
from cardsmith.words.phrases import quoted

_MOST_QUESTIONS = 6  # shown with one finding


class PlaySummary(NamedTuple):
    """What simulated games showed. A deck that cannot be played has only the reason.

    Each of the `lengths` has a range of questions as its `label`, its `minutes`, and its `share`.
    """

    verdict: str
    lengths: Sequence[object] = ()
    notes: tuple[str, ...] = ()


def page_bytes(audit: Audit, play: PlaySummary) -> bytes:
    script = template_text("audit/table.js")
    return render_page(
        "audit/page.html",
        audit=audit,
        play=play,
        earlier_decks=list(dict.fromkeys(cited.deck for cited in audit.earlier.values())),
        sections=by_kind(audit.faults),
        notes=[f for f in audit.findings if f.severity == "info" and f.kind not in SUMMARIES],
        title_of=title_of,
        meaning_of=meaning_of,
        article_of=lambda finding: _article(audit, finding),
        table=_table(audit),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _article(audit: Audit, finding: Finding) -> dict[str, Any]:
    """A finding's questions, and the `opening` of its message if that quotes the only one."""
    cited = audit.named(finding, _MOST_QUESTIONS)
    questions = [each.question for each in cited]
    texts = highlighted(finding.kind, questions, audit.deck.language)
    quotes = [quoted(questions[0].question, most) for most in (60, 120)] if len(cited) == 1 else []
    return {
        "questions": list(zip(cited, texts, strict=True)),
        "opening": next(filter(finding.message.startswith, quotes), ""),
    }


def _table(audit: Audit) -> dict[str, Any]:
    """The questions for `table.js`, each as a list, which keeps a large page small."""
    deck = audit.deck
    kinds: dict[str, dict[str, None]] = {}
    for finding in audit.faults:
        for id_ in finding.ids:
            kinds.setdefault(id_, {})[finding.kind] = None
    groups = {pile.key: index for index, pile in enumerate(audit.spread.piles)}
    rows = [
        [
            q.id,
            q.origin.locate().cell if q.origin else "",
            deck.card_numbers.get(q.id, 0),
            groups.get(q.group, 0),
            q.question,
            q.answer,
            " · ".join(q.choices),
            q.note,
            q.difficulty,
            *deck.tallies.get(q.id, (0, 0)),
            list(kinds.get(q.id, ())),
            _styled_fields(q),
        ]
        for q in deck.questions
    ]
    return {
        "groups": [[pile.label, pile.colour] for pile in audit.spread.piles],
        "kinds": {f.kind: title_of(f.kind) for f in audit.faults if f.ids},
        "rows": rows,
    }


def _styled_fields(q: Question) -> dict[str, list[list[str]]]:
    choices = tuple(run for choice in q.choice_contents for run in (Text(" · "), *choice))[1:]
    fields = {"question": q.question_content, "answer": q.answer_content}
    fields |= {"choices": choices, "note": q.note_content}
    return {name: tagged_runs(runs) for name, runs in fields.items() if unstyled(runs) is None}
