"""How a route is declared: a plain function from a `Call` to values, or to a file."""

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.places import Location
from cardsmith.project.desk.desk import Desk
from cardsmith.project.desk.shelf import Shelf
from cardsmith.storage.fields import Fields
from cardsmith.studio.jobs import Jobs
from cardsmith.studio.pacing import Pacer
from cardsmith.studio.wording import failure, worded
from cardsmith.words.catalogue import sentence


@dataclass(frozen=True)
class Studio:
    """What one running studio holds. `first` is the id of the project that it was started on."""

    shelf: Shelf
    first: str | None = None
    jobs: Jobs = field(default_factory=Jobs)
    pacer: Pacer = field(default_factory=Pacer)
    _desks: dict[str, Desk] = field(default_factory=dict)

    def desk(self, id_: str) -> Desk:
        """All tabs on a project share one."""
        return self._desks.get(id_) or self._desks.setdefault(id_, Desk(self.shelf.find(id_)))


@dataclass(frozen=True)
class Call:
    """One request. `given` has the values in its path and its query; `data` is its body."""

    studio: Studio
    given: Mapping[str, str]
    data: bytes

    @property
    def desk(self) -> Desk:
        """That of a route under /projects/{project}."""
        return self.studio.desk(self.text("project"))

    @property
    def body(self) -> Fields:
        """The body as a JSON object, whose getters refuse a value of the wrong type."""
        try:
            return Fields(json.loads(self.data or b"{}"), sentence("studio.the_request"))
        except (ValueError, RecursionError):
            raise UsageError(sentence("studio.bad_request")) from None

    def text(self, name: str, default: str | None = None) -> str:
        if (value := self.given.get(name, default)) is None:
            raise UsageError(sentence("studio.bad_request"))
        return value

    def whole(self, name: str, default: int | None = None) -> int:
        value = self.text(name, None if default is None else str(default))
        if not (value.isascii() and value.isdecimal() and len(value) < 10):
            raise UsageError(sentence("studio.bad_request"))
        return int(value)


def location_in(at: Fields) -> Location:
    sheet = at.text("sheet") if at.data.get("sheet") is not None else None
    return Location(at.text("file"), sheet, at.whole("row"), at.text("column"), at.text("unit", ""))


Handler = Callable[[Call], Any]


def route(method: str, path: str) -> Callable[[Handler], Route]:
    """Declares a route under /api. Its function runs in a thread, and may raise CardsmithError."""

    def declare(handler: Handler) -> Route:
        async def endpoint(request: Request) -> Response:
            given = {**request.query_params, **request.path_params}
            call = Call(request.app.state.studio, given, await request.body())
            return await run_in_threadpool(_answer, handler, call)

        return Route(f"/api{path}", endpoint, methods=[method])

    return declare


def _answer(handler: Handler, call: Call) -> Response:
    try:
        result = handler(call)
        return result if isinstance(result, Response) else _json(worded(result))
    except CardsmithError as error:
        return _json(failure(error), 400 if isinstance(error, UsageError) else 422)
    except Exception as error:
        if os.environ.get("CARDSMITH_DEBUG"):
            raise
        return _json(failure(error), 500)


def _json(data: Any, status: int = 200) -> Response:
    return Response(json.dumps(data, allow_nan=False), status, media_type="application/json")
