import json

from labkit.checks import Work
from toolcall.formats import call_to

WITHOUT = ["toolcall.formats"]
CITIES = ["الكويت", "دمشق", "الجزائر", "المنامة"]


def compare(work: Work, provider: str, call: dict, expected: tuple) -> None:
    outcome = work.attempt("read_call", provider, call)
    if outcome.error:
        raise work.failed(f"توقفت شيفرتك عند استدعاء بصيغة `{provider}`.") from outcome.error
    got = outcome.value
    work.require(isinstance(got, tuple | list) and len(got) == 3, "أعد ثلاث قيم.")
    for part, value, wanted in zip(("المعرّف", "الاسم", "الوسائط"), got, expected, strict=True):
        work.expect(value, wanted, f"راجع قراءة {part} في صيغة `{provider}`.")


def check(work: Work) -> None:
    for name, more in (("get_weather", {}), (work.word(), {"live": True, "unit": None})):
        for provider in ("chat", "responses", "anthropic", "gemini"):
            call_id = f"call_{work.random.randint(10, 99)}"
            arguments = {"city": work.random.choice(CITIES), **more}
            function = {"name": name, "arguments": json.dumps(arguments, ensure_ascii=False)}
            call = call_to(provider, {"id": call_id, "type": "function", "function": function})
            if provider == "responses":
                call["id"] = "fc_1"
            compare(work, provider, call, (call_id, name, arguments))
    call = {"functionCall": {"name": "get_time", "args": arguments}}
    work.require(
        not work.attempt("read_call", "gemini", call).error,
        "قد يغيب المعرّف عند Gemini. أعد `None` مكانه.",
    )
    compare(work, "gemini", call, (None, "get_time", arguments))
