"""Open: the recent projects, and the ways to start one."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from starlette.responses import Response

from cardsmith.model.errors import UsageError
from cardsmith.model.findings import Finding
from cardsmith.project.desk import starting
from cardsmith.project.desk.dropped_settings import use_dropped_settings
from cardsmith.project.desk.earlier import go_on_from_earlier, printed_from
from cardsmith.project.desk.shelf import ProjectFiles
from cardsmith.studio.calls import Call, route
from cardsmith.words.catalogue import sentence

_SHOWN = 4
_SAMPLE_DPI = 140


@route("GET", "/shelf")
def shelf(call: Call) -> dict[str, Any]:
    def listed(each: ProjectFiles) -> dict[str, Any]:
        changed = max(path.stat().st_mtime for path in each.paths)
        files = [path.name for path in each.paths]
        return {"id": each.id, "name": each.name, "folder": str(each.folder), "files": files} | {
            "changed": changed
        }

    studio = call.studio
    recent = list(map(listed, studio.shelf.recent()))
    return {"folder": str(studio.shelf.root), "first": studio.first, "recent": recent}


@route("POST", "/projects/{project}/open")
def reopen(call: Call) -> dict[str, Any]:
    """Puts it first among the recent ones, and tells where to begin."""
    return _opened(call, call.studio.shelf.remember(call.desk.files))


@route("POST", "/start/files")
def from_files(call: Call) -> dict[str, Any]:
    """The body is a line that lists each file's path and size, and then all their bytes.

    If a box was printed from another version of them, nothing is kept until `into` is given: that
    project's id, or nothing for a new one.
    """
    at, files = call.data.find(b"\n") + 1, {}
    try:
        for name, size in json.loads(call.data[:at]):
            files[str(name)], at = call.data[at : at + size], at + size
    except (ValueError, TypeError, RecursionError):
        raise UsageError(sentence("studio.bad_request")) from None
    shelf, dropped = call.studio.shelf, starting.read_dropped(files)
    if into := call.text("into", ""):
        project = dropped.named_for(shelf.find(into)).put_into(shelf, shelf.find(into))
    elif "into" not in call.given and (earlier := printed_from(shelf, dropped.books)):
        news = dropped.named_for(earlier).news_for(earlier)
        replaced = [path.name for path in news if path.exists()]
        about = {"id": earlier.id, "name": earlier.name, "folder": str(earlier.folder)}
        return {"earlier": about | {"replaced": replaced}}
    else:
        project = dropped.added(shelf)
    return _opened(call, project, dropped=dropped.files)


@route("POST", "/start/pasted")
def from_pasted(call: Call) -> dict[str, Any]:
    return _opened(call, starting.from_pasted(call.studio.shelf, call.body.text("text")))


@route("POST", "/start/sample")
def from_sample(call: Call) -> dict[str, Any]:
    return _opened(call, starting.from_sample(call.studio.shelf, call.body.text("name")))


@route("POST", "/start/blank")
def from_blank(call: Call) -> dict[str, Any]:
    files = starting.from_blank(call.studio.shelf, call.body.text("game"))
    return {"id": files.id, "screen": "questions"}


@route("POST", "/projects/{project}/clean")
def clean_workbook(call: Call) -> dict[str, Any]:
    files, findings = starting.clean_workbook(call.studio.shelf, call.desk)
    return _opened(call, files, findings) | {"file": files.sources[0]}


@route("GET", "/samples/{name}")
def sample_card(call: Call) -> Response:
    face = starting.sample_face(call.text("name"), call.text("side", "front"), _SAMPLE_DPI)
    return Response(
        face, media_type="image/png", headers={"Cache-Control": "private, max-age=3600"}
    )


def _opened(
    call: Call, files: ProjectFiles, findings: Sequence[Finding] = (), dropped: Iterable[str] = ()
) -> dict[str, Any]:
    desk = call.studio.desk(files.id)
    findings = [*findings, *go_on_from_earlier(desk), *use_dropped_settings(desk, dropped)]
    view = desk.view()
    unclear = any(finding.kind == "ambiguous" for finding in view.findings)
    asks = unclear or not (view.deck.questions or view.is_blank)
    questions = [[q.question, q.answer] for q in view.deck.questions[:_SHOWN]]
    screen = "reading" if asks else "questions"
    return {"id": files.id, "screen": screen, "questions": questions, "findings": findings}
