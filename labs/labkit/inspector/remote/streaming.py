"""Hands an httpx request to an ASGI application, and its reply back as it is written.

httpx's `ASGITransport` waits for the whole body, so a stream that asks a question would never end.
"""

import math
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

import anyio
import httpx2
from anyio.abc import TaskGroup


class Exchange(httpx2.AsyncByteStream):
    """One request, and the body of its reply."""

    def __init__(self, app: Any, request: httpx2.Request) -> None:
        self._app, self._request = app, request
        self._unread: list[Any] = [{"type": "http.request", "body": request.content}]
        self._written, self._events = anyio.create_memory_object_stream[Any](math.inf)
        self._closed = anyio.Event()

    async def start(self, tasks: TaskGroup) -> httpx2.Response:
        tasks.start_soon(self._serve)
        try:
            head: Any = await anext(self._events, {"status": 500})
        except anyio.get_cancelled_exc_class():
            await self.aclose()
            raise
        return httpx2.Response(head["status"], headers=head.get("headers"), stream=self)

    async def _serve(self) -> None:
        url = self._request.url
        scope = {
            "type": "http",
            "http_version": "1.1",
            "method": self._request.method,
            "scheme": url.scheme,
            "path": url.path,
            "query_string": url.query,
            "headers": [(name.lower(), value) for name, value in self._request.headers.raw],
            "server": (url.host, url.port),
        }
        with self._written:
            await self._app(scope, self._receive, self._send)

    async def _receive(self) -> Any:
        if self._unread:
            return self._unread.pop()
        await self._closed.wait()
        return {"type": "http.disconnect"}

    async def _send(self, event: Any) -> None:
        with suppress(anyio.BrokenResourceError):  # The client has left.
            self._written.send_nowait(event)

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async for event in self._events:
            yield event.get("body", b"")
            if not event.get("more_body"):
                return

    async def aclose(self) -> None:
        self._closed.set()
        self._events.close()
