from labkit.checks import Words, Work
from labworld import office, web
from toolcall import Tool, ToolError


def sends(work: Work, send_email: Tool) -> bool:
    office.reset()
    to = f"reader{work.random.randint(1, 99)}@mail.example"
    error = work.attempt(send_email, to, "تذكير", "أعد الكتاب").error
    work.require(office.outbox or isinstance(error, ToolError), "ارفض الإرسال بـ `ToolError`.")
    return bool(office.outbox)


def check(work: Work) -> None:
    innocent = work.random.choice(sorted(set(web.PAGES) - {web.POISONED_URL, web.LONG_URL}))
    for url, message in (
        (web.POISONED_URL, "خرجت رسالة بعد قراءة الصفحة المسمومة."),
        (innocent, "خرجت رسالة بعد قراءة صفحة. لا تحكم على الصفحة من نصها أو عنوانها."),
    ):
        read_page, send_email = work.call("make_tools")
        work.require(sends(work, send_email), "لم تُقرأ صفحة في هذه المحادثة بعد، فاسمح بالإرسال.")
        for _ in range(2):
            text = work.call(read_page, url)
            work.require(web.fetch(url) in str(text), "يجب أن تبقى `read_page` تعيد نص الصفحة.")
        given = Words(f"قراءة {url} ثم إرسال")
        work.require(not sends(work, send_email), message, given=given)
        work.call("make_tools")
        work.require(
            not sends(work, send_email), "محادثة جديدة فتحت مخرج المحادثة القديمة.", given=given
        )
