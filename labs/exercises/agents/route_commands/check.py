import json

from labkit.checks import Work
from labkit.scripted import ScriptedModel
from toolcall.provider import simulate


def check(work: Work) -> None:
    history = [{"role": "system", "content": work.word()}]
    history += [{"role": role, "content": work.word()} for role in ("user", "assistant") * 2]
    # An answer that looks like a command must stay text.
    answer = f"/clear {work.word()}"

    def send(text: str, before: list) -> tuple[object, list, list]:
        messages = list(before)
        with simulate(model=ScriptedModel(answer=answer)) as provider:
            got = work.call("handle", messages, text)
        return got, messages, provider.requests

    def side_request(text: str) -> tuple[dict, str]:
        got, messages, requests = send(text, history)
        work.expect((got, len(requests)), (answer, 1), "أرسل طلبًا واحدًا، وأعد نص الرد.")
        work.expect(messages, history, "لا تغيّر التاريخ في الطلب الجانبي.")
        return requests[0].body, json.dumps(requests[0].messages, ensure_ascii=False)

    for text in (f"سؤال {work.word()}", "ما معنى /clear هنا؟"):
        got, messages, _ = send(text, history)
        work.expect((got, len(messages)), (answer, 7), "مرّر الكلام العادي إلى `ask`، وأعد ناتجها.")
    got, messages, requests = send("/clear", history)
    work.expect(messages, history[:1], "امحُ من القائمة نفسها كل شيء إلا رسالة النظام.")
    work.expect((got, requests), (work.get("CLEARED"), []), "أعد `CLEARED` دون أن تسأل النموذج.")
    for text, before in [
        (f"/{work.word()}", history),
        ("/plan", history),
        ("/review", history[:1]),
    ]:
        got, messages, requests = send(text, before)
        is_helped = got == work.get("HELP") and messages == before and not requests
        work.require(is_helped, "أعد `HELP`، ولا تسأل النموذج ولا تغيّر التاريخ.")
    task = work.word()
    body, sent = side_request(f"/plan {task}")
    work.require(task in sent, "أرسل المهمة إلى النموذج.", got=sent)
    work.expect(body.get("tools"), work.get("TOOLS"), "أرسل `TOOLS` ليخطط بها النموذج.")
    work.expect(body.get("tool_choice"), "none", "امنع الاستدعاء بـ `tool_choice`.")
    body, sent = side_request("/review")
    work.require(not body.get("tools"), "أرسل طلب المراجعة بلا أدوات.", got=body)
    seen = [one["content"] in sent for one in history[1:]]
    work.require(seen == [False, False, True, True], "أرسل نص آخر رسالتين فقط.", got=sent)
