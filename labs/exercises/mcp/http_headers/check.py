import asyncio
from typing import Any

import httpx2
from mcp.server import MCPServer

from labkit.checks import Work

PREFIX = "io.modelcontextprotocol/"


def request(method: str, version: str = "2026-07-28", **params: Any) -> dict:
    meta = {f"{PREFIX}protocolVersion": version, f"{PREFIX}clientCapabilities": {}}
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params | {"_meta": meta}}


def headers_of(work: Work, message: dict) -> dict[str, str]:
    outcome = work.attempt("headers_for", message)
    if outcome.error:
        rule = f"لم تعد الدالة ترويسات لطلب `{message['method']}`. انظر ماذا في `params`."
        raise work.failed(rule, given=message) from outcome.error
    made = outcome.value
    texts = isinstance(made, dict) and all(isinstance(one, str) for one in [*made, *made.values()])
    work.require(texts, "أعد قاموسًا مفاتيحه وقيمه نصوص، واترك الترويسة التي لا قيمة لها.")
    headers = {name.lower(): value for name, value in made.items()}
    params = message["params"]
    wanted = {
        "mcp-protocol-version": params["_meta"][f"{PREFIX}protocolVersion"],
        "mcp-method": message["method"],
        "mcp-name": params.get("name", params.get("uri")),
    }
    for name, value in wanted.items():
        rule = f"انسخ قيمة `{name}` من الرسالة." if value else f"لا تضف `{name}` إلى هذا الطلب."
        work.expect(headers.get(name), value, rule)
    work.require({"accept", "content-type"} <= headers.keys(), "أبقِ ترويستي JSON.")
    return headers


def check(work: Work) -> None:
    tool, prompt = (f"{kind}_{work.random.randrange(999)}" for kind in ("tool", "prompt"))
    uri = f"shelf://{work.random.randrange(999)}"

    def answer() -> str:
        return "تم"

    server = MCPServer("library", log_level="WARNING")
    server.tool(tool)(answer)
    server.prompt(prompt)(answer)
    server.resource(uri)(answer)
    messages = [
        request("tools/call", name=tool, arguments={}),
        request("tools/list"),
        request("prompts/get", name=prompt),
        request("resources/read", uri=uri),
        request("resources/list"),
    ]
    posts = [(message, headers_of(work, message)) for message in messages]
    headers_of(work, request("server/discover", "2030-01-01"))

    async def send() -> list[httpx2.Response]:
        transport = httpx2.ASGITransport(server.streamable_http_app())
        async with server.session_manager.run(), httpx2.AsyncClient(transport=transport) as http:
            url = "http://127.0.0.1:8765/mcp"
            return [await http.post(url, json=body, headers=head) for body, head in posts]

    for (_, headers), reply in zip(posts, asyncio.run(send()), strict=True):
        rule = f"رفض الخادم ترويساتك بالحالة `{reply.status_code}`. أبقِ ترويستي JSON كما كانتا."
        work.require(reply.is_success, rule, given=headers, got=reply.text)
