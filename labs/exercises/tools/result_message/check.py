import json

from labkit.checks import Words, Work

RESULTS = [
    {"city": "جدة", "rain": False},
    ["المقدمة", "البخلاء"],
    {"title": 'كتاب "None" وقصة Qur\'an', "shelves": [{"id": 0}]},
    391,
    0,
    True,
    None,
    [],
]


def content_for(work: Work, result: object) -> str:
    call = {"id": f"call_{work.random.randint(10, 99)}", "function": {"name": "lookup"}}
    message = work.call("result_message", call, result)
    work.require(isinstance(message, dict), "أعد الرسالة قاموسًا.")
    work.expect(message.get("role"), "tool", "دور الملاحظة هو `tool`.")
    work.expect(message.get("tool_call_id"), call["id"], "انسخ معرّف الاستدعاء إلى `tool_call_id`.")
    work.require(isinstance(message.get("content"), str), "قيمة `content` نص دائمًا.")
    return message["content"]


def check(work: Work) -> None:
    for result in RESULTS:
        content = content_for(work, result)
        expected = Words(json.dumps(result, ensure_ascii=False))
        try:
            same = json.loads(content) == result
        except ValueError:
            same = False
        shown = {"expected": expected, "got": Words(content)}
        work.require(same, "حوّل النتيجة إلى JSON بـ `json.dumps`.", **shown)
        work.require("\\u06" not in content, "أبقِ العربية حروفًا بـ `ensure_ascii=False`.", **shown)
    for text in ("غائم", f" سطر\n{work.word()}\n", '{"a":1}', ""):
        work.expect(content_for(work, text), text, "النتيجة النصية توضع كما هي، بلا تحويل.")
