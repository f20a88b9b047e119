from typing import Any

from labkit.checks import Words, Work

META = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
}
KEPT = {"resultType": "complete", "ttlMs": 0, "cacheScope": "public"}
BAD_CURSOR = "أجب عن المؤشر غير الصالح بخطأ بروتوكول رقمه `-32602`."
SUPERSCRIPT = f"{BAD_CURSOR} تقبل `isdigit` محارف لا تقبلها `int`، فاستعمل `isdecimal`."


def check(work: Work) -> None:
    def ask(trouble: str, **params: str) -> tuple[Any, Words]:
        number = work.random.randrange(999)
        request = {"jsonrpc": "2.0", "id": number, "method": "tools/list"}
        outcome = work.attempt(
            "list_tools", request | {"params": params | {"_meta": META}}, list(tools), size
        )
        given = Words(f"len(tools)={len(tools)}, size={size}, params={params}")
        if outcome.error:
            raise work.failed(trouble, given=given) from outcome.error
        reply = outcome.value
        whole = isinstance(reply, dict) and (reply.get("jsonrpc"), reply.get("id")) == (
            "2.0",
            number,
        )
        work.require(whole, "أعد الرد كاملًا، وفيه `jsonrpc` ومعرّف الطلب.", given=given)
        return reply, given

    for count, size in ((5, 2), (6, 3), (0, 4), (work.random.randrange(7, 12), 1)):
        names = [f"tool_{n}" for n in work.random.sample(range(99), count)]
        tools = [{"name": name, "inputSchema": {"type": "object"}} for name in names]
        params: dict[str, str] = {}
        for start in range(0, max(count, 1), size):
            reply, given = ask("توقفت الدالة عند طلب سليم.", **params)
            result = reply.get("result", {})
            kept = "tools" in result and all(result.get(key) == KEPT[key] for key in KEPT)
            work.require(
                kept, "هذا طلب سليم، فأعد نتيجة بحقولها كلها، وبقيمها كما كانت.", given=given
            )
            page = tools[start : start + size]
            work.expect(result["tools"], page, "ليست هذه أدوات الصفحة المطلوبة.", given=given)
            if start + size >= count:
                last = "هذه آخر صفحة، فلا تضع فيها `nextCursor`، ولا بقيمة `None`."
                work.require("nextCursor" not in result, last, given=given)
            else:
                more = "بقيت أدوات، فأضف `nextCursor`، واجعله نصًا."
                work.require(isinstance(result.get("nextCursor"), str), more, given=given)
                params = {"cursor": result["nextCursor"]}
    for cursor in ("مؤشر", work.word(), "-1", "-3", "1.5", "²", "99999", str(count + 1)):
        reply, given = ask(SUPERSCRIPT if cursor == "²" else BAD_CURSOR, cursor=cursor)
        error = reply.get("error", {})
        refused = error.get("code") == -32602 and "result" not in reply
        work.require(refused, BAD_CURSOR, given=given)
        work.require(isinstance(error.get("message"), str), "ينقص الخطأَ نص `message`.", given=given)
