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
    # هذه جولة واحدة لا تشغّل شيئًا. اجعلها حلقة.
    reply = model.respond(messages, definitions)
    return reply["content"]


@tool
def get_weather(city: str) -> str:
    """يعيد حالة الطقس والجو في مدينة."""
    return f"الجو في {city} معتدل"


tools = {"get_weather": get_weather}
print("الجواب:", run_agent(SimulatedModel(), tools, "كيف الجو في مراكش؟", 5))
