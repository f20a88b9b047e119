"""What a server offers, each with a schema for its form, and the request that uses it."""

from collections.abc import Awaitable, Callable
from typing import Any

from mcp import Client, MCPError
from mcp.shared.uri_template import UriTemplate
from mcp.types import Prompt, Tool

MAX_PAGES = 20
Entry = dict[str, Any]


async def read_catalog(client: Client) -> list[Entry]:
    offers = client.server_capabilities
    entries: list[Entry] = []
    if offers.tools:
        entries += map(_tool, await _every(client.list_tools, "tools"))
    if offers.resources:
        for resource in await _every(client.list_resources, "resources"):
            entries.append(_entry("resource", str(resource.uri), resource.description, {}))
        for template in await _every(client.list_resource_templates, "resource_templates"):
            names = UriTemplate.parse(template.uri_template).variable_names
            schema = _texts(dict.fromkeys(names), required=list(names))
            entries.append(_entry("template", template.uri_template, template.description, schema))
    if offers.prompts:
        entries += map(_prompt, await _every(client.list_prompts, "prompts"))
    return entries


async def use(client: Client, kind: str, name: str, arguments: dict[str, Any]) -> None:
    """Send the request for one entry. Its reply is read from the wire."""
    if kind == "tool":
        await client.call_tool(name, arguments)
    elif kind == "prompt":
        await client.get_prompt(name, arguments)
    else:
        uri = UriTemplate.parse(name).expand(arguments) if kind == "template" else name
        await client.read_resource(uri)


async def _every(list_page: Callable[..., Awaitable[Any]], field: str) -> list[Any]:
    found: list[Any] = []
    cursor = None
    for _ in range(MAX_PAGES):
        try:
            page = await list_page(cursor=cursor)
        except MCPError:  # The refusal is on the diagram, and the other lists may work.
            break
        found += getattr(page, field)
        if (cursor := page.next_cursor) is None:
            break
    return found


def _tool(tool: Tool) -> Entry:
    return _entry("tool", tool.name, tool.description, tool.input_schema)


def _prompt(prompt: Prompt) -> Entry:
    arguments = prompt.arguments or []
    described = {argument.name: argument.description for argument in arguments}
    schema = _texts(described, [argument.name for argument in arguments if argument.required])
    return _entry("prompt", prompt.name, prompt.description, schema)


def _texts(described: dict[str, str | None], required: list[str]) -> dict[str, Any]:
    """Prompts and addresses have no schema: all their arguments are text."""
    properties = {
        name: {"type": "string", "description": text or ""} for name, text in described.items()
    }
    return {"type": "object", "properties": properties, "required": required}


def _entry(kind: str, name: str, description: str | None, schema: dict[str, Any]) -> Entry:
    return {"kind": kind, "name": name, "description": description or "", "schema": schema}
