"""A learner's server and the SDK's client, kept connected between two presses of a button."""

import asyncio
import linecache
from collections.abc import Coroutine
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from mcp import Client
from mcp.server import MCPServer, Server
from mcp.types import Implementation

from labkit.inspector.questions import Questions
from labkit.inspector.wire import QUIET_SECONDS, Record, Wire
from labkit.limits import FILENAME, LabLimit
from labkit.runner import execute

if TYPE_CHECKING:
    from labkit.inspector.remote.wire import HttpWire

# The client's mode for each revision.
MODES = {"2026-07-28": "auto", "2025-11-25": "legacy"}
CLOSING_SECONDS = 1
NO_SERVER = 'لم أجد خادمًا في الشيفرة. عرّفه خارج أي دالة، هكذا: `server = MCPServer("library")`.'


@dataclass(frozen=True)
class Setup:
    """What cannot change without starting again."""

    code: str
    revision: str
    over_http: bool
    # Whether the client declares that it answers the server's questions.
    answers: bool


class Connection:
    """It has an event loop of its own, which stands still while the learner reads."""

    client: Client

    def __init__(self, setup: Setup, token: str, record: Record) -> None:
        self.setup, self.token, self.record = setup, token, record
        self.questions = Questions()
        # Not "__main__": the file's ending would start a transport.
        self.server = _find_server(execute(setup.code, "learner"))
        self._source = linecache.cache[FILENAME]
        self.wire = self.new_wire()
        self._loop = asyncio.new_event_loop()
        self._opened = asyncio.Event()
        self._holder = self._loop.create_task(self._hold())

    def new_wire(self) -> "Wire | HttpWire":
        if not self.setup.over_http:
            return Wire(self.server, lambda *passed: self.record(*passed))
        from labkit.inspector.remote.wire import HttpWire

        return HttpWire(self.server, lambda *passed: self.record(*passed), lambda: self.token)

    async def _hold(self) -> None:
        # A task must leave the contexts that it entered, so one task does nothing else.
        async with Client(
            self.wire.open(),
            mode=MODES[self.setup.revision],
            client_info=Implementation(name="istidaa-inspector", version="1.0"),
            elicitation_callback=self.questions.ask if self.setup.answers else None,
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
        self.record = lambda *passed: None
        self.questions.abandon()
        self._holder.cancel()
        try:
            self._loop.run_until_complete(self._end())
        finally:
            self._loop.close()

    async def _end(self) -> None:
        await asyncio.wait([self._holder], timeout=CLOSING_SECONDS)
        # An event stream leaves a watcher running, and a tool may have started tasks too.
        if others := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in others:
                task.cancel()
            await asyncio.wait(others, timeout=QUIET_SECONDS)


def _find_server(variables: dict[str, Any]) -> MCPServer | Server[Any]:
    """The one called `server`, or else the last one made."""
    for value in [variables.get("server"), *reversed(variables.values())]:
        if isinstance(value, MCPServer | Server):
            return value
    raise LabLimit(NO_SERVER)
