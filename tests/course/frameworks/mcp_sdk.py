import asyncio

from mcp import Client
from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("library", log_level="CRITICAL")


@server.tool()
def add(a: int, b: int) -> int:
    """يجمع عددين."""
    return a + b


@server.tool()
async def find(title: str, ctx: Context) -> str:
    """يبحث عن كتاب."""
    await ctx.report_progress(1, 2)
    await asyncio.sleep(0.01)
    raise ToolError(f"لا يوجد {title}")


@server.resource("books://{name}")
def book(name: str) -> str:
    return f"كتاب {name}"


@server.prompt()
def review(title: str) -> str:
    return f"راجع {title}"


async def show_progress(progress, total, message):
    print("progress", progress, total)


async def main(mode):
    async with Client(server, mode=mode) as client:
        print(client.protocol_version)
        print([(tool.name, tool.input_schema) for tool in (await client.list_tools()).tools])
        sums = await asyncio.gather(*(client.call_tool("add", {"a": n, "b": 1}) for n in (1, 2)))
        print([result.structured_content for result in sums])
        print((await client.call_tool("add", {"a": "x"})).is_error)
        missing = await client.call_tool(
            "find", {"title": "البخلاء"}, progress_callback=show_progress
        )
        print(missing.is_error, missing.content[0].text)
        print((await client.read_resource("books://kalila")).contents[0].text)
        print((await client.get_prompt("review", {"title": "كليلة"})).messages[0].content.text)


asyncio.run(main("auto"))
asyncio.run(main("legacy"))
