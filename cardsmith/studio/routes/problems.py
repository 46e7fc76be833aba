"""The Problems screen: the findings as a list, and one of them in full."""

from typing import Any

from cardsmith.games.load import game_of
from cardsmith.model.deck import Deck
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import EditCells, Fix
from cardsmith.project.desk import problems
from cardsmith.studio.calls import Call, route

_MOST_QUESTIONS, _MOST_EDITS, _MOST_CELLS, _LINE = 6, 4, 12, 120


@route("GET", "/projects/{project}/problems")
def listed(call: Call) -> dict[str, Any]:
    """Those of the newest finished audit, so it never waits. A line is key, text, cell and safe."""
    checked = problems.latest(call.desk)
    deck = checked.view.deck
    safe = {id(finding) for finding, fix in checked.safe_fixes if not fix.by_hand}

    def line(finding: Finding) -> list[Any]:
        first = deck.by_id.get(finding.ids[0]) if finding.ids else None
        text = first.question[:_LINE] if first and finding.severity != "info" else ""
        cells = ", ".join(at.cell for at in finding.locations[:3])
        return [problems.key_of(finding), text or finding.message, cells, id(finding) in safe]

    return {
        "version": checked.version,
        "sections": [
            {"name": name, "title": title, "meaning": meaning, "severity": findings[0].severity}
            | {"lines": [*map(line, findings)]}
            | {"usual": sum(bool(problems.usual_fix(each)) for each in findings)}
            for name, title, meaning, findings in problems.sections_of(checked.findings)
        ],
    }


@route("GET", "/projects/{project}/problems/one")
def one(call: Call) -> dict[str, Any] | None:
    """Nothing, if a newer audit no longer has it."""
    checked, key = problems.latest(call.desk), call.text("key")
    alike = (each for each in checked.findings if key.startswith(each.kind))
    if not (finding := next((each for each in alike if problems.key_of(each) == key), None)):
        return None
    view = checked.view
    row = problems.row_of(finding, view)[:_MOST_CELLS]
    shown = problems.questions_of(finding, view, _MOST_QUESTIONS)
    at = finding.locations[0] if row else None
    return {
        "kind": finding.kind,
        "message": finding.message,
        "cells": [each.cell for each in finding.locations[:_MOST_EDITS]],
        "at": at.to_json() if at and view.entries.row_holding(at) in view.entries.listed else None,
        "row": [{"column": title, "text": text} for title, text in row],
        "questions": [_question(each, view.deck) for each in shown],
        "more": len(finding.ids[_MOST_QUESTIONS:]),
        "fixes": [*map(_fix, problems.gentlest_first(finding.fixes))],
    }


def _question(shown: problems.Shown, deck: Deck) -> dict[str, Any]:
    q, at = shown.question, shown.question.origin and shown.question.origin.locate()
    group = game_of(deck).by_key.get(q.group)
    return {
        "id": q.id,
        "text": shown.text,
        "answer": shown.answer,
        "choices": q.choices,
        "note": q.note,
        "pictures": [picture.name for picture in (q.picture, q.answer_picture) if picture],
        "group": group.label if group else q.group,
        "card": deck.card_numbers.get(q.id),
        "cell": at and at.cell,
        "at": at and at.to_json(),
        "keep": shown.keep and shown.keep.id,
    }


def _fix(fix: Fix) -> dict[str, Any]:
    sort = problems.sort_of(fix)
    own = {"id": fix.id, "label": fix.label, "sort": sort, "effect": problems.effect_of(fix)}
    if not isinstance(fix, EditCells):
        return own | {"preview": fix.preview, "edits": []}
    edits = fix.edits if sort == "edit" else ()
    return own | {
        "safe": fix.safe,
        "by_hand": fix.by_hand,
        "edits": [
            {"cell": edit.location.cell, "texts": problems.before_and_after(edit)}
            for edit in edits[:_MOST_EDITS]
        ],
        "more": len(edits[_MOST_EDITS:]),
    }


@route("POST", "/projects/{project}/problems/section")
def fix_section(call: Call) -> dict[str, Any]:
    done = problems.fix_section(call.desk, call.body.text("name"))
    return {"applied": len(done.applied), "refused": [fix.by_hand for fix in done.refused]}
