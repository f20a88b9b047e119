"""A tool's definition in each format."""

from copy import deepcopy
from typing import Any

from toolcall.formats.drafts import to_2020_12
from toolcall.formats.providers import OPENAI, STRICT_PROVIDERS, an_object, check_provider, need
from toolcall.formats.strict import strict_schema
from toolcall.shapes import Definition, Schema
from toolcall.shapes.schemas import map_children, walk

SCHEMA_FIELDS = {
    "chat": ("parameters",),
    "responses": ("parameters",),
    "anthropic": ("input_schema",),
    "gemini": ("parametersJsonSchema", "parameters_json_schema", "parameters"),
    "mcp": ("inputSchema",),
}

# Gemini's own Schema type writes these as text on the wire, and in snake_case in Python.
COUNTS = ("minItems", "maxItems", "minLength", "maxLength", "minProperties", "maxProperties")
GEMINI_KEYWORDS = {
    **{f"{count[:3]}_{count[3:].lower()}": count for count in COUNTS},
    "any_of": "anyOf",
    "additional_properties": "additionalProperties",
    "defs": "$defs",
    "ref": "$ref",
}


def definition_to(provider: str, definition: Any, *, strict: bool = False) -> dict[str, Any]:
    """Write a definition, or a Tool, in a provider's format. The name is not changed.

    For Gemini this is one entry of `functionDeclarations`. An older draft's tuples become
    `prefixItems`. `strict` also rewrites the schema, for the providers that have a strict mode.
    """
    check_provider(provider)
    function = need(getattr(definition, "definition", definition), "function")
    schema = to_2020_12(an_object(an_object(function).get("parameters") or {"properties": {}}))
    written = {"name": need(function, "name")}
    if function.get("description") is not None:
        written["description"] = function["description"]
    if "type" not in schema:
        schema = {"type": "object", **schema}
    if strict and provider in STRICT_PROVIDERS:
        schema = strict_schema(schema, provider)
    for _, part in walk(schema) if provider in OPENAI else ():
        if "prefixItems" in part:
            part.setdefault("items", {})  # It changes nothing, and OpenAI requires it.
    written[SCHEMA_FIELDS[provider][0]] = schema
    is_strict = bool(strict or function.get("strict"))
    # Responses turns strict mode on unless it is told otherwise.
    if provider == "responses" or (is_strict and provider in STRICT_PROVIDERS):
        written["strict"] = is_strict
    if provider == "chat":
        return {"type": "function", "function": written}
    return {"type": "function", **written} if provider == "responses" else written


def definition_from(provider: str, definition: dict[str, Any]) -> Definition:
    """Read a provider's definition. Fields that only it has, such as annotations, are left out."""
    check_provider(provider)
    given = need(definition, "function") if provider == "chat" else definition
    function = {"name": need(given, "name")}
    if given.get("description") is not None:
        function["description"] = given["description"]
    field = next((key for key in SCHEMA_FIELDS[provider] if given.get(key) is not None), None)
    schema = deepcopy(given[field]) if field else {"type": "object", "properties": {}}
    is_openapi = provider == "gemini" and field == "parameters" and isinstance(schema, dict)
    function["parameters"] = _from_openapi(schema) if is_openapi else schema
    if given.get("strict"):
        function["strict"] = True
    return {"type": "function", "function": function}


def _from_openapi(given: Schema) -> Schema:
    """Gemini's `parameters` is a dialect of OpenAPI: `"type": "STRING"`, `"nullable": true`."""
    renamed = {GEMINI_KEYWORDS.get(key, key): value for key, value in given.items()}
    schema = map_children(renamed, _from_openapi)
    for count in COUNTS:
        if isinstance(schema.get(count), str) and schema[count].isdecimal():
            schema[count] = int(schema[count][:18])
    if isinstance(schema.get("$ref"), str):
        schema["$ref"] = schema["$ref"].replace("#/defs/", "#/$defs/")
    nullable = schema.pop("nullable", False)
    if isinstance(schema.get("type"), str):
        kind = schema["type"].lower()
        schema["type"] = [kind, "null"] if nullable else kind
    if nullable and isinstance(schema.get("enum"), list):
        schema["enum"] = [*schema["enum"], None]
    if nullable and isinstance(schema.get("anyOf"), list):
        schema["anyOf"] = [*schema["anyOf"], {"type": "null"}]
    return schema
