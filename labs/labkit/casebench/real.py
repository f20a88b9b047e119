"""One case on a real model, whose requests the page sends.

The worker can wait for one request at a time, and the page for several. So a case is played
again from its start with the replies so far, until it ends or needs one more.
"""

from dataclasses import asdict
from typing import Any

from labkit.casebench.draft import Json, read_setup
from labkit.real_model import browser, failure
from toolcall.evaluate.cases import read_case
from toolcall.evaluate.running import attempt, is_lasting
from toolcall.remote import RemoteError, RemoteModel
from toolcall.remote.errors import malformed, timed_out
from toolcall.remote.model import DEFAULT_SECONDS
from toolcall.remote.streaming import is_stream
from toolcall.remote.transport import MAX_REPLY_BYTES, MAX_STREAM_BYTES, TOO_LARGE, posted

RETRIES = 3


class _Unsent(BaseException):
    """Carries the next request out, past the handlers of a model's errors."""


class _Replayed(RemoteModel):
    def __init__(self, settings: Json, replies: list[Json], origin: str) -> None:
        super().__init__(
            settings["address"],
            settings["model"],
            settings.get("key"),
            timeout=settings.get("timeout") or DEFAULT_SECONDS,
            extra_body=settings.get("extra"),
        )
        self.replies, self.origin, self.pause = iter(replies), origin, 0.0

    def wait(self, seconds: float) -> None:
        self.pause = seconds

    def post(self, headers: dict[str, str], body: str, on_line: Any = None) -> tuple[int, str]:
        reply, pause, self.pause = next(self.replies, None), self.pause, 0.0
        if reply is None:
            request = {"url": self.url, "headers": headers, "body": body}
            raise _Unsent(request | {"timeout": self.timeout, "pause": pause})
        if not reply["status"]:
            raise (
                timed_out(self.timeout) if reply["late"] else browser.blocked(self.url, self.origin)
            )
        text = reply["text"]
        if len(text) > (MAX_STREAM_BYTES if is_stream(text) else MAX_REPLY_BYTES):
            raise malformed(TOO_LARGE)
        return posted(reply["status"], text, reply.get("retry_after"))


def advance(setup: str, case: Json, settings: Json, replies: list[Json], origin: str) -> Json:
    """The next `request`, to be sent after its `pause`, or else the finished `attempt`."""
    file, model = read_setup(setup), _Replayed(settings, replies, origin)
    try:
        one, error = attempt(read_case(case, 0, file.schemas), file, model, RETRIES, model.wait)
    except _Unsent as unsent:
        return {"request": unsent.args[0]}
    return {
        "attempt": asdict(one),
        "failure": failure(error) if isinstance(error, RemoteError) else None,
        "is_lasting": bool(error and is_lasting(error)),
    }
