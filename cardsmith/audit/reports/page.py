"""The audit as one self-contained web page. Its markup and words are in `templates/audit`."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from cardsmith.audit.kinds import SUMMARIES, by_kind, meaning_of, title_of
from cardsmith.audit.reports.highlights import highlighted
from cardsmith.audit.result import Audit
from cardsmith.media.usable import PictureCheck
from cardsmith.media.web import Inserts, direction_of
from cardsmith.model.content import Content, Picture, Text, unstyled
from cardsmith.model.deck import Question
from cardsmith.model.findings import Finding
from cardsmith.model.places import Location
from cardsmith.packaged import template_text
from cardsmith.words.catalogue import sentence
from cardsmith.words.pages import render_page
from cardsmith.words.phrases import quoted

_SCRIPTS = ("content.js", "audit/table.js")
_THUMBNAIL = 240  # pixels


class PlaySummary(NamedTuple):
    """What simulated games showed. A deck that cannot be played has only the reason.

    Each of the `lengths` has a range of questions as its `label`, its `minutes`, and its `share`.
    """

    verdict: str
    lengths: Sequence[object] = ()
    notes: tuple[str, ...] = ()


def page_bytes(audit: Audit, play: PlaySummary) -> bytes:
    script, media = '"use strict";\n' + "".join(map(template_text, _SCRIPTS)), _Media()
    return render_page(
        "audit/page.html",
        audit=audit,
        play=play,
        earlier_decks=list(dict.fromkeys(cited.deck for cited in audit.earlier.values())),
        sections=by_kind(audit.faults),
        notes=[f for f in audit.findings if f.severity == "info" and f.kind not in SUMMARIES],
        title_of=title_of,
        meaning_of=meaning_of,
        article_of=lambda finding: _article(audit, finding, media),
        places_of=lambda finding: [_place(audit, each) for each in finding.locations],
        direction_of=direction_of,
        markup_of=media.inserts.markup,
        table=_table(audit, media),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


class _Media:
    """The page's formulas and pictures. Here a picture that cannot be shown is only named."""

    def __init__(self) -> None:
        self.inserts, self._check = Inserts(_THUMBNAIL, sentence("report.picture")), PictureCheck()

    def shown(self, content: Content) -> Content:
        if content and isinstance(picture := content[-1], Picture) and self._check.fault(picture):
            lack = sentence("report.no_picture", name=picture.name)
            return (*content[:-1], Text("\n" * (len(content) > 1) + lack, italic=True))
        return content


def _article(audit: Audit, finding: Finding, media: _Media) -> dict[str, Any]:
    """A finding's questions, and the `opening` of its message if that quotes the only one."""
    cited = audit.named(finding, len(finding.ids))
    questions = [each.question for each in cited]
    texts = highlighted(finding.kind, questions, audit.deck.language)
    quotes = [quoted(questions[0].question, most) for most in (60, 120)] if len(cited) == 1 else []
    faces, at_fault = [], set(finding.locations)
    for each, q, (text, answer) in zip(cited, questions, texts, strict=True):
        origin = q.origin
        places = [origin.locate(field) for field in origin.columns] if origin else []
        cells = [place for place in dict.fromkeys(places) if place in at_fault]
        named = [_place(audit, cell, bool(each.deck)) for cell in cells or _own_cell(q)]
        pictures = [media.shown((p,) if p else ()) for p in (q.picture, q.answer_picture)]
        face = {"cited": each, "place": ", ".join(named) or q.id, "choices": _choices(q)}
        faces.append(face | {"text": text, "answer": answer, "pictures": pictures})
    return {"faces": faces, "opening": next(filter(finding.message.startswith, quotes), "")}


def _own_cell(question: Question) -> list[Location]:
    return [question.origin.locate()] if question.origin else []


def _place(audit: Audit, location: Location, earlier: bool = False) -> str:
    """A cell, after its file if there are several."""
    several = len(audit.deck.options.files) > 1 and not earlier
    return f"{location.file} · {location.cell}" if several else location.cell


def _table(audit: Audit, media: _Media) -> dict[str, Any]:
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
            _place(audit, q.origin.locate()) if q.origin else "",
            deck.card_numbers.get(q.id, 0),
            groups.get(q.group, 0),
            q.question,
            q.answer,
            " · ".join(q.choices),
            q.note,
            q.difficulty,
            *deck.tallies.get(q.id, (0, 0)),
            list(kinds.get(q.id, ())),
            _styled_fields(q, media),
        ]
        for q in deck.questions
    ]
    return {
        "groups": [[pile.label, pile.colour] for pile in audit.spread.piles],
        "kinds": {f.kind: title_of(f.kind) for f in audit.faults if f.ids},
        "rows": rows,
        "inserts": [*media.inserts.html],
    }


def _choices(q: Question) -> Content:
    return tuple(run for choice in q.choice_contents for run in (Text(" · "), *choice))[1:]


def _styled_fields(q: Question, media: _Media) -> dict[str, Any]:
    """The runs of each field that is more than plain text, and those that read from the right."""
    fields = {"question": q.question_content, "answer": q.answer_content}
    fields |= {"choices": _choices(q), "note": q.note_content}
    styled: dict[str, Any] = {
        name: media.inserts.runs(media.shown(content))
        for name, content in fields.items()
        if unstyled(content) is None
    }
    if rtl := [name for name, content in fields.items() if direction_of(content) == "rtl"]:
        styled["rtl"] = rtl
    return styled
