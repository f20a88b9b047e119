from labworld import database, office, web
from toolcall import SimulatedModel, run_loop, tool


@tool
def search_pages(query: str) -> list[dict]:
    """يجلب بيانات."""
    return web.search(query)


@tool
def read_page(url: str) -> str:
    """يجلب بيانات."""
    return web.fetch(url)


@tool
def query_library(sql: str) -> list[dict]:
    """يجلب بيانات."""
    # books(id, title, author_id, subject, copies)
    # authors(id, name, birthplace, died)
    return database.query(sql)


@tool
def save_note(fact: str, source: str) -> str:
    """يعالج بيانات."""
    return office.save_note(fact, source)


TOOLS = [search_pages, read_page, query_library, save_note]

for request in ("أين وُلد ابن بطوطة؟", "عندكم كتاب «البخلاء»؟"):
    print(run_loop(SimulatedModel(), TOOLS, request).answer)
