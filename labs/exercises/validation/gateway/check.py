import json
from itertools import product

from labkit.checks import Words, Work
from toolcall import Tool
from toolcall.arguments import ArgumentsError, parse_arguments

WITHOUT = ["toolcall.execute_call", "toolcall.run_loop"]
EASTERN = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")
PASSING, REFUSING, STOPPING = "تمرير السليم", "رفض المخالف بسبب واضح", "حد المحاولات"


class Desk:
    """Two tools whose names and fields no constant message can hold."""

    def __init__(self, work: Work) -> None:
        self.work = work
        self.ran: list[dict] = []
        self.book, self.browse = f"book_{work.word()}", f"list_{work.word()}"
        self.hall, self.seats, self.hours = (
            f"{n}_{work.word()}" for n in ("hall", "seats", "hours")
        )
        fields = {
            self.hall: {"type": "string"},
            self.seats: {"type": "integer", "maximum": 40},
            self.hours: {"type": "number"},
        }
        booking = {"type": "object", "properties": fields, "required": [self.hall, self.seats]}
        self.tools = {
            self.book: Tool(self.book, "يحجز قاعة.", booking, self.record),
            self.browse: Tool(self.browse, "يسرد القاعات.", {"type": "object"}, self.record),
        }

    def record(self, **arguments: object) -> int:
        self.ran.append(arguments)
        return len(arguments)

    def send(self, name: str, sent: dict | str) -> dict:
        self.ran.clear()
        payload = sent if isinstance(sent, str) else json.dumps(sent, ensure_ascii=False)
        outcome = self.work.attempt("handle", name, payload, self.tools)
        self.work.require(not outcome.error, "خرج استثناء من `handle`. أعد الفشل في `error`.")
        reply = outcome.value
        one_of_them = isinstance(reply, dict) and ("result" in reply) != ("error" in reply)
        self.work.require(one_of_them, "أعد قاموسًا فيه `result` أو `error`، ولا تجمعهما.")
        return reply

    def refuses(self, name: str, sent: dict | str, words: list[str], message: str) -> str:
        said = str(self.send(name, sent).get("error", ""))
        wanted = Words("خطأ فيه: " + "، ".join(words))
        self.work.require(all(word in said for word in words), message, expected=wanted)
        self.work.require(not self.ran, "عملت الأداة مع أن الاستدعاء مرفوض.")
        return said


def check_passing(work: Work, desk: Desk) -> None:
    seats = work.random.randint(2, 40)
    booking = {desk.hall: "قاعة ٣", desk.seats: seats}
    written = booking | {desk.seats: str(seats).translate(EASTERN), desk.hours: "١٫٥"}
    numbered = booking | {desk.hall: "٣"}
    cases: list[tuple[str, dict | str, dict, str]] = [
        (desk.book, booking, booking, "شغّل الاستدعاء السليم، وأعد نتيجته كما هي."),
        (desk.browse, "", {}, "الحمولة الفارغة استدعاء سليم لأداة بلا وسائط."),
        (
            desk.book,
            written,
            booking | {desk.hours: 1.5},
            "حوّل الأرقام قبل التحقق بـ `convert_digits`، ومرّر الوسائط المحوَّلة.",
        ),
        (desk.book, numbered, numbered, "الحقل النصي يبقى نصًا، ولو كان كله أرقامًا."),
    ]
    for name, sent, expected, message in cases:
        with work.skill(PASSING):
            work.expect(desk.send(name, sent), {"result": len(expected)}, message)
            work.expect(desk.ran, [expected], message)


def check_refusing(work: Work, desk: Desk) -> None:
    with work.skill(REFUSING):
        desk.refuses(work.word(), {}, list(desk.tools), "اذكر الأدوات المتاحة للاسم المجهول.")
    for payload in ('{"hall": "ابن', '{"a": 1, "a": 2}', "[1]"):
        try:
            parse_arguments(payload)
        except ArgumentsError as error:
            with work.skill(REFUSING):
                message = "أعد رسالة `parse_arguments` للحمولة التي ترفضها."
                desk.refuses(desk.browse, payload, [error.message], message)
    hall, seats, hours, extra = desk.hall, desk.seats, desk.hours, work.word()
    sound = {hall: "أ", seats: 2}
    for sent, words, message in (
        ({seats: "كثير", hours: []}, [hall, seats, hours], "سمِّ كل حقل مخالف، لا الأول وحده."),
        (sound | {extra: 1}, [extra], "ارفض الخاصية المجهولة."),
    ):
        with work.skill(REFUSING):
            desk.refuses(desk.book, sent, words, message)
    with work.skill(REFUSING):
        said = desk.refuses(
            desk.book, sound | {seats: "٩٠"}, [seats], "تحقق من القيمة بعد تحويلها."
        )
        message = "سمِّ الحقول المخالفة وحدها، ليعرف النموذج ماذا يصلح."
        work.require(hall not in said and hours not in said, message)


def check_stopping(work: Work) -> None:
    def stops(outcomes: list[dict], limit: int, expected: bool, message: str) -> None:
        sent = list(outcomes)
        work.expect(work.call("should_stop", sent, limit), expected, message)
        work.expect(sent, outcomes, "لا تغيّر قائمة النتائج، فستُسأل عنها مرة أخرى.")

    failed, fine = {"error": "مرفوض"}, {"result": "تم"}
    limits = (2, 0, 1, 3, 6)
    for limit in limits:
        with work.skill(STOPPING):
            run, over = [failed] * limit, [failed] * (limit + 1)
            stops([], limit, False, "لا توقف قبل أي خطأ.")
            stops(run, limit, False, "المحاولة الأولى ليست إعادة. توقف حين تزيد الأخطاء على الحد.")
            for outcomes in ([fine, *over], over, [*over, failed]):
                stops(outcomes, limit, True, "توقف حين تزيد الأخطاء المتتالية على `max_retries`.")
            for outcomes in ([*run, fine, *run], [*over, fine], [*over, fine, *run]):
                stops(outcomes, limit, False, "النجاح يعيد العد إلى الصفر. عُدّ ما في آخر القائمة.")
    with work.skill(STOPPING):
        for result, limit in product((None, 0, "no error"), (0, 1)):
            message = "الخطأ ما فيه المفتاح `error`. وما فيه `result` نجاح، أيًا كانت قيمته."
            stops([failed, {"result": result}], limit, False, message)


def check(work: Work) -> None:
    desk = Desk(work)
    check_passing(work, desk)
    check_refusing(work, desk)
    check_stopping(work)
