# message: ولا تُصحَّح بصمت
from typing import Annotated

from pydantic import Field

from labworld import database, web
from toolcall import tool
from toolcall.guards.sql import read_only_query
from toolcall.results import result_text


@tool
def search_pages(query: str, k: int = 3) -> list[dict]:
    """يبحث في الويب ويعيد أفضل k صفحات."""
    return web.search(query, min(k, 5))


@tool
def query_library(sql: str) -> dict:
    """يستعلم من فهرس المكتبة."""
    tables = database.PUBLIC_TABLES
    return read_only_query(database.connect(), sql, tables=tables, max_chars=2000)


wide = query_library("SELECT * FROM books, authors, loans")
print("حجم النتيجة:", len(result_text(wide)))
print("مخطط k:", search_pages.parameters["properties"]["k"])
