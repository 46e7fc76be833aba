"""The audit as one self-contained web page."""

import json
from base64 import b64encode
from hashlib import sha256
from string import Template
from typing import Any

from cardsmith.audit.kinds import describe
from cardsmith.audit.reports.charts import Play, difficulty_chart, play_chart, spread_chart
from cardsmith.audit.reports.findings import finding_sections, kind_links
from cardsmith.audit.reports.markup import Content, Markup, join, tag
from cardsmith.audit.result import Audit
from cardsmith.packaged import template_text
from cardsmith.words.phrases import listed


def page_bytes(audit: Audit, play: Play) -> bytes:
    deck, game = audit.deck, audit.game
    script = template_text("audit/table.js")
    others = dict.fromkeys(named.deck for named in audit.earlier.values())
    about = [game.title, listed(deck.options.files), f"against {listed(others)}" if others else ""]
    data = json.dumps(_table(audit), ensure_ascii=False, separators=(",", ":"))
    parts: dict[str, Content] = {
        "title": deck.title or game.title,
        "about": " · ".join(filter(None, about[0 if deck.title else 1 :])),
        "stripe": (tag("i", style=f"background:{group.colour}") for group in game.groups),
        "state": "stops" if audit.stopping else "clear" if audit.clear else "warns",
        "headline": audit.headline,
        "detail": audit.detail,
        "links": kind_links(audit),
        "spread": spread_chart(audit.spread, game),
        "difficulty": difficulty_chart(audit.difficulty),
        "play": play_chart(play),
        "findings": finding_sections(audit),
        "group": game.group_noun.capitalize(),
        "style": Markup(template_text("audit/page.css")),
        "script": Markup(script),
        "script_hash": b64encode(sha256(script.encode()).digest()).decode(),
        "data": Markup(data.replace("<", "\\u003c")),
    }
    template = Template(template_text("audit/page.html"))
    page = template.substitute({name: join(part) for name, part in parts.items()})
    return page.encode(errors="replace")


def _table(audit: Audit) -> dict[str, Any]:
    """The questions for `table.js`, each as a list, which keeps a large page small."""
    deck = audit.deck
    kinds: dict[str, dict[str, None]] = {}
    for finding in audit.warnings:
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
        ]
        for q in deck.questions
    ]
    return {
        "groups": [[pile.label, pile.colour] for pile in audit.spread.piles],
        "kinds": {f.kind: describe(f.kind).title for f in audit.warnings if f.ids},
        "rows": rows,
    }
