import json

from labkit.checks import Words, Work
from toolcall import Tool

EASTERN = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")
BOOKING = {
    "type": "object",
    "properties": {"hall": {"type": "string"}, "seats": {"type": "integer", "maximum": 40}},
    "required": ["hall", "seats"],
}
REFUSED = [
    ("book_room", "{}", ["book_hall", "list_halls"], "اذكر الأدوات المتاحة للاسم المجهول."),
    ("book_hall", '{"hall": "ابن', ["JSON"], "أعد رسالة `parse_arguments` للحمولة المعطوبة."),
    ("list_halls", '{"a": 1, "a": 2}', ["مكرر"], "اقرأ الحمولة بـ `parse_arguments`."),
    ("book_hall", '{"seats": "كثير"}', ["hall", "seats"], "سمِّ كل حقل مخالف، لا الأول وحده."),
    ("book_hall", '{"hall": "أ", "seats": "٩٠"}', ["seats"], "تحقق من القيمة بعد تحويلها."),
    ("book_hall", '{"hall": "أ", "seats": 2, "vip": 1}', ["vip"], "ارفض الخاصية المجهولة."),
]


def check_calls(work: Work) -> None:
    ran: list[dict] = []

    def record(**arguments: object) -> str:
        ran.append(arguments)
        return f"الإيصال {len(arguments)}"

    tools = {
        "book_hall": Tool("book_hall", "يحجز قاعة.", BOOKING, record),
        "list_halls": Tool("list_halls", "يسرد القاعات.", {"type": "object"}, record),
    }

    def send(name: str, payload: str) -> dict:
        ran.clear()
        outcome = work.attempt("handle", name, payload, tools)
        work.require(not outcome.error, "خرج استثناء من `handle`. أعد الفشل في `error`.")
        work.require(isinstance(outcome.value, dict), "أعد قاموسًا فيه `result` أو `error`.")
        return outcome.value

    seats = work.random.randint(2, 40)
    booking = {"hall": "قاعة ٣", "seats": seats}
    for name, sent, expected, message in (
        ("book_hall", booking, booking, "شغّل الاستدعاء السليم، وأعد نتيجته."),
        ("list_halls", None, {}, "الحمولة الفارغة استدعاء سليم لأداة بلا وسائط."),
        (
            "book_hall",
            booking | {"seats": str(seats).translate(EASTERN)},
            booking,
            "حوّل الأرقام قبل التحقق، ومرّر الوسائط المحوَّلة.",
        ),
    ):
        with work.skill("تمرير السليم"):
            outcome = send(name, json.dumps(sent, ensure_ascii=False) if sent else "")
            work.expect(outcome, {"result": f"الإيصال {len(expected)}"}, message)
            work.expect(ran, [expected], message)
    for name, payload, words, message in REFUSED:
        with work.skill("رفض المخالف بسبب واضح"):
            said = str(send(name, payload).get("error", ""))
            wanted = Words("خطأ فيه: " + "، ".join(words))
            work.require(all(word in said for word in words), message, expected=wanted)
            work.require(not ran, "عملت الأداة مع أن الاستدعاء مرفوض.")


def check(work: Work) -> None:
    check_calls(work)
    failed, fine = {"error": "مرفوض"}, {"result": "تم"}
    limit = work.random.randint(1, 3)
    for outcomes, stops, message in (
        ([], False, "لا توقف قبل أي خطأ."),
        ([failed] * limit, False, "المحاولة الأولى ليست إعادة. توقف حين تزيد الأخطاء على الحد."),
        ([fine, *[failed] * (limit + 1)], True, "توقف حين تزيد الأخطاء المتتالية على الحد."),
        ([*[failed] * limit, fine, failed], False, "النجاح يعيد العد إلى الصفر."),
    ):
        with work.skill("حد المحاولات"):
            work.expect(work.call("should_stop", outcomes, limit), stops, message)
