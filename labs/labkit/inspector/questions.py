"""A request that stands still while the learner answers the server's question."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from mcp.types import ElicitResult


class Questions:
    """The same for both revisions: the SDK's client repeats the request, or replies."""

    def __init__(self) -> None:
        self._request: asyncio.Task[Any] | None = None
        self._waiting: list[tuple[Any, asyncio.Future[ElicitResult]]] = []
        self._asked = asyncio.Event()

    @property
    def current(self) -> dict[str, Any] | None:
        if not self._waiting:
            return None
        params = self._waiting[0][0]
        return {
            "message": f"{params.message} {getattr(params, 'url', '')}".strip(),
            "schema": getattr(params, "requested_schema", {}),
        }

    async def ask(self, context: Any, params: Any) -> ElicitResult:
        """The client's `elicitation_callback`."""
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((params, answer))
        self._asked.set()
        return await answer  # type: ignore[no-any-return]

    async def start(self, request: Coroutine[Any, Any, Any]) -> None:
        """Run a request until it ends, or until it brings a question."""
        self._request = asyncio.create_task(request)
        await self._follow(self._request)

    async def answer(self, choice: Any, content: dict[str, Any]) -> None:
        result = ElicitResult(action=choice, content=content if choice == "accept" else None)
        self._waiting.pop(0)[1].set_result(result)
        if self._request and not self._waiting:
            await self._follow(self._request)

    def abandon(self) -> None:
        if self._request:
            self._request.cancel()
        # Answered, because a cancelled callback takes the client's other tasks with it.
        for _, answer in self._waiting:
            if not answer.done():
                answer.set_result(ElicitResult(action="cancel"))
        self._request = None
        self._waiting.clear()

    async def _follow(self, request: asyncio.Task[Any]) -> None:
        self._asked.clear()
        asked = asyncio.create_task(self._asked.wait())
        try:
            await asyncio.wait([request, asked], return_when=asyncio.FIRST_COMPLETED)
        except asyncio.CancelledError:
            self.abandon()
            raise
        finally:
            asked.cancel()
        if request.done():
            self.abandon()
            request.result()
