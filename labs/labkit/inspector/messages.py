"""One line from the wire, as the diagram shows it."""

import json
from collections.abc import Iterator
from typing import Any

from labkit.inspector.wording import CODES, FIELDS, METHODS, UNKNOWN_FIELD, WHOLE
from toolcall.arguments import ArgumentsError, parse_json

MAX_SHOWN_CHARACTERS = 100_000
MAX_FIELDS = 60
MAX_DEPTH = 8
HANDSHAKE = ("initialize", "notifications/initialized")


def read_line(line: str) -> dict[str, Any]:
    """The message, or an empty one if the line is not a JSON object."""
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return message if isinstance(message, dict) else {}


def expects_reply(line: str) -> bool:
    message = read_line(line)
    if str(message.get("method")).startswith("notifications/") and message.get("id") is None:
        return False
    return {"id", "method"} <= message.keys()


def needs_input(message: dict[str, Any]) -> bool:
    result = message.get("result")
    return isinstance(result, dict) and result.get("resultType") == "input_required"


def json_fault(line: str) -> str | None:
    try:
        parse_json(line, max_length=len(line))
    except ArgumentsError as error:
        return error.message
    return None


def view(sender: str, line: str) -> dict[str, Any]:
    message = read_line(line)
    # Only typed text can be broken, and rewriting it would hide the fault.
    fault = json_fault(line) if sender == "client" else None
    text = line if fault or not message else json.dumps(message, ensure_ascii=False, indent=2)
    label, tone, summary = ("؟", "bad", fault) if fault else _headline(message)
    result = message.get("result")
    fields = dict(_fields(message, "", "", 0))
    return {
        "sender": sender,
        "label": label[:60],
        "id": json.dumps(message["id"], ensure_ascii=False)[:20] if "id" in message else None,
        "tone": tone,
        "summary": summary,
        "handshake": message.get("method") in HANDSHAKE
        or (isinstance(result, dict) and "protocolVersion" in result),
        "text": text[:MAX_SHOWN_CHARACTERS],
        "cut": len(text) > MAX_SHOWN_CHARACTERS,
        "fields": list(fields.items())[:MAX_FIELDS],
    }


def _headline(message: dict[str, Any]) -> tuple[str, str, str]:
    """A label for the arrow, its tone, and a sentence about the message."""
    if "method" in message:
        method = str(message["method"])
        about = METHODS.get(method, "طريقة لا يعرفها المفتّش.")
        if "id" in message:
            return method, "call", f"طلب. {about}"
        return method, "plain", f"إشعار، فلا رد له. {about}"
    if isinstance(error := message.get("error"), dict):
        return f"error {error.get('code')}", "bad", f"خطأ بروتوكول. {code_meaning(error)}"
    if needs_input(message):
        return "input_required", "warn", "نتيجة غير نهائية: يعيد العميل طلبه ومعه الأجوبة."
    if isinstance(result := message.get("result"), dict):
        if result.get("isError"):
            return "isError", "bad", "خطأ أداة: وصل الطلب وفُهم، والرد نتيجة تصف الفشل للنموذج."
        return "result", "observation", "نتيجة الطلب الذي يحمل هذا المعرّف."
    return "؟", "bad", "ليست هذه رسالة JSON-RPC: المطلوب كائن فيه `method` أو `result` أو `error`."


def code_meaning(error: dict[str, Any]) -> str:
    return CODES.get(str(error.get("code")), "رقم اختاره الخادم، فاقرأ سببه في `message`.")


def _fields(value: Any, path: str, parent: str, depth: int) -> Iterator[tuple[str, str]]:
    """Each field's path and meaning. The items of a list share one path."""
    if depth > MAX_DEPTH:
        return
    if isinstance(value, list):
        for item in value[:MAX_FIELDS]:
            yield from _fields(item, f"{path}[]", parent, depth + 1)
    elif isinstance(value, dict):
        for key, inner in value.items():
            place = f"{path}.{key}" if path else key
            meaning = FIELDS.get(f"{parent}.{key}") or FIELDS.get(key)
            yield place[:200], meaning or UNKNOWN_FIELD
            if meaning and not {key, f"{parent}.{key}"} & WHOLE:
                yield from _fields(inner, place, key, depth + 1)
