"""OpenAI Responses: reading a request, and what is stored between requests."""

from typing import Any

from toolcall.formats import call_from
from toolcall.provider.refusals import Refusal, not_simulated
from toolcall.provider.turn.memory import Memory
from toolcall.provider.turn.shapes import Prompt
from toolcall.provider.wire import rules
from toolcall.provider.wire.chat import check_cache_options, output_schema
from toolcall.provider.wire.fields import Field
from toolcall.provider.wire.responses_reply import sealed, stream, write
from toolcall.shapes import Definition, Message, Schema
from toolcall.shapes.problems import backticked

__all__ = ["read", "stored", "stream", "write"]

FIELDS = {
    *("model", "input", "instructions", "previous_response_id", "store", "include", "tools"),
    *("tool_choice", "parallel_tool_calls", "text", "reasoning", "max_output_tokens", "stream"),
    *("stream_options", "temperature", "top_p", "truncation", "max_tool_calls", "metadata"),
    *("prompt_cache_key", "prompt_cache_retention", "safety_identifier", "service_tier", "user"),
    "prompt_cache_options",
}
UNSIMULATED = {
    *("access_programs", "background", "background_options", "context_management", "image"),
    *("conversation", "moderation", "prompt", "storage_routing"),
    "top_logprobs",
}
NOT_STORED = (
    "ليس عند المزوّد شيء محفوظ بالمعرّف {}. لا يُحفظ ردّ طُلب مع `store=False`، والمزوّد المحاكى "
    "ينسى ما حفظه حين ينتهي التشغيل. أرسل المحادثة كاملة في `input`."
)


def read(body: Field, memory: Memory) -> Prompt:
    body.only(FIELDS, UNSIMULATED)
    check_cache_options(body)
    model = body["model"].need(str)
    items = _conversation(body, memory)
    instructions = body["instructions"].maybe(str)
    messages = [{"role": "system", "content": instructions}] if instructions else []
    messages += _messages(items)
    tools = [_tool(tool) for tool in body["tools"].items()]
    body["temperature"].within(float, 0, 2)
    body["store"].maybe(bool)
    body["include"].texts()
    reasoning = body["reasoning"]
    prompt = Prompt(
        model,
        messages,
        tools,
        parallel=body["parallel_tool_calls"].maybe(bool) is not False,
        schema=_schema(body["text"]["format"], messages),
        max_tokens=body["max_output_tokens"].within(int, 16),
        thinks=reasoning["effort"].maybe(str) != "none" and bool(reasoning.value),
        stream=bool(body["stream"].maybe(bool)),
        cache_key=body["prompt_cache_key"].maybe(str) or "",
        body={**body.value, "input": [item.value for item in items]},
    )
    _choose(body["tool_choice"], prompt)
    return prompt


def stored(response_id: str, memory: Memory, *, delete: bool) -> Any:
    kept = memory.get(f"response {response_id}")
    if kept is None:
        message = f"Response with id '{response_id[:200]}' not found."
        raise Refusal(message, NOT_STORED.format(backticked(response_id)), status=404)
    if delete:
        memory.forget(f"response {response_id}")
        return {"id": response_id, "object": "response.deleted", "deleted": True}
    return kept["response"]


def _conversation(body: Field, memory: Memory) -> list[Field]:
    """The stored items, then the new ones. Instructions and tools are not inherited."""
    earlier = []
    if previous := body["previous_response_id"].maybe(str):
        if (kept := memory.get(f"response {previous}")) is None:
            raise Refusal(
                f"Previous response with id '{previous[:200]}' not found.",
                NOT_STORED.format(backticked(previous)),
                param="previous_response_id",
                code="previous_response_not_found",
            )
        earlier = Field([*kept["input"], *kept["response"]["output"]], "responses").items()
    given = body["input"]
    if isinstance(given.value, str):
        return [*earlier, Field({"role": "user", "content": given.value}, "responses")]
    items = earlier + [
        _resolved(item, memory) for item in (given.items() if earlier else given.filled())
    ]
    seen = set()
    for item_id in filter(None, (item["id"].maybe(str) for item in items)):
        if item_id in seen:
            raise Refusal(
                f"Duplicate item found with id {item_id[:200]}. Remove duplicate items from your "
                "input and try again.",
                f"العنصر {backticked(item_id)} مكرر. مع `previous_response_id` أرسل الجديد وحده.",
                param="input",
            )
        seen.add(item_id)
    for item in (item for item in items if item["type"].value == "function_call" and item["id"]):
        item_id = item["id"].value
        if (thought := memory.get(f"reasoning of {item_id}")) and thought not in seen:
            raise Refusal(
                f"Item '{item_id}' of type 'function_call' was provided without its required "
                f"'reasoning' item: '{thought}'.",
                "حُذف عنصر التفكير الذي سبق الاستدعاء. أضف `response.output` كله إلى `input`.",
                param="input",
            )
    return items


def _resolved(item: Field, memory: Memory) -> Field:
    kind = item["type"].maybe(str) or (
        "item_reference" if list(item.need(dict)) == ["id"] else None
    )
    if kind == "reasoning" and item["encrypted_content"]:
        if item["encrypted_content"].value != sealed(item["id"].need(str)):
            raise item["encrypted_content"].refuse(
                "the encrypted content could not be verified.",
                "تغيّر محتوى التفكير المشفّر. أعد عنصر التفكير كما وصلك.",
                "invalid_encrypted_content",
            )
    elif kind in ("item_reference", "reasoning"):
        item_id = item["id"].need(str)
        if (kept := memory.get(f"item {item_id}")) is None:
            raise Refusal(
                f"Item with id '{item_id[:200]}' not found. Items are not persisted when `store` "
                "is set to false.",
                NOT_STORED.format(backticked(item_id)),
                status=404,
                param="input",
            )
        return Field(kept, item.provider, item.path)
    return item


def _messages(items: list[Field]) -> list[Message]:
    messages: list[Message] = []
    # A result may come anywhere after its call; the model gets it right after.
    results: dict[str, Message] = {}
    waiting: dict[str, None] = {}
    open_turn = False
    for item in items:
        kind = item["type"].maybe(str) or "message"
        if kind == "message":
            messages.append(_message(item))
            open_turn = messages[-1]["role"] == "assistant"
        elif kind == "function_call":
            for key in ("call_id", "name", "arguments"):
                item[key].need(str)
            if not open_turn:
                messages.append({"role": "assistant", "content": None})
            messages[-1].setdefault("tool_calls", []).append(call_from("responses", item.value))
            waiting[item["call_id"].value], open_turn = None, True
        elif kind == "function_call_output":
            if (call_id := item["call_id"].need(str)) not in waiting:
                message = (
                    f"No tool call found for function call output with call_id {call_id[:200]}."
                )
                raise rules.unpaired(message, rules.UNASKED, [call_id], "input")
            del waiting[call_id]
            content = _content(item["output"])
            results[call_id] = {"role": "tool", "tool_call_id": call_id, "content": content}
            open_turn = False
        elif kind != "reasoning":
            raise not_simulated(f"input items of type {kind}")
    if waiting:
        message = f"No tool output found for function call {next(iter(waiting))[:200]}."
        raise rules.unpaired(message, rules.UNANSWERED, waiting, "input")
    return [
        one
        for message in messages
        for one in (message, *(results[call["id"]] for call in message.get("tool_calls", ())))
    ]


def _message(item: Field) -> Message:
    role = item["role"].one_of("system", "developer", "user", "assistant")
    item.only({"type", "id", "role", "content", "status", "phase"})
    return {"role": role, "content": _content(item["content"], role)}


def _content(content: Field, role: str = "tool") -> Any:
    if isinstance(content.need(str, list), str):
        return content.value
    return rules.content_of(_part(part, role) for part in content.items())


def _part(part: Field, role: str) -> Any:
    if role == "assistant":
        kind = part["type"].one_of("output_text", "refusal")
        return part["text" if kind == "output_text" else kind].need(str)
    kind = part["type"].one_of("input_text", "input_image", "input_file")
    if kind == "input_file" or part["file_id"]:
        raise not_simulated("files")
    return (
        part["text"].need(str) if kind == "input_text" else rules.image(part["image_url"].need(str))
    )


def _tool(tool: Field) -> Definition:
    if (kind := tool["type"].need(str)) != "function":
        raise not_simulated(f"tools of type {kind}")
    if tool["defer_loading"].value:
        raise not_simulated("defer_loading")
    return rules.definition(tool, tool["parameters"])


def _choose(choice: Field, prompt: Prompt) -> None:
    if isinstance(choice.maybe(str, dict), str):
        prompt.tool_choice = choice.one_of("none", "auto", "required")
        if prompt.tool_choice == "required":
            rules.needs_tools(choice, prompt.tools)
    elif choice and choice["type"].one_of("function", "allowed_tools") == "function":
        prompt.tool_choice = rules.named(choice["name"], prompt.tools)
    elif choice:
        prompt.tool_choice = choice["mode"].one_of("auto", "required")
        names = (tool["name"] for tool in choice["tools"].filled())
        prompt.allowed = [rules.offered(name, prompt.tools) for name in names]


def _schema(wanted: Field, messages: list[Message]) -> Schema | None:
    kind = wanted["type"].one_of("text", "json_object", "json_schema") if wanted else "text"
    if kind != "json_schema":
        return None if kind == "text" else rules.json_mode(wanted, messages)
    return output_schema(wanted)
