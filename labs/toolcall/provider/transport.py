"""Hands an httpx request to a provider. It serves httpx and its fork httpx2 alike."""

import sys
from collections.abc import AsyncIterator, Callable, Iterator
from functools import cache
from typing import Any

from toolcall.provider.core import Provider
from toolcall.provider.exchange import Reply


class Transport:
    """For `httpx2.Client(transport=...)` and `AsyncClient`. `find` gives the provider."""

    def __init__(self, find: Callable[[], Provider]) -> None:
        self._find = find

    def handle_request(self, request: Any) -> Any:
        return send(self._find(), request, request.read())

    async def handle_async_request(self, request: Any) -> Any:
        return send(self._find(), request, await request.aread())

    def close(self) -> None:
        """There is no connection to close."""

    async def aclose(self) -> None:
        """There is no connection to close."""

    def __enter__(self) -> "Transport":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    async def __aenter__(self) -> "Transport":
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.aclose()


def send(provider: Provider, request: Any, body: bytes) -> Any:
    """The response, in the request's own library. A delay passes on the provider's clock."""
    library = sys.modules[type(request).__module__.partition(".")[0]]
    provider.clock.note(failed=False)  # A real model's own waits are not the client's backoff.
    reply = provider.handle(request.method, request.url.raw_path.decode(), request.headers, body)
    patience = (request.extensions.get("timeout") or {}).get("read") or float("inf")
    late = reply.delay > patience
    provider.clock.advance(patience if late else reply.delay)
    spoiled = bool(provider.requests and provider.requests[-1].fault)
    provider.clock.note(failed=spoiled or reply.status >= 400)
    if late:
        raise library.ReadTimeout("timed out", request=request)
    return library.Response(reply.status, headers=reply.headers, stream=_body_type(library)(reply))


@cache
def _body_type(library: Any) -> Any:
    class Body(library.SyncByteStream, library.AsyncByteStream):  # type: ignore[misc]
        def __init__(self, reply: Reply) -> None:
            self.reply = reply

        def __iter__(self) -> Iterator[bytes]:
            yield from self.reply.chunks
            if self.reply.cut:
                raise library.RemoteProtocolError(
                    "peer closed connection without sending complete message body "
                    "(incomplete chunked read)"
                )

        async def __aiter__(self) -> AsyncIterator[bytes]:
            for chunk in self:
                yield chunk

    return Body
