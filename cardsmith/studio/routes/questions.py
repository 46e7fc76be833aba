"""Questions: the list, one entry's form, its card, and the changes that are made to it."""

import json
from base64 import b64encode
from dataclasses import asdict
from hashlib import blake2b
from typing import Any

from starlette.responses import Response

from cardsmith.model.errors import UsageError
from cardsmith.model.findings import Finding
from cardsmith.model.pictures import PICTURE_FIELDS
from cardsmith.model.places import Location, column_letter
from cardsmith.project.desk import entry_edits
from cardsmith.project.desk.entries import Entry, Form
from cardsmith.project.desk.new_rows import table_for
from cardsmith.project.desk.row_cells import most_wrong
from cardsmith.project.desk.view import DeskView
from cardsmith.storage.fields import Fields
from cardsmith.studio.calls import Call, location_in, route
from cardsmith.words.catalogue import sentence

_BASE = "/projects/{project}/questions"
_PART = 500  # rows


@route("GET", _BASE)
def listed(call: Call) -> Response:
    """All of them, in short rows, so that the page can search and scroll without asking.

    The rows come in `parts`, each named by its content, and are left out of those that the page
    says it will `have`. One edit can move many questions to other `cards`, so those come apart.
    """
    view = call.desk.view()
    sheets, numbers = dict[object, int](), view.deck.card_numbers

    def row(entry: Entry) -> list[object]:
        at, q = entry.at, entry.question
        place = [sheets.setdefault((at.file, at.sheet, at.unit), len(sheets)), at.row, at.column]
        if not q:
            rest = " ".join(entry.row.cells.values())
            return [*place, entry.state, "", entry.row.question, entry.row.answer, "", rest, 0]
        rest, pictured = " ".join((q.note, *q.choices)), int(bool(q.picture or q.answer_picture))
        texts = [q.id, q.question, q.answer, q.group]
        return [*place, entry.state, *texts, rest, pictured]

    entries, have, parts = view.entries.all, call.text("have", "").split(), []
    for start in range(0, len(entries), _PART):
        rows = json.dumps([*map(row, entries[start : start + _PART])])
        name = blake2b(f"{sheets}{rows}".encode(errors="replace"), digest_size=8).hexdigest()
        parts.append(f'["{name}",{"null" if name in have else rows}]')
    cards = [numbers.get(entry.id, 0) for entry in entries]
    data = f'{{"sheets":{json.dumps([*sheets])},"cards":{cards},"parts":[{",".join(parts)}]}}'
    return Response(data, media_type="application/json")


@route("GET", f"{_BASE}/flagged")
def flagged(call: Call) -> list[list[object]]:
    """The questions that the last audit had something to say about."""
    if not (last := call.desk.auditor.last):
        return []
    ids = {id_ for finding in last.findings if finding.severity != "info" for id_ in finding.ids}
    origins = (q.origin for q in last.view.deck.questions if q.id in ids)
    return [[(at := o.locate()).file, at.sheet, at.row, at.column] for o in origins if o]


@route("POST", f"{_BASE}/entry")
def entry(call: Call) -> dict[str, Any] | None:
    """The one `at` a cell, or that was `seen` there. With neither, the form for a new one."""
    body, view = call.body, call.desk.last_view()
    if "at" not in body:
        reading, _ = table_for(view) or (None, 0)
        return {"form": asdict(Form()), "most_wrong": most_wrong(view, reading)}
    at, entries = location_in(body.table("at")), view.entries
    found = (
        entries.find(at, _form(body, "seen"), body.text("id", ""))
        if "seen" in body
        else entries.at(at)
    )
    return _described(call, view, found)


@route("POST", f"{_BASE}/card")
def card(call: Call) -> dict[str, Any]:
    body = call.body
    at = location_in(body.table("at")) if "at" in body else None
    typed, width = entry_edits.tidied(_form(body, "typed")), body.whole("width", 400, 50, 1200)
    with call.studio.pacer.going_first():
        drawn = call.desk.preview(at, typed, width)
    faces = [b64encode(face).decode() for face in drawn.faces]
    return {"faces": faces, "findings": drawn.findings, "room": drawn.room, "over": drawn.over}


@route("POST", f"{_BASE}/edit")
def edit(call: Call) -> dict[str, Any]:
    body, desk = call.body, call.desk
    at, forms = location_in(body.table("at")), (_form(body, "seen"), _form(body, "typed"))
    with desk.editing():
        try:
            typed = entry_edits.edit_entry(desk, at, *forms, body.text("mark", ""))
        except entry_edits.EntryGoneError:
            return {"entry": None, "rivals": []}
        view = desk.view()
    rivals = [rival._asdict() for rival in typed.rivals]
    return {"entry": _described(call, view, view.entries.at(typed.at)), "rivals": rivals}


@route("POST", f"{_BASE}/add")
def add(call: Call) -> dict[str, Any]:
    return entry_edits.add_question(call.desk, _form(call.body, "typed")).to_json()


@route("POST", f"{_BASE}/cut")
def cut(call: Call) -> None:
    entry_edits.cut_entry(call.desk, location_in(call.body.table("at")), _form(call.body, "seen"))


@route("POST", f"{_BASE}/picture")
def picture(call: Call) -> None:
    """The body is a line of JSON, and then the file's bytes: none, to take the picture off."""
    line, _, data = call.data.partition(b"\n")
    body = Call(call.studio, call.given, line).body
    at, field = location_in(body.table("at")), body.choice("field", PICTURE_FIELDS)
    if not data and body.text("name"):
        raise UsageError(sentence("readers.empty_file", file=body.text("name")))
    entry_edits.set_picture(call.desk, at, _form(body, "seen"), field, body.text("name"), data)


def _form(body: Fields, key: str) -> Form:
    form = body.table(key)
    question, answer, note, group = (
        form.text(n, "") for n in ("question", "answer", "note", "group")
    )
    return Form(question, answer, note, group, form.texts("wrong"), form.text_table("cells"))


def _described(call: Call, view: DeskView, entry: Entry | None) -> dict[str, Any] | None:
    if not entry:
        return None
    q, at = entry.question, entry.at
    reading = view.entries.where.reading_of(q.origin) if q and q.origin else None
    return {
        "at": at.to_json(),
        "id": entry.id,
        "cell": at.cell,
        "state": entry.state,
        "card": q and view.deck.card_numbers.get(q.id),
        "form": asdict(entry.form),
        "titles": entry.titles,
        "status": next((column_letter(c) for c in entry.roles if entry.roles[c] == "status"), ""),
        "most_wrong": most_wrong(view, reading),
        "pictures": {n: p.name for n in PICTURE_FIELDS if q and (p := getattr(q, n))},
        "findings": _findings_at(call, view, entry),
    }


def _findings_at(call: Call, view: DeskView, entry: Entry) -> list[Finding]:
    """The audit's, unless the entry has changed since. Those of its fit come with its card."""
    last = call.desk.auditor.last
    then = last.view.entries.at(entry.at) if last else None
    findings = last.findings if last and then and then.form == entry.form else view.findings
    id_ = then.id if findings is not view.findings and then else ""

    def in_its_row(at: Location) -> bool:
        return (at.file, at.sheet, at.row) == (entry.at.file, entry.at.sheet, entry.at.row)

    return [
        each
        for each in findings
        if each.severity != "info"
        and each.kind not in ("unfit", "glyph", "picture", "ambiguous")
        and (id_ in each.ids if each.ids and id_ else any(map(in_its_row, each.locations)))
    ]
