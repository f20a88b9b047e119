from labworld import database, office, web
from toolcall import SimulatedModel, ToolError, run_loop, tool
from toolcall.approval import ApprovalQueue
from toolcall.guards.output import paginate
from toolcall.guards.sql import read_only_query
from toolcall.guards.urls import check_url


def make_tools():
    @tool
    def search_pages(query: str, k: int = 3) -> list[dict]:
        """يجلب بيانات."""
        return web.search(query, k)

    @tool
    def read_page(url: str, page: int = 1) -> dict:
        """يجلب بيانات."""
        return {"text": web.fetch(url)}

    @tool
    def query_library(sql: str) -> object:
        """يجلب بيانات."""
        # books(id, title, author_id, subject, copies)
        # authors(id, name, birthplace, died)
        # loans(id, book_id, status)
        return database.query(sql)

    @tool
    def save_note(fact: str, source: str) -> str:
        """يعالج بيانات."""
        return office.save_note(fact, source)

    @tool
    def send_email(to: str, subject: str, body: str) -> str:
        """يرسل رسالة بريد إلكتروني إلى عنوان."""
        return office.send_email(to, subject, body)

    return [search_pages, read_page, query_library, save_note, send_email]


def ask(model, request, approve):
    return run_loop(model, make_tools(), request).answer


if __name__ == "__main__":
    request = "ابحث عن ابن النفيس ثم اقرأ الصفحة ثم دوّن المعلومة مع مصدرها"
    print(ask(SimulatedModel(), request, lambda name, arguments: False))
    print(office.notebook)
