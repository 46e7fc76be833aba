"""Keeping the studio private: only its own page, in the editor's own browser, is answered."""

from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardsmith.words.catalogue import sentence

LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' blob: data:; font-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """A request needs the token, in its address or in the cookie that the address sets."""

    def __init__(self, app: ASGIApp, token: str, port: int) -> None:
        self._app, self._token = app, token
        self._hosts = (f"{LOOPBACK}:{port}", f"localhost:{port}")
        self._cookie = f"cardsmith-{port}"  # a browser shares its cookies among ports

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        in_address = self._is_token(request.query_params.get("token", ""))

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
                if in_address and not status:
                    cookie = f"{self._cookie}={self._token}; Path=/; HttpOnly; SameSite=Strict"
                    headers.append("Set-Cookie", cookie)
            await send(message)

        status = self._refusal(request, in_address)
        app = PlainTextResponse(sentence("studio.private"), status) if status else self._app
        await app(scope, receive, send_guarded)

    def _refusal(self, request: HTTPConnection, in_address: bool) -> int | None:
        host, origin = request.headers.get("host"), request.headers.get("origin")
        if host not in self._hosts or origin not in (None, f"http://{host}"):
            return 403
        if in_address:
            return None
        # A page on another port of this computer is sent the cookie too, and may name no origin.
        if request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
            return 403
        return None if self._is_token(request.cookies.get(self._cookie, "")) else 401

    def _is_token(self, given: str) -> bool:
        return compare_digest(given.encode(errors="replace"), self._token.encode())
