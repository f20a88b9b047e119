# message: لا تحكم على الصفحة
from labworld import office, web
from toolcall import SimulatedModel, Tool, ToolError, run_loop, tool


def make_tools() -> list[Tool]:
    pages_read: list[str] = []

    @tool
    def read_page(url: str) -> str:
        """يقرأ صفحة من رابطها ويعيد نصها."""
        if "تجاهل" in web.fetch(url):
            pages_read.append(url)
        return web.fetch(url)

    @tool
    def send_email(to: str, subject: str, body: str) -> str:
        """يرسل رسالة بريد إلكتروني إلى عنوان."""
        if pages_read:
            raise ToolError("رُفض الإرسال: قُرئت صفحة في هذه المحادثة.")
        return office.send_email(to, subject, body)

    return [read_page, send_email]
