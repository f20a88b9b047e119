from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from labkit.served import served


def check(work: Work) -> None:
    # LangChain reaches the last one through Responses, where even a plain answer is a list.
    models = {"openai:gpt-5.5": 1, "anthropic:claude-sonnet-5-5": 2, "openai:gpt-5.5-pro": 0}
    for name, turns in models.items():
        calls = [[("get_weather", {"city": work.word()})] for _ in range(turns)]
        model = ScriptedModel(*calls, answer=work.word())
        result = served(work, model, "ask", name, "كيف الجو؟", raised=f"توقفت `ask` مع `{name}`.")
        text, tokens = result.value
        given = Words(f"`{name}`، وعدد طلباته {turns + 1}")
        work.expect(result.requests[0].body["model"], name.split(":")[1], "استعمل `model_name`.")
        work.expect(text, model.answer, "أعد نص الرسالة الأخيرة من الحقل الموحَّد.", given=given)
        usages = [request.reply["usage"] for request in result.requests]
        total = sum(u.get("total_tokens") or u["input_tokens"] + u["output_tokens"] for u in usages)
        work.expect(tokens, total, "اجمع الرموز الداخلة والخارجة لكل الردود.", given=given)
