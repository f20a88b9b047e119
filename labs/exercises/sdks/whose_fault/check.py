from labkit.checks import Work
from labkit.scripted import ScriptedModel
from toolcall.provider import simulate

CASES = [
    ("user", "ok", "ok", "نجح الطلب"),
    ("tool", "ok", "fix", "رُفض الطلب بالرقم 400"),
    ("user", "bad_key", "account", "رُفض المفتاح"),
    ("user", "rate_limit", "wait", "كثرت الطلبات"),
    ("user", "quota", "account", "نفد الرصيد"),
    ("user", "server_error", "wait", "تعطل المزوّد"),
    ("user", "overloaded", "wait", "ازدحم المزوّد ورد بالرقم 503"),
    ("user", "cut_stream", "wait", "انقطع الاتصال"),
]


def check(work: Work) -> None:
    for role, fault, word, what in CASES:
        messages = [{"role": role, "content": work.word()}]
        with simulate(ScriptedModel(), [fault]) as provider:
            outcome = work.attempt("try_request", messages)
        message = f'{what}، فأعد `"{word}"`.'
        if outcome.error:
            raise work.failed(message) from outcome.error
        sent = [request.body.get("messages") for request in provider.requests]
        work.expect(sent, [messages], "أرسل `messages` في طلب واحد، بلا إعادة.")
        work.expect(outcome.value, word, message)
