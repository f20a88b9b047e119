# message: التقط `MCPError`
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
    try:
        arguments = parse_arguments(call["function"]["arguments"])
        result = await client.call_tool(name, arguments)
    except ArgumentsError as error:
        return message | {"content": failure(str(error))}
    text = "\n".join(b.text for b in result.content if b.type == "text")
    if result.is_error:
        text = failure(text)
    return message | {"content": text}
