import asyncio
import json

from mcp.server import MCPServer

from labkit.checks import Work
from labkit.inspector.wire import Wire

CAPABILITIES = "io.modelcontextprotocol/clientCapabilities"
ORDERS = {
    "2026-07-28": ["tools/call"],
    "2025-11-25": ["initialize", "notifications/initialized", "tools/call"],
}


def add(a: int, b: int) -> int:
    return a + b


async def play(name: str, messages: list[dict]) -> list[dict]:
    """The replies of a real server."""
    server, lines = MCPServer("sums", log_level="WARNING"), []
    server.add_tool(add, name=name)
    wire = Wire(server, lambda sender, line: lines.append((sender, line)))
    async with wire.open():
        for message in messages:
            await wire.exchange(json.dumps(message), 10 if "id" in message else 0)
    return [json.loads(line) for sender, line in lines if sender == "server"]


def check(work: Work) -> None:
    for revision, order in ORDERS.items():
        a, b = work.random.sample(range(99), 2)
        name = f"add_{a}"
        messages = work.call("call_messages", revision, name, {"a": a, "b": b})
        listed = isinstance(messages, list) and all(isinstance(one, dict) for one in messages)
        work.require(listed, "أعد قائمة من الرسائل، كل منها قاموس.")
        methods = [one.get("method") for one in messages]
        work.expect(methods, order, f"ليست هذه رسائل الإصدار `{revision}` بترتيبها.")
        for one in messages:
            work.require(one.get("jsonrpc") == "2.0", "في كل رسالة `jsonrpc` قيمته `2.0`.", got=one)
            is_request = not one["method"].startswith("notifications/")
            work.require(("id" in one) == is_request, "للطلب معرّف، وليس للإشعار معرّف.", got=one)
        ids = [one["id"] for one in messages if "id" in one]
        work.require(len(set(ids)) == len(ids), "لكل طلب معرّف يخصّه.", got=ids)
        replies = asyncio.run(play(name, messages))
        for reply in replies:
            message = "رفض الخادم رسالتك. اقرأ سببه، وقارنها بما في المفتّش."
            work.require("error" not in reply, message, got=reply.get("error"))
        params = messages[0]["params"]
        claimed = params.get("capabilities", params.get("_meta", {}).get(CAPABILITIES))
        work.expect(claimed, {}, "قدرات عميلك `{}`. لا تعلن قدرة ليست عنده، فيطلبها الخادم.")
        if len(order) > 1:
            asked = params["protocolVersion"]
            work.expect(asked, revision, "اقترح في المصافحة الإصدار المطلوب.")
            work.require("_meta" not in messages[-1]["params"], "لا حاجة إلى `_meta` بعد المصافحة.")
        got = replies[-1]["result"].get("structuredContent")
        work.expect(got, {"result": a + b}, "لم تعمل الأداة المطلوبة بوسائطها.")
