from labkit.checks import Work
from labkit.scripted import ScriptedModel
from toolcall import Tool, ToolError
from toolcall.provider import simulate


def check(work: Work) -> None:
    for length in (20, 900):
        name, system = work.word(), f"أنت {work.word()}"
        inner = Tool(work.word(), "أداة.", {"type": "object", "properties": {}}, lambda: "صفحة")
        made = work.call("as_tool", name, "وكيل.", system, [inner])
        work.require(isinstance(made, Tool) and made.name == name, "أعد أداة بالاسم المطلوب.")
        for _ in range(2):
            request = f"طلب {work.word()}"
            model = ScriptedModel([(inner.name, {})], answer=work.word().ljust(length, "ن"))
            with simulate(model=model):
                got = work.call(made, request=request)
            sent = [(one["role"], one["content"]) for turn in model.seen[:1] for one in turn]
            message = "ابدأ لكل استدعاء محادثة جديدة: رسالة النظام، ثم الطلب."
            work.expect(sent, [("system", system), ("user", request)], message)
            work.expect(model.offered, [inner.definition], "أعطِ الوكيل أدوات `tools` وحدها.")
            message = "أعد جواب الوكيل، مقصوصًا إلى `MAX_ANSWER`."
            work.expect(got, model.answer[: work.get("MAX_ANSWER")], message)
    with simulate(model=ScriptedModel(*[[(inner.name, {})]] * 10)):
        outcome = work.attempt(made, request="طلب لا ينتهي")
    is_explained = isinstance(outcome.error, ToolError) and str(outcome.error)
    work.require(is_explained, "ارفع `ToolError` برسالة إن لم يجب الوكيل.")
