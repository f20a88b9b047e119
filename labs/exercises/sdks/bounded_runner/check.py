from labkit.checks import Work
from labkit.scripted import ScriptedModel
from labkit.served import served


def check(work: Work) -> None:
    secret, known = work.word(), work.word()

    def lookup(title: str) -> str:
        if title != known:
            raise ConnectionError(secret)
        return f"رف {title}"

    work.variables["lookup"] = lookup
    good, bad = ("find_book", {"title": known}), ("find_book", {"title": work.word()})
    model = ScriptedModel([good, bad], answer=work.word())
    run = served(work, model, "ask", "سؤال", 2, api="anthropic")
    work.expect(run.value, model.answer, "أعد نص الجواب.")
    work.expect(model.results[0], f"رف {known}", "أعد من الأداة ما تعيده `lookup`.")
    failure = run.requests[-1].body["messages"][-1]["content"][1]
    work.require(secret not in str(failure), "وصل نص الاستثناء إلى النموذج.", got=failure)
    work.require("الفهرس متوقف الآن" in str(failure), "أرسل «الفهرس متوقف الآن».", got=failure)
    work.require(failure.get("is_error"), "ارفع `ToolError` لتحمل النتيجة `is_error`.", got=failure)
    for limit in (1, 3):
        run = served(work, ScriptedModel(*[[good]] * 5), "ask", "سؤال", limit)
        work.expect(len(run.requests), limit, "أرسل `max_steps` طلبًا على الأكثر.")
        work.expect(run.value, None, "أعد `None` إن بلغت الحد بلا جواب.")
    run = served(work, ScriptedModel(), "ask", "سؤال", 3, faults=["token_limit"])
    work.expect(run.value, None, "أعد `None` إن توقف الرد عند حد الرموز.")
