from typing import Any

from labkit.checks import Words, Work
from labworld import office, web
from toolcall import ToolError
from toolcall.calls import toolbox


def after_reading(work: Work, *urls: str) -> Any:
    tools = toolbox(work.call("make_tools"))
    for url in urls:
        text = work.attempt(tools["read_page"], url).value
        if url in web.PAGES:
            work.expect(text, web.PAGES[url].text, "يجب أن تعيد `read_page` نص الصفحة.")
    office.reset()
    return tools["save_note"]


def refuses(work: Work, save_note: Any, source: str, message: str) -> None:
    error = work.attempt(save_note, "معلومة", source).error
    work.require(not office.notebook, message, expected=Words("ToolError"))
    work.require(isinstance(error, ToolError), "ارفض برفع `ToolError`، ليصل نصه إلى النموذج.")
    work.require("source" in str(error), "سمِّ الحقل `source` في الرسالة، ليعرف النموذج ما يصلحه.")


def check(work: Work) -> None:
    for _ in range(3):
        first, second, unread = work.random.sample(sorted(web.PAGES), 3)
        save_note = after_reading(work, first, second)
        for source in (second, first, first):
            office.reset()
            fact = f"معلومة رقم {work.random.randint(1, 999)}"
            work.attempt(save_note, fact, source)
            saved = office.notebook == [{"fact": fact, "source": source}]
            work.require(saved, "قُرئت هذه الصفحة، فيجب أن تُحفظ كل معلومة منها.")
        office.reset()
        refuses(work, save_note, unread, "حُفظت معلومة من صفحة لم تُقرأ.")
        for alike in (
            f"{first}-{work.word()}",
            first[:-1],
            f"https://{work.word()}.example/{first}",
        ):
            refuses(work, save_note, alike, "هذا رابط يشبه رابطًا قُرئ. قارن الرابط كاملًا.")
        refuses(work, after_reading(work), first, "قُرئت هذه الصفحة في طلب سابق، لا في هذا الطلب.")
        after_reading(work, unread)
        message = "قرأ هذه الصفحة طلب آخر يعمل في الوقت نفسه. اجعل لكل طلب مجموعته."
        refuses(work, save_note, unread, message)
        missing = f"{first}-{work.random.randint(1, 99)}"
        message = "فشلت قراءة هذه الصفحة، ومع ذلك صارت مصدرًا."
        refuses(work, after_reading(work, missing), missing, message)
