"""The Reading screen: the sheets as they were read, and correcting that."""

from dataclasses import replace
from typing import Any

from cardsmith.games.load import built_in, built_in_names
from cardsmith.model.errors import CardsmithError
from cardsmith.model.fixes import ChangeSettings
from cardsmith.model.places import column_letter
from cardsmith.model.reading import ReadOptions
from cardsmith.project.desk.column_roles import ROLES, is_automatic, with_role, with_sheet
from cardsmith.project.desk.sheet_grids import MOST_COLUMNS, GridCell, SheetGrid, grids_of
from cardsmith.project.desk.view import DeskView
from cardsmith.studio.calls import Call, route
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import listed, number_runs

_FIRST, _MOST_NOTES, _MOST_ROWS, _LONGEST = 3, 6, 200, 300
_TAKEN_OFF = {"ingest.passed_numbering": "numbers", "ingest.passed_label": "labels"}


@route("GET", "/projects/{project}/reading")
def reading(call: Call) -> dict[str, Any]:
    view = call.desk.view()
    found, deck = view.imported and view.imported.found, view.deck
    groups = found.game.by_key if found else {}
    asked = [each for each in view.findings if each.kind == "ambiguous"]
    # Of the warnings, those about single cells are marked in the grid and mended under Problems.
    notes = [
        each
        for each in view.findings
        if each.kind != "ambiguous" and not each.ids and each.kind != "spares"
    ]
    notes.sort(key=lambda each: (each.severity != "error", each.severity != "warning"))
    return {
        "files": [{"name": book.file, "kind": book.read_as} for book in view.books],
        "grids": [_outline(grid) for grid in grids_of(view)],
        "roles": {role: sentence(f"review.role_{role}") for role in ROLES},
        "games": {name: built_in(name).title for name in built_in_names()},
        "game": found and {"title": found.game.title, "chosen": str(view.reading.game or "")},
        "automatic": is_automatic(view.reading),
        "remembered": call.desk.deck_file.is_file(),
        "asked": asked[:1],
        "more_asked": len(asked[1:]),
        "notes": notes[:_MOST_NOTES],
        "more_notes": len(notes[_MOST_NOTES:]),
        "first": [
            {"id": q.id, "question": q.question, "answer": q.answer, "choices": q.choices}
            | {"note": q.note, "pictured": bool(q.picture or q.answer_picture)}
            | {"group": groups[q.group].label if q.group in groups else q.group}
            for q in deck.questions[:_FIRST]
        ],
    }


def _outline(grid: SheetGrid) -> dict[str, Any]:
    table, chosen, unit = grid.table, grid.chosen, grid.sheet.unit or "row"
    remarked = {getattr(each, "key", "") for each in grid.passed.remarks}
    return {
        "file": grid.sheet.file,
        "sheet": grid.sheet.name,
        "unit": unit,
        "rows": len(grid.rows),
        "from": grid.rows[0].number if grid.rows else 1,
        "questions": grid.summary.questions if grid.summary else 0,
        "answers": grid.lends_answers,
        "grouped_by": grid.grouped_by,
        "read": bool(grid.roles),
        "header": table.header_row,
        "titled": bool(table.titles),
        "first_fault": grid.first_fault(),
        "layout": grid.rearranged and sentence(f"ingest.layout_{table.layout}"),
        "written": grid.rearranged and _outline(grid.as_written),
        "remarks": [*dict.fromkeys(grid.passed.remarks)],
        "taken_off": [what for key, what in _TAKEN_OFF.items() if key in remarked],
        "passed": [
            {"why": why, "count": len(rows), "rows": listed(number_runs(rows), most=8)}
            for why, rows in grid.passed_rows().items()
        ],
        "more_columns": len(table.columns[MOST_COLUMNS:]),
        "columns": [
            {"index": c, "letter": column_letter(c), "title": table.titles.get(c, "")[:_LONGEST]}
            | {"role": grid.roles.get(c, ""), "chosen": chosen.get(c, "")}
            | {"size": max((len(r.cells[c].text) for r in table.sample if c in r.cells), default=0)}
            for c in table.columns[:MOST_COLUMNS]
        ],
    }


@route("GET", "/projects/{project}/reading/rows")
def rows(call: Call) -> list[dict[str, Any]]:
    grid = _at(grids_of(call.desk.last_view()), call.whole("grid"))
    grid = grid.as_written if call.whole("written", 0) else grid
    return [
        {"number": row.number, "header": row.is_header, "why": row.why}
        | {"cells": {column: _cell(cell) for column, cell in row.cells.items()}}
        for row in grid.window(call.whole("start"), min(call.whole("count"), _MOST_ROWS))
    ]


def _cell(cell: GridCell) -> dict[str, Any]:
    text = cell.text[:_LONGEST] + "…" * (len(cell.text) > _LONGEST)
    fault = cell.fault and {"severity": cell.fault.severity, "message": cell.fault.message}
    own = {"role": cell.role, "fill": cell.fill, "struck": cell.struck, "fault": fault}
    return {"text": text} | {name: value for name, value in own.items() if value}


@route("POST", "/projects/{project}/reading/role")
def set_role(call: Call) -> None:
    body, desk = call.body, call.desk
    column, role = body.whole("column", most=20_000), body.choice("role", ("", *ROLES))
    with desk.editing() as view:
        grids, grid = _pointed_at(view, call)
        name = sentence(f"review.role_{role or 'automatic'}")
        label = sentence("review.step_role", letter=column_letter(column), role=name)
        desk.read_as(with_role(view.reading, grids, grid, column, role), label)


@route("POST", "/projects/{project}/reading/sheet")
def set_sheet(call: Call) -> None:
    read = call.body.flag("read")
    with call.desk.editing() as view:
        grids, grid = _pointed_at(view, call)
        label = sentence("review.step_sheet", read=read, name=grid.sheet.name or "")
        call.desk.read_as(with_sheet(view.reading, grids, grid, read), label)


@route("POST", "/projects/{project}/reading/game")
def set_game(call: Call) -> None:
    name = call.body.choice("game", ("", *built_in_names()))
    title = built_in(name).title if name else sentence("review.role_automatic")
    with call.desk.editing() as view:
        label = sentence("review.step_game", title=title)
        call.desk.read_as(replace(view.reading, game=name or None), label)


@route("POST", "/projects/{project}/reading/typed")
def set_as_typed(call: Call) -> None:
    typed = ChangeSettings(sentence("ingest.fix_as_typed"), (("reading", "as-typed"),))
    call.desk.apply_settings(typed)


@route("POST", "/projects/{project}/reading/automatic")
def set_automatic(call: Call) -> None:
    call.desk.read_as(ReadOptions(), sentence("review.step_automatic"))


def _pointed_at(view: DeskView, call: Call) -> tuple[list[SheetGrid], SheetGrid]:
    grids = grids_of(view)
    return grids, _at(grids, call.body.whole("grid"))


def _at(grids: list[SheetGrid], index: int) -> SheetGrid:
    if index >= len(grids):
        raise CardsmithError(sentence("review.sheet_gone"))
    return grids[index]
