"""The page's findings, each with the questions that it is about."""

import unicodedata
from collections.abc import Sequence

from cardsmith.audit.giveaways import telling_forms
from cardsmith.audit.kinds import REPEATS, SUMMARIES, by_kind, describe
from cardsmith.audit.mentions import fold, mentions
from cardsmith.audit.reports.differences import differences, marked
from cardsmith.audit.reports.markup import Content, Markup, tag
from cardsmith.audit.result import Audit, Named
from cardsmith.model.findings import Finding
from cardsmith.words.phrases import listed, quoted

_OPEN = 3  # findings of a kind that show before the rest are unfolded
_MOST_QUESTIONS = 6


def kind_links(audit: Audit) -> Content:
    return [
        tag("a.pill", describe(kind).title, tag("b", f"{len(group):,}"), href=f"#kind-{kind}")
        for kind, group in by_kind(audit.warnings).items()
    ]


def finding_sections(audit: Audit) -> Content:
    sections = [_section(audit, kind, group) for kind, group in by_kind(audit.warnings).items()]
    if not sections:
        sections.append(tag("p.panel", "No duplicates, give-aways or other faults were found."))
    if notes := [f for f in audit.findings if f.severity == "info" and f.kind not in SUMMARIES]:
        items = (tag("li", note.message, _cells(note)) for note in notes)
        sections.append(tag("section.panel", tag("h3", "Notes"), tag("ul.notes", items)))
    return sections


def _section(audit: Audit, kind: str, group: Sequence[Finding]) -> Markup:
    title, meaning = describe(kind)
    if kind in ("duplicate", "conflict"):
        meaning += " The words that differ are marked."
    articles = [_article(audit, finding) for finding in group]
    if len(articles) > _OPEN + 1:
        more = tag("summary", f"The other {len(articles) - _OPEN:,}")
        articles[_OPEN:] = [tag("details", more, articles[_OPEN:])]
    heading = tag("h3", title, tag("span.count", f"{len(group):,}"))
    return tag("section.panel", heading, tag("p.aside", meaning), articles, id=f"kind-{kind}")


def _article(audit: Audit, finding: Finding) -> Markup:
    named = audit.named(finding, _MOST_QUESTIONS)
    faces = []
    for index, each in enumerate(named):
        other = named[0 if index else min(1, len(named) - 1)].question
        text: Content = each.question.question
        answer: Content = each.question.answer
        if finding.kind == "inverse":
            answers = [rest.question.answer for rest in named if rest is not each]
            text = _showing(each.question.question, answers, audit.deck.language)
        elif finding.kind == "giveaway":
            answers = list(telling_forms(named[-1].question, audit.deck.language))
            text = _showing(each.question.question, answers, audit.deck.language)
        elif finding.kind in REPEATS:
            text = differences(each.question.question, other.question)
            answer = differences(each.question.answer, other.answer)
        faces.append(_face(each, text, answer, len(audit.deck.options.files) > 1))
    rest = len(finding.ids) - len(named) if named else 0
    return tag(
        "article.finding",
        tag("div.faces", faces) if faces else None,
        tag("p.aside", f"And {rest:,} more.") if rest else None,
        tag("p.message", _message(finding, named), None if faces else _cells(finding)),
    )


def _message(finding: Finding, named: Sequence[Named]) -> str:
    """A message that opens by quoting its one question need not repeat what stands above it."""
    if len(named) == 1:
        for length in (60, 120):
            if finding.message.startswith(opening := quoted(named[0].question.question, length)):
                return "This question" + finding.message.removeprefix(opening)
    return finding.message


def _showing(text: str, answers: Sequence[str], language: str) -> Content:
    composed = unicodedata.normalize("NFC", text)
    if len(fold(composed)) != len(composed):  # places in the folded text would not carry over
        return text
    return marked(composed, (at for a in answers for at in mentions(a, composed, language)))


def _face(named: Named, text: Content, answer: Content, name_file: bool) -> Markup:
    origin = named.question.origin
    facts = [
        origin.file if origin and name_file and not named.deck else "",
        origin.locate().cell if origin else named.question.id,
        f"card {named.card}" if named.card else "spare",
        named.group,
    ]
    earlier = tag("b", f"In {named.deck}") if named.deck else None
    return tag(
        "div.face.earlier" if named.deck else "div.face",
        tag("p.place", earlier, " · ".join(filter(None, facts))),
        tag("p.question", text, dir="auto"),
        tag("p.answer", answer, dir="auto"),
    )


def _cells(finding: Finding) -> Content:
    return tag("span.place", " ", listed(finding.cells, most=6)) if finding.cells else None
