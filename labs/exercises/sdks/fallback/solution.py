import json
from collections.abc import Iterable

import anthropic
import openai

primary = openai.OpenAI(max_retries=0)
backup = anthropic.Anthropic(max_retries=0)
RULES = "أنت مساعد مكتبة. أجب بالعربية."


class Incomplete(Exception):
    """لم يكتمل رد النموذج."""


def make_call(call_id: str, name: str, arguments: str) -> dict:
    return {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}


def make_reply(text: str, calls: list) -> dict:
    reply = {"role": "assistant", "content": text}
    return {**reply, "tool_calls": calls} if calls else reply


def ask_openai(messages: list, tools: list) -> dict:
    stream: Iterable = primary.chat.completions.create(
        model="gpt-5.5", messages=messages, tools=tools, stream=True
    )
    text, reason = "", None
    calls: dict = {}
    for chunk in stream:
        for choice in chunk.choices:
            reason = choice.finish_reason or reason
            text += choice.delta.content or ""
            for piece in choice.delta.tool_calls or []:
                if piece.index not in calls:
                    calls[piece.index] = make_call(piece.id, piece.function.name, "")
                calls[piece.index]["function"]["arguments"] += piece.function.arguments or ""
    if reason not in ("stop", "tool_calls"):
        raise Incomplete(reason)
    return make_reply(text, list(calls.values()))


def to_blocks(message: dict) -> list:
    text = message.get("content")
    if message["role"] == "tool":
        return [{"type": "tool_result", "tool_use_id": message["tool_call_id"], "content": text}]
    blocks = [{"type": "text", "text": text}] if text else []
    for call in message.get("tool_calls", []):
        name, arguments = call["function"]["name"], json.loads(call["function"]["arguments"])
        blocks.append({"type": "tool_use", "id": call["id"], "name": name, "input": arguments})
    return blocks


def ask_anthropic(messages: list, tools: list) -> dict:
    turns: list = []
    for message in messages[1:]:
        role = "assistant" if message["role"] == "assistant" else "user"
        if turns and turns[-1]["role"] == role:
            turns[-1]["content"] += to_blocks(message)
        else:
            turns.append({"role": role, "content": to_blocks(message)})
    definitions: list = [
        {"name": one["name"], "description": one["description"], "input_schema": one["parameters"]}
        for one in (tool["function"] for tool in tools)
    ]
    reply = backup.messages.create(
        model="claude-sonnet-5-5",
        max_tokens=1024,
        system=messages[0]["content"],
        messages=turns,
        tools=definitions,
    )
    if reply.stop_reason not in ("end_turn", "tool_use"):
        raise Incomplete(reply.stop_reason)
    text = "".join(block.text for block in reply.content if block.type == "text")
    calls = [
        make_call(block.id, block.name, json.dumps(block.input, ensure_ascii=False))
        for block in reply.content
        if block.type == "tool_use"
    ]
    return make_reply(text, calls)


def is_outage(error: openai.APIError) -> bool:
    if isinstance(error, openai.APIStatusError):
        return error.status_code == 429 or error.status_code >= 500
    return True


def run_agent(question: str, tools: list, functions: dict, max_steps: int = 5) -> str | None:
    messages = [{"role": "system", "content": RULES}, {"role": "user", "content": question}]
    ask = ask_openai
    for _ in range(max_steps):
        try:
            try:
                reply = ask(messages, tools)
            except openai.APIError as error:
                if not is_outage(error):
                    raise
                ask = ask_anthropic
                reply = ask(messages, tools)
        except Incomplete:
            return None
        if "tool_calls" not in reply:
            return reply["content"]
        messages.append(reply)
        for call in reply["tool_calls"]:
            arguments = json.loads(call["function"]["arguments"])
            result = functions[call["function"]["name"]](**arguments)
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
    return None


if __name__ == "__main__":
    schema = {"type": "object", "properties": {"title": {"type": "string"}}, "required": ["title"]}
    reserve = {"name": "reserve", "description": "يحجز كتابًا بعنوانه.", "parameters": schema}
    tools = [{"type": "function", "function": reserve}]
    functions = {"reserve": lambda title: f"حُجز {title}"}
    print(run_agent("احجز كتاب «الأيام»", tools, functions))

    # نعطّل OpenAI عمدًا. يفشل السؤال التالي حتى تتم المرحلة الرابعة.
    primary = primary.with_options(default_headers={"x-simulate-fault": "server_error"})
    print(run_agent("احجز كتاب «البخلاء»", tools, functions))
