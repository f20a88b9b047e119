import json
from collections.abc import Iterable

import pytest
from anthropic import types as anthropic
from google.genai import types as gemini
from hypothesis import given
from hypothesis import strategies as st
from openai.types import chat, responses
from pydantic import TypeAdapter

from toolcall import formats, validate
from toolcall.formats import PROVIDERS, FormatError, Names
from toolcall.shapes.schemas import walk

CITY = {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]}
SCHEMA = {
    "type": "object",
    "properties": {"address": CITY, "note": {"type": "string", "enum": ["أ"], "maxLength": 5}},
    "required": ["address"],
}
DEFINITION = {
    "type": "function",
    "function": {"name": "ship", "description": "يشحن.", "parameters": SCHEMA},
}
CALL = {"id": "c1", "type": "function", "function": {"name": "ship", "arguments": '{"to": "عدن"}'}}
CONTENTS = ["نص", "", '{"city": "صنعاء"}', "[1]", "5", '{"error": "فشل"}', '{"output": 1}']
CHOICES = ["auto", "none", "required", {"type": "function", "function": {"name": "ship"}}]

# The definition, the call, the result and the choice.
SDK_TYPES = {
    "chat": (
        chat.ChatCompletionFunctionToolParam,
        chat.ChatCompletionMessageFunctionToolCallParam,
        chat.ChatCompletionToolMessageParam,
        chat.ChatCompletionToolChoiceOptionParam,
    ),
    "responses": (
        responses.FunctionToolParam,
        responses.ResponseFunctionToolCallParam,
        responses.response_input_param.FunctionCallOutput,
        responses.ToolChoiceOptions | responses.ToolChoiceFunctionParam,
    ),
    "anthropic": (
        anthropic.ToolParam,
        anthropic.ToolUseBlockParam,
        anthropic.ToolResultBlockParam,
        anthropic.ToolChoiceParam,
    ),
    "gemini": (gemini.FunctionDeclaration, gemini.Part, gemini.Part, gemini.ToolConfig),
}


def result(content):
    return {"role": "tool", "tool_call_id": "c1", "content": content}


def assert_fits(sdk_type, value):
    """The SDK's type accepts the value, and knows every field in it."""
    parsed = TypeAdapter(sdk_type).validate_python(value)
    if isinstance(parsed, Iterable) and hasattr(parsed, "model_dump"):
        parsed = parsed.model_dump(mode="json", by_alias=True, exclude_none=True)
    assert parsed == value


@pytest.mark.parametrize("provider", SDK_TYPES)
def test_everything_fits_the_sdk_types(provider):
    definition_type, call_type, result_type, choice_type = SDK_TYPES[provider]
    for strict in (False, True):
        assert_fits(definition_type, formats.definition_to(provider, DEFINITION, strict=strict))
    assert_fits(call_type, formats.call_to(provider, CALL))
    for content in CONTENTS:
        assert_fits(result_type, formats.result_to(provider, result(content), name="ship"))
    for choice in CHOICES:
        fields = formats.choice_to(provider, choice, parallel_tool_calls=False)
        assert_fits(choice_type, fields.get("tool_choice") or fields["toolConfig"])
        can_be_serial = provider != "gemini" and (provider, choice) != ("anthropic", "none")
        assert formats.choice_from(provider, fields) == (choice, not can_be_serial)


def test_mcp_messages_are_valid_under_the_official_schema(shared_data):
    official = json.loads((shared_data / "mcp-schema/schema/2026-07-28/schema.json").read_text())

    def problems(kind, value):
        return validate({**official, "$ref": f"#/$defs/{kind}"}, value)

    assert problems("Tool", formats.definition_to("mcp", DEFINITION)) == []
    assert problems("CallToolRequest", formats.call_to("mcp", CALL)) == []
    for content in CONTENTS:
        response = formats.result_to("mcp", result(content))
        assert problems("CallToolResultResponse", response) == []
        assert problems("CallToolResult", response["result"]) == []
    assert problems("CallToolRequest", CALL)


@pytest.mark.parametrize("provider", PROVIDERS)
def test_there_and_back(provider):
    there = formats.definition_to(provider, DEFINITION)
    assert formats.definition_from(provider, there) == DEFINITION
    assert formats.call_from(provider, formats.call_to(provider, CALL)) == CALL
    for message in map(result, CONTENTS):
        there = formats.result_to(provider, message, name="ship")
        assert formats.result_from(provider, there) == message


def test_errors_use_each_formats_flag():
    failed = result('{"error": "فشل"}')
    assert formats.result_to("anthropic", failed)["is_error"] is True
    assert formats.result_to("mcp", failed)["result"]["isError"] is True
    part = formats.result_to("gemini", failed, name="ship")
    assert part["functionResponse"]["response"] == {"error": "فشل"}


def test_what_a_format_cannot_hold_is_refused():
    broken = {**CALL, "function": {"name": "ship", "arguments": '{"to": "سار'}}
    with pytest.raises(FormatError, match="العمود"):
        formats.call_to("anthropic", broken)
    with pytest.raises(FormatError, match="`name`"):
        formats.definition_from("mcp", {})
    with pytest.raises(FormatError, match="`gemini`"):
        formats.call_to("google", CALL)


def test_geminis_own_schema_dialect_is_read():
    inner = gemini.Schema(type="ARRAY", nullable=True, max_items=2, items={"type": "STRING"})
    declared = gemini.FunctionDeclaration(name="a", parameters={"properties": {"type": inner}})
    for by_alias in (True, False):
        given = declared.model_dump(mode="json", by_alias=by_alias, exclude_none=True)
        schema = formats.definition_from("gemini", given)["function"]["parameters"]
        expected = {"type": ["array", "null"], "maxItems": 2, "items": {"type": "string"}}
        assert schema["properties"]["type"] == expected


@pytest.mark.parametrize(
    ("name", "accepted_by"),
    [
        ("prayer_times", set(PROVIDERS)),
        ("prayer.times", {"gemini", "mcp"}),
        ("a:b", {"gemini"}),
        ("2fa", set(PROVIDERS) - {"gemini"}),
        ("a" * 65, {"anthropic", "gemini", "mcp"}),
        ("مواقيت", set()),
        ("a\n", set()),
        ("", set()),
    ],
)
def test_name_rules(name, accepted_by):
    assert {one for one in PROVIDERS if not formats.name_problems(name, one)} == accepted_by


def test_renaming_keeps_legal_names_and_avoids_them():
    own = ["prayer.times", "prayer_times", "مواقيت"]
    sent = [Names(own, "chat").outward(name) for name in own]
    assert sent == ["prayer_times_2", "prayer_times", "mwaqyt"]


NAMES = st.builds(str.__mul__, st.text(alphabet="a2._ سص-", max_size=3), st.sampled_from([1, 70]))


@given(st.lists(NAMES), st.sampled_from([*PROVIDERS, None]))
def test_renaming_is_legal_and_reversible(own, provider):
    names = Names(own, provider)
    for name in own:
        assert formats.name_problems(names.outward(name), provider) == []
        assert names.inward(names.outward(name)) == name


def test_strict_closes_every_object_and_makes_optional_nullable():
    flagged = {(one.path, one.keyword) for one in formats.strict_problems(SCHEMA)}
    assert {(("properties", "address"), "additionalProperties"), ((), "required")} <= flagged
    strict = formats.strict_schema(SCHEMA)
    assert strict["required"] == ["address", "note"]
    assert validate(strict, {"address": {"name": "x"}, "note": None}) == []
    assert validate(strict, {"address": {"name": "x", "more": 1}, "note": "أ"})


def test_anthropics_strict_keeps_optional_and_moves_limits():
    strict = formats.strict_schema(SCHEMA, "anthropic")
    assert strict["required"] == ["address"]
    assert strict["properties"]["note"]["description"] == '{"maxLength": 5}'


def test_strict_merges_parts_and_refuses_what_closing_would_break():
    parts = {"$defs": {"City": CITY}, "allOf": [{"$ref": "#/$defs/City"}, SCHEMA]}
    value = {"name": "x", "address": {"name": "y"}, "note": None}
    assert validate(formats.strict_schema(parts), value) == []
    with pytest.raises(FormatError, match=r"properties\.tags"):
        formats.strict_schema({"properties": {"tags": {"type": "object"}}})


@pytest.mark.parametrize("provider", ["chat", "anthropic"])
def test_real_schemas_become_strict_ready_or_say_why_not(shared_data, provider):
    rewritten = 0
    for file in (shared_data / "github-mcp-tools").rglob("*.snap"):
        schema = json.loads(file.read_text())["inputSchema"]
        if any(one.keyword == "impossible" for one in formats.strict_problems(schema, provider)):
            continue
        strict = formats.strict_schema(schema, provider)
        assert formats.strict_problems(strict, provider) == []
        objects = [part for _, part in walk(strict) if "properties" in part]
        assert all(part["additionalProperties"] is False for part in objects)
        rewritten += 1
    assert rewritten >= 110


def test_shared_references_are_inlined_and_a_cycle_is_reported():
    city = {"$ref": "#/$defs/City"}
    trip = {"$defs": {"City": CITY}, "properties": {"from": city, "to": {**city, "title": "إلى"}}}
    assert validate(trip, {"from": {"name": "x"}, "to": {"name": "y"}}) == []
    inlined = formats.inline_refs(trip)
    assert inlined == {"properties": {"from": CITY, "to": {**CITY, "title": "إلى"}}}
    tree = {"$defs": {"City": {"properties": {"twin": city}}}, "properties": {"from": city}}
    assert validate(tree, {"from": {"twin": {}}}) == []
    with pytest.raises(FormatError, match=r"City → #/\$defs/City"):
        formats.inline_refs(tree)
    with pytest.raises(FormatError, match="Anthropic"):
        formats.strict_schema(tree, "anthropic")


def test_references_that_double_at_each_level_are_refused():
    levels = {f"{n}": {"allOf": [{"$ref": f"#/$defs/{n + 1}"}] * 2} for n in range(25)}
    with pytest.raises(FormatError, match="الحد"):
        formats.inline_refs({"$defs": {**levels, "25": {}}, "$ref": "#/$defs/0"})


def test_openais_strict_mode_gets_a_reference_with_nothing_beside_it():
    described = {"$ref": "#/$defs/City", "description": "المدينة"}
    schema = {"$defs": {"City": CITY}, "properties": {"to": described}, "required": ["to"]}
    strict = formats.strict_schema(schema)
    assert strict["properties"]["to"] == {
        "anyOf": [{"$ref": "#/$defs/City"}],
        "description": "المدينة",
    }
    assert formats.strict_problems(strict) == []
