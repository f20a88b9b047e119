"""The four tools. Written out by hand, since @tool would add pydantic to the download."""

from contextlib import closing
from typing import Any

from labkit.playground.catalog import ENTRIES
from labworld import database, files, web
from toolcall import Tool, ToolError
from toolcall.guards.calculator import calculate
from toolcall.guards.output import clip
from toolcall.guards.paths import read_text
from toolcall.guards.sql import read_only_query
from toolcall.shapes.problems import backticked
from toolcall.tools import Function


def _read(path: str) -> str:
    try:
        return clip(read_text(files.documents_folder(), path).strip())
    except ToolError as refusal:
        names = "، ".join(map(backticked, files.list_documents()))
        raise ToolError(f"{refusal} الملفات المتاحة: {names}.") from None


def _evaluate(expression: str) -> dict[str, Any]:
    return {"result": calculate(expression)}


def _search(query: str, k: int = 3) -> dict[str, Any]:
    return {"results": web.search(query, k)}


def _query(sql: str) -> dict[str, Any]:
    with closing(database.connect()) as connection:
        return read_only_query(connection, sql, tables=database.PUBLIC_TABLES, max_rows=20)


def _tool(key: str, function: Function, description: str, **properties: dict[str, Any]) -> Tool:
    required = [name for name, schema in properties.items() if "default" not in schema]
    parameters = {"type": "object", "properties": properties, "required": required}
    return Tool(ENTRIES[key]["name"], description, parameters, function)


TOOLS = {
    "file": _tool(
        "file",
        _read,
        "يقرأ ملفًا من مجلد المستندات ويعيد محتواه. استعمله لفتح ملف باسمه.",
        path={"type": "string", "description": "مسار الملف داخل المجلد"},
    ),
    "calc": _tool(
        "calc",
        _evaluate,
        "يحسب ناتج تعبير حسابي وكم يساوي: جمع وطرح وضرب وقسمة وأس وجذر.",
        expression={"type": "string", "description": "التعبير الحسابي"},
    ),
    "web": _tool(
        "web",
        _search,
        "يبحث في صفحات الويب عن معلومات في التاريخ والعلماء والمدن والجغرافيا. "
        "استعمله لسؤال مثل: من هو، ما هو، أين يقع، متى.",
        query={"type": "string", "minLength": 1, "maxLength": 200, "description": "كلمات البحث"},
        k={
            "type": "integer",
            "minimum": 1,
            "maximum": 10,
            "default": 3,
            "description": "عدد النتائج",
        },
    ),
    "db": _tool(
        "db",
        _query,
        "ينفّذ استعلام SQL للقراءة فقط على قاعدة بيانات الكتب والمؤلفين والإعارات. الجداول: "
        "books(id, title, author_id, subject, copies)، authors(id, name, birthplace, died)، "
        "loans(id, book_id, member_id, status: open|late|returned, updated_at).",
        sql={"type": "string", "description": "جملة SELECT واحدة"},
    ),
}
