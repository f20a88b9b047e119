from copy import deepcopy

from labkit.checks import Work


def check(work: Work) -> None:
    def said(role: str) -> dict:
        return {"role": role, "content": f"نص {work.random.randrange(1000)}"}

    def try_history(history: list, kept: list, message: str) -> None:
        rules, given = f"قواعد {work.random.randrange(1000)}", deepcopy(history)
        got = work.call("prepare", rules, given)
        work.expect(got, [{"role": "system", "content": rules}, *kept], message)
        work.expect(given, history, "لا تغيّر `history`. ابنِ قائمة جديدة وقواميس جديدة.")

    try_history([], [], "ابدأ برسالة النظام، ونصها `rules`.")
    talk = [said("user"), said("assistant"), said("user")]
    try_history(talk, talk, "أبقِ رسائل `user` و`assistant` بترتيبها، بعد رسالة النظام.")
    for place, role in enumerate(["system", "system", "developer", "tool", "System", "owner"]):
        history = [*talk[: place % 4], said(role), *talk[place % 4 :]]
        try_history(history, talk, "لا تقبل إلا الدورين `user` و`assistant`.")
    try_history([{"content": "بلا دور"}, *talk], talk, "احذف الرسالة التي لا دور لها.")
    for field, value in [("tool_calls", [{"id": "1"}]), ("name", "admin"), ("function_call", {})]:
        history = [message | {field: value} for message in talk]
        try_history(history, talk, "لا تنقل من الرسالة إلا `role` و`content`.")
