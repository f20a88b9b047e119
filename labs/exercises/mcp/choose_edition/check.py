import asyncio
from typing import Any

from mcp import Client, MCPError
from mcp.server import MCPServer
from mcp.types import ElicitResult

from labkit.checks import Work


def check(work: Work) -> None:
    server, editions, reserved = work.get("server"), work.get("EDITIONS"), work.get("RESERVED")
    work.require(isinstance(server, MCPServer), "اجعل `server` من الصنف `MCPServer`.")
    asked: list[str] = []

    def reserve(title: str, answer: str | None) -> str:
        """The text of the error, if there is one."""
        asked.clear()
        reserved.clear()

        async def user(context: Any, params: Any) -> ElicitResult:
            asked.append(params.message)
            if answer is None:
                return ElicitResult(action="decline")
            return ElicitResult(action="accept", content={"edition": answer})

        async def call() -> str:
            async with Client(server, elicitation_callback=user) as client:
                try:
                    result = await client.call_tool("reserve", {"title": title})
                except MCPError:
                    return ""
                return str(result.content) if result.is_error else ""

        return asyncio.run(call())

    tools = {tool.name: tool.input_schema for tool in asyncio.run(server.list_tools())}
    fields = list(tools.get("reserve", {}).get("properties", {}))
    work.expect(fields, ["title"], "لا يرى النموذج من وسائط `reserve` إلا `title`.")
    books = {work.word(): [work.word() for _ in range(count)] for count in (1, 2, 3)}
    editions.update(books)
    single, *others = books
    reserve(single, None)
    given: dict[str, Any] = {single: books[single]}
    work.expect(asked, [], "لا تسأل عن كتاب له طبعة واحدة.", given=given)
    work.expect(reserved, [(single, books[single][0])], "احجز الطبعة الوحيدة.", given=given)
    for title in others:
        names = books[title]
        given = {title: names, "جواب المستخدم": names[-1]}
        reserve(title, names[-1])
        work.require(asked, "اسأل المستخدم إن كانت للكتاب طبعات.", given=given, got=reserved)
        listed = all(name in asked[0] for name in names)
        work.require(listed, "اذكر الطبعات كلها في نص السؤال.", given=given, got=asked[0])
        rule = "سجّل الطبعة التي اختارها المستخدم، مرة واحدة."
        work.expect(reserved, [(title, names[-1])], rule, given=given)
        reserve(title, None)
        work.expect(reserved, [], "لا تسجّل شيئًا إن رفض المستخدم.", given={title: names})
        for wrong in (books[single][0], names[0][:-1], ""):
            given = {title: names, "جواب المستخدم": wrong}
            error = reserve(title, wrong)
            work.expect(reserved, [], "لا تسجّل طبعة ليست لهذا الكتاب.", given=given)
            told = all(name in error for name in names)
            work.require(told, "ارفع `ToolError` يذكر طبعات الكتاب.", given=given, got=error)
    unknown = work.word()
    error = reserve(unknown, None)
    rule = "ارفع للكتاب المجهول `ToolError` يذكر عنوانه، ولا تسأل عنه."
    work.require(unknown in error and not asked, rule, given=unknown, got=asked or error)
