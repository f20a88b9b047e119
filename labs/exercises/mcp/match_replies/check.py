from copy import deepcopy
from typing import Any

from labkit.checks import Work


def rpc(**fields: Any) -> dict:
    return {"jsonrpc": "2.0", **fields}


def check(work: Work) -> None:
    def expect(received: list[dict], wanted: list, message: str) -> None:
        outcome = work.attempt("match_replies", deepcopy(sent), deepcopy(received))
        if outcome.error:
            raise work.failed(message) from outcome.error
        work.expect(outcome.value, wanted, message)

    for _ in range(3):
        ids = [0, work.random.randrange(1, 99), work.word()]
        work.random.shuffle(ids)
        sent = [rpc(id=number, method="tools/call") for number in ids]
        done = [rpc(id=number, result={"n": work.random.randrange(99)}) for number in ids]
        expect(done[::-1], done, "تصل الردود بأي ترتيب. ضع رسالة كل رد في موضع طلبه، بالمعرّف `id`.")
        expect(done[1:], [None, *done[1:]], "ضع `None` في موضع الطلب الذي لم يصل رده.")
        failed = rpc(id=ids[2], error={"code": -32601, "message": "Method not found"})
        expect([failed, *done[:2]], [*done[:2], failed], "الخطأ رد أيضًا، وله معرّف طلبه.")
        notice = rpc(method="notifications/tools/list_changed")
        expect([notice, *done], done, "الإشعار ليس ردًا على شيء، فتخطَّه.")
        own = rpc(id=ids[1], method="ping")
        expect([own, *done, own], done, "ما فيه `method` طلب من الخادم، ولو وافق معرّفه معرّفك.")
        empty = [rpc(id=number, result={}) for number in ids]
        expect(empty[::-1], empty, "النتيجة الفارغة `{}` رد كغيرها.")
        unread = rpc(error={"code": -32700, "message": "Parse error"})
        for stray in (unread, unread | {"id": None}):
            rule = "الخطأ الذي لا معرّف له ليس ردًا على طلب بعينه، فتخطَّه."
            expect([stray, *done[1:]], [None, *done[1:]], rule)
    sent = [rpc(id=number, method="tools/list") for number in (7, "7")]
    done = [rpc(id=request["id"], result={}) for request in sent]
    expect(done[::-1], done, 'العدد `7` والنص `"7"` معرّفان مختلفان، فلا تحوّل المعرّف.')
