from typing import Any

from labkit.checks import Work

SECRET = "FAKE-db-password"


class ShelfJammed(Exception):
    pass


def raising(kind: type[Exception]) -> Any:
    def crash(params: dict) -> dict:
        raise kind(SECRET)

    return crash


def echo(params: dict) -> dict:
    return {"seen": params}


def check(work: Work) -> None:
    ran: list[dict] = []

    def counted(params: dict) -> dict:
        ran.append(params)
        return echo(params)

    known = work.word()
    kinds = (RuntimeError, KeyError, TypeError, ZeroDivisionError, ShelfJammed)
    crashes = {f"raise_{kind.__name__}": raising(kind) for kind in kinds}

    def send(trouble: str, **fields: Any) -> Any:
        ran.clear()
        message = {"jsonrpc": "2.0", **fields}
        outcome = work.attempt("answer", message, {known: counted, **crashes})
        if outcome.error:
            raise work.failed(trouble) from outcome.error
        return outcome.value

    def expect_error(method: str, code: int, message: str) -> None:
        reply = send(message, id=number, method=method, params={})
        work.require(isinstance(reply, dict) and isinstance(reply.get("error"), dict), message)
        work.require(reply["error"].get("code") == code, message)
        work.require(isinstance(reply["error"].get("message"), str), "ينقص الخطأَ نص `message`.")
        work.require(SECRET not in str(reply), "تسرّب نص الاستثناء إلى العميل.")
        wanted = {"jsonrpc": "2.0", "id": number, "error": reply["error"]}
        work.expect(reply, wanted, "في رد الخطأ `jsonrpc` و`id` و`error`، ولا شيء غيرها.")

    for number in (work.random.randrange(1, 999), f"r{work.random.randrange(99)}", 0):
        params = {"n": work.random.randrange(99)}
        reply = send("توقفت الدالة عند طلب سليم.", id=number, method=known, params=params)
        work.require(reply is not None, "هذا طلب ينتظر ردًا. حتى الصفر معرّف صحيح.")
        wanted = {"jsonrpc": "2.0", "id": number, "result": {"seen": params}}
        work.expect(reply, wanted, "في الرد `jsonrpc` ومعرّف الطلب و`result`.")
        work.expect(len(ran), 1, "شغّل دالة الطريقة مرة واحدة لكل طلب.")
        absent = "قد يغيب `params`، فمرّر `{}` مكانه."
        work.expect(send(absent, id=number, method=known), wanted | {"result": echo({})}, absent)
        expect_error(work.word(), -32601, "أجب عن الطريقة المجهولة بخطأ رقمه `-32601`.")
        for method in crashes:
            expect_error(method, -32603, "التقط الاستثناء أيًا كان نوعه، وأجب بخطأ رقمه `-32603`.")
    quiet = "الرسالة بلا `id` إشعار، فأعد `None` أيًا كانت طريقتها."
    for method in (known, "notifications/cancelled", work.word(), "raise_KeyError"):
        work.expect(send(quiet, method=method, params={}), None, quiet)
