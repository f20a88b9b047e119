"""A transport that carries lines of JSON, as stdio does, and reports each one.

`Client(server)` would not do: in revision 2026-07-28 it calls the server with no JSON-RPC at all.
"""

import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, Literal

import anyio
from mcp.server import MCPServer, Server
from mcp.server.stdio import stdio_server
from mcp.shared.message import SessionMessage
from mcp.types import jsonrpc_message_adapter

Sender = Literal["client", "server"]
# Called with a sender and a line. Over HTTP, also with what that adds to the view.
Record = Callable[..., object]

# How long to listen after a message that should get no reply.
QUIET_SECONDS = 0.1


class Wire:
    """One connection. `open()` is what the SDK's `Client` takes as a transport."""

    def __init__(self, server: MCPServer | Server[Any], record: Record) -> None:
        self._server = server._lowlevel_server if isinstance(server, MCPServer) else server
        self._record = record
        self._to_server, self._stdin = anyio.create_memory_object_stream[str](math.inf)
        self._to_client, self._inbox = anyio.create_memory_object_stream[Any](math.inf)
        self._replied = anyio.Event()

    @asynccontextmanager
    async def open(self) -> AsyncIterator[Any]:
        outbox, outgoing = anyio.create_memory_object_stream[SessionMessage](math.inf)

        async def forward() -> None:
            async for item in outgoing:
                self.send(item.message.model_dump_json(by_alias=True, exclude_unset=True))

        with self._to_server, self._stdin, self._to_client, self._inbox, outbox, outgoing:
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(self._serve)
                tasks.start_soon(forward)
                yield self._inbox, outbox
                tasks.cancel_scope.cancel()

    async def _serve(self) -> None:
        """Through the SDK's own stdio code, so a broken line meets what it would at home."""
        streams: Any = (self._stdin, self)
        async with stdio_server(*streams) as (read, write):
            await self._server.run(read, write, self._server.create_initialization_options())

    def send(self, line: str) -> None:
        self._record("client", line)
        self._to_server.send_nowait(line)

    async def exchange(self, line: str, seconds: float) -> bool:
        """Send a line past the client, and say whether a reply came in time."""
        self._replied = anyio.Event()
        self.send(line)
        with anyio.move_on_after(seconds):
            await self._replied.wait()
        return self._replied.is_set()

    async def write(self, text: str) -> None:
        """The server's standard output."""
        line = text.rstrip("\n")
        self._record("server", line)
        message = jsonrpc_message_adapter.validate_json(line, by_name=False)
        if not hasattr(message, "method"):
            self._replied.set()
        self._to_client.send_nowait(SessionMessage(message))

    async def flush(self) -> None:
        """Nothing is buffered."""
