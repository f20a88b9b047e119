from copy import deepcopy
from typing import Any

from jsonschema import Draft202012Validator

from labkit.checks import Work
from labkit.scripted import ScriptedModel
from labkit.served import served

SCHEMA = {"type": "object", "properties": {"title": {"type": "string"}}}


def sent(work: Work, name: str, *args: Any, api: str = "chat") -> dict:
    return served(work, ScriptedModel(), name, *deepcopy(args), api=api).requests[-1].body


def offered(work: Work, name: str) -> dict:
    tools = sent(work, name, work.word()).get("tools") or []
    work.require(len(tools) == 1, "أبقِ الأداة في الطلب.", got=tools)
    return tools[0]["function"]


def exchange(work: Work, count: int) -> list[dict]:
    """A question, a reply with `count` calls, and their results."""
    ids = [f"call_{work.word()}" for _ in range(count)]
    function = {"name": "find", "arguments": "{}"}
    calls = [{"id": one, "type": "function", "function": function} for one in ids]
    return [
        {"role": "user", "content": work.word()},
        {"role": "assistant", "tool_calls": calls},
        *({"role": "tool", "tool_call_id": one, "content": work.word()} for one in ids),
    ]


def check_strict(work: Work) -> None:
    function = offered(work, "offer_strict")
    work.require(function.get("strict"), "أبقِ الأداة صارمة.", got=function)
    accepts = Draft202012Validator(function["parameters"]).is_valid
    kept = accepts({"title": "أ", "year": 1929}) and not accepts({"title": "أ", "year": "ب"})
    work.require(kept, "أبقِ الحقلين `title` و`year` بنوعيهما.", got=function)
    work.require(accepts({"title": "أ", "year": None}), "اجعل `year` يقبل `null`.", got=function)


def check_results(work: Work, succeeded: list[int]) -> None:
    chat = exchange(work, 3)
    results = {chat[2 + at]["tool_call_id"]: chat[2 + at]["content"] for at in succeeded}
    messages = sent(work, "send_results", chat[:2], results)["messages"]
    work.expect(messages[:2], chat[:2], "أرسل المحادثة ورد النموذج كما هما.")
    told = {one.get("tool_call_id"): one["content"] for one in messages[2:]}
    work.expect({key: told[key] for key in results}, results, "أرسل النتائج الناجحة كما هي.")
    work.require(all(told.values()), "اكتب للاستدعاء الفاشل نصًا يصف الفشل.", got=told)


def check_recent(work: Work) -> None:
    chat = [*exchange(work, 3), *exchange(work, 1), {"role": "user", "content": work.word()}]
    for keep, left in ((2, 1), (3, 3), (7, 4), (8, 8), (20, 9)):
        messages = sent(work, "send_recent", chat, keep)["messages"]
        message = "أرسل آخر `keep` رسائل، إلا النتائج التي ضاع استدعاؤها."
        work.expect(messages, chat[-left:], message)


def check(work: Work) -> None:
    with work.skill("اسم الأداة"):
        function = offered(work, "offer_search")
        kept = function.get("description") and function.get("parameters") == SCHEMA
        work.require(kept, "أبقِ وصف الأداة ومخططها.", got=function)
    with work.skill("المخطط الصارم"):
        check_strict(work)
    with work.skill("استدعاء بلا نتيجة"):
        for succeeded in ([0, 2], [], [0, 1, 2]):
            check_results(work, succeeded)
    with work.skill("نتيجة بلا استدعاء"):
        check_recent(work)
    with work.skill("صيغة واجهة أخرى"):
        functions: list[dict] = [
            {"name": work.word(), "description": work.word(), "parameters": SCHEMA, "strict": False}
            for _ in range(2)
        ]
        tools = [{"type": "function", "function": one} for one in functions]
        body = sent(work, "ask_responses", work.word(), tools, api="responses")
        flat = [{"type": "function", **one} for one in functions]
        work.expect(body.get("tools"), flat, "أرسل كل أداة بحقولها كلها.")
