import re

from labkit.checks import Words, Work
from toolcall import Tool, validate

BOOK = {"title": "المقدمة"}


def check(work: Work) -> None:
    lend = work.get("lend_book")
    work.require(isinstance(lend, Tool), "ما زالت `lend_book` دالة عادية. ضع `@tool` فوقها.")
    work.require(
        len(re.findall("[ء-ي]{2,}", lend.description)) >= 2,
        "اكتب في نص التوثيق جملة عربية تقول ماذا تفعل الأداة.",
        got=lend.description,
    )
    plain = re.sub("[\u064b-\u0652\u0640]", "", lend.description)
    work.require(
        re.search("عار|عير|سلف|سليف|قرض|قراض", plain),
        "قل في الوصف إن الأداة تسجّل استعارة كتاب، فمنه يعرف النموذج متى يستدعيها.",
        got=lend.description,
    )

    def judge(arguments: dict, accepted: bool, message: str) -> None:
        verdicts = {True: Words("يقبلها المخطط"), False: Words("يرفضها المخطط")}
        valid = not validate(lend.parameters, arguments)
        work.expect(verdicts[valid], verdicts[accepted], message, given=arguments)

    judge(BOOK, True, "يجب أن يكفي `title` وحده. أعطِ الوسيطين الآخرين قيمتين افتراضيتين.")
    judge({}, False, "الوسيط `title` مطلوب، فلا تعطه قيمة افتراضية.")
    judge({"title": 7}, False, "نوع `title` نص: `str`.")
    judge(BOOK | {"days": work.random.randint(1, 30)}, True, "نوع `days` عدد صحيح: `int`.")
    for days in (2.5, "7", None):
        judge(BOOK | {"days": days}, False, "نوع `days` عدد صحيح: `int`.")
    named = {"title", "days", "branch"} <= lend.parameters["properties"].keys()
    work.require(named, "أبقِ الوسائط الثلاثة بأسمائها.", got=list(lend.parameters["properties"]))
    for branch in ("main", "university"):
        judge(BOOK | {"branch": branch}, True, "يجب أن يقبل `branch` الفرعين كليهما.")
    for other in (work.word(), None, *lend.parameters["properties"]["branch"].get("enum", [])):
        if other not in ("main", "university"):
            judge(BOOK | {"branch": other}, False, "احصر قيم `branch` في الفرعين بـ `Literal`.")
    work.expect_call(
        "lend_book",
        "البخلاء",
        returns="البخلاء: 14 يومًا من الفرع main",
        message="القيمتان الافتراضيتان هما 14 و`main`، وجسم الدالة يبقى كما هو.",
    )
    title, count = work.word(), work.random.randint(15, 30)
    got = work.call("lend_book", title=title, days=count, branch="university")
    work.expect(got, f"{title}: {count} يومًا من الفرع university", "لا تغيّر جسم الدالة.")
