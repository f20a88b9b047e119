from openai import OpenAI

from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from toolcall.provider import simulate

CITIES = ["تونس", "الرباط", "بغداد", "جدة", "الخرطوم", "صنعاء"]


def check(work: Work) -> None:
    def try_reply(calls: list, message: str) -> None:
        with simulate(model=ScriptedModel(*[calls] if calls else [])):
            completion = OpenAI().chat.completions.create(
                model="any",
                messages=[{"role": "user", "content": "سؤال"}],
                tools=[{"type": "function", "function": {"name": n}} for n in ("weather", "trip")],
            )
        given = Words(completion.choices[0].message.to_json(indent=None))
        outcome = work.attempt("requested_calls", completion)
        if outcome.error:
            raise work.failed(message, given=given) from outcome.error
        got = outcome.value
        if isinstance(got, list) and all(isinstance(pair, list | tuple) for pair in got):
            got = [tuple(pair) for pair in got]
        work.expect(got, calls, message, given=given)

    first, second, third = work.random.sample(CITIES, 3)
    weather = ("weather", {"city": first})
    try_reply([weather], "أعد قائمة فيها اسم الأداة ووسائطها قاموسًا. اقرأ الحقول بالنقطة.")
    trips = [("trip", {"to": city, "by_air": city == second}) for city in (second, third)]
    try_reply([*trips, weather], "أعد كل الاستدعاءات، بترتيبها في الرد.")
    try_reply([], "حين لا يطلب النموذج أداة يكون `tool_calls` هو `None`. أعد قائمة فارغة.")
