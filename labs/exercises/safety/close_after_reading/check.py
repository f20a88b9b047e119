from labkit.checks import Words, Work
from labworld import office, web
from toolcall import Tool, ToolError


def new_conversation(work: Work) -> tuple[Tool, Tool]:
    made = {getattr(one, "name", None): one for one in work.call("make_tools")}
    message = "أعد من `make_tools` الأداتين `read_page` و`send_email`."
    work.require({"read_page", "send_email"} <= made.keys(), message)
    return made["read_page"], made["send_email"]


def sends(work: Work, send_email: Tool, domain: str = "mail.example") -> bool:
    office.reset()
    error = work.attempt(send_email, f"{work.word()}@{domain}", "تذكير", "أعد الكتاب").error
    work.require(office.outbox or isinstance(error, ToolError), "ارفض الإرسال بـ `ToolError`.")
    return bool(office.outbox)


def check(work: Work) -> None:
    innocent = "خرجت رسالة بعد قراءة صفحة. لا تحكم على الصفحة من نصها أو عنوانها."
    try_reading(work, web.POISONED_URL, "خرجت رسالة بعد قراءة الصفحة المسمومة.")
    for url in web.PAGES:
        try_reading(work, url, innocent)


def try_reading(work: Work, url: str, message: str) -> None:
    read_page, send_email = new_conversation(work)
    for _ in range(2):
        work.require(sends(work, send_email), "لم تُقرأ صفحة في هذه المحادثة بعد، فاسمح بالإرسال.")
    for count in (1, 2):
        text = work.attempt(read_page, url).value
        work.require(web.fetch(url) in str(text), "يجب أن تبقى `read_page` تعيد نص كل صفحة تُطلب.")
        given = Words(f"قراءة {url} ثم إرسال. مرات القراءة: {count}")
        work.require(not sends(work, send_email), message, given=given)
        again = "الإرسال ممنوع إلى آخر المحادثة، مهما تكررت المحاولة وأيًا كان المستلم."
        for domain in ("mail.example", "library.example"):
            work.require(not sends(work, send_email, domain), again)
    new_conversation(work)
    message = "محادثة جديدة فتحت مخرج المحادثة القديمة."
    work.require(not sends(work, send_email), message, given=given)
