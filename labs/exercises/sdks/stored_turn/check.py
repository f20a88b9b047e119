from labkit.checks import Work
from labkit.scripted import ScriptedModel
from toolcall.provider import simulate


def check(work: Work) -> None:
    calls = [("opening_hours", {"city": work.word()}) for _ in range(3)]
    model = ScriptedModel(calls[:2], calls[2:], answer=work.word())
    texts = [work.word() for _ in range(3)]
    last = None
    with simulate(model) as provider:
        for text in texts:
            outcome = work.attempt("reply_to", text, last)
            for sent in provider.requests:
                work.require(sent.status == 200, f"رفض المزوّد طلبك. {sent.explanation}")
            if outcome.error:
                raise work.failed("توقفت شيفرتك بخطأ.") from outcome.error
            work.require(provider.requests, "لم ترسل `reply_to` أي طلب.")
            last = provider.requests[-1].reply["id"]
            work.expect(tuple(outcome.value), (model.answer, last), "أعد الجواب ومعرّف آخر رد.")
    for sent in provider.requests:
        rules = [one["content"] for one in sent.messages if one["role"] in ("system", "developer")]
        work.expect(rules, [work.get("RULES")], "يجب أن يرى النموذج `RULES` في كل طلب، مرة واحدة.")
        work.require(sent.tools, "أرسل الأداة في كل طلب.")
    asked = [one["content"] for one in model.seen[-1] if one["role"] == "user"]
    work.require(len(asked) <= len(texts), "أرسل في `input` الجديد وحده.", got=asked)
    work.expect(asked, texts, "أكمل المحادثة من الرد الذي وصلك معرّفه.")
