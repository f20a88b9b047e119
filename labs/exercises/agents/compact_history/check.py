import json

from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from toolcall.provider import simulate


def exchange(work: Work) -> list[dict]:
    key, function = work.word(), {"name": "read_page", "arguments": "{}"}
    return [
        {"role": "user", "content": work.word()},
        {
            "role": "assistant",
            "tool_calls": [{"id": key, "type": "function", "function": function}],
        },
        {"role": "tool", "tool_call_id": key, "content": work.word()},
        {"role": "assistant", "content": work.word()},
    ]


def check(work: Work) -> None:
    def run(count: int, keep: int, over: int, answer: str, *faults: str) -> tuple[list, list, list]:
        whole = [{"role": "system", "content": work.word()}]
        whole += [one for _ in range(count) for one in exchange(work)]
        given, limit = list(whole), len(json.dumps(whole, ensure_ascii=False)) - over
        with simulate(model=ScriptedModel(answer=answer), faults=faults) as provider:
            got = work.call("compact", given, limit, keep)
        work.expect(given, whole, "لا تغيّر القائمة الأصلية.")
        work.require(isinstance(got, list), "أعد قائمة رسائل.")
        return whole, got, provider.requests

    for count, keep in [(2, 1), (5, 2)]:
        summary = f"ملخص {work.word()}"
        whole, got, requests = run(count, keep, 1, summary)
        work.expect(len(requests), 1, "اطلب الملخص في طلب واحد حين يتجاوز الحجم الحد.")
        work.require(requests[0].status == 200, f"رفض المزوّد طلبك. {requests[0].explanation}")
        sent = Words(json.dumps(requests[0].messages, ensure_ascii=False))
        cut = len(whole) - 4 * keep
        for place, message in enumerate(whole):
            if (text := message.get("content")) and 0 < place < cut:
                work.require(text in sent, "أرسل نص القديم كله، ومنه نتائج الأدوات.", got=sent)
            elif text:
                work.require(text not in sent, "لخّص الرسائل القديمة وحدها.", got=sent)
        work.expect(got[:1], whole[:1], "أبقِ رسالة النظام في أول القائمة.")
        work.expect(got[2:], whole[cut:], "ضع بعد الملخص آخر `keep` تبادلات كاملة.")
        is_noted = got[1].get("role") == "user" and summary in got[1].get("content", "")
        work.require(is_noted, "ضع الملخص في رسالة `user`.", got=got[1])
    for count, keep, over in [(3, 1, 0), (3, 1, -500), (2, 2, 50), (1, 3, 50)]:
        whole, got, requests = run(count, keep, over, "ملخص")
        message = "إن لم تتجاوز الحد، أو لم تجد قديمًا، فأعد الرسائل دون أن تسأل النموذج."
        work.require(got == whole and not requests, message)
    whole, got, _ = run(3, 1, 50, "ملخص", "bad_key")
    work.expect(got, whole, "إن فشل طلب التلخيص فأعد الرسائل كما هي.")
    whole, got, _ = run(3, 1, 50, "")
    work.expect(got, whole, "إن عاد الملخص فارغًا فأعد الرسائل كما هي.")
