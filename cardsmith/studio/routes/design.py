"""The Design screen, and the choices that it shares with Print."""

from typing import Any

from starlette.responses import Response

from cardsmith.project.desk.choices import Choice, choose, choose_file, choose_rules
from cardsmith.project.desk.design import design_of, icons_like, rules_of
from cardsmith.project.desk.previews import face_in_look
from cardsmith.project.desk.title import TITLE, choose_title
from cardsmith.studio import print_work
from cardsmith.studio.calls import Call, route

_AT = "/projects/{project}/design"
_MOST_DPI = 400


@route("GET", _AT)
def design(call: Call) -> dict[str, Any]:
    return design_of(call.desk.project())


@route("POST", _AT)
def take_choices(call: Call) -> None:
    given = call.body.tables("choices", required=True)
    choices = [Choice(c.text("table"), c.text("key"), c.data.get("value")) for c in given]
    if others := [each for each in choices if each[:2] != TITLE]:
        with call.desk.restyling() as project:
            choose(project, others)
    for title in (each for each in choices if each[:2] == TITLE):
        choose_title(call.desk, title)


@route("POST", f"{_AT}/file")
def take_file(call: Call) -> None:
    with call.desk.restyling() as project:
        table, key, name = map(call.text, ("table", "key", "name"))
        choose_file(project, table, key, name, call.data)


@route("GET", f"{_AT}/rules")
def rules(call: Call) -> dict[str, str]:
    return {"text": rules_of(call.desk.project())}


@route("POST", f"{_AT}/rules")
def take_rules(call: Call) -> None:
    with call.desk.restyling() as project:
        choose_rules(project, call.body.text("text"))


@route("GET", f"{_AT}/face")
def face(call: Call) -> Response:
    call.desk.auditor.give_way()
    look, number, side = call.given.get("look"), call.whole("card"), call.text("side")
    dpi = min(call.whole("dpi"), _MOST_DPI)
    picture = face_in_look(call.desk.project(), look, number, side, dpi)
    return Response(picture, media_type="image/png")


@route("POST", f"{_AT}/parts")
def start_parts(call: Call) -> dict[str, str]:
    pages = call.body.whole("pages", most=12)
    return call.studio.jobs.start(print_work.parts, call.desk.project_for_job(), pages)


@route("GET", "/icons")
def icons(call: Call) -> dict[str, str]:
    return icons_like(call.text("like", "")[:100])
