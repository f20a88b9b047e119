"""One blocking POST from the worker, and what the browser's refusal of it may mean."""

from urllib.parse import urlsplit

from toolcall.remote.errors import RemoteError, malformed, timed_out, unreachable
from toolcall.remote.streaming import is_stream
from toolcall.remote.transport import LOOPBACK, MAX_REPLY_BYTES, MAX_STREAM_BYTES, TOO_LARGE, posted
from toolcall.shapes.problems import backticked


class NoReply(RemoteError):
    """A browser does not say if the server is absent or CORS hid it. The page asks `url` again."""

    def __init__(self, url: str, origin: str) -> None:
        message = unreachable(url).message
        if urlsplit(url).hostname in LOOPBACK:
            message += " ويعني `localhost` الجهاز الذي فتحت عليه هذه الصفحة."
        if origin.startswith("https:"):
            message += (
                " ويستأذنك Chrome في وصول الموقع إلى جهازك وشبكتك المحلية، فأْذن له، أو غيّر "
                "رفضك السابق من إعدادات الموقع. أما Safari فيمنع الصفحات المشفّرة من مخاطبة "
                "`http://localhost`، فاستعمل متصفحًا آخر أو نسخة محلية من الدورة."
            )
        super().__init__("unreachable", message)
        self.url = url
        self.if_it_answers = (
            "الخادم يعمل، لكنه لا يسمح لهذا الموقع بمخاطبته (CORS). في Ollama اضبط "
            f"{backticked(f'OLLAMA_ORIGINS={origin}', 300)} ثم أعد تشغيله. "
            "وفي غيره أضف هذا الموقع إلى "
            "المواقع المسموح بها، وراجع المسار والمفتاح، فبعض الخوادم يحجب أخطاءه بالطريقة نفسها."
        )


def blocked(url: str, origin: str) -> RemoteError:
    address = urlsplit(url)
    if (
        origin.startswith("https:")
        and address.scheme == "http"
        and address.hostname not in LOOPBACK
    ):
        return RemoteError(
            "insecure",
            f"تعذّر الوصول إلى {backticked(url, 300)}. هذه الصفحة مشفّرة (`https`)، "
            "والمتصفح يمنعها من "
            "مخاطبة جهاز آخر بلا تشفير. استعمل عنوانًا يبدأ بـ `https://`، أو شغّل الخادم على جهازك "
            "واكتب `localhost`، أو افتح نسخة محلية من الدورة.",
        )
    return NoReply(url, origin)


def post(url: str, headers: dict[str, str], body: str, seconds: float) -> tuple[int, str]:
    import js
    from pyodide.ffi import JsException

    request = js.XMLHttpRequest.new()
    try:
        # Blocking, so that `invoke` and `kickoff` work. Stop ends the worker, and the request too.
        request.open("POST", url, False)
        request.timeout = max(1, round(seconds * 1000))
        for name, value in headers.items():
            request.setRequestHeader(name, value)
        request.send(body)
    except JsException as error:
        late = error.name == "TimeoutError"
        raise (timed_out(seconds) if late else blocked(url, js.location.origin)) from None
    if not request.status:
        raise blocked(url, js.location.origin)
    text: str = request.responseText
    if len(text) > (MAX_STREAM_BYTES if is_stream(text) else MAX_REPLY_BYTES):
        raise malformed(TOO_LARGE)
    # Asking for a header that CORS hides would log an error.
    lines = (line.partition(":") for line in request.getAllResponseHeaders().splitlines())
    wait = next((value for name, _, value in lines if name.lower() == "retry-after"), None)
    return posted(request.status, text, wait)
