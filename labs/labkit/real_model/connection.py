"""Turns the panel's settings into a model, and its errors into data."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from labkit.real_model import browser
from labkit.worker.host import emit
from toolcall.remote import RemoteError, RemoteModel, transport
from toolcall.remote.model import DEFAULT_SECONDS
from toolcall.shapes import Message

Settings = dict[str, Any]

# Waiting is outside a run's time limit, so this is what ends an endless loop that costs money.
MAX_REQUESTS = 60

_post = browser.post if sys.platform == "emscripten" else transport.post


class PageModel(RemoteModel):
    requests = 0
    # Kept, since a framework may swallow the error or raise one of its own.
    last_error: RemoteError | None = None

    def respond(self, messages: Sequence[Message], *tools: Any, **options: Any) -> Message:
        self.last_error = None
        try:
            return super().respond(messages, *tools, **options)
        except RemoteError as error:
            self.last_error = error
            raise

    def post(self, headers: dict[str, str], body: str, on_line: Any = None) -> tuple[int, str]:
        if self.requests >= MAX_REQUESTS:
            raise RemoteError(
                "limit",
                f"بلغ هذا التشغيل حدّه، وهو {MAX_REQUESTS} طلبًا إلى النموذج الحقيقي. "
                "قلّل الطلبات، أو ضع للحلقة حدًا، أو عد إلى النموذج المحاكى.",
            )
        self.requests += 1
        with _waiting(self.timeout):
            return _post(self.url, headers, body, self.timeout)

    def wait(self, seconds: float) -> None:
        with _waiting(self.timeout):
            super().wait(seconds)


@contextmanager
def _waiting(seconds: float) -> Iterator[None]:
    """Tells the page to stop the run's clock."""
    sys.stdout.flush()
    emit({"type": "running", "waiting": seconds})
    try:
        yield
    finally:
        emit({"type": "running"})


def connect(settings: Settings) -> PageModel:
    return PageModel(
        settings["address"],
        settings["model"],
        settings.get("key"),
        timeout=settings.get("timeout") or DEFAULT_SECONDS,
        extra_body=settings.get("extra"),
    )


def failure(error: RemoteError) -> dict[str, Any]:
    """With a `probe`, the page shows that message instead if the address turns out to answer."""
    probe = None
    if isinstance(error, browser.NoReply):
        probe = {"url": error.url, "message": error.if_it_answers}
    return {"cause": error.cause, "message": error.message, "probe": probe}
