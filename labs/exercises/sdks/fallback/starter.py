import json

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
    # المرحلة الأولى: اطلب البث من primary، واجمع قطعه.
    # اسم النموذج gpt-5.5.
    return make_reply("", [])


def ask_anthropic(messages: list, tools: list) -> dict:
    # المرحلة الثانية: ترجم الطلب، وأرسله بـ backup، ثم ترجم الرد.
    # اسم النموذج claude-sonnet-5-5.
    return make_reply("", [])


def run_agent(question: str, tools: list, functions: dict, max_steps: int = 5) -> str | None:
    messages = [{"role": "system", "content": RULES}, {"role": "user", "content": question}]
    for _ in range(max_steps):
        reply = ask_openai(messages, tools)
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
