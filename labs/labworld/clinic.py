"""A clinic's booking service, behind HTTP. It can be slow, fail, and answer a page at a time.

A `Clinic` is a transport for httpx or httpx2, sync or async, so no socket is opened:

    httpx.Client(base_url=URL, headers={"Authorization": f"Bearer {KEY}"}, transport=Clinic())
"""

import json
import sys
import time
from collections.abc import Iterable
from threading import Lock
from typing import TYPE_CHECKING, Any, Self

from labworld.clinic_desk import Answer, Desk, refusal

if TYPE_CHECKING:
    import httpx

    class _Transport(httpx.BaseTransport, httpx.AsyncBaseTransport): ...

else:
    # httpx needs only the methods, and labworld imports no library.
    _Transport = object

URL = "https://clinic.example"
KEY = "FAKE-CLINIC-KEY"

# Real services do put such things in their errors.
_CRASH = "Traceback: connection to postgres://clinic:FAKE-DB-PASSWORD@10.0.0.7 failed"
_STATUSES = {"rate_limit": 429, "server_error": 500, "unavailable": 503}
FAULTS = ("ok", *_STATUSES, "offline", "timeout", "lost_reply", "slow")
_DEFAULT_SECONDS = {"rate_limit": 1.0, "slow": 1.0}


class Clinic(Desk, _Transport):
    """Each request takes the next of `faults`, and then `delay` seconds, which really pass."""

    def __init__(
        self, faults: Iterable[str] = (), *, delay: float = 0, key: str = KEY, page_size: int = 4
    ) -> None:
        super().__init__(page_size)
        self.delay, self.key = delay, key
        self.requests: list[Any] = []
        self.faults: list[tuple[str, float]] = []
        self._lock = Lock()
        self.order(*([faults] if isinstance(faults, str) else faults))

    def order(self, *faults: str) -> None:
        """Add faults for the coming requests, such as "timeout" or "rate_limit=7"."""
        self.faults += [_read_fault(fault) for fault in faults]

    def handle_request(self, request: Any) -> Any:
        request.read()
        fault, seconds, wait = self._receive(request)
        if wait:
            time.sleep(min(wait, _patience(request)))
        return self._respond(request, fault, seconds, wait)

    async def handle_async_request(self, request: Any) -> Any:
        import asyncio

        await request.aread()
        fault, seconds, wait = self._receive(request)
        await asyncio.sleep(min(wait, _patience(request)))
        return self._respond(request, fault, seconds, wait)

    def _receive(self, request: Any) -> tuple[str, float, float]:
        with self._lock:
            self.requests.append(request)
            fault, seconds = self.faults.pop(0) if self.faults else ("ok", 0)
        return fault, seconds, self.delay + (seconds if fault == "slow" else 0)

    def _respond(self, request: Any, fault: str, seconds: float, wait: float) -> Any:
        library = sys.modules[type(request).__module__.partition(".")[0]]
        if fault == "offline":
            raise library.ConnectError("connection refused", request=request)
        if fault == "timeout":
            raise library.ReadTimeout("timed out", request=request)
        if fault in _STATUSES:
            headers = {"Retry-After": f"{seconds:g}"} if seconds else {}
            text = _CRASH if fault == "server_error" else fault
            return library.Response(_STATUSES[fault], headers=headers, text=text)
        with self._lock:
            status, body = self._serve(request)
        # The work is done, though the client will never hear of it.
        if fault == "lost_reply" or wait > _patience(request):
            raise library.ReadTimeout("timed out", request=request)
        return library.Response(status, json=body)

    def _serve(self, request: Any) -> Answer:
        sent = request.headers.get("authorization", "")
        if sent != f"Bearer {self.key}":
            return refusal(401, f"مفتاح غير صالح: {sent}")
        query = request.url.params
        match request.method, request.url.path.strip("/").split("/"):
            case "GET", ["slots"]:
                return self.list_slots(query.get("specialty"), query.get("cursor"))
            case "GET", ["bookings"]:
                return self.list_bookings(query.get("patient"), query.get("cursor"))
            case "GET", ["slots" | "bookings" as kind, wanted]:
                return self.find(kind, wanted)
            case "POST", ["bookings"]:
                try:
                    order = json.loads(request.content)
                except ValueError:
                    return refusal(400, "جسم الطلب ليس JSON. أرسله في `json=`.")
                return self.book(order, request.headers.get("idempotency-key"))
        return refusal(404, f"ليس في الخدمة `{request.method} {request.url.path}`.")

    def close(self) -> None:
        """There is no connection to close."""

    async def aclose(self) -> None:
        """There is no connection to close."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, exc_type: Any = None, exc_value: Any = None, traceback: Any = None) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(
        self, exc_type: Any = None, exc_value: Any = None, traceback: Any = None
    ) -> None:
        await self.aclose()


def _patience(request: Any) -> float:
    seconds = (request.extensions.get("timeout") or {}).get("read")
    return float("inf") if seconds is None else float(seconds)


def _read_fault(text: str) -> tuple[str, float]:
    name, _, number = (part.strip() for part in text.lower().partition("="))
    if name not in FAULTS:
        raise ValueError(f"لا يوجد عطل باسم `{name}`. الأعطال: `{', '.join(FAULTS)}`.")
    if number and not number.replace(".", "", 1).isdecimal():
        raise ValueError(f"بعد `=` عدد الثواني، مثل `rate_limit=7`، لكن وصل `{text}`.")
    return name, float(number) if number else _DEFAULT_SECONDS.get(name, 0)
