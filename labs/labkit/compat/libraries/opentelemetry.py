"""OpenTelemetry, which expects one tracer provider in the life of a process."""

import sys
import threading
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any


def reset() -> None:
    trace: Any = sys.modules["opentelemetry.trace"]
    trace._TRACER_PROVIDER, trace._TRACER_PROVIDER_SET_ONCE = None, trace.Once()


def patch_tracers(module: Any) -> None:
    """A library's tracer would hold on to the provider of the first run that set one."""
    find = module.ProxyTracer._tracer.fget

    def current(proxy: Any) -> Any:
        proxy._real_tracer = None
        return find(proxy)

    module.ProxyTracer._tracer = property(current)


def patch_console(module: Any) -> None:
    """The exporter's default stream is the one of the moment when it was imported."""
    start = module.ConsoleSpanExporter.__init__

    def start_now(
        exporter: Any, service_name: Any = None, out: Any = None, *rest: Any, **named: Any
    ) -> None:
        start(exporter, service_name, out or sys.stdout, *rest, **named)

    module.ConsoleSpanExporter.__init__ = start_now


def patch_batches(module: Any) -> None:
    """With no thread to send it on a timer, a batch goes at `force_flush` or `shutdown`."""

    def thread(target: Callable[[], None], **options: Any) -> SimpleNamespace:
        return SimpleNamespace(
            start=lambda: None, join=lambda timeout=None: target(), is_alive=lambda: False
        )

    module.threading = SimpleNamespace(**vars(threading) | {"Thread": thread})
