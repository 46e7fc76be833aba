"""What every screen shares: a project's state, its fixes, undoing and saving."""

from typing import Any

from cardsmith.model.errors import CardsmithError
from cardsmith.model.fixes import ChangeSettings, Edit
from cardsmith.project.desk.pending import EditStep
from cardsmith.project.desk.showing import show
from cardsmith.studio.calls import Call, location_in, route
from cardsmith.studio.wording import failure
from cardsmith.words.catalogue import sentence

_MOST_LISTED = 300
_LONGEST_WAIT = 1  # seconds


@route("GET", "/projects/{project}")
def state(call: Call) -> dict[str, Any]:
    """A page asks for it again and again. Asking has the audit made meanwhile."""
    desk = call.desk
    with desk.editing():
        (version, view, _), pending, undone = desk.now(), desk.pending, desk.undone
        unwritable = view.sheets.unwritable
    desk.auditor.start()
    deck, last = view.deck, desk.auditor.last
    game = view.game
    return {
        "version": version,
        "name": deck.title or desk.files.name,
        "folder": str(desk.folder),
        "files": [path.name for path in desk.files.paths],
        "unwritable": unwritable,
        "copied": desk.files.copied,
        "game": game and {"name": game.name, "title": game.title, "noun": game.group_noun},
        "groups": [
            {"key": group.key, "label": group.label, "colour": group.colour}
            for group in (game.groups if game else ())
        ],
        "questions": len(deck.questions),
        "cards": len(deck.cards),
        "spares": len(deck.spares),
        "refusal": view.refusal and failure(view.refusal)["error"],
        "blank": view.is_blank,
        "unclear": any(finding.kind == "ambiguous" for finding in view.findings),
        "errors": sum(finding.severity == "error" for finding in view.findings),
        "left_out": view.imported.found.invalid if view.imported else 0,
        "problems": last and sum(finding.severity != "info" for finding in last.findings),
        "checked": last and last.version,
        "pending": view.rows_changed_by(pending.edits),
        "clashes": len(pending.clashes),
        "undo": _label(pending.steps[-1] if pending.steps else None),
        "redo": _label(undone),
        "notice": desk.notice,
    }


@route("GET", "/projects/{project}/saved")
def saved_elsewhere(call: Call) -> bool:
    """A page waits here, to hear of a save before it has been read."""
    return call.desk.wait_for_save(_LONGEST_WAIT)


def _label(step: EditStep | None) -> str | None:
    return step.label if step else None


@route("POST", "/projects/{project}/fixes")
def apply_fixes(call: Call) -> dict[str, Any]:
    """Those with the `ids` given, or each finding's first `safe` one, as one step."""
    desk, body = call.desk, call.body
    ids, safe, last = set(body.texts("ids")), body.flag("safe", False), desk.auditor.last

    def among(findings: Any) -> dict[str, Any]:
        return {x.id: (f, x) for f in reversed(findings) for x in f.fixes if x.id in ids}

    found = among((*desk.view().findings, *(last.findings if last else ())))
    if len(found) < len(ids):
        found = among(desk.checked().findings)
    if len(found) < len(ids):
        raise CardsmithError(sentence("desk.no_such_fix"))
    for _, fix in found.values():
        if isinstance(fix, ChangeSettings):
            desk.apply_settings(fix)
    taken = [each for each in found.values() if not isinstance(each[1], ChangeSettings)][::-1]
    taken += desk.checked().safe_fixes if safe else []
    done = desk.apply(taken, body.text("label", ""))
    return {"applied": len(done.applied), "refused": done.refused}


@route("POST", "/projects/{project}/redeal")
def redeal(call: Call) -> None:
    call.desk.redeal()


@route("POST", "/projects/{project}/undo")
def undo(call: Call) -> dict[str, Any]:
    return {"label": _label(call.desk.undo())}


@route("POST", "/projects/{project}/redo")
def redo(call: Call) -> dict[str, Any]:
    return {"label": _label(call.desk.redo())}


@route("POST", "/projects/{project}/save")
def save(call: Call) -> dict[str, Any]:
    saved = call.desk.save()
    return {
        "files": [path.name for path in saved.files],
        "backups": [path.name for path in saved.backups],
        "findings": saved.findings,
    }


@route("GET", "/projects/{project}/pending")
def pending_edits(call: Call) -> dict[str, Any]:
    with call.desk.editing():
        pending = call.desk.pending

    def shown(edit: Edit) -> dict[str, Any]:
        at = edit.location
        return {"at": at.to_json(), "cell": at.cell, "before": edit.before, "after": edit.after}

    clashes = {clash.row or clash: clash for clash in pending.clashes}.values()
    return {
        "edits": [shown(edit) for edit in pending.edits[:_MOST_LISTED]],
        "total": len(pending.edits),
        "clashes": [
            {"at": at.to_json(), "cell": at.cell, "mine": mine, "theirs": theirs}
            | {"row": [text for _, text in row if text]}
            for at, mine, theirs, row in clashes
        ],
    }


@route("POST", "/projects/{project}/discard")
def discard(call: Call) -> None:
    call.desk.discard(location_in(call.body.table("at")) if "at" in call.body else None)


@route("POST", "/projects/{project}/settle")
def settle(call: Call) -> None:
    call.desk.settle(location_in(call.body.table("at")), call.body.flag("mine"))


@route("POST", "/projects/{project}/show")
def show_files(call: Call) -> None:
    """The folder, or the source with this number."""
    paths, body = call.desk.files.paths, call.body
    show(paths[body.whole("file", most=len(paths) - 1)] if "file" in body else call.desk.folder)
