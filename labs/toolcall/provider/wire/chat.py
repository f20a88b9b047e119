"""OpenAI Chat Completions."""

import time
from collections.abc import Iterator
from typing import Any

from toolcall.formats import call_from
from toolcall.provider.refusals import not_simulated
from toolcall.provider.turn.answering import as_message
from toolcall.provider.turn.memory import Memory
from toolcall.provider.turn.shapes import MODEL, Answer, Prompt
from toolcall.provider.wire import rules
from toolcall.provider.wire.fields import Field
from toolcall.provider.wire.streaming import Event, pieces
from toolcall.shapes import Definition, Message, Schema

FIELDS = {
    *("model", "messages", "tools", "tool_choice", "parallel_tool_calls", "response_format"),
    *("stream", "stream_options", "max_tokens", "max_completion_tokens", "stop", "n"),
    *("reasoning_effort", "modalities", "temperature", "top_p", "frequency_penalty", "seed"),
    *("presence_penalty", "logit_bias", "verbosity", "prediction", "metadata", "store", "user"),
    *("prompt_cache_key", "prompt_cache_retention", "safety_identifier", "service_tier"),
    "prompt_cache_options",
}
UNSIMULATED = {
    *("audio", "functions", "function_call", "logprobs", "top_logprobs", "moderation"),
    "web_search_options",
}
FINISH = {"calls": "tool_calls", "length": "length"}


def read(body: Field, memory: Memory) -> Prompt:
    body.only(FIELDS, UNSIMULATED)
    check_cache_options(body)
    model = body["model"].need(str)
    messages = [_message(message) for message in body["messages"].filled()]
    _check_pairs(messages)
    tools = [_tool(tool) for tool in body["tools"].items()]
    rules.check_tools(body["tools"], tools)
    rules.needs_tools(body["tool_choice"], tools)
    rules.needs_tools(body["parallel_tool_calls"], tools)
    body["temperature"].within(float, 0, 2)
    body["stream_options"]["include_usage"].maybe(bool)
    if body["n"].within(int, 1) not in (None, 1):
        raise not_simulated("n > 1")
    stop = body["stop"]
    prompt = Prompt(
        model,
        messages,
        tools,
        parallel=body["parallel_tool_calls"].maybe(bool) is not False,
        schema=_schema(body["response_format"], messages),
        max_tokens=body["max_completion_tokens"].within(int, 1)
        or body["max_tokens"].within(int, 1),
        stops=[stop.value] if isinstance(stop.value, str) else stop.texts(),
        thinks=body["reasoning_effort"].maybe(str) not in (None, "none"),
        stream=bool(body["stream"].maybe(bool)),
        cache_key=body["prompt_cache_key"].maybe(str) or "",
        body=body.value,
    )
    _choose(body["tool_choice"], prompt)
    return prompt


def check_cache_options(body: Field) -> None:
    options = body["prompt_cache_options"]
    if options["mode"].value == "explicit" or options["prewarm"].value:
        raise not_simulated("explicit or prewarmed caching in prompt_cache_options")


def _message(message: Field) -> Message:
    role = message["role"].one_of("system", "developer", "user", "assistant", "tool")
    content = message["content"]
    calls = message["tool_calls"].filled() if role == "assistant" and message["tool_calls"] else []
    if role == "assistant" and not content and (calls or message["refusal"]):
        text = message["refusal"].maybe(str)
    elif isinstance(content.need(str, list), str):
        text = content.value
    else:
        text = rules.content_of(map(_part, content.items()))
    if role == "assistant":
        return rules.assistant(text, [_call(call) for call in calls])
    if role == "tool":
        return {"role": role, "tool_call_id": message["tool_call_id"].need(str), "content": text}
    return {"role": role, "content": text}


def _part(part: Field) -> Any:
    kind = part["type"].one_of("text", "refusal", "image_url", "input_audio", "file")
    if kind in ("input_audio", "file"):
        raise not_simulated(f"content of type {kind}")
    return rules.image(part[kind]["url"].need(str)) if kind == "image_url" else part[kind].need(str)


def _call(call: Field) -> Message:
    call["id"].need(str)
    call["type"].one_of("function")
    call["function"].need(dict)
    call["function"]["name"].need(str)
    call["function"]["arguments"].need(str)
    return call_from("chat", call.value)


def _check_pairs(messages: list[Message]) -> None:
    waiting: dict[str, None] = {}
    for at, message in enumerate([*messages, {"role": "end"}]):
        if message["role"] == "tool":
            if (call_id := message["tool_call_id"]) not in waiting:
                raise rules.unpaired(
                    "Invalid parameter: messages with role 'tool' must be a response to a "
                    f"preceding message with 'tool_calls'. No call awaits '{call_id[:200]}'.",
                    rules.UNASKED,
                    [call_id],
                    f"messages[{at}].tool_call_id",
                )
            del waiting[call_id]
        elif waiting:
            raise rules.unpaired(
                "An assistant message with 'tool_calls' must be followed by tool messages "
                "responding to each 'tool_call_id'. The following tool_call_ids did not have "
                f"response messages: {', '.join(waiting)}",
                rules.UNANSWERED,
                waiting,
                "messages",
            )
        else:
            waiting = dict.fromkeys(call["id"] for call in message.get("tool_calls", ()))


def _tool(tool: Field) -> Definition:
    if tool["type"].one_of("function", "custom") == "custom":
        raise not_simulated("custom tools")
    tool["function"].need(dict)
    return rules.definition(tool["function"], tool["function"]["parameters"])


def _choose(choice: Field, prompt: Prompt) -> None:
    if isinstance(choice.maybe(str, dict), str):
        prompt.tool_choice = choice.one_of("none", "auto", "required")
    elif choice and choice["type"].one_of("function", "allowed_tools") == "function":
        prompt.tool_choice = rules.named(choice["function"]["name"], prompt.tools)
    elif choice:
        subset = choice["allowed_tools"]
        prompt.tool_choice = subset["mode"].one_of("auto", "required")
        names = (tool["function"]["name"] for tool in subset["tools"].filled())
        prompt.allowed = [rules.offered(name, prompt.tools) for name in names]


def _schema(wanted: Field, messages: list[Message]) -> Schema | None:
    kind = wanted["type"].one_of("text", "json_object", "json_schema") if wanted else "text"
    if kind != "json_schema":
        return None if kind == "text" else rules.json_mode(wanted, messages)
    wanted["json_schema"].need(dict)
    return output_schema(wanted["json_schema"])


def output_schema(wanted: Field) -> Schema:
    name, strict = wanted["name"].need(str), bool(wanted["strict"].maybe(bool))
    schema: Schema = wanted["schema"].need(dict)
    rules.check_schema(wanted["schema"], schema, f"response_format '{name[:80]}'", strict=strict)
    return schema


def write(prompt: Prompt, answer: Answer, memory: Memory) -> dict[str, Any]:
    message: Message = {**as_message(answer), "refusal": None, "annotations": []}
    finish = FINISH.get(answer.stop, "stop")
    if answer.stop == "refusal" and answer.text:
        message |= {"content": None, "refusal": answer.text}
    elif answer.stop == "refusal":
        finish = "content_filter"
    # A call that the request named ends as a plain reply does.
    if finish == "tool_calls" and isinstance(prompt.tool_choice, dict):
        finish = "stop"
    usage = answer.usage
    return {
        "id": f"chatcmpl-{answer.key}",
        "object": "chat.completion",
        "created": int(time.time()),
        "model": MODEL,
        "choices": [{"index": 0, "message": message, "logprobs": None, "finish_reason": finish}],
        "usage": {
            "prompt_tokens": usage.input,
            "completion_tokens": usage.output,
            "total_tokens": usage.input + usage.output,
            "prompt_tokens_details": {"cached_tokens": usage.cached},
            "completion_tokens_details": {"reasoning_tokens": usage.reasoning},
        },
    }


def stream(prompt: Prompt, answer: Answer, reply: dict[str, Any]) -> Iterator[Event]:
    head = {key: reply[key] for key in ("id", "object", "created", "model")}
    head["object"] = "chat.completion.chunk"
    message = reply["choices"][0]["message"]

    def chunk(delta: Any, piece_of: int | None = None, finish: str | None = None) -> Event:
        choice = {"index": 0, "delta": delta, "logprobs": None, "finish_reason": finish}
        return Event({**head, "choices": [choice]}, piece_of=piece_of)

    yield chunk({"role": "assistant", "content": None if message["content"] is None else ""})
    for key in ("content", "refusal"):
        yield from (chunk({key: piece}, -1) for piece in pieces(message[key] or ""))
    for index, call in enumerate(message.get("tool_calls", ())):
        opening = {"index": index, **call, "function": {**call["function"], "arguments": ""}}
        yield chunk({"tool_calls": [opening]})
        for piece in pieces(call["function"]["arguments"]):
            yield chunk({"tool_calls": [{"index": index, "function": {"arguments": piece}}]}, index)
    yield chunk({}, finish=reply["choices"][0]["finish_reason"])
    if (prompt.body.get("stream_options") or {}).get("include_usage"):
        yield Event({**head, "choices": [], "usage": reply["usage"]})
    yield Event("[DONE]")
