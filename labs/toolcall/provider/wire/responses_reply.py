"""OpenAI Responses: the reply, whole and as events."""

import time
from collections.abc import Callable, Iterator
from typing import Any

from toolcall.provider.turn.memory import Memory
from toolcall.provider.turn.shapes import MODEL, Answer, Prompt, digest
from toolcall.provider.wire.streaming import Event, pieces

Item = dict[str, Any]
# An event's type after "response.", and its fields.
Step = tuple[str, dict[str, Any]]

# The fields that a response repeats from its request, with their defaults.
ECHOED = {
    **dict.fromkeys(("instructions", "previous_response_id", "max_output_tokens", "reasoning")),
    "tool_choice": "auto",
    "parallel_tool_calls": True,
    "text": {"format": {"type": "text"}},
    "temperature": 1.0,
    "top_p": 1.0,
    "truncation": "disabled",
    "metadata": {},
}


def sealed(item_id: str) -> str:
    """Stands for a reasoning item's encrypted content."""
    return f"simulated-{digest(item_id)}"


def write(prompt: Prompt, answer: Answer, memory: Memory) -> dict[str, Any]:
    body, usage = prompt.body, answer.usage
    reason = "max_output_tokens" if answer.stop == "length" else None
    if answer.stop == "refusal" and not answer.text:
        reason = "content_filter"
    output = list(_output(body, answer))
    if reason and output:
        output[-1]["status"] = "incomplete"
    response = {
        "id": f"resp_{answer.key}",
        "object": "response",
        "created_at": int(time.time()),
        "model": MODEL,
        "status": "incomplete" if reason else "completed",
        "error": None,
        "incomplete_details": {"reason": reason} if reason else None,
        "output": output,
        "tools": [{"parameters": None, "strict": None, **tool} for tool in body.get("tools") or ()],
        **{key: usual if body.get(key) is None else body[key] for key, usual in ECHOED.items()},
        "usage": {
            "input_tokens": usage.input,
            "input_tokens_details": {
                "cached_tokens": usage.cached,
                "cache_write_tokens": sum(usage.written.values()),
            },
            "output_tokens": usage.output,
            "output_tokens_details": {"reasoning_tokens": usage.reasoning},
            "total_tokens": usage.input + usage.output,
        },
    }
    if body.get("store") is not False:
        memory.put(f"response {response['id']}", {"input": body["input"], "response": response})
        for item in output:
            memory.put(f"item {item['id']}", item)
            if answer.reasoning:
                memory.put(f"reasoning of {item['id']}", output[0]["id"])
    return response


def _output(body: dict[str, Any], answer: Answer) -> Iterator[Item]:
    if answer.reasoning:
        item: Item = {"id": f"rs_{answer.key}", "type": "reasoning", "summary": []}
        if body["reasoning"].get("summary"):
            item["summary"] = [{"type": "summary_text", "text": answer.reasoning}]
        item["encrypted_content"] = sealed(item["id"])
        yield item
    if answer.text or answer.stop == "end":
        part: Item = {"type": "output_text", "text": answer.text, "annotations": [], "logprobs": []}
        if answer.stop == "refusal":
            part = {"type": "refusal", "refusal": answer.text}
        yield {
            "id": f"msg_{answer.key}",
            "type": "message",
            "role": "assistant",
            "status": "completed",
            "content": [part],
        }
    for call in answer.calls:
        yield {
            "id": f"fc_{digest(answer.key, call.key)}",
            "type": "function_call",
            "status": "completed",
            "call_id": call.key,
            "name": call.name,
            "arguments": call.arguments,
        }


def stream(prompt: Prompt, answer: Answer, reply: dict[str, Any]) -> Iterator[Event]:
    for number, (kind, fields) in enumerate(_steps(reply)):
        data = {"type": f"response.{kind}", "sequence_number": number, **fields}
        yield Event(data, data["type"], fields["output_index"] if "delta" in fields else None)


def _steps(response: dict[str, Any]) -> Iterator[Step]:
    unknown: Item = {"output": [], "usage": None, "incomplete_details": None}
    opening = {"response": {**response, **unknown, "status": "in_progress"}}
    yield "created", opening
    yield "in_progress", opening
    for index, item in enumerate(response["output"]):
        kinds: dict[str, tuple[Item, Callable[[Item], Iterator[Step]]]] = {
            "reasoning": ({"summary": []}, _summary),
            "message": ({"content": [], "status": "in_progress"}, _text),
            "function_call": ({"arguments": "", "status": "in_progress"}, _arguments),
        }
        empty, inside = kinds[item["type"]]
        yield "output_item.added", {"output_index": index, "item": {**item, **empty}}
        for kind, fields in inside(item):
            yield kind, {"item_id": item["id"], "output_index": index, **fields}
        yield "output_item.done", {"output_index": index, "item": item}
    yield response["status"], {"response": response}


def _summary(item: Item) -> Iterator[Step]:
    for part in item["summary"]:
        at = {"summary_index": 0}
        yield "reasoning_summary_part.added", {**at, "part": {**part, "text": ""}}
        for piece in pieces(part["text"]):
            yield "reasoning_summary_text.delta", {**at, "delta": piece}
        yield "reasoning_summary_text.done", {**at, "text": part["text"]}
        yield "reasoning_summary_part.done", {**at, "part": part}


def _text(item: Item) -> Iterator[Step]:
    part, at = item["content"][0], {"content_index": 0}
    key = "refusal" if part["type"] == "refusal" else "text"
    more: Item = {"logprobs": []} if key == "text" else {}
    yield "content_part.added", {**at, "part": {**part, key: ""}}
    for piece in pieces(part[key]):
        yield f"{part['type']}.delta", {**at, "delta": piece, **more}
    yield f"{part['type']}.done", {**at, key: part[key], **more}
    yield "content_part.done", {**at, "part": part}


def _arguments(item: Item) -> Iterator[Step]:
    for piece in pieces(item["arguments"]):
        yield "function_call_arguments.delta", {"delta": piece}
    yield "function_call_arguments.done", {"arguments": item["arguments"]}
