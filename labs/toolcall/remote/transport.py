"""One POST, with the standard library."""

import sys
import time
from typing import Any
from urllib.parse import urlsplit

from toolcall.remote.errors import RemoteError, malformed, timed_out, unreachable

MAX_REPLY_BYTES = 2_000_000
TOO_LARGE = "حجمه أكبر من الحد، وهو 2 ميغابايت"
LOOPBACK = ("localhost", "127.0.0.1", "::1")
USE_THE_PANEL = (
    "الشيفرة في هذه الصفحة لا تتصل بالشبكة، و`RemoteModel` مكانه جهازك. لتجرّب نموذجًا حقيقيًا هنا "
    "اكتب `SimulatedModel()`، وفعّل نموذجك من صفحة «نموذج حقيقي»، فيجيب بدلًا منه. "
    "ولا تكتب مفتاحك في الشيفرة، فهي تُحفظ."
)


def post(url: str, headers: dict[str, str], body: str, seconds: float) -> tuple[int, str]:
    """The reply's status and text."""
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
            return response.status, _read(response, deadline)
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


def _read(response: Any, deadline: float) -> str:
    """A socket's timeout starts again with every byte, so a trickle needs a deadline too."""
    data = bytearray()
    while piece := response.read1(65536):
        data += piece
        if len(data) > MAX_REPLY_BYTES:
            raise malformed(TOO_LARGE)
        if time.monotonic() > deadline:
            raise TimeoutError
    return data.decode("utf-8-sig", "replace")
