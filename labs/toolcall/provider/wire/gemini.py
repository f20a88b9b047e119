"""Gemini's generateContent."""

import re
from base64 import b64encode
from collections.abc import Iterator
from typing import Any

from toolcall.formats import call_from, definition_from, result_from
from toolcall.provider.refusals import Refusal, not_simulated
from toolcall.provider.turn.memory import Memory
from toolcall.provider.turn.shapes import MODEL, Answer, Prompt, digest
from toolcall.provider.turn.structured import parsed
from toolcall.provider.wire import rules
from toolcall.provider.wire.fields import Field
from toolcall.provider.wire.streaming import Event, pieces
from toolcall.shapes import Definition, Message, Schema

# The provider adds the first two from the address.
FIELDS = {
    *("model", "stream", "contents", "systemInstruction", "tools", "toolConfig"),
    *("generationConfig", "safetySettings", "serviceTier", "store", "labels"),
}
DECLARATION_FIELDS = {
    *("name", "description", "parameters", "parametersJsonSchema"),
    *("response", "responseJsonSchema", "behavior"),
}
HOSTED_TOOLS = {
    *("googleSearch", "googleSearchRetrieval", "googleMaps", "codeExecution", "urlContext"),
    *("computerUse", "fileSearch", "mcpServers", "retrieval"),
}
PART_FIELDS = {
    "text",
    "thought",
    "thoughtSignature",
    "functionCall",
    "functionResponse",
    "inlineData",
}
MODES = {
    "AUTO": "auto",
    "VALIDATED": "auto",
    "MODE_UNSPECIFIED": "auto",
    "ANY": "required",
    "NONE": "none",
}
# What Google documents for a history that another model wrote.
_STAND_INS = ("skip_thought_signature_validator", "context_engineering_is_the_way_to_go")
UNCHECKED_SIGNATURES = {*_STAND_INS, *(b64encode(text.encode()).decode() for text in _STAND_INS)}


def read(body: Field, memory: Memory) -> Prompt:
    body.only(FIELDS, {"cachedContent"})
    model, contents = body["model"].need(str), _listed(body["contents"])
    system = [part["text"].need(str) for part in _listed(body["systemInstruction"]["parts"], True)]
    messages = [{"role": "system", "content": "\n".join(system)}] if system else []
    messages += _messages(contents)
    if not re.match(r"gemini-[12]\b", model):
        _check_signatures(contents)
    tools = [one for tool in _listed(body["tools"], True) for one in _tools(tool)]
    rules.check_tools(body["tools"], tools)
    config = body["generationConfig"]
    config["temperature"].within(float, 0, 2)
    if config["candidateCount"].within(int, 1) not in (None, 1):
        raise not_simulated("candidateCount > 1")
    if {kind.upper() for kind in config["responseModalities"].texts()} - {"TEXT"}:
        raise not_simulated("responseModalities other than TEXT")
    prompt = Prompt(
        model,
        messages,
        tools,
        schema=_schema(config),
        max_tokens=config["maxOutputTokens"].within(int, 1),
        stops=config["stopSequences"].texts(),
        thinks=bool(config["thinkingConfig"]["includeThoughts"].maybe(bool)),
        stream=body["stream"].value,
        body=body.value,
    )
    _choose(body["toolConfig"]["functionCallingConfig"], prompt)
    return prompt


def _listed(field: Field, optional: bool = False) -> list[Field]:
    """Gemini takes one object in place of a list of one."""
    if isinstance(field.value, dict):
        return [field]
    return field.items() if optional else field.filled()


def _messages(contents: list[Field]) -> Iterator[Message]:
    waiting: list[Message] = []
    for at, content in enumerate(contents):
        role = content["role"].maybe(str) or "user"
        if role not in ("function", "tool") and content["role"].value:
            content["role"].one_of("user", "model")
        content.only({"role", "parts"})
        parts = _listed(content["parts"])
        for part in parts:
            part.only(PART_FIELDS, {"fileData", "executableCode", "codeExecutionResult"})
        yield from _results(content, [part for part in parts if part["functionResponse"]], waiting)
        waiting = [
            _call(part["functionCall"], f"call_{at}_{number}")
            for number, part in enumerate(parts)
            if part["functionCall"]
        ]
        said = rules.content_of(filter(None, map(_part, parts)))
        if role == "model" or waiting:
            yield rules.assistant(said, waiting)
        elif said:
            yield {"role": "user", "content": said}
    yield from _results(contents[-1], [], waiting)


def _part(part: Field) -> Any:
    if data := part["inlineData"]:
        if not (kind := data["mimeType"].need(str)).startswith("image/"):
            raise not_simulated(f"data of type {kind}")
        return rules.image(f"data:{kind};base64,{data['data'].need(str)}")
    return None if part["thought"].value else part["text"].maybe(str)


def _call(call: Field, spare_id: str) -> Message:
    given = {"name": call["name"].need(str), "args": call["args"].maybe(dict)}
    return call_from("gemini", {"functionCall": {**given, "id": call["id"].maybe(str) or spare_id}})


def _results(content: Field, parts: list[Field], calls: list[Message]) -> Iterator[Message]:
    """A result need not carry an id, so it goes to the first open call of its name."""
    if parts and not calls:
        raise rules.unpaired(
            "Please ensure that function response turn comes immediately after a function "
            "call turn.",
            rules.UNASKED,
            [part["functionResponse"]["name"].need(str) for part in parts],
            str(content),
        )
    if len(parts) != len(calls):
        raise Refusal(
            "Please ensure that the number of function response parts is equal to the number of "
            "function call parts of the function call turn.",
            f"عدد الاستدعاءات {len(calls)} وعدد النتائج بعدها {len(parts)}. أرسل لكل استدعاء "
            "نتيجة، واجمع النتائج كلها في رسالة واحدة تلي رسالة النموذج.",
        )
    waiting = {call["id"]: call["function"]["name"] for call in calls}
    for result in (part["functionResponse"] for part in parts):
        name, call_id = result["name"].need(str), result["id"].maybe(str)
        if call_id not in waiting:
            call_id = next((key for key, called in waiting.items() if called == name), None)
        if call_id is None:
            message = f"{result}: no function call named '{name[:200]}' awaits a response."
            raise rules.unpaired(message, rules.UNASKED, [name], str(result))
        del waiting[call_id]
        response = result["response"].need(dict)
        # A response must be an object, so Pydantic AI wraps any other value.
        if list(response) == ["return_value"]:
            response = {"output": response["return_value"]}
        given = {"id": call_id, "response": response}
        yield result_from("gemini", {"functionResponse": given})


def _signature(name: str) -> str:
    return b64encode(digest(name).encode()).decode()


def _check_signatures(contents: list[Field]) -> None:
    """Since the user last spoke, the first call of each step must come back signed."""
    for content in reversed(contents):
        parts = _listed(content["parts"])
        first = next((part for part in parts if part["functionCall"]), None)
        if first is None:
            if content["role"].value != "model" and not any(p["functionResponse"] for p in parts):
                return
            continue
        name, given = first["functionCall"]["name"].value, first["thoughtSignature"].maybe(str)
        if given != _signature(name) and given not in UNCHECKED_SIGNATURES:
            raise first.refuse(
                "Corrupted thought signature."
                if given
                else "Function call is missing a thought_signature in functionCall parts.",
                "توقيع التفكير `thought_signature` محذوف أو مغيَّر. أضف `candidates[0].content` إلى "
                "المحادثة كما وصلك، ولا تبنِ الاستدعاء من جديد.",
            )


def _tools(tool: Field) -> Iterator[Definition]:
    if hosted := next((name for name in sorted(HOSTED_TOOLS) if tool[name]), None):
        raise not_simulated(f"the tool {hosted}")
    tool.only({"functionDeclarations", *HOSTED_TOOLS})
    for function in _listed(tool["functionDeclarations"], True):
        function.only(DECLARATION_FIELDS)
        yield rules.definition(function, function["parametersJsonSchema"] or function["parameters"])


def _choose(config: Field, prompt: Prompt) -> None:
    mode = Field((config["mode"].maybe(str) or "AUTO").upper(), "gemini", config["mode"].path)
    prompt.tool_choice = MODES[mode.one_of(*MODES)]
    if mode.value == "ANY":
        rules.needs_tools(mode, prompt.tools)
    if names := config["allowedFunctionNames"].items():
        if mode.value not in ("ANY", "VALIDATED"):
            raise config.refuse(
                "Please set allowed_function_names only when function calling mode is ANY.",
                "قائمة الأدوات المسموح بها لا تُرسل إلا مع الوضع `ANY` أو `VALIDATED`.",
            )
        prompt.allowed = [rules.offered(name, prompt.tools) for name in names]


def _schema(config: Field) -> Schema | None:
    kind = config["responseMimeType"].maybe(str) or "text/plain"
    given = config["responseJsonSchema"] or config["responseSchema"]
    if kind not in ("text/plain", "application/json") or config["responseFormat"]:
        raise not_simulated(
            "responseFormat" if config["responseFormat"] else f"replies of type {kind}"
        )
    if not given:
        return {} if kind == "application/json" else None
    if kind != "application/json":
        raise given.refuse(
            "a schema needs the response mime type 'application/json'.",
            'مع المخطط يلزم `response_mime_type="application/json"`.',
        )
    key = "parametersJsonSchema" if config["responseJsonSchema"] else "parameters"
    read = definition_from("gemini", {"name": "reply", key: given.need(dict)})
    schema: Schema = read["function"]["parameters"]
    rules.check_schema(given, schema, "the response", strict=False)
    return schema


def write(prompt: Prompt, answer: Answer, memory: Memory) -> dict[str, Any]:
    parts: list[dict[str, Any]] = []
    if answer.reasoning:
        parts.append({"text": answer.reasoning, "thought": True})
    if answer.stop == "end" or (answer.text and answer.stop != "refusal"):
        parts.append({"text": answer.text})
    finish = {"length": "MAX_TOKENS", "refusal": "SAFETY"}.get(answer.stop, "STOP")
    for number, call in enumerate(answer.calls):
        if not isinstance(arguments := parsed(call.arguments), dict):
            finish = finish if answer.stop == "length" else "MALFORMED_FUNCTION_CALL"
            break
        parts.append({"functionCall": {"id": call.key, "name": call.name, "args": arguments}})
        if number == 0:
            parts[-1]["thoughtSignature"] = _signature(call.name)
    content = {"content": {"role": "model", "parts": parts}} if parts else {}
    usage = answer.usage
    optional = {"cachedContentTokenCount": usage.cached, "thoughtsTokenCount": usage.reasoning}
    return {
        "candidates": [{**content, "finishReason": finish, "index": 0}],
        "usageMetadata": {
            "promptTokenCount": usage.input,
            "candidatesTokenCount": usage.output - usage.reasoning,
            "totalTokenCount": usage.input + usage.output,
            **{key: count for key, count in optional.items() if count},
        },
        "modelVersion": MODEL,
        "responseId": answer.key,
    }


def stream(prompt: Prompt, answer: Answer, reply: dict[str, Any]) -> Iterator[Event]:
    """Text comes in pieces. Calls come whole and together, in the last event."""
    candidate = reply["candidates"][0]
    parts = candidate.get("content", {}).get("parts", [])
    texts = [[{**part, "text": piece}] for part in parts for piece in pieces(part.get("text", ""))]
    calls = [part for part in parts if "functionCall" in part]
    *early, last = [*texts, calls] if calls or not texts else texts
    head = {key: reply[key] for key in ("modelVersion", "responseId")}
    for sent in early:
        content = {"role": "model", "parts": sent}
        yield Event({"candidates": [{"content": content, "index": 0}], **head}, piece_of=0)
    closing = {**candidate, "content": {"role": "model", "parts": last}} if last else candidate
    yield Event({**reply, "candidates": [closing]}, piece_of=0)
