import json
from typing import Any

from mcp import Client, MCPError
from mcp.server import MCPServer
from mcp.types import CallToolResult, ImageContent, TextContent

from labkit.checks import Words, Work


def make_server() -> MCPServer:
    server = MCPServer("shelves", log_level="WARNING")

    @server.tool()
    def say(lines: list[str], picture: bool = False, failed: bool = False) -> CallToolResult:
        blocks: list = [TextContent(text=line) for line in lines]
        if picture:
            blocks.insert(0, ImageContent(data="AA==", mime_type="image/png"))
        return CallToolResult(content=blocks, is_error=failed)

    @server.tool()
    def refuse(reason: str) -> str:
        raise MCPError(code=-32602, message=reason)

    return server


def check(work: Work) -> None:
    server, answer_call = make_server(), work.get("answer_call")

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
        ("تجاهل الكتل التي ليست نصًا.", {"lines": lines[:1], "picture": True}, lines[0]),
        ("قد تأتي النتيجة بلا كتل، فيكون نصها فارغًا.", {"lines": []}, ""),
    ):
        got, given = content(rule, "say", arguments)
        work.expect(got, wanted, rule, given=given)
    broken = "الوسائط التي ليست كائن JSON سليمًا تعود إلى النموذج في `error`."
    failures: list[tuple[str, str, Any, str]] = [
        (
            "افحص `is_error`، وضع نص الخادم في `error`.",
            "say",
            {"lines": lines, "failed": True},
            lines[2],
        ),
        ("التقط `MCPError`، وضع نصه في `error`.", "refuse", {"reason": lines[1]}, lines[1]),
        (broken, "say", '{"lines": [', ""),
        (broken, "say", "[1]", ""),
    ]
    for rule, name, sent, words in failures:
        got, given = content(rule, name, sent)
        error = error_in(got)
        work.require(error and words in error, rule, given=given, got=got)


def error_in(content: str) -> str:
    try:
        return str(json.loads(content)["error"])
    except (ValueError, LookupError, TypeError):
        return ""
