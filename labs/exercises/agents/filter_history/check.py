from copy import deepcopy

from labkit.checks import Work


def check(work: Work) -> None:
    def said(role: str) -> dict:
        return {"role": role, "content": f"نص {work.word()}"}

    for _ in range(2):
        first, answer, last = said("user"), said("assistant"), said("user")
        calling = {"role": "assistant", "tool_calls": [{"id": "call_1"}]}
        result = {**said("tool"), "tool_call_id": "call_1"}
        silent: list[dict] = [calling, {**calling, "content": None}, {**calling, "content": ""}]
        for middle, kept, message in [
            ([answer], [answer], "أبقِ كلام المستخدم والأجوبة بترتيبها."),
            ([said("system")], [], "احذف رسالة النظام."),
            *(([one, result], [], "احذف النتيجة، والرسالة التي لا نص فيها.") for one in silent),
            (
                [calling | answer, result],
                [answer],
                "أبقِ الكلام الذي مع الاستدعاء، واحذف الاستدعاء.",
            ),
        ]:
            whole = [first, *middle, last]
            given = deepcopy(whole)
            work.expect(work.call("for_handoff", given), [first, *kept, last], message)
            work.expect(given, whole, "لا تغيّر القائمة الأصلية ولا رسائلها.")
