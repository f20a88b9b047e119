from openai.types.chat import ChatCompletionChunk

from labkit.checks import Words, Work


def chunk(*deltas: dict) -> ChatCompletionChunk:
    head = {"id": "c", "object": "chat.completion.chunk", "created": 0, "model": "simulated"}
    choices = [{"index": 0, "delta": delta} for delta in deltas]
    return ChatCompletionChunk.model_validate({**head, "choices": choices})


def pieces(index: int, call: dict, opening: str | None) -> list[dict]:
    function = {"name": call["name"], "arguments": opening}
    rest = call["arguments"].removeprefix(opening or "")
    parts = [rest[at : at + 5] for at in range(0, len(rest), 5)]
    first = {"index": index, "id": call["id"], "function": function}
    return [first, *({"index": index, "function": {"arguments": part}} for part in parts)]


def check(work: Work) -> None:
    calls = [
        {"id": f"call_{work.word()}", "name": name, "arguments": f'{{"title": "{work.word()} أ"}}'}
        for name in ("find", "lend", "find")
    ]

    def judge(groups: list, expected: list, message: str, around: tuple = ()) -> None:
        chunks = [*around, *(chunk({"tool_calls": list(group)}) for group in groups), *around]
        outcome = work.attempt("join_calls", iter(chunks))
        given = groups or Words("بث ليس فيه استدعاء")
        got = Words(repr(outcome.error)) if outcome.error else outcome.value
        work.require(got == expected, message, given=given, expected=expected, got=got)

    split = [pieces(index, call, "") for index, call in enumerate(calls)]
    one = [[piece] for piece in split[0]]
    judge(one, calls[:1], "احفظ المعرّف والاسم من القطعة الأولى، وألحق أجزاء الحمولة.")
    together = list(zip(*split, strict=True))
    judge([[p] for group in together for p in group], calls, "اجمع القطع المتداخلة بـ `index`.")
    judge(together, calls, "قد تحمل القطعة أجزاء عدة استدعاءات، فمرّ عليها كلها.")
    judge([[p] for group in split[::-1] for p in group], calls, "رتّب الاستدعاءات بـ `index`.")
    for opening, message in (
        (None, "قد تكون `arguments` في القطعة الأولى `None`."),
        ('{"ti', "قد تحمل القطعة الأولى أول الحمولة."),
    ):
        judge([[piece] for piece in pieces(0, calls[0], opening)], calls[:1], message)
    text = (chunk({"content": "لحظة"}),)
    judge(one, calls[:1], "قيمة `tool_calls` في قطعة النص `None`.", text)
    judge(one, calls[:1], "تجاوز القطعة التي قائمة `choices` فيها فارغة.", (chunk(),))
    judge([], [], "أعد قائمة فارغة إن لم يكن في البث استدعاء.", text)
