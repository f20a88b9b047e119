from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from toolcall.provider import simulate


def check(work: Work) -> None:
    first, second = work.word(), work.word()
    said: dict[str, list[str]] = {first: [], second: []}
    for user in (first, second, first, first, second):
        text = f"سؤال {work.word()}"
        said[user].append(text)
        model = ScriptedModel([("opening_hours", {"city": "دبي"})], answer=f"جواب {work.word()}")
        with simulate(model=model):
            answer = work.call("chat", user, text)
        work.expect(answer, model.answer, "أعد الجواب الذي تعيده `run`.")
        sent = model.seen[0]
        systems = [one for one in sent if one["role"] == "system"]
        message = "ابدأ المحادثة برسالة النظام، مرة واحدة."
        work.require(systems == sent[:1] == [work.get("SYSTEM")], message, got=sent)
        asked = [one["content"] for one in sent if one["role"] == "user"]
        work.expect(asked, said[user], "أرسل ما سبق من رسائل هذا المستخدم وحده، ثم رسالته الجديدة.")
        roles = ["user", "assistant", "tool", "assistant"] * (len(asked) - 1)
        work.expect(
            [one["role"] for one in sent],
            ["system", *roles, "user"],
            "احفظ الاستدعاءات ونتائجها والأجوبة أيضًا.",
            given=Words(f"الرسالة رقم {len(asked)} من المستخدم نفسه"),
        )
