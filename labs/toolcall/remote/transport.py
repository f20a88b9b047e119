"""One POST, with the standard library."""

import sys
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from toolcall.remote.errors import RemoteError, malformed, timed_out, unreachable

MAX_REPLY_BYTES = 2_000_000
# A stream wraps every few letters in an event of their own.
MAX_STREAM_BYTES = 40_000_000
TOO_LARGE = "حجمه أكبر من الحد، وهو 2 ميغابايت للرد و40 للبث"
LOOPBACK = ("localhost", "127.0.0.1", "::1")
USE_THE_PANEL = (
    "الشيفرة في هذه الصفحة لا تتصل بالشبكة، و`RemoteModel` مكانه جهازك. لتجرّب نموذجًا حقيقيًا هنا "
    "اكتب `SimulatedModel()`، وفعّل نموذجك من صفحة «نموذج حقيقي»، فيجيب بدلًا منه. "
    "ولا تكتب مفتاحك في الشيفرة، فهي تُحفظ."
)


OnLine = Callable[[str], None]


class Posted(tuple[int, str]):
    """A reply's status and text. `retry_after` is the seconds that its header asks for."""

    retry_after: float | None = None


def posted(status: int, text: str, retry_after: str | None) -> Posted:
    reply = Posted((status, text))
    if retry_after:
        reply.retry_after = _seconds(retry_after.strip())
    return reply


def _seconds(header: str) -> float | None:
    """The header holds a number of seconds or a date."""
    from email.utils import parsedate_to_datetime

    if header.replace(".", "", 1).isdecimal():
        return float(header[:12])
    try:
        return max(parsedate_to_datetime(header).timestamp() - time.time(), 0)
    except (ValueError, OverflowError):
        return None


def post(
    url: str, headers: dict[str, str], body: str, seconds: float, on_line: OnLine | None = None
) -> Posted:
    """`on_line` is given each line of a successful stream as it arrives."""
    if sys.platform == "emscripten":
        raise RemoteError("settings", USE_THE_PANEL)
    # Imported here, since in a browser each is a download.
    from http.client import HTTPException
    from ssl import SSLError
    from urllib import request
    from urllib.error import URLError

    # With no handler for redirects, the key goes to the given address and to no other.
    opener = request.OpenerDirector()
    opener.add_handler(request.HTTPHandler())
    opener.add_handler(request.HTTPSHandler())
    if urlsplit(url).hostname not in LOOPBACK:
        opener.add_handler(request.ProxyHandler())
    asking = request.Request(url, body.encode(), {"User-Agent": "toolcall", **headers})
    deadline = time.monotonic() + seconds
    try:
        with opener.open(asking, timeout=seconds) as response:
            text = _read(response, deadline, on_line)
            return posted(response.status, text, response.headers["Retry-After"])
    except OSError as error:
        reason = error.reason if isinstance(error, URLError) else error
        if isinstance(reason, TimeoutError):
            raise timed_out(seconds) from None
        if isinstance(reason, SSLError):
            message = "تعذّر الاتصال المشفّر. جدّد شهادة الخادم، أو اكتب `http://` إن كان بلا شهادة."
            raise RemoteError("insecure", message) from None
        raise unreachable(url) from None
    except HTTPException:
        raise malformed("انقطع قبل تمامه، أو ليس رد HTTP") from None


def _read(response: Any, deadline: float, on_line: OnLine | None) -> str:
    """A socket's timeout starts again with every byte, so a trickle needs a deadline too."""
    streams = response.status == 200 and response.headers.get_content_type() == "text/event-stream"
    data, given = bytearray(), 0
    while piece := response.read1(65536):
        data += piece
        if streams and on_line and b"\n" in piece:
            end = data.rfind(b"\n") + 1
            for line in data[given:end].splitlines():
                on_line(line.decode("utf-8-sig", "replace"))
            given = end
        if len(data) > (MAX_STREAM_BYTES if streams else MAX_REPLY_BYTES):
            raise malformed(TOO_LARGE)
        if time.monotonic() > deadline:
            raise TimeoutError
    if streams and on_line:
        on_line(data[given:].decode("utf-8-sig", "replace"))
    return data.decode("utf-8-sig", "replace")
