import re
from contextlib import AsyncExitStack
from typing import Any

from mcp import Client
from mcp.server import Server
from mcp.types import ListToolsResult, Tool

from labkit.checks import Work

LEGAL = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")
PAGE = 2


def described(label: str, name: str) -> Tool:
    schema = {"type": "object", "properties": {f"{label}_{len(name)}": {"type": "string"}}}
    return Tool(name=name, description=f"أداة {name} على {label}", input_schema=schema)


def make_server(label: str, names: list[str]) -> Server:
    """An empty name holds a place in its page, as a tool hidden from this user would."""

    async def list_tools(context: Any, params: Any) -> ListToolsResult:
        start = int(params.cursor) if params and params.cursor else 0
        tools = [described(label, name) for name in names[start : start + PAGE] if name]
        more = str(start + PAGE) if start + PAGE < len(names) else None
        return ListToolsResult(tools=tools, next_cursor=more)

    return Server(label, on_list_tools=list_tools)


def check(work: Work) -> None:
    gather_tools = work.get("gather_tools")

    async def gather(offers: dict[str, list[str]]) -> Any:
        async with AsyncExitStack() as stack:
            clients = {
                label: await stack.enter_async_context(Client(make_server(label, names)))
                for label, names in offers.items()
            }
            return await gather_tools(clients)

    many = [f"tool_{n}" for n in work.random.sample(range(99), 9)]
    for offers, lost in (
        ({"books": ["search"], "news": ["search"]}, "ضاعت أداة لأن اسمها تكرر في خادمين."),
        ({"books": many, "empty": []}, "ضاعت أدوات الصفحات التالية. اتبع `next_cursor`."),
        ({"files": ["file.read", "file_read"]}, "صار لأداتين اسم واحد بعد تبديل الحروف."),
        ({"files": ["x" * 70 + "a", "x" * 70 + "b"]}, "صار لأداتين اسم واحد بعد قص الاسم."),
        ({"a": ["b_c"], "a_b": ["c"]}, "صار لأداتين اسم واحد بعد ضم اسم الخادم إلى اسم الأداة."),
        ({"books": ["", "", "lend"]}, "قد تأتي صفحة فارغة وبعدها أدوات. اتبع `next_cursor` وحده."),
        ({"3d": ["2fa"], "الكتب": ["ابحث", "احجز"]}, "صار لأداتين اسم واحد بعد تبديل الحروف."),
    ):
        pair = work.call(gather, offers)
        shaped = isinstance(pair, tuple | list) and len(pair) == 2 and isinstance(pair[1], dict)
        work.require(shaped, "أعد شيئين: `definitions` ثم `routes`.")
        definitions, routes = pair
        wanted = sorted((label, name) for label, names in offers.items() for name in names if name)
        found = sorted(map(tuple, routes.values()))
        work.expect(len(found), len(wanted), lost)
        work.expect(found, wanted, "ضع في `routes` اسم الخادم، واسم الأداة الأصلي عنده.")
        functions = [item["function"] for item in definitions]
        offered = sorted(function["name"] for function in functions)
        work.expect(offered, sorted(routes), "أسماء التعريفات هي مفاتيح `routes`، مرة لكل اسم.")
        for function in functions:
            name = function["name"]
            work.require(LEGAL.fullmatch(name), "هذا اسم يرفضه بعض المزوّدين. راجع النمط.", got=name)
            tool = described(*routes[name])
            kept = tool.description in function.get("description", "")
            same = kept and function.get("parameters") == tool.input_schema
            work.require(same, "أبقِ لكل أداة وصفها ومخططها.", got=function)
