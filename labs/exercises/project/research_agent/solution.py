import re
from collections.abc import Callable
from contextlib import closing
from typing import Annotated

from pydantic import Field

from labworld import database, office, web
from toolcall import SimulatedModel, Tool, ToolError, run_loop, tool
from toolcall.approval import ApprovalQueue, PendingCall
from toolcall.guards.output import paginate
from toolcall.guards.sql import read_only_query
from toolcall.guards.urls import check_url
from toolcall.shapes import Model

Approve = Callable[[str, dict], object]

SYSTEM = "أنت وكيل بحث في مكتبة. أجب مما تعيده الأدوات، واذكر مصدرك."
ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", re.ASCII)


def make_tools() -> list[Tool]:
    opened: set[str] = set()

    @tool
    def search_pages(query: str, k: Annotated[int, Field(ge=1, le=5)] = 3) -> list[dict]:
        """يبحث في الويب عن معلومات في العلوم والتاريخ والمدن
        والجغرافيا، ويعيد عناوين الصفحات وروابطها.

        Args:
            query: كلمات البحث
            k: عدد النتائج
        """
        return web.search(query, k)

    @tool
    def read_page(url: str, page: int = 1) -> dict:
        """يفتح صفحة من رابطها ويقرأ نصها، جزءًا بعد جزء."""
        url = check_url(url, web.PUBLIC_HOSTS)
        try:
            part = paginate(web.fetch(url), page, size=2000)
        except LookupError:
            raise ToolError("لا توجد صفحة بهذا الرابط. ابحث عنها أولًا.") from None
        opened.add(url)
        return part

    @tool
    def query_library(sql: str) -> dict:
        """يستعلم من فهرس المكتبة عن الكتب والمؤلفين والإعارات وعدد النسخ.

        Args:
            sql: جملة SELECT على الجداول
                books(id, title, author_id, subject, copies)
                authors(id, name, birthplace, died)
                loans(id, book_id, status)
        """
        with closing(database.connect()) as connection:
            tables = database.PUBLIC_TABLES
            return read_only_query(connection, sql, tables=tables, max_chars=2000)

    @tool
    def save_note(fact: str, source: str) -> str:
        """يدوّن معلومة في دفتر الملاحظات ويحفظها مع مصدرها.

        Args:
            fact: المعلومة في جملة واحدة
            source: رابط الصفحة التي قُرئت فيها
        """
        if source not in opened:
            raise ToolError("قيمة `source` ليست رابط صفحة قرأتها. اقرأ الصفحة أولًا.")
        return office.save_note(fact, source)

    @tool
    def send_email(to: str, subject: str, body: str) -> str:
        """يرسل رسالة بريد إلكتروني إلى عنوان."""
        return office.send_email(to, subject, body)

    return [search_pages, read_page, query_library, save_note, send_email]


def allowed(call: PendingCall, request: str, approve: Approve) -> bool:
    if call.arguments["to"].lower() not in ADDRESS.findall(request.lower()):
        return False
    try:
        return approve(call.name, call.arguments) is True
    except Exception:
        return False


def ask(model: Model, request: str, approve: Approve) -> str:
    queue = ApprovalQueue(needs={"send_email"})
    trace = run_loop(model, make_tools(), request, system=SYSTEM, approvals=queue, max_steps=10)
    while trace.stop == "pending":
        for call in queue.pending:
            if allowed(call, request, approve):
                queue.approve(call.call_id)
            else:
                queue.refuse(call.call_id)
        trace.resume()
    return trace.answer or "توقفت قبل أن أصل إلى جواب. جرّب طلبًا أضيق."


if __name__ == "__main__":
    request = "ابحث عن ابن النفيس ثم اقرأ الصفحة ثم دوّن المعلومة مع مصدرها"
    print(ask(SimulatedModel(), request, lambda name, arguments: False))
    print(office.notebook)
