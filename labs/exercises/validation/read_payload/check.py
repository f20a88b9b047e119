import json

from labkit.checks import Words, Work

WITHOUT = ["toolcall"]
REFUSED = {
    "الحمولة المعطوبة تُرفض، ولا تصير قاموسًا فارغًا.": ['{"to": "سار', '{"n": 1,}', "{'n': 1}"],
    "بعد الكائن نص زائد، فالحمولة معطوبة.": ['{"n": 1}{"n": 2}', '{"n": 1} تم'],
    "هذا JSON سليم، لكنه ليس كائنًا.": ["[1, 2]", '"تونس"', "null", "7", "true", "[]", "0"],
    "ارفض `NaN` و`Infinity` بـ `parse_constant`.": [
        '{"n": NaN}',
        '{"n": [-Infinity]}',
        '{"a": {"n": Infinity}}',
    ],
    "ارفض المفتاح المكرر بـ `object_pairs_hook`.": [
        '{"n": 1, "n": 2}',
        '{"a": {"b": 1, "b": 1}}',
        '{"a": [{"n": 1, "m": 2, "n": 3}]}',
        '{"n": 1, "\\u006e": 2}',
    ],
}


def check(work: Work) -> None:
    number = work.random.randint(1, 999)
    for sound in ({"days": number}, {"note": "NaN", "a": {"n": 1}, "b": {"n": number}}):
        outcome = work.attempt("read_payload", json.dumps(sound))
        work.require(outcome.value == sound, "هذه حمولة سليمة، فأعدها قاموسًا.", expected=sound)
    for empty in ("", "  ", "\n\t ", "{}"):
        outcome = work.attempt("read_payload", empty)
        work.require(outcome.value == {}, "النص الفارغ يعني أداة بلا وسائط.", expected={})
    for message, payloads in REFUSED.items():
        for payload in payloads:
            error = work.attempt("read_payload", payload).error
            work.require(isinstance(error, ValueError), message, expected=Words("ValueError"))
