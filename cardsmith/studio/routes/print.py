"""The Print screen: what a print would give, making it, and fetching its files."""

from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import Any
from urllib.parse import quote

from starlette.responses import FileResponse, Response, StreamingResponse

from cardsmith.project.desk.outputs import Order, Outputs, write_zip
from cardsmith.project.desk.previews import Forecast
from cardsmith.project.options import Selection
from cardsmith.project.project import Project
from cardsmith.project.saved import saved_settings
from cardsmith.studio import print_work
from cardsmith.studio.calls import Call, route

_AT = "/projects/{project}/print"


@route("GET", _AT)
def printing(call: Call) -> dict[str, Any]:
    outputs, project = _outputs(call), call.desk.project()
    record = outputs.last_record()
    return {
        "settings": saved_settings(project.settings_file).table(),
        "printed": record and project.path(record).stat().st_mtime * 1000,
    }


@route("POST", f"{_AT}/counts")
def counts(call: Call) -> dict[str, Any]:
    return _forecast(call).counts()


@route("POST", f"{_AT}/sheet")
def sheet(call: Call) -> list[str]:
    call.desk.auditor.give_way()
    return print_work.as_texts(_forecast(call).sheet(call.body.whole("sheet")))


@route("POST", f"{_AT}/fit")
def start_fit(call: Call) -> dict[str, str]:
    return call.studio.jobs.start(print_work.fit, call.desk.project_for_job(), _selection(call))


@route("POST", f"{_AT}/make")
def start_making(call: Call) -> dict[str, str]:
    order = _order(call)
    needs_deck = order.kind not in ("calibration", "check")
    unread = Project(call.desk.files.paths[0].name, folder=call.desk.folder)
    project = call.desk.stored_project() if needs_deck else unread
    work = (_outputs(call), project, order, _selection(call))
    return call.studio.jobs.start(print_work.make, *work)


@route("GET", f"{_AT}/files")
def download(call: Call) -> Response:
    """One file; or as a zip, a folder or several files, whose ways are parted by line breaks."""
    outputs, ways = _outputs(call), call.text("ways").split("\n")
    first = outputs.file(ways[0])
    if len(ways) == 1 and first.is_file():
        return FileResponse(first, filename=first.name)
    name = (first if first.is_dir() else first.parent).name
    for way in ways:
        outputs.file(way)  # refused now, not half way through

    def chunks() -> Iterator[bytes]:
        with TemporaryFile(dir=outputs.home) as packed:
            write_zip(outputs, ways, packed)
            packed.seek(0)
            yield from iter(lambda: packed.read(1 << 20), b"")

    disposition = {"Content-Disposition": f"attachment; filename*=utf-8''{quote(name)}.zip"}
    return StreamingResponse(chunks(), media_type="application/zip", headers=disposition)


def _outputs(call: Call) -> Outputs:
    return Outputs.of(call.desk.files)


def _order(call: Call) -> Order:
    body = call.body
    texts: dict[str, Any] = {k: body.text(k) for k in ("cards", "preset", "url") if k in body}
    sample = body.whole("sample", least=1) if "sample" in body else None
    return Order(body.text("kind"), skip_unfit=body.flag("skip", False), sample=sample, **texts)


def _selection(call: Call) -> Selection:
    return _outputs(call).selection(_order(call))


def _forecast(call: Call) -> Forecast:
    without = {number for number in call.body.items("without") if isinstance(number, int)}
    return Forecast(call.desk.project(), _selection(call), without)
