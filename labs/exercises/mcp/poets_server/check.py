import asyncio
from typing import Any
from urllib.parse import quote

from mcp import Client, MCPError
from mcp.server import MCPServer

from labkit.checks import Work


def check(work: Work) -> None:
    server, poets = work.get("server"), work.get("POETS")
    work.require(isinstance(server, MCPServer), "اجعل `server` من الصنف `MCPServer`.")
    poets["نازك الملائكة"] = f"شاعرة عراقية. رقم سيرتها {work.random.randrange(999)}."

    async def ask(method: str, *arguments: Any) -> Any:
        async with Client(server) as client:
            try:
                return await getattr(client, method)(*arguments)
            except MCPError as error:
                return error

    tools = [tool.name for tool in asyncio.run(ask("list_tools")).tools]
    work.require(not tools, "المطلوب مورد وقالب، وليس أي منهما أداة.", got=tools)
    listed = asyncio.run(ask("list_resource_templates")).resource_templates
    addresses = [template.uri_template for template in listed]
    work.require("poets://{name}" in addresses, "لم أجد المورد `poets://{name}`.", got=addresses)
    for name, life in poets.items():
        reply = asyncio.run(ask("read_resource", f"poets://{quote(name)}"))
        got = str(reply) if isinstance(reply, MCPError) else reply.contents[0].text
        work.expect(got, life, "أعد سيرة الشاعر كما هي في `POETS`.", given=f"poets://{name}")
    reply = asyncio.run(ask("read_resource", "poets://nobody"))
    message = "ارفع `ResourceNotFoundError` للشاعر المجهول، ليفرّق العميل بين الغياب والعطل."
    refused = isinstance(reply, MCPError) and reply.code == -32602
    work.require(refused, message, given="poets://nobody")

    prompts = {prompt.name: prompt for prompt in asyncio.run(ask("list_prompts")).prompts}
    work.require("explain_verse" in prompts, "لم أجد القالب `explain_verse`.", got=list(prompts))
    required = {one.name: bool(one.required) for one in prompts["explain_verse"].arguments or []}
    message = "للقالب وسيطان: `verse` مطلوب، و`level` اختياري."
    work.expect(required, {"verse": True, "level": False}, message)
    verse = f"البيت رقم {work.random.randrange(999)}"
    for given in ({"verse": verse}, {"verse": verse, "level": work.word()}):
        reply = asyncio.run(ask("get_prompt", "explain_verse", given))
        text = " ".join(one.content.text for one in getattr(reply, "messages", []))
        filled = verse in text and given.get("level", "مبتدئ") in text
        work.require(
            filled, "أعد نصًا فيه البيت والمستوى، وهو «مبتدئ» إن غاب.", given=given, got=text
        )
