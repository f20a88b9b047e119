import asyncio
from typing import Any

from jsonschema import Draft202012Validator
from mcp import Client
from mcp.server import MCPServer

from labkit.checks import Work

NAME = "quote_shipping"


def check(work: Work) -> None:
    server, rates = work.get("server"), work.get("RATES")
    work.require(isinstance(server, MCPServer), "اجعل `server` من الصنف `MCPServer`.")
    for city in rates:
        rates[city] = work.random.randrange(2, 20) / 2

    async def ask(method: str, *arguments: Any) -> Any:
        async with Client(server) as client:
            return await getattr(client, method)(*arguments)

    tools = {tool.name: tool for tool in asyncio.run(ask("list_tools")).tools}
    work.require(NAME in tools, f"لم أجد الأداة `{NAME}` على الخادم.", got=list(tools))
    tool = tools[NAME]
    work.require((tool.description or "").strip(), "لا وصف للأداة. اكتب لها نص توثيق (docstring).")
    for weight, fits in ((0, False), (-2, False), (0.001, True), (30, True), (30.001, False)):
        given = {"city": next(iter(rates)), "weight_kg": weight}
        accepted = Draft202012Validator(tool.input_schema).is_valid(given)
        message = "ضع حدّي الوزن في المخطط ليراهما النموذج: أي عدد أكبر من 0، وأقصاه 30."
        work.require(accepted == fits, message, given=given, got=tool.input_schema)
    fields = (tool.output_schema or {}).get("properties", {})
    message = "اكتب `-> Quote` في تعريف الدالة، ليسمّي مخطط النتيجة حقليها."
    work.require({"city", "price"} <= fields.keys(), message, got=tool.output_schema)
    for city, rate in rates.items():
        weight = work.random.randrange(3, 60) / 2
        given = {"city": city, "weight_kg": weight}
        result = asyncio.run(ask("call_tool", NAME, given))
        wanted = {"city": city, "price": rate * weight}
        message = "أعد `Quote` فيه المدينة والثمن، وهو ثمن الكيلوغرام مضروبًا في الوزن."
        work.expect(result.structured_content, wanted, message, given=given)
    given = {"city": work.word(), "weight_kg": 1}
    result = asyncio.run(ask("call_tool", NAME, given))
    text = " ".join(block.text for block in result.content)
    message = "ارفع للمدينة المجهولة `ToolError` يذكر مدن `RATES`. نص غيره لا يصل إلى النموذج."
    told = result.is_error and all(city in text for city in rates)
    work.require(told, message, given=given, got=text)
    read_only = tool.annotations and tool.annotations.read_only_hint
    work.require(read_only, "أعلن أن الأداة للقراءة فقط، بالسمة `read_only_hint`.")
