import json
from typing import Any

from labkit.checks import Words, Work

META = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
}
SCHEMA = {
    "type": "object",
    "properties": {"shelf": {"type": "integer", "minimum": 1}, "hall": {"type": "string"}},
    "additionalProperties": False,
}
LOOKUPS = {404: LookupError, 405: KeyError, 406: IndexError}
EMPTY = 100
NOT_OBJECTS: list[Any] = ["{}", "", [], [1], 0, 7]


def check(work: Work) -> None:
    ran: list[int] = []

    def count_books(shelf: int = 1, **others: Any) -> dict:
        ran.append(shelf)
        if shelf in LOOKUPS:
            raise LOOKUPS[shelf](missing)
        return {} if shelf == EMPTY else {"shelf": shelf, "books": books, "open": True}

    def send(rule: str, wanted: str, **params: Any) -> Any:
        ran.clear()
        number = work.random.randrange(999)
        request = {"jsonrpc": "2.0", "id": number, "method": "tools/call"}
        tools = {name: (SCHEMA, count_books)}
        outcome = work.attempt("call_tool", request | {"params": params | {"_meta": META}}, tools)
        given = Words(f"params={params}")
        if outcome.error:
            raise work.failed(rule, given=given) from outcome.error
        reply = outcome.value
        whole = isinstance(reply, dict) and (reply.get("jsonrpc"), reply.get("id")) == (
            "2.0",
            number,
        )
        work.require(whole, "أعد الرد كاملًا، وفيه `jsonrpc` ومعرّف الطلب.", given=given)
        work.require(reply.keys() == {"jsonrpc", "id", wanted}, rule, given=given)
        return reply[wanted]

    def tool_error(rule: str, words: str, arguments: dict) -> None:
        result = send(rule, "result", name=name, arguments=arguments)
        work.require(result.get("isError") is True and words in text_of(result), rule)

    for _ in range(2):
        books, shelf = work.random.randrange(99), work.random.randrange(2, 99)
        name, missing = f"count_{books}", f"لا رف بهذا الرقم في القاعة {books}"
        result = send("هذا طلب سليم، فأعد نتيجة.", "result", name=name, arguments={"shelf": shelf})
        value = {"shelf": shelf, "books": books, "open": True}
        work.expect(result.get("structuredContent"), value, "ضع القاموس في `structuredContent`.")
        work.expect(parsed(text_of(result)), value, "اكتب القاموس في `content` بصيغة JSON.")
        work.require(not result.get("isError"), "نجحت الأداة، فلا تجعل `isError` هو `True`.")
        work.expect(len(ran), 1, "شغّل الدالة مرة واحدة، واحفظ ما أعادته.")
        empty = "القاموس الفارغ نتيجة ناجحة، فضعه في `structuredContent`."
        result = send(empty, "result", name=name, arguments={"shelf": EMPTY})
        work.expect(result.get("structuredContent"), {}, empty)
        absent = "قد يغيب `arguments`، ومعناه `{}`."
        work.require(not send(absent, "result", name=name).get("isError") and ran == [1], absent)
        for rule, params in (
            ("الأداة المجهولة خطأ بروتوكول رقمه `-32602`.", {"name": work.word(), "arguments": {}}),
            *(
                ("الوسائط التي ليست كائنًا خطأ بروتوكول `-32602`.", {"name": name, "arguments": one})
                for one in NOT_OBJECTS
            ),
        ):
            error = send(rule, "error", **params)
            work.require(error.get("code") == -32602, rule)
            work.require(isinstance(error.get("message"), str), "ينقص الخطأَ نص `message`.")
        rule = "مخالفة المخطط خطأ أداة: نتيجة فيها `isError` ونص يسمّي الحقل المعيب."
        for field, wrong in (("shelf", -shelf), ("shelf", "سبعة"), ("hall", 3), (work.word(), 1)):
            tool_error(rule, field, {field: wrong})
            work.require(not ran, "عملت الدالة بوسائط تخالف المخطط. تحقق قبل التشغيل.")
        for absent_shelf in LOOKUPS:
            rule = "اجعل `LookupError`، بكل أنواعه، خطأ أداة فيه نص الاستثناء."
            tool_error(rule, missing, {"shelf": absent_shelf})


def text_of(result: dict) -> str:
    return "".join(block.get("text", "") for block in result.get("content", []))


def parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return text
