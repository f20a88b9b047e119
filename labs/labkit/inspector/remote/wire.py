"""The SDK's Streamable HTTP client joined to its server, with each request and reply reported."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import anyio
import httpx2
from mcp.client.streamable_http import streamable_http_client
from mcp.server import MCPServer, Server
from mcp.shared.inbound import NAME_BEARING_METHODS, encode_header_value

from labkit.inspector.messages import read_line
from labkit.inspector.remote.heads import request_view, response_view
from labkit.inspector.remote.streaming import Exchange
from labkit.inspector.wire import Record
from labkit.limits import LabLimit

# No socket is opened. The SDK's server checks the Host header, and this one it accepts.
URL = "http://127.0.0.1:8765/mcp"
VERSION_KEY = "io.modelcontextprotocol/protocolVersion"
SESSION_HEADERS = ("mcp-session-id", "mcp-protocol-version")
MAX_TOKEN_CHARACTERS = 8000
BAD_TOKEN = (
    "يُكتب مفتاح الوصول في ترويسة HTTP، فلا يقبل إلا حروفًا لاتينية وأرقامًا وعلامات، بلا مسافات،"
    f" وأقصاه {MAX_TOKEN_CHARACTERS} حرف."
)


def authorization(token: str) -> dict[str, str]:
    """The header for what the learner typed, with or without the word Bearer."""
    words = token.split()
    if len(words) == 2 and words[0].lower() == "bearer":
        del words[0]
    if len(words) > 1 or not token.isascii() or len(token) > MAX_TOKEN_CHARACTERS:
        raise LabLimit(BAD_TOKEN)
    return {"authorization": f"Bearer {words[0]}"} if words else {}


class HttpWire(httpx2.AsyncBaseTransport):
    """One connection, with the methods of `Wire`. The token is read anew for each request."""

    def __init__(
        self, server: MCPServer | Server[Any], record: Record, token: Callable[[], str]
    ) -> None:
        self._app = server.streamable_http_app()
        self._record, self._token = record, token
        self._session: dict[str, str] = {}

    @asynccontextmanager
    async def open(self) -> AsyncIterator[Any]:
        async with (
            self._app.router.lifespan_context(self._app),
            anyio.create_task_group() as self._tasks,
            httpx2.AsyncClient(transport=self) as self._http,
            streamable_http_client(URL, http_client=self._http) as streams,
        ):
            try:
                yield streams
            finally:
                self._tasks.cancel_scope.cancel()

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        request.headers.update(authorization(self._token()))
        if all(name in request.headers for name in SESSION_HEADERS):
            self._session = {name: request.headers[name] for name in SESSION_HEADERS}
        line = (await request.aread()).decode()
        self._record("client", line, request_view(request))
        response = await Exchange(self._app, request).start(self._tasks)

        def report(text: str) -> None:
            self._record("server", text, response_view(response, text, request))

        if response.headers.get("content-type", "").startswith("text/event-stream"):
            if request.method == "GET":
                report("")
            response.stream = _Events(response.stream, report)
        else:
            report((await response.aread()).decode(errors="replace"))
        return response

    def send(self, line: str) -> None:
        self._tasks.start_soon(self.exchange, line, 1)

    async def exchange(self, line: str, seconds: float) -> bool:
        """Post text past the client, and say whether its reply ended in time."""
        headers = {
            "accept": "application/json, text/event-stream",
            "content-type": "application/json",
            **(_routing_headers(read_line(line)) or self._session),
        }
        # Unlike stdio, HTTP answers every message, so there is always a reply to wait for.
        with anyio.move_on_after(max(seconds, 1)) as waiting:
            await self._http.post(URL, content=line, headers=headers)
        return not waiting.cancelled_caught


class _Events(httpx2.AsyncByteStream):
    """Reports the messages of an event stream. The SDK's server writes each event in one piece."""

    def __init__(self, stream: Any, report: Callable[[str], None]) -> None:
        self._stream, self._report = stream, report

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async for piece in self._stream:
            for line in piece.splitlines():
                if line.startswith(b"data: {"):
                    self._report(line.removeprefix(b"data: ").decode())
            yield piece

    async def aclose(self) -> None:
        await self._stream.aclose()


def _routing_headers(message: dict[str, Any]) -> dict[str, str]:
    """What revision 2026-07-28 repeats from a message in its headers."""
    match message:
        case {"method": str(method), "params": {"_meta": dict(meta)} as params} if (
            VERSION_KEY in meta
        ):
            values = {
                "mcp-protocol-version": meta[VERSION_KEY],
                "mcp-method": method,
                "mcp-name": params.get(NAME_BEARING_METHODS.get(method)),
            }
            return {name: encode_header_value(str(one)) for name, one in values.items() if one}
    return {}
