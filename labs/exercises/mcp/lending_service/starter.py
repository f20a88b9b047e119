import json
from typing import Any

from mcp import Client, MCPError
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

server = MCPServer("library", log_level="WARNING")
COPIES = {"كليلة ودمنة": 2, "رسالة الغفران": 1, "طوق الحمامة": 0}
RULES = "يبقى الكتاب محجوزًا ثلاثة أيام."
MAX_STEPS = 5


@server.tool()
def find_books(word: str) -> list[str]:
    """يبحث في الفهرس عن الكتب التي في عناوينها كلمة."""
    return [title for title in COPIES if word in title]


@server.tool()
def reserve_book(title: str) -> str:
    """يحجز نسخة من كتاب بعنوانه."""
    COPIES[title] -= 1
    return f"حُجزت نسخة من {title}"


def failure(text: str) -> str:
    return json.dumps({"error": text}, ensure_ascii=False)


async def run_call(routes: dict, call: dict, approve: Any) -> str:
    client, tool = routes[call["function"]["name"]]
    arguments = json.loads(call["function"]["arguments"])
    result = await client.call_tool(tool.name, arguments)
    return result.content[0].text


async def ask(
    model: Any,
    clients: dict[str, Client],
    request: str,
    approve: Any,
) -> str | None:
    routes, tools = {}, []
    for label, client in clients.items():
        for tool in (await client.list_tools()).tools:
            routes[tool.name] = (client, tool)
            function = {
                "name": tool.name,
                "description": tool.description or "",
                "parameters": tool.input_schema,
            }
            tools.append({"type": "function", "function": function})
    messages = [{"role": "user", "content": request}]
    while True:
        reply = model.respond(messages, tools)
        if not reply.get("tool_calls"):
            return reply["content"]
        messages.append(reply)
        for call in reply["tool_calls"]:
            content = await run_call(routes, call, approve)
            message = {"role": "tool", "tool_call_id": call["id"]}
            messages.append(message | {"content": content})


async def try_it() -> None:
    from toolcall import SimulatedModel

    async with Client(server) as client:
        answer = await ask(
            SimulatedModel(),
            {"library": client},
            "احجز لي كتاب «رسالة الغفران»",
            lambda name, arguments: True,
        )
    print(answer)


# لتجرّب المضيف بزر «شغّل»، احذف # من السطر التالي مؤقتًا.
# await try_it()

if __name__ == "__main__":
    import sys

    if sys.argv[1:2] == ["--http"]:
        server.run("streamable-http", port=int(sys.argv[2]))
    else:
        server.run()
