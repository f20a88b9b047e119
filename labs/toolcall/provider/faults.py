"""Failures that a lesson or a check can order."""

import re
from typing import NamedTuple

from toolcall.provider.refusals import Refusal
from toolcall.shapes.problems import backticked, listed

FAULT_HEADER = "x-simulate-fault"
FAULTS = {
    "ok": "",
    "rate_limit": "تجاوز حدّ الطلبات. انتظر الثواني المذكورة في `Retry-After` ثم أعد المحاولة.",
    "quota": "نفد الرصيد. لا تنفع إعادة المحاولة قبل أن يُشحن الحساب.",
    "bad_key": "المفتاح غير صالح. لا تنفع إعادة المحاولة بالمفتاح نفسه.",
    "server_error": "خطأ داخلي عند المزوّد. أعد المحاولة بعد انتظار قصير.",
    "overloaded": "خوادم المزوّد مزدحمة. أعد المحاولة، وزِد الانتظار في كل مرة.",
    "timeout": "لم يردّ المزوّد قبل انتهاء المهلة.",
    "slow": "تأخر المزوّد قبل أن يبدأ الرد.",
    "cut_stream": "انقطع الاتصال في منتصف الرد. لا تنفّذ استدعاءً لم تصل وسائطه كاملة.",
    "short_stream": "انتهى البث قبل تمامه بلا خطأ، ولم يصل سبب التوقف. لا تعدّ ما وصل ردًا كاملًا.",
    "stream_error": "بدأ البث بالحالة 200، ثم وصل خطأ في منتصفه.",
    "token_limit": "بلغ الرد حدّ الرموز فتوقف قبل تمامه.",
    "refusal": "امتنع النموذج عن الإجابة. الطلب ناجح، لكن ليس في الرد ما طلبته.",
}
DEFAULT_SECONDS = {"rate_limit": 2, "slow": 5, "timeout": 900}


class Fault(NamedTuple):
    name: str = "ok"
    seconds: float = 0

    @property
    def explanation(self) -> str:
        return f"عطل محاكى: {FAULTS[self.name]}"


def read_fault(text: str) -> Fault:
    """`"server_error"`, or with its seconds, `"rate_limit=7"`."""
    name, _, seconds = (part.strip() for part in str(text).lower().partition("="))
    if name not in FAULTS:
        known = listed([backticked(known) for known in FAULTS])
        raise ValueError(f"لا يوجد عطل باسم {backticked(name)}. المتاح: {known}.")
    if seconds and not (name in DEFAULT_SECONDS and re.fullmatch(r"\d{1,4}(\.\d{1,3})?", seconds)):
        timed = listed([backticked(known) for known in DEFAULT_SECONDS])
        raise ValueError(f"بعد `=` عدد من الثواني دون 10000، ولا يُكتب إلا مع {timed}.")
    return Fault(name, float(seconds or DEFAULT_SECONDS.get(name, 0)))


def read_faults(text: str) -> list[Fault]:
    return [read_fault(part) for part in text.split(",") if part.strip()]


def failure(fault: Fault, provider: str) -> Refusal | None:
    """The error that a fault sends in place of a reply, if it is of that kind."""
    wait = f"{fault.seconds:g}"
    errors = {
        "rate_limit": (429, "rate_limit_exceeded", f"Rate limit reached. Try again in {wait}s."),
        "quota": (
            402 if provider == "anthropic" else 429,
            "insufficient_quota",
            "You exceeded your current quota. Check your plan and billing details.",
        ),
        "bad_key": (400 if provider == "gemini" else 401, "invalid_api_key", "API key not valid."),
        "server_error": (500, None, "The server had an error while processing your request."),
        "overloaded": (529 if provider == "anthropic" else 503, None, "Overloaded"),
        "timeout": (504, None, "The request timed out."),
    }
    if fault.name not in errors:
        return None
    status, error_code, message = errors[fault.name]
    headers = {"retry-after": wait} if fault.name == "rate_limit" else {}
    return Refusal(message, fault.explanation, status=status, code=error_code, headers=headers)
