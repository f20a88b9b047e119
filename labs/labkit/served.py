"""For checks: calls a learner's function with the simulated provider behind their SDK."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from labkit.checks import Work
from toolcall.provider import simulate
from toolcall.provider.exchange import Exchange
from toolcall.shapes import Model

APIS = {
    "chat": "client.chat.completions",
    "responses": "client.responses",
    "anthropic": "client.messages",
    "gemini": "client.models",
}


@dataclass
class Served:
    value: Any
    requests: list[Exchange]


def served(
    work: Work,
    model: Model,
    name: str,
    *args: Any,
    api: str | None = None,
    faults: Sequence[str] = (),
    raised: str = "توقفت شيفرتك بخطأ.",
) -> Served:
    """Fails if the function raises or sends nothing, or a request is refused or is not `api`'s."""
    with simulate(model, faults) as provider:
        outcome = work.attempt(name, *args)
    for request in provider.requests:
        accepted = request.status == 200 or request.fault
        work.require(accepted, f"رفض المزوّد طلبك. {request.explanation}")
        if api:
            work.require(request.format == api, f"أرسل الطلب بـ `{APIS[api]}`.")
    if outcome.error:
        raise work.failed(raised) from outcome.error
    work.require(provider.requests, f"لم ترسل `{name}` أي طلب إلى المزوّد.")
    return Served(outcome.value, provider.requests)
