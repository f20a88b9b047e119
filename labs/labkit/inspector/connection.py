"""A learner's server and the SDK's client, kept connected between two presses of a button."""

import asyncio
import linecache
from collections.abc import Coroutine
from typing import Any

from mcp import Client
from mcp.server import MCPServer, Server
from mcp.types import Implementation

from labkit.inspector.wire import Record, Wire
from labkit.limits import FILENAME, LabLimit
from labkit.runner import execute

# The client's mode for each revision.
MODES = {"2026-07-28": "auto", "2025-11-25": "legacy"}
CLOSING_SECONDS = 1
NO_SERVER = 'لم أجد خادمًا في الشيفرة. عرّفه خارج أي دالة، هكذا: `server = MCPServer("library")`.'


class Connection:
    """It has an event loop of its own, which stands still while the learner reads."""

    client: Client

    def __init__(self, code: str, revision: str, record: Record) -> None:
        self.code, self.revision, self.record = code, revision, record
        # Not "__main__": the file's ending would start a transport.
        self.server = _find_server(execute(code, "learner"))
        self._source = linecache.cache[FILENAME]
        self.wire = self.new_wire()
        self._loop = asyncio.new_event_loop()
        self._opened = asyncio.Event()
        self._holder = self._loop.create_task(self._hold())

    def new_wire(self) -> Wire:
        return Wire(self.server, lambda sender, line: self.record(sender, line))

    async def _hold(self) -> None:
        # A task must leave the contexts that it entered, so one task does nothing else.
        async with Client(
            self.wire.open(),
            mode=MODES[self.revision],
            client_info=Implementation(name="istidaa-inspector", version="1.0"),
            cache=None,
        ) as self.client:
            self._opened.set()
            await asyncio.Event().wait()

    async def opened(self) -> None:
        await self._opened.wait()

    def run(self, work: Coroutine[Any, Any, Any], seconds: float) -> Any:
        """The work's result. Raises what ended the server meanwhile, or TimeoutError."""
        linecache.cache[FILENAME] = self._source  # Another lab may have run since.
        task = self._loop.create_task(asyncio.wait_for(work, seconds))
        self._loop.run_until_complete(self._watch(task))
        if self._holder.done():
            task.cancel()
            self._holder.result()
        return task.result()

    async def _watch(self, task: asyncio.Task[Any]) -> None:
        await asyncio.wait([task, self._holder], return_when=asyncio.FIRST_COMPLETED)
        # Lets a cancellation, or the end of a handshake, reach the other side.
        await asyncio.sleep(0.01)

    def close(self) -> None:
        self.record = lambda sender, line: None
        self._holder.cancel()
        ending = asyncio.wait([self._holder], timeout=CLOSING_SECONDS)
        try:
            self._loop.run_until_complete(ending)
        finally:
            self._loop.close()


def _find_server(variables: dict[str, Any]) -> MCPServer | Server[Any]:
    """The one called `server`, or else the last one made."""
    for value in [variables.get("server"), *reversed(variables.values())]:
        if isinstance(value, MCPServer | Server):
            return value
    raise LabLimit(NO_SERVER)
