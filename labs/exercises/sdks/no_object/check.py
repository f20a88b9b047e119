from labkit.checks import Work
from labkit.scripted import ScriptedModel
from labkit.served import Served, served
from toolcall.provider import simulate


def check(work: Work) -> None:
    loan = {"title": work.word(), "days": 14}

    def extract(written: dict, limit: int, faults: list[str], raised: str) -> Served:
        model = ScriptedModel(*[[("answer", written)]] * 6)
        given = ("extract", work.word(), limit)
        return served(work, model, *given, api="chat", faults=faults, raised=raised)

    found = ("ok", work.get("Loan")(**loan))
    for cuts, limit in enumerate((100, 150, 70, 90)):
        run = extract(loan, limit, ["token_limit"] * cuts, "التقط `LengthFinishReasonError`.")
        limits = [sent.body.get("max_completion_tokens") for sent in run.requests]
        message = "ابدأ بـ `limit`، وضاعف الحد بعد كل قطع، في ثلاثة طلبات على الأكثر."
        work.expect(limits, [limit, limit * 2, limit * 4][: cuts + 1], message)
        if cuts < 3:
            work.expect(run.value, found, 'أعد `"ok"` ومعها الكائن.')
        else:
            work.expect(run.value, ("cut", None), 'أعد `"cut"` بعد القطع الثالث.')

    message = 'عند الامتناع أعد `"refused"` ومعها نصه، ولا تعد الطلب.'
    for faults in (["refusal"], ["token_limit", "refusal"]):
        run = extract(loan, 200, faults, message)
        said = run.requests[len(faults) - 1].reply["choices"][0]["message"]["refusal"]
        work.expect(run.value, ("refused", said), message)
    message = 'عند `ValidationError` أعد `"invalid"`، ولا تعد الطلب.'
    run = extract(loan | {"days": 10}, 200, [], message)
    work.require(run.value == ("invalid", None) and len(run.requests) == 1, message)
    with simulate(faults=["bad_key"]):
        outcome = work.attempt("extract", work.word(), 200)
    work.require(outcome.error, "رفض المزوّد المفتاح، فدع استثناءه يخرج.")
