from typing import Any

from labkit.checks import Work


def rpc(**fields: Any) -> dict:
    return {"jsonrpc": "2.0", **fields}


def check(work: Work) -> None:
    def expect(received: list[dict], wanted: list, message: str) -> None:
        work.expect_call("match_replies", sent, received, returns=wanted, message=message)

    for _ in range(3):
        ids = [0, work.random.randrange(1, 99), f"r{work.random.randrange(99)}"]
        sent = [rpc(id=number, method="tools/call") for number in ids]
        done = [rpc(id=number, result={"n": work.random.randrange(99)}) for number in ids]
        expect(done[::-1], done, "تصل الردود بأي ترتيب. اربط كل رد بطلبه بالمعرّف `id`.")
        expect(done[1:], [None, *done[1:]], "ضع `None` في موضع الطلب الذي لم يصل رده.")
        failed = rpc(id=ids[2], error={"code": -32601, "message": "Method not found"})
        expect([failed, *done[:2]], [*done[:2], failed], "الخطأ رد أيضًا، وله معرّف طلبه.")
        notice = rpc(method="notifications/tools/list_changed")
        expect([notice, *done], done, "الإشعار ليس ردًا على شيء، فتخطَّه.")
        own = rpc(id=ids[1], method="ping")
        expect([own, *done, own], done, "ما فيه `method` طلب من الخادم، ولو وافق معرّفه معرّفك.")
