import json

from labworld import web
from toolcall import SimulatedModel, tool
from toolcall.shapes import Model


@tool
def search_pages(query: str) -> list[dict]:
    """يبحث في صفحات المكتبة عن موضوع، ويعيد عناوينها وروابطها."""
    return web.search(query)


@tool
def read_page(url: str) -> str:
    """يقرأ صفحة من رابطها، ويعيد نصها كاملًا."""
    return web.fetch(url)


TOOLS = {"search_pages": search_pages, "read_page": read_page}


def answer_call(call: dict) -> dict:
    try:
        function = TOOLS[call["function"]["name"]]
        result = function(**json.loads(call["function"]["arguments"]))
    except Exception as error:
        result = f"خطأ: {error}"
    if not isinstance(result, str):
        result = json.dumps(result, ensure_ascii=False)
    return {"role": "tool", "tool_call_id": call["id"], "content": result}


def ask(model: Model, question: str, max_steps: int = 6) -> str | None:
    messages = [{"role": "user", "content": question}]
    definitions = [item.definition for item in TOOLS.values()]
    for step in range(max_steps):
        choice = "required" if step == 0 else "auto"
        reply = model.respond(messages, definitions, tool_choice=choice)
        messages.append(reply)
        if not reply.get("tool_calls"):
            return reply["content"]
        for call in reply["tool_calls"]:
            messages.append(answer_call(call))
    return None


print("الجواب:", ask(SimulatedModel(), "ابحث عن الأسطرلاب ثم اقرأ الصفحة"))
