import json
from typing import Any

from mcp import Client, MCPError
from mcp.server import MCPServer
from mcp.types import AudioContent, CallToolResult, ImageContent, ResourceLink, TextContent

from labkit.checks import Words, Work


def make_server(ran: list) -> MCPServer:
    server = MCPServer("shelves", log_level="WARNING")

    @server.tool()
    def say(lines: list[str], picture: bool = False, failed: bool = False) -> CallToolResult:
        blocks: list = [TextContent(text=line) for line in lines]
        if picture:
            blocks.insert(0, ImageContent(data="AA==", mime_type="image/png"))
            blocks.insert(2, AudioContent(data="AA==", mime_type="audio/wav"))
            blocks.append(ResourceLink(name="map", uri="library://map"))
        return CallToolResult(content=blocks, is_error=failed)

    @server.tool()
    def refuse(reason: str) -> str:
        raise MCPError(code=-32602, message=reason)

    @server.tool()
    def close_shelves(floor: int = 0) -> str:
        ran.append(floor)
        return "أُغلقت"

    return server


def check(work: Work) -> None:
    ran: list = []
    server, answer_call = make_server(ran), work.get("answer_call")

    async def connected(call: dict) -> Any:
        async with Client(server) as client:
            return await answer_call(client, call)

    def content(rule: str, name: str, arguments: dict | str) -> tuple[str, Words]:
        text = (
            arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
        )
        call_id, given = f"call_{work.random.randrange(999)}", Words(f"{name} {text}")
        call = {"id": call_id, "type": "function", "function": {"name": name, "arguments": text}}
        outcome = work.attempt(connected, call)
        if outcome.error:
            raise work.failed(rule, given=given) from outcome.error
        message = outcome.value if isinstance(outcome.value, dict) else {}
        shaped = (message.get("role"), message.get("tool_call_id")) == ("tool", call_id)
        wording = "أعد رسالة `tool` فيها معرّف الاستدعاء، و`content` نص."
        work.require(shaped and isinstance(message.get("content"), str), wording, given=given)
        return message["content"], given

    lines = [f"الرف {n}" for n in work.random.sample(range(99), 3)]
    for rule, arguments, wanted in (
        ("اجمع نصوص الكتل كلها، بينها سطر جديد.", {"lines": lines}, "\n".join(lines)),
        ("تجاهل الكتل التي ليست نصًا.", {"lines": lines, "picture": True}, "\n".join(lines)),
        ("يُعرف الفشل من `is_error`، لا من كلمات النص.", {"lines": ["Error خطأ"]}, "Error خطأ"),
        ("قد تأتي النتيجة بلا كتل، فيكون نصها فارغًا.", {"lines": []}, ""),
    ):
        got, given = content(rule, "say", arguments)
        work.expect(got, wanted, rule, given=given)
    broken = "الوسائط التي ليست كائن JSON سليمًا تعود إلى النموذج في `error`."
    failures: list[tuple[str, str, Any, str]] = [
        (
            "افحص `is_error`، وضع نص الخادم كله في `error`.",
            "say",
            {"lines": lines, "failed": True},
            lines[2],
        ),
        ("التقط `MCPError`، وضع نصه في `error`.", "refuse", {"reason": lines[1]}, lines[1]),
        *((broken, "close_shelves", text, "") for text in ('{"floor": 2', "[1]", "3", "null")),
    ]
    for rule, name, sent, words in failures:
        got, given = content(rule, name, sent)
        error = error_in(got)
        work.require(error and words in error, rule, given=given, got=got)
        work.require(not ran, "عملت الأداة بوسائط معيبة. لا ترسل الطلب.", given=given, got=got)


def error_in(content: str) -> str:
    try:
        return str(json.loads(content)["error"])
    except (ValueError, LookupError, TypeError):
        return ""
