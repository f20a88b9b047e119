# message: نفدت نسخه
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


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def find_books(word: str) -> list[str]:
    """يبحث في الفهرس عن الكتب التي في عناوينها كلمة."""
    return [title for title in COPIES if word in title]


@server.tool()
def reserve_book(title: str) -> str:
    """يحجز نسخة من كتاب بعنوانه."""
    if title not in COPIES:
        raise ToolError(f"ليس في الفهرس كتاب عنوانه {title}")
    if COPIES[title] < 0:
        raise ToolError(f"نفدت نسخ {title}")
    COPIES[title] -= 1
    return f"حُجزت نسخة من {title}"


@server.resource("library://rules")
def rules() -> str:
    """قواعد الحجز."""
    return RULES


def failure(text: str) -> str:
    return json.dumps({"error": text}, ensure_ascii=False)


async def run_call(routes: dict, call: dict, approve: Any) -> str:
    name = call["function"]["name"]
    if name not in routes:
        return failure(f"الأدوات المتاحة: {', '.join(routes)}")
    client, tool = routes[name]
    try:
        arguments = json.loads(call["function"]["arguments"])
    except ValueError:
        arguments = None
    if not isinstance(arguments, dict):
        return failure("اكتب الوسائط في كائن JSON سليم.")
    reads = tool.annotations and tool.annotations.read_only_hint
    if not reads and approve(name, arguments) is not True:
        return failure("رفض المستخدم هذا الاستدعاء.")
    try:
        result = await client.call_tool(tool.name, arguments)
    except MCPError as error:
        return failure(str(error))
    text = "\n".join(b.text for b in result.content if b.type == "text")
    return failure(text) if result.is_error else text


async def ask(
    model: Any,
    clients: dict[str, Client],
    request: str,
    approve: Any,
) -> str | None:
    routes, tools = {}, []
    for label, client in clients.items():
        for tool in (await client.list_tools()).tools:
            name = f"{label}_{tool.name}"
            routes[name] = (client, tool)
            function = {
                "name": name,
                "description": tool.description or "",
                "parameters": tool.input_schema,
            }
            tools.append({"type": "function", "function": function})
    messages = [{"role": "user", "content": request}]
    for _ in range(MAX_STEPS):
        reply = model.respond(messages, tools)
        if not reply.get("tool_calls"):
            return reply["content"]
        messages.append(reply)
        for call in reply["tool_calls"]:
            content = await run_call(routes, call, approve)
            message = {"role": "tool", "tool_call_id": call["id"]}
            messages.append(message | {"content": content})
    return None
