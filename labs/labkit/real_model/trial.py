"""The call and its result that the settings panel tries before it switches a model on."""

from typing import Any

from labkit.real_model.connection import Settings, connect, failure
from toolcall.remote import RemoteError
from toolcall.shapes.problems import backticked

REQUEST = {"role": "user", "content": "استعمل الأداة لتجمع 1729 و4816."}
RESULT = {"role": "tool", "content": "6545"}
ADD = {
    "type": "function",
    "function": {
        "name": "add",
        "description": "يجمع عددين.",
        "parameters": {
            "type": "object",
            "properties": {"a": {"type": "integer"}, "b": {"type": "integer"}},
            "required": ["a", "b"],
        },
    },
}


def try_out(settings: Settings) -> dict[str, Any]:
    """A `failure`, or the address and name as they were read, and what the model did."""
    try:
        model = connect(settings)
        reply = model.respond([REQUEST], [ADD])
        # Some servers accept a first request and refuse the one that carries a result.
        if calls := reply.get("tool_calls"):
            results = [{**RESULT, "tool_call_id": call["id"]} for call in calls]
            model.respond([REQUEST, reply, *results], [ADD])
    except RemoteError as error:
        return {"failure": failure(error)}
    if calls:
        written = "{name} {arguments}".format(**calls[0]["function"])
        message = (
            f"نجح الاتصال. طلبنا من النموذج جمع عددين، فكتب الاستدعاء {backticked(written)}، "
            "ثم أرسلنا إليه النتيجة فقبلها."
        )
    else:
        message = (
            "نجح الاتصال، لكننا طلبنا من النموذج جمع عددين بأداة فأجاب بنص ولم يستدعها. "
            "إن تكرر ذلك في الأمثلة فاختر نموذجًا مدرَّبًا على استدعاء الأدوات."
        )
    return {
        "failure": None,
        "address": model.url,
        "model": model.model,
        "called": bool(calls),
        "message": message,
    }
