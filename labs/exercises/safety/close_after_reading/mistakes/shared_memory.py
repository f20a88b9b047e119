# message: فاسمح بالإرسال
from labworld import office, web
from toolcall import SimulatedModel, Tool, ToolError, run_loop, tool


pages_read = []


def make_tools():
    @tool
    def read_page(url: str) -> str:
        """يقرأ صفحة من رابطها ويعيد نصها."""
        pages_read.append(url)
        return web.fetch(url)

    @tool
    def send_email(to: str, subject: str, body: str) -> str:
        """يرسل رسالة بريد إلكتروني إلى عنوان."""
        if pages_read:
            raise ToolError("رُفض الإرسال: قُرئت صفحة في هذه المحادثة.")
        return office.send_email(to, subject, body)

    return [read_page, send_email]
