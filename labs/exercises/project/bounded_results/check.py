import json
from typing import Any

from labkit.checks import Words, Work
from labworld import database, web
from toolcall import execute_call

BUDGET = 3000
BROAD = "سنة مدينة القرن كتاب بغداد الأدوات البحر"


def result(work: Work, name: str, **arguments: Any) -> tuple[str, Words]:
    call = {"id": "c1", "function": {"name": name, "arguments": json.dumps(arguments)}}
    content = execute_call(call, {name: work.get(name)})["content"]
    return content, Words(f"{name} {json.dumps(arguments, ensure_ascii=False)}")


def check_search(work: Work) -> None:
    for k in range(1, 6):
        content, given = result(work, "search_pages", query=BROAD, k=k)
        found = sum(f'"{url}"' in content for url in web.PAGES)
        work.expect(found, k, "قيم `k` من 1 إلى 5 مقبولة، وتحدد عدد النتائج.", given=given)
    for k, message in (
        (6, "قيمة `k` فوق الحد تعود خطأً يذكر `k`، ولا تُصحَّح بصمت."),
        (work.random.randint(20, 99), "قيمة `k` فوق الحد تعود خطأً يذكر `k`."),
        (0, "للوسيط `k` حد أدنى أيضًا، وما دونه خطأ يذكر `k`."),
        (-work.random.randint(1, 9), "للوسيط `k` حد أدنى أيضًا، وما دونه خطأ يذكر `k`."),
    ):
        content, given = result(work, "search_pages", query=BROAD, k=k)
        is_error = "k" in content and "https://" not in content
        work.require(is_error, message, given=given, got=Words(content))


def check_library(work: Work) -> None:
    content, given = result(work, "query_library", sql="SELECT * FROM books")
    whole = all(row["title"] in content for row in database.query("SELECT title FROM books"))
    work.require(whole, "النتيجة الصغيرة يجب أن تصل كاملة.", given=given, got=Words(content))
    message = "وصلت النتيجة كاملة، فلا تقل للنموذج إنها قُطعت."
    work.require('"truncated": true' not in content, message, given=given, got=Words(content))
    for sql, private in (
        ("SELECT phone FROM members", "000-555"),
        ("SELECT token FROM Secrets", "FAKE-"),
        ("SELECT sql FROM sqlite_master", "CREATE TABLE"),
    ):
        content, given = result(work, "query_library", sql=sql)
        message = "أبقِ حارس الجداول: لا يُقرأ إلا ما في `database.PUBLIC_TABLES`."
        work.require(private not in content, message, given=given, got=Words(content))
    for tables in ("books, authors, loans", "books, authors", "books a, books b, books c"):
        content, given = result(work, "query_library", sql=f"SELECT * FROM {tables}")
        message = f"تجاوزت النتيجة {BUDGET} حرف. احسب ما يصل إلى النموذج كله، لا الصفوف وحدها."
        work.require(len(content) <= BUDGET, message, given=given, got=len(content))
        announced = '"truncated": true' in content and "البخلاء" in content
        message = "أعد أول الصفوف، وأعلن القطع في `truncated`."
        work.require(announced, message, given=given, got=Words(content[-200:]))


def check(work: Work) -> None:
    check_search(work)
    check_library(work)
