"""Anthropic Messages: the reply, whole and as events."""

from collections.abc import Iterator
from typing import Any

from toolcall.provider.turn.memory import Memory
from toolcall.provider.turn.shapes import MODEL, Answer, Prompt, digest
from toolcall.provider.turn.structured import parsed
from toolcall.provider.wire.streaming import Event, pieces

LIFETIMES = {"5m": 300, "1h": 3600}
STOPS = {
    "end": "end_turn",
    "calls": "tool_use",
    "length": "max_tokens",
    "refusal": "refusal",
    "sequence": "stop_sequence",
}


def signature(thinking: str) -> str:
    return f"simulated-{digest(thinking)}"


def write(prompt: Prompt, answer: Answer, memory: Memory) -> dict[str, Any]:
    body, usage = prompt.body, answer.usage
    content = list(_content(body, answer))
    written = sum(usage.written.values())
    refused = {"type": "refusal", "category": None, "explanation": answer.text or None}
    message = {
        "id": f"msg_{answer.key}",
        "type": "message",
        "role": "assistant",
        "model": MODEL,
        "content": content,
        "stop_reason": STOPS[answer.stop],
        "stop_sequence": answer.sequence,
        "stop_details": refused if answer.stop == "refusal" else None,
        "usage": {
            "input_tokens": usage.input - usage.cached - written,
            "cache_creation_input_tokens": written,
            "cache_read_input_tokens": usage.cached,
            "cache_creation": {
                f"ephemeral_{name}_input_tokens": usage.written.get(seconds, 0)
                for name, seconds in LIFETIMES.items()
            },
            "output_tokens": usage.output,
            "service_tier": "standard",
        },
    }
    if body.get("thread"):
        said = [{"role": "assistant", "content": content}] if content else []
        kept = {key: body.get(key) for key in ("system", "tools")}
        memory.put(f"thread {message['id']}", {**kept, "messages": [*body["messages"], *said]})
    return message


def _content(body: dict[str, Any], answer: Answer) -> Iterator[dict[str, Any]]:
    if answer.reasoning:
        shown = "" if body["thinking"].get("display") == "omitted" else answer.reasoning
        yield {"type": "thinking", "thinking": shown, "signature": signature(shown)}
    if answer.text.strip() and answer.stop != "refusal":
        yield {"type": "text", "text": answer.text, "citations": None}
    for call in answer.calls:
        # The format has no place for broken JSON, so a call that was cut has no input.
        arguments = parsed(call.arguments)
        given = arguments if isinstance(arguments, dict) else {}
        yield {"type": "tool_use", "id": call.key, "name": call.name, "input": given}


def stream(prompt: Prompt, answer: Answer, reply: dict[str, Any]) -> Iterator[Event]:
    ending = {key: reply[key] for key in ("stop_reason", "stop_sequence", "stop_details")}
    opening: dict[str, Any] = {
        **dict.fromkeys(ending),
        "content": [],
        "usage": {**reply["usage"], "output_tokens": 0},
    }
    yield _event("message_start", message={**reply, **opening})
    yield _event("ping")
    texts = {call.key: call.arguments for call in answer.calls}
    for index, block in enumerate(reply["content"]):
        if block["type"] == "tool_use":
            empty: dict[str, Any] = {"input": {}}
            kind, key = "input_json_delta", "partial_json"
            was_cut = answer.stop == "length" and index == len(reply["content"]) - 1
            parts = ["", *pieces(texts[block["id"]] if block["input"] or was_cut else "")]
        else:
            kind, key = f"{block['type']}_delta", block["type"]
            empty = dict.fromkeys(block.keys() & {key, "signature"}, "")
            parts = pieces(block[key])
        yield _event("content_block_start", index=index, content_block={**block, **empty})
        for part in parts:
            event = _event("content_block_delta", index=index, delta={"type": kind, key: part})
            yield event._replace(piece_of=index)
        if "signature" in block:
            delta = {"type": "signature_delta", "signature": block["signature"]}
            yield _event("content_block_delta", index=index, delta=delta)
        yield _event("content_block_stop", index=index)
    usage = {key: count for key, count in reply["usage"].items() if key.endswith("_tokens")}
    yield _event("message_delta", delta=ending, usage=usage)
    yield _event("message_stop")


def _event(kind: str, **fields: Any) -> Event:
    return Event({"type": kind, **fields}, kind)
