"""Turns the simulated provider's record of a request into the texts that the trace shows."""

import json
from http import HTTPStatus
from typing import Any

from toolcall.events import Event

MAX_EXCHANGES = 30
MAX_BODY_CHARACTERS = 20_000

_PHRASES = {status.value: status.phrase for status in HTTPStatus} | {529: "Overloaded"}


def exchanges_of(events: list[Event]) -> dict[str, Any]:
    """The first requests, and the last, which is where a loop ends or fails."""
    shown = events[:-1][: MAX_EXCHANGES - 1] + events[-1:]
    numbers = [*range(1, len(shown)), len(events)]
    return {
        "exchanges": [_view(event, number) for event, number in zip(shown, numbers, strict=True)],
        "requests": len(events),
    }


def _view(event: Event, number: int) -> dict[str, Any]:
    streamed = event["events"]
    # The record also holds the reply that a broken connection never delivered.
    arrived = not streamed and event["fault"] not in ("cut_stream", "short_stream")
    return {
        "number": number,
        "line": f"{event['method']} {event['path']}",
        "status": f"{event['status']} {_PHRASES.get(event['status'], '')}".strip(),
        "ok": event["status"] < 400 and not event["fault"],
        "explanation": event["explanation"],
        "headers": _headers(event["headers"]),
        "body": _json(event["body"]),
        "reply_headers": _headers(event["reply_headers"]),
        "reply": _json(event["reply"]) if arrived else "",
        "events": _shortened("\n\n".join(map(_stream_event, streamed))),
        "event_count": len(streamed),
    }


def _headers(headers: dict[str, str]) -> str:
    return _shortened("\n".join(f"{name}: {value}" for name, value in headers.items()))


def _stream_event(event: dict[str, Any]) -> str:
    data = event["data"]
    text = data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)
    return f"event: {event['event']}\ndata: {text}" if event["event"] else f"data: {text}"


def _json(value: object) -> str:
    return "" if value is None else _shortened(json.dumps(value, ensure_ascii=False, indent=2))


def _shortened(text: str) -> str:
    """Keeps both ends: the newest message and the stop reason come last."""
    extra, half = len(text) - MAX_BODY_CHARACTERS, MAX_BODY_CHARACTERS // 2
    return f"{text[:half]}\n… (+{extra})\n{text[-half:]}" if extra > 0 else text
