"""An SDK's error is explained by the provider's own reason for the request that failed."""

from collections.abc import Sequence

from toolcall.events import Event

_SENDERS = ("agents", "anthropic", "google", "httpx", "langchain_", "openai", "pydantic_ai")


def failed_request(error: BaseException, events: Sequence[Event]) -> str | None:
    last = events[-1] if events else {}
    failed = last.get("kind") == "http" and (last["status"] >= 400 or last["fault"])
    return last["explanation"] if failed and type(error).__module__.startswith(_SENDERS) else None
