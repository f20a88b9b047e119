"""Anthropic Messages: reading a request."""

from collections.abc import Iterator
from typing import Any

from toolcall.formats import call_from, choice_from, result_from
from toolcall.provider.refusals import Refusal, not_simulated
from toolcall.provider.turn.memory import Memory
from toolcall.provider.turn.shapes import Block, Prompt, as_json
from toolcall.provider.wire import rules
from toolcall.provider.wire.anthropic_reply import LIFETIMES, signature, stream, write
from toolcall.provider.wire.fields import Field
from toolcall.shapes import Definition, Message, Schema
from toolcall.shapes.problems import backticked

__all__ = ["read", "stream", "write"]

FIELDS = {
    *("model", "max_tokens", "messages", "system", "tools", "tool_choice", "thinking", "thread"),
    *("output_config", "stop_sequences", "stream", "cache_control", "metadata", "service_tier"),
    *("temperature", "top_p", "top_k", "inference_geo", "speed", "server_timeout_minutes"),
}
UNSIMULATED = {
    *("billing_policy", "compaction", "container", "context_management", "diagnostics"),
    *("fallback_credit_token", "fallbacks", "mcp_servers", "resumption", "output_format"),
}
TOOL_FIELDS = {
    *("type", "name", "description", "input_schema", "strict", "cache_control"),
    *("input_examples", "eager_input_streaming", "allowed_callers"),
}
UNSIMULATED_BLOCKS = ("document", "search_result", "tool_addition", "tool_removal")
BLOCKS = {
    "system": ("text",),
    "user": ("text", "image", "tool_result"),
    "assistant": ("text", "tool_use", "thinking", "redacted_thinking"),
}
MAX_BREAKPOINTS = 4
THINKING_OFF = (
    "حُذفت كتلة التفكير التي سبقت الاستدعاء، فأجاب المزوّد بلا تفكير ولم يُبلغ عن خطأ. "
    "أعد `content` كاملًا كما وصلك."
)

# A role and its blocks. Neighbouring messages of one role are one turn.
Turn = tuple[str, list[Field]]


def read(body: Field, memory: Memory) -> Prompt:
    body.only(FIELDS, UNSIMULATED)
    model = body["model"].need(str)
    body["max_tokens"].need(int)
    body = _with_thread(body, memory)
    system = _blocks(body["system"], "system") if body["system"].value else []
    turns = _turns(body["messages"])
    _check_pairs(turns)
    tools = [_tool(tool) for tool in body["tools"].items()]
    rules.check_tools(body["tools"], tools)
    _check_choice(body["tool_choice"], tools)
    tool_choice, parallel = choice_from("anthropic", body.value)
    body["temperature"].within(float, 0, 1)
    thinks = _thinks(body)
    dropped = body["thinking"]["type"].value == "enabled" and _dropped_thinking(turns)
    return Prompt(
        model,
        [one for turn in [("system", system), *turns] for one in _messages(*turn)],
        tools,
        tool_choice,
        parallel,
        schema=_schema(body["output_config"]["format"]),
        max_tokens=body["max_tokens"].within(int, 0),
        stops=body["stop_sequences"].texts(),
        thinks=thinks and not dropped,
        note=THINKING_OFF if dropped else None,
        stream=bool(body["stream"].maybe(bool)),
        blocks=_cache_blocks(body, [("tool", body["tools"].items()), ("system", system), *turns]),
        body=body.value,
    )


def _with_thread(body: Field, memory: Memory) -> Field:
    """A thread that continues takes its earlier messages, system and tools from the provider."""
    thread = body["thread"]
    if not thread or thread["type"].one_of("create", "continue") == "create":
        return body
    previous = thread["previous_message_id"].need(str)
    if (kept := memory.get(f"thread {previous}")) is None:
        raise Refusal(
            f"No thread was found for message {previous[:200]}.",
            f"لم تُحفظ محادثة تنتهي بالرسالة {backticked(previous)}. ابدأ محادثة جديدة.",
            status=404,
            code="thread_not_found",
        )
    messages = kept["messages"] + body["messages"].need(list)
    return Field({**body.value, **kept, "messages": messages}, body.provider)


def _turns(messages: Field) -> list[Turn]:
    turns: list[Turn] = []
    for message in messages.filled():
        role = message["role"].one_of("user", "assistant", "system")
        message.only({"role", "content"})
        if role == "system" and not turns:
            raise message.refuse(
                "use the top-level `system` parameter for the initial system prompt.",
                "رسالة النظام الأولى توضع في الحقل `system` من الطلب، لا في `messages`.",
            )
        blocks = _blocks(message["content"], role)
        if turns and turns[-1][0] == role:
            turns[-1][1].extend(blocks)
        else:
            turns.append((role, blocks))
    if turns[-1][0] == "assistant" and not _ids(turns[-1][1], "tool_use", "id"):
        raise not_simulated("prefilling: the conversation must end with a user message")
    return turns


def _blocks(content: Field, role: str) -> list[Field]:
    if isinstance(content.need(str, list), str):
        content = Field([{"type": "text", "text": content.value}], content.provider, content.path)
    for block in content.filled():
        if (kind := block["type"].need(str)) in UNSIMULATED_BLOCKS:
            raise not_simulated(f"blocks of type {kind}")
        block["type"].one_of(*BLOCKS[role])
        if kind == "text" and not block["text"].need(str).strip():
            raise block.refuse("text content blocks must be non-empty", "النص فارغ؛ احذفه.")
        if kind == "thinking" and block["signature"].need(str) != signature(
            block["thinking"].need(str)
        ):
            raise block.refuse(
                "Invalid `signature` in `thinking` block",
                "التوقيع لا يطابق نص التفكير. أعد كتلة التفكير كما وصلتك، بلا تعديل.",
            )
    return content.items()


def _ids(blocks: list[Field], kind: str, key: str) -> list[str]:
    return [block[key].need(str) for block in blocks if block["type"].value == kind]


def _check_pairs(turns: list[Turn]) -> None:
    waiting: dict[str, Field] = {}
    for _, blocks in [*turns, ("end", [])]:
        leading = True
        for block in blocks:
            if block["type"].value != "tool_result":
                leading = False
            elif (call_id := block["tool_use_id"].need(str)) not in waiting:
                raise rules.unpaired(
                    f"{block}: unexpected `tool_use_id` found in `tool_result` blocks: "
                    f"{call_id[:200]}. Each `tool_result` block must have a corresponding "
                    "`tool_use` block in the previous message.",
                    rules.UNASKED,
                    [call_id],
                    str(block),
                )
            elif leading:
                del waiting[call_id]
        if waiting:
            first = next(iter(waiting.values()))
            raise rules.unpaired(
                f"{first}: `tool_use` ids were found without `tool_result` blocks immediately "
                f"after: {', '.join(waiting)}. Each `tool_use` block must have a corresponding "
                "`tool_result` block in the next message.",
                f"{rules.UNANSWERED} وتأتي النتائج في أول رسالة المستخدم، قبل أي نص.",
                waiting,
                str(first),
            )
        for block in (block for block in blocks if block["type"].value == "tool_use"):
            if block["id"].need(str) in waiting:
                raise block.refuse("`tool_use` ids must be unique", "معرّف الاستدعاء مكرر.")
            waiting[block["id"].value] = block


def _messages(role: str, blocks: list[Field]) -> Iterator[Message]:
    parts, calls = [], []
    for block in blocks:
        kind = block["type"].value
        if kind == "tool_result":
            yield _result(block)
        elif kind == "tool_use":
            block["name"].need(str)
            block["input"].need(dict)
            calls.append(call_from("anthropic", block.value))
        elif kind in ("text", "image"):
            parts.append(_part(block))
    if role == "assistant":
        yield rules.assistant(rules.content_of(parts), calls)
    elif parts:
        yield {"role": role, "content": rules.content_of(parts)}


def _result(block: Field) -> Message:
    block.only(
        {"type", "tool_use_id", "content", "is_error", "cache_control", "status", "toolset_name"}
    )
    block["is_error"].maybe(bool)
    content = block["content"].maybe(str, list)
    if isinstance(content, list):
        content = rules.content_of(map(_part, block["content"].items()))
    result = result_from("anthropic", {**block.value, "content": content})
    return {**result, "content": content} if isinstance(content, list) else result


def _part(block: Field) -> Any:
    if block["type"].one_of("text", "image") == "text":
        return block["text"].need(str)
    source = block["source"]
    if source["type"].one_of("base64", "url") == "url":
        return rules.image(source["url"].need(str))
    return rules.image(f"data:{source['media_type'].need(str)};base64,{source['data'].need(str)}")


def _tool(tool: Field) -> Definition:
    kind = tool["type"].maybe(str)
    if kind == "function":
        raise tool["type"].refuse(
            "Input tag 'function' does not match any of the expected tags.",
            "هذا تعريف بصيغة OpenAI. عند Anthropic اكتب `name` و`description` و`input_schema`.",
        )
    if kind not in (None, "custom"):
        raise not_simulated(f"tools of type {kind}")
    tool["input_schema"].need(dict)
    tool.only(TOOL_FIELDS, {"defer_loading"})
    return rules.definition(tool, tool["input_schema"])


def _check_choice(choice: Field, tools: list[Definition]) -> None:
    kind = choice["type"].one_of("auto", "any", "tool", "none") if choice else "auto"
    choice["disable_parallel_tool_use"].maybe(bool)
    if kind == "tool":
        rules.offered(choice["name"], tools)
    elif kind == "any":
        rules.needs_tools(choice, tools)


def _schema(wanted: Field) -> Schema | None:
    if not wanted:
        return None
    wanted["type"].one_of("json_schema")
    schema: Schema = wanted["schema"].need(dict)
    rules.check_schema(wanted["schema"], schema, "the output", strict=True)
    return schema


def _thinks(body: Field) -> bool:
    thinking = body["thinking"]
    if not thinking:
        return False
    kind = thinking["type"].one_of("enabled", "adaptive", "between_tools", "disabled")
    if kind != "enabled":
        return kind != "disabled"
    thinking["budget_tokens"].need(int)
    if thinking["budget_tokens"].within(int, 1024) >= body["max_tokens"].value:
        raise body["max_tokens"].refuse(
            "`max_tokens` must be greater than `thinking.budget_tokens`.",
            "رموز التفكير تُحسب من هذا الحد، فاجعله أكبر من `budget_tokens`.",
        )
    if body["tool_choice"]["type"].value in ("any", "tool"):
        raise body["tool_choice"].refuse(
            "Thinking may not be enabled when tool_choice forces tool use.",
            "لا يجتمع إجبار النموذج على أداة مع التفكير. استعمل `auto`.",
        )
    return True


def _dropped_thinking(turns: list[Turn]) -> bool:
    """Whether the model's turn in progress came back without the thinking that opened it."""
    opening = None
    for role, blocks in reversed(turns):
        if role == "assistant":
            opening = blocks[0]["type"].value
        elif role == "user" and not _ids(blocks, "tool_result", "tool_use_id"):
            break
    return opening is not None and "thinking" not in opening


def _cache_blocks(body: Field, turns: list[Turn]) -> list[Block]:
    blocks = []
    for role, fields in turns:
        for field in fields:
            # The marker itself is no part of what is cached, so it can move between requests.
            kept = {
                key: value
                for key, value in sorted(field.value.items())
                if key != "cache_control" and value is not None
            }
            blocks.append(Block(role + as_json(kept), _lifetime(field["cache_control"])))
    if body["cache_control"]:
        blocks[-1] = blocks[-1]._replace(lifetime=_lifetime(body["cache_control"]))
    if (marked := sum(bool(block.lifetime) for block in blocks)) > MAX_BREAKPOINTS:
        raise Refusal(
            f"A maximum of {MAX_BREAKPOINTS} blocks with cache_control may be provided. "
            f"Found {marked}.",
            f"عدد علامات `cache_control` في الطلب {marked}، والحد الأقصى {MAX_BREAKPOINTS}.",
        )
    return blocks


def _lifetime(control: Field) -> int:
    if not control:
        return 0
    control["type"].one_of("ephemeral")
    return LIFETIMES[control["ttl"].one_of(*LIFETIMES) if control["ttl"] else "5m"]
