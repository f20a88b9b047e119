"""CrewAI."""

import asyncio
import sys
import threading
from collections.abc import Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from types import SimpleNamespace
from typing import Any

from labkit.compat.catalog import USE_SIMULATED_MODEL
from labkit.compat.event_loop import inside_own_loop
from labkit.compat.libraries.threads import InlineThread, run_now
from labkit.compat.stand_ins import Unavailable, refusing


def reset() -> None:
    """Drop the hooks and event listeners that a learner registered."""
    from crewai.events import crewai_event_bus as bus
    from crewai.hooks.dispatch import clear_all

    clear_all()
    for registered in (bus._sync_handlers, bus._async_handlers):
        for event_type, handlers in list(registered.items()):
            for handler in handlers:
                if not getattr(handler, "__module__", "").startswith(("crewai.", "toolcall.")):
                    bus.off(event_type, handler)


def _with(module: Any, **changes: Any) -> SimpleNamespace:
    """A copy of a standard module, to be seen by one of CrewAI's modules only."""
    return SimpleNamespace(**vars(module) | changes)


def patch(crewai: Any) -> None:
    for name in ("crewai.task", "crewai.utilities.streaming"):
        sys.modules[name].threading = _with(threading, Thread=InlineThread)  # type: ignore[attr-defined]
    # With no timer to clear its count, `max_rpm` waits out the minute whenever it is reached.
    sys.modules["crewai.utilities.rpm_controller"].RPMController._reset_request_count = (
        lambda controller: None
    )
    create = crewai.LLM.__new__

    def create_or_refuse(cls: type, *arguments: Any, **named: Any) -> Any:
        try:
            return create(cls, *arguments, **named)
        except ImportError as error:
            if error.__cause__:  # CrewAI reports any failure of a provider's class this way.
                raise
            raise Unavailable(
                f"يعمل هذا المزوّد مع CrewAI على جهازك فقط. {USE_SIMULATED_MODEL}"
            ) from error

    crewai.LLM.__new__ = staticmethod(create_or_refuse)


def patch_event_bus(module: Any) -> None:
    """The bus keeps a loop in a thread for its listeners. Here they run as the event is emitted."""

    def start(bus: Any) -> None:
        bus._sync_executor, bus._loop = ThreadPoolExecutor(), None

    def run_listeners(coroutine: Coroutine[Any, Any, Any], loop: None) -> Future[Any]:
        return run_now(asyncio.run, coroutine)

    module.CrewAIEventsBus._ensure_executor_initialized = start
    module.asyncio = _with(asyncio, run_coroutine_threadsafe=run_listeners)


def patch_loop_detection(module: Any) -> None:
    # Otherwise the browser's loop, always running, makes `kickoff` think its caller is async.
    module.is_inside_event_loop = inside_own_loop


class _NoStorage:
    def close(self) -> None:
        """Nothing was opened."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return refusing("ذاكرة CrewAI تحتاج إلى قاعدة متجهات وخدمة تضمين، فتعمل على جهازك فقط.")


def patch_memory(module: Any) -> None:
    # Every `Flow` opens a vector database, whether or not it remembers anything.
    module.set_memory_storage_factory(lambda name: _NoStorage())


def patch_locks(module: Any) -> None:
    # The locks keep processes apart, and there is only one.
    module.set_lock_backend(lambda name, timeout: nullcontext())


def patch_login(module: Any) -> None:
    # Nobody is logged in to CrewAI's platform, and its token store needs `cryptography`.
    module.TokenManager.__init__ = lambda manager, file_path="": None
    module.TokenManager.get_token = lambda manager: None
