import json

from labkit.checks import Work


def payload(people: int) -> str:
    return json.dumps({"people": people, "total": 120})


class ServiceError(Exception):
    """A library's own exception, which no list of built-in kinds holds."""


def try_reply(work: Work, requests: list[tuple[str, int]]) -> None:
    ran: list[int] = []

    def share(total: int, people: int) -> str:
        ran.append(people)
        if people < 0:
            raise ServiceError("عدد سالب")
        return f"لكل واحد {total // people}"

    ids = [f"c{number}" for number in work.random.sample(range(10, 99), len(requests))]
    calls = [
        {"id": call_id, "function": {"name": name, "arguments": payload(people)}}
        for call_id, (name, people) in zip(ids, requests, strict=True)
    ]
    outcome = work.attempt("answer_calls", {"tool_calls": calls}, {"share": share})
    work.require(not outcome.error, "خرج استثناء من دالتك. التقطه، واجعله نتيجة لاستدعائه.")
    messages = outcome.value
    work.require(
        isinstance(messages, list) and all(isinstance(item, dict) for item in messages),
        "أعد قائمة من الرسائل.",
    )
    answered = [message.get("tool_call_id") for message in messages]
    work.expect(answered, ids, "لكل استدعاء رسالة واحدة تحمل معرّفه، ولو فشل.")
    for message, (name, people) in zip(messages, requests, strict=True):
        work.expect(message.get("role"), "tool", "دور كل رسالة هو `tool`.")
        content = message.get("content")
        if name == "share" and people > 0:
            why = "الاستدعاء الناجح يأخذ نتيجة أداته. مرّر إليها الوسائط بأسمائها."
            work.expect(content, f"لكل واحد {120 // people}", why)
        else:
            work.require(
                str(content).startswith("خطأ"), "نتيجة الفاشل تبدأ بكلمة «خطأ».", got=content
            )
    wanted = sum(name == "share" for name, _ in requests)
    work.expect(len(ran), wanted, "شغّل الأداة مرة واحدة لكل استدعاء.")


def check(work: Work) -> None:
    first, second = (("share", people) for people in work.random.sample(range(2, 9), 2))
    try_reply(work, [first, second])
    try_reply(work, [first, ("share", 0), second])
    try_reply(work, [("divide", 3), first])
    try_reply(work, [second, ("share", -1), first, first, ("share", 0)])
    absent: list[dict] = [{}, {"tool_calls": []}, {"tool_calls": None}]
    for calls in absent:
        outcome = work.attempt("answer_calls", {"role": "assistant", "content": "أهلًا"} | calls, {})
        work.require(outcome.value == [], "الرد الذي لا استدعاء فيه يعيد قائمة فارغة.", expected=[])
