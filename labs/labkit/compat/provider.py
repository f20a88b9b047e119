"""Sends the SDKs' requests to the simulated provider, which starts afresh in each run.

`toolcall.provider` is imported at the first request, since it is a download.
"""

import os
from contextlib import ExitStack
from typing import Any

# An SDK refuses to start without its key. Natively these also keep a real key out of the gate.
KEYS = dict.fromkeys(("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY"), "simulated")


class _Run:
    """The `simulate` block around a run. It opens at the first request made outside any other."""

    def __init__(self) -> None:
        self._block = ExitStack()
        self._provider: object = None

    def provider(self) -> Any:
        from toolcall.provider import current, simulate, simulation

        if current() is simulation._providers[0]:
            self._provider = self._block.enter_context(simulate())
        return current()

    def end(self) -> None:
        if self._provider is None:
            return
        from toolcall.provider import current

        # A check may run the learner's code again, from within a block of its own.
        if current() is self._provider:
            self._block.close()
            self._provider = None


_run = _Run()


def reset() -> None:
    _run.end()
    os.environ.update(KEYS)


def is_for_provider(request: Any) -> bool:
    from toolcall import provider

    return provider.is_for_provider(request.url.host, request.url.path, request.headers)


def answer(request: Any, body: bytes) -> Any:
    from toolcall.provider.transport import send

    return send(_run.provider(), request, body)
