"""The studio's server: its socket, its routes and its pages."""

import mimetypes
import os
import socket
from importlib import import_module
from pkgutil import iter_modules
from secrets import token_urlsafe

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from cardsmith.ingest.readers.limits import MAX_UNPACKED_MEGABYTES
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.packaged import template_path
from cardsmith.studio import routes
from cardsmith.studio.calls import Studio
from cardsmith.studio.guard import LOOPBACK, Guard
from cardsmith.words.catalogue import sentence

USUAL_PORT = 8737


class Server:
    """It takes its port when made, so that `address` works before `serve` has started."""

    def __init__(self, studio: Studio, port: int | None = None) -> None:
        self._studio, self._socket, token = studio, _listening(port), token_urlsafe(24)
        port = self._socket.getsockname()[1]
        self.address = f"http://{LOOPBACK}:{port}/?token={token}"
        # Its log would show the token.
        quiet = {"log_config": None, "log_level": "critical", "access_log": False}
        if os.environ.get("CARDSMITH_DEBUG"):
            quiet["log_level"] = "error"
        self._uvicorn = uvicorn.Server(
            uvicorn.Config(
                Guard(_app(studio), token, port),
                lifespan="off",
                ws="none",
                proxy_headers=False,
                server_header=False,
                timeout_graceful_shutdown=2,
                **quiet,  # type: ignore[arg-type]
            )
        )

    def serve(self) -> None:
        """Until Ctrl-C, or until another thread calls `stop`."""
        try:
            self._uvicorn.run([self._socket])
        finally:
            self._socket.close()
            self._studio.jobs.cancel_all()

    def stop(self) -> None:
        self._uvicorn.should_exit = True


def _listening(port: int | None) -> socket.socket:
    """With no port named, the usual one, or any that is free."""
    if port is not None and not 0 <= port <= 65535:
        raise UsageError(sentence("studio.bad_port", port=port))
    try:
        listening = socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError:
        if port is None:
            return _listening(0)
        raise CardsmithError(sentence("studio.port_taken", port=port)) from None
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer waits 40 ms
    return listening


def _app(studio: Studio) -> Starlette:
    for suffix, kind in ((".js", "text/javascript"), (".css", "text/css")):
        mimetypes.add_type(kind, suffix)  # the Windows registry may say otherwise
    modules = (import_module(f"{routes.__name__}.{m.name}") for m in iter_modules(routes.__path__))
    declared = [each for m in modules for each in vars(m).values() if isinstance(each, Route)]
    pages = Mount("/", StaticFiles(directory=template_path("studio"), html=True))
    app = Starlette(routes=[*declared, pages], max_body_size=MAX_UNPACKED_MEGABYTES * 2**20)
    app.state.studio = studio
    return app
