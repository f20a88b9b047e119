import json

from toolcall import SimulatedModel, tool
from toolcall.shapes import Model


def answer_call(call: dict, tools: dict) -> dict:
    arguments = json.loads(call["function"]["arguments"])
    result = tools[call["function"]["name"]](**arguments)
    return {"role": "tool", "tool_call_id": call["id"], "content": result}


def run_agent(model: Model, tools: dict, request: str, max_steps: int) -> str | None:
    definitions = [item.definition for item in tools.values()]
    messages = [{"role": "user", "content": request}]
    for _ in range(max_steps):
        reply = model.respond(messages, definitions)
        messages.append(reply)
        if not reply.get("tool_calls"):
            return reply["content"]
        for call in reply["tool_calls"]:
            messages.append(answer_call(call, tools))
    return None


@tool
def get_weather(city: str) -> str:
    """يعيد حالة الطقس والجو في مدينة."""
    return f"الجو في {city} معتدل"


tools = {"get_weather": get_weather}
print("الجواب:", run_agent(SimulatedModel(), tools, "كيف الجو في مراكش؟", 5))
