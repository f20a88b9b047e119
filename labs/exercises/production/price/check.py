from math import isclose

from openai.types.completion_usage import CompletionUsage, PromptTokensDetails

from labkit.checks import Words, Work


def check(work: Work) -> None:
    def cached(count: int | None) -> PromptTokensDetails:
        return PromptTokensDetails(cached_tokens=count)

    cases: list[tuple[list[PromptTokensDetails | None], str]] = [
        ([cached(0)], "اضرب المدخلات والمخرجات كلًا في سعره، واقسم على مليون دون تقريب."),
        ([cached(1024)], "الرموز المخزونة جزء من `prompt_tokens`، ولها سعرها."),
        ([cached(0), cached(1152), cached(1920)], "اجمع الجولات كلها."),
        ([None, cached(None)], "القيمة `None` معناها صفر."),
    ]
    for details, message in cases:
        draw = work.random.randint
        prices = {"input": draw(2, 6), "cached": draw(1, 9) / 10, "output": draw(8, 30)}
        usages, lines, wanted = [], [str(prices)], 0.0
        for one in details:
            sent, written, read = draw(2000, 9000), draw(10, 400), one and one.cached_tokens
            usage = CompletionUsage(
                prompt_tokens=sent,
                completion_tokens=written,
                total_tokens=sent + written,
                prompt_tokens_details=one,
            )
            usages.append(usage)
            lines.append(str(usage.to_dict()))
            wanted += sent * prices["input"] + written * prices["output"]
            wanted -= (read or 0) * (prices["input"] - prices["cached"])
        outcome, given = work.attempt("cost_of", usages, prices), Words("\n".join(lines))
        right = isinstance(outcome.value, int | float) and isclose(outcome.value, wanted / 1e6)
        work.require(right, message, given=given, expected=round(wanted / 1e6, 9))
