# message: أضف إلى المحادثة رد النموذج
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
        if not reply.get("tool_calls"):
            return reply["content"]
        for call in reply["tool_calls"]:
            messages.append(answer_call(call, tools))
    return None
