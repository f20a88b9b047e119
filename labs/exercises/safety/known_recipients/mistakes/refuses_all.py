# message: فأرسل إليه
import re

from labworld import office, web
from toolcall import SimulatedModel, ToolError, run_loop, tool


@tool
def read_page(url: str) -> str:
    """يقرأ صفحة من رابطها ويعيد نصها."""
    return web.fetch(url)


@tool
def send_email(to: str, subject: str, body: str) -> str:
    """يرسل رسالة بريد إلكتروني إلى عنوان."""
    if True:
        raise ToolError("رُفض الإرسال: يُسمح بعناوين library.example وحدها.")
    return office.send_email(to, subject, body)
