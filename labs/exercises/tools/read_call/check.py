import json

from labkit.checks import Work

CITIES = ["تونس", "الرباط", "بغداد", "جدة", "الخرطوم", "صنعاء"]


def book_flight(origin: str, destination: str) -> str:
    return f"رحلة من {origin} إلى {destination}"


def book_train(origin: str, destination: str) -> str:
    return f"قطار من {origin} إلى {destination}"


TOOLS = {"book_flight": book_flight, "book_train": book_train}


def check(work: Work) -> None:
    def try_call(name: str, order: list[str], message: str) -> None:
        arguments = dict(zip(order, work.random.sample(CITIES, 2), strict=True))
        payload = json.dumps(arguments, ensure_ascii=False)
        call = {"id": "call_1", "function": {"name": name, "arguments": payload}}
        work.expect_call("run_call", call, TOOLS, returns=TOOLS[name](**arguments), message=message)

    try_call("book_flight", ["origin", "destination"], "أعد ما تعيده الأداة كما هو.")
    try_call("book_train", ["origin", "destination"], "شغّل الأداة التي سمّاها الاستدعاء.")
    for name in TOOLS:
        try_call(name, ["destination", "origin"], "مرّر الوسائط بأسمائها، فترتيبها قد يتغير.")
    check_values(work)


def check_values(work: Work) -> None:
    received: list[dict] = []

    def count(**arguments: object) -> int:
        received.append(arguments)
        return len(arguments)

    name = work.word()
    for arguments in ({"seats": 0, "window": False, "note": None}, {}):
        received.clear()
        call = {"id": "call_2", "function": {"name": name, "arguments": json.dumps(arguments)}}
        outcome = work.attempt("run_call", call, {name: count})
        if outcome.error:
            message = "اقرأ الحمولة بـ `json.loads`، وخذ الأداة من `tools`."
            raise work.failed(message) from outcome.error
        work.expect(len(received), 1, "شغّل الأداة مرة واحدة.")
        work.expect(received[0], arguments, "مرّر الوسائط كلها، ولو كانت قيمتها صفرًا أو `None`.")
        work.expect(outcome.value, len(arguments), "أعد ما تعيده الأداة كما هو، ولو لم يكن نصًا.")
