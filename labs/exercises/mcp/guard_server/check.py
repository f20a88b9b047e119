import asyncio
import time
from copy import deepcopy
from typing import Any

import httpx2
from mcp.server import MCPServer

from labkit.checks import Words, Work

URL, REVISION = "http://127.0.0.1:8765/mcp", "2026-07-28"
PREFIX = "io.modelcontextprotocol/"
META = {f"{PREFIX}protocolVersion": REVISION, f"{PREFIX}clientCapabilities": {}}
READ, WRITE = "loans:read", "loans:write"


def check(work: Work) -> None:
    work.require(isinstance(work.get("server"), MCPServer), "اجعل `server` من الصنف `MCPServer`.")
    with work.skill("من يدخل؟"):
        check_entry(work)
    with work.skill("ماذا يحق له؟"):
        check_rights(work)


def issue(work: Work, *scopes: str, **changes: Any) -> str:
    token = f"key-{work.random.randrange(10**9)}"
    record = {"subject": work.word(), "scopes": list(scopes), "resource": URL}
    work.get("TOKENS")[token] = record | {"expires_at": int(time.time()) + 3600} | changes
    return token


def post(work: Work, token: str, method: str, **params: Any) -> httpx2.Response:
    server = work.get("server")
    headers = {"mcp-protocol-version": REVISION, "mcp-method": method}
    headers |= {"mcp-name": params["name"]} if params else {}
    headers |= {"authorization": f"Bearer {token}"} if token else {}
    body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params | {"_meta": META}}

    async def send() -> httpx2.Response:
        app = server.streamable_http_app(json_response=True)
        transport = httpx2.ASGITransport(app, raise_app_exceptions=False)
        async with server.session_manager.run(), httpx2.AsyncClient(transport=transport) as http:
            return await http.post(URL, json=body, headers=headers)

    return asyncio.run(send())


def check_entry(work: Work) -> None:
    good = issue(work, READ)
    unknown = "ارفض المفتاح المجهول بالحالة `401`، بأن تعيد `None`."
    cases = [
        ("", 401, "ارفض الطلب الذي بلا مفتاح بالحالة `401`."),
        *((near, 401, unknown) for near in ("demo-x", good[:-1], f"{good}0", good.upper())),
        (good, 200, f"اقبل كل مفتاح صالح في `TOKENS` فيه `{READ}`، ولو لم يكن فيه غيره."),
        (issue(work, READ, expires_at=int(time.time()) - 60), 401, "ارفض المفتاح المنتهي."),
        (issue(work, READ, resource="https://mail.example/mcp"), 401, "ارفض مفتاح الخادم الآخر."),
        *(
            (issue(work, *scopes), 403, f"ارفض بالحالة `403` المفتاح الذي ينقصه `{READ}`.")
            for scopes in ([], [WRITE])
        ),
    ]
    for token, status, rule in cases:
        given = {"token": token, **work.get("TOKENS").get(token, {})}
        work.expect(post(work, token, "tools/list").status_code, status, rule, given=given)


def check_rights(work: Work) -> None:
    def result_of(token: str, method: str, **params: Any) -> dict:
        reply = post(work, token, method, **params)
        rule = "رفض الخادم مفتاحًا صالحًا. أكمل المرحلة الأولى."
        work.require(reply.is_success, rule, given=tokens[token], got=reply.text)
        return dict(reply.json()["result"])

    def call(token: str, name: str, **arguments: str) -> dict:
        return result_of(token, "tools/call", name=name, arguments=arguments)

    tokens, loans = work.get("TOKENS"), work.get("LOANS")
    writers = [issue(work, READ, WRITE), issue(work, WRITE, "other", READ)]
    listed = result_of(writers[0], "tools/list")["tools"]
    fields = {tool["name"]: list(tool["inputSchema"].get("properties", {})) for tool in listed}
    for name, wanted in {"my_loans": [], "borrow": ["title"]}.items():
        rule = f"لا تترك في `{name}` وسيطًا يكتب فيه النموذج اسم القارئ."
        work.expect(fields.get(name), wanted, rule, given=Words(name))
    for token in writers:
        mine = [f"ديوان {work.random.randrange(999)}" for _ in range(2)]
        seen = call(token, "my_loans").get("structuredContent")
        work.expect(seen, {"result": []}, "من لم يستعر شيئًا فقائمته فارغة.", given=tokens[token])
        for title in mine:
            call(token, "borrow", title=title)
        rule = "سجّل كل استعارة باسم صاحب المفتاح، وهو `subject`."
        work.expect(loans.get(tokens[token]["subject"]), mine, rule, given=tokens[token])
    for scopes in ([READ], [READ, f"{WRITE}_requests"]):
        reader = tokens[writers[0]]["subject"]
        token, before = issue(work, *scopes, subject=reader), deepcopy(loans)
        seen = call(token, "my_loans").get("structuredContent")
        rule = f"أعد استعارات صاحب المفتاح. يكفي لذلك النطاق `{READ}`."
        work.expect(seen, {"result": loans[reader]}, rule, given=tokens[token])
        refused = call(token, "borrow", title="الأغاني")
        work.expect(loans, before, f"لا تسجّل استعارة بلا `{WRITE}`.", given=tokens[token])
        told = refused.get("isError") and WRITE in str(refused["content"])
        work.require(told, f"ارفع `ToolError` يسمّي `{WRITE}`.", given=tokens[token], got=refused)
