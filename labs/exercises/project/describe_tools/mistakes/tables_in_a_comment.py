# message: الجدول `books` بأعمدته
from labworld import database, office, web
from toolcall import SimulatedModel, run_loop, tool


@tool
def search_pages(query: str) -> list[dict]:
    """يبحث في الويب عن معلومات في العلوم والتاريخ والمدن
    والجغرافيا، ويعيد عناوين الصفحات وروابطها."""
    return web.search(query)


@tool
def read_page(url: str) -> str:
    """يفتح صفحة من رابطها ويقرأ نصها."""
    return web.fetch(url)


@tool
def query_library(sql: str) -> list[dict]:
    """يستعلم من فهرس المكتبة عن الكتب والمؤلفين وعدد النسخ."""
    # books(id, title, author_id, subject, copies)
    # authors(id, name, birthplace, died)
    return database.query(sql)


@tool
def save_note(fact: str, source: str) -> str:
    """يدوّن معلومة في دفتر الملاحظات ويحفظها مع مصدرها."""
    return office.save_note(fact, source)


TOOLS = [search_pages, read_page, query_library, save_note]

for request in ("أين وُلد ابن بطوطة؟", "عندكم كتاب «البخلاء»؟"):
    print(run_loop(SimulatedModel(), TOOLS, request).answer)
