import asyncio
import json

from mcp import Client, MCPError
from mcp.server import MCPServer

from toolcall.arguments import ArgumentsError, parse_arguments


def failure(text: str) -> str:
    return json.dumps({"error": text}, ensure_ascii=False)


async def answer_call(client: Client, call: dict) -> dict:
    message = {"role": "tool", "tool_call_id": call["id"]}
    name = call["function"]["name"]
    arguments = parse_arguments(call["function"]["arguments"])
    result = await client.call_tool(name, arguments)
    return message | {"content": result.content[0].text}


server = MCPServer("library", log_level="WARNING")


@server.tool()
def list_branches() -> list[str]:
    """يعيد فروع المكتبة."""
    return ["فاس", "حلب", "أسوان"]


async def main() -> None:
    function = {"name": "list_branches", "arguments": "{}"}
    call = {"id": "call_1", "type": "function", "function": function}
    async with Client(server) as client:
        print(await answer_call(client, call))


if __name__ == "__main__":
    asyncio.run(main())
