import json

import pytest

from toolcall import validate
from toolcall.formats import (
    PROVIDERS,
    FormatError,
    cautions,
    choice_from,
    definition_to,
    read_definitions,
    refusals,
    result_from,
    strict_schema,
    to_2020_12,
)

DRAFT_7 = "http://json-schema.org/draft-07/schema#"
PAIR = {"type": "array", "items": [{"type": "number"}] * 2, "additionalItems": False}


def taking(value, **more):
    schema = {"type": "object", "properties": {"a": value}, "required": ["a"], **more}
    return {"type": "function", "function": {"name": "f", "description": "d", "parameters": schema}}


def refusing(definition):
    return {provider for provider in PROVIDERS if refusals(provider, definition)}


def test_an_older_tuple_is_refused_until_it_is_converted():
    definition = taking(PAIR, **{"$schema": DRAFT_7})
    assert refusing(definition) == {"chat", "responses", "anthropic"}
    schema = to_2020_12(definition["function"]["parameters"])
    verdicts = [not validate(schema, {"a": a}) for a in ([1, 2], [1, "x"], [1, 2, 3])]
    assert verdicts == [True, False, False]
    assert definition_to("anthropic", definition)["input_schema"] == schema
    assert refusing({"function": {"name": "f", "parameters": schema}}) == set()


def test_openai_refuses_lookaround_and_the_pattern_is_named():
    definition = taking({"type": "string", "pattern": "^(?!x)[a-z]+$"})
    assert refusing(definition) == {"chat", "responses"}
    assert "(?!x)" in refusals("chat", definition)[0].message
    assert refusing(taking({"type": "string", "pattern": r"^[(?!]\(?=(?<n>\p{L})$"})) == set()


@pytest.mark.parametrize(("format", "kept"), [("uri", False), ("path", False), ("date", True)])
def test_the_strict_schema_keeps_only_formats_that_openai_takes(format, kept):
    schema = taking({"type": "string", "format": format})["function"]["parameters"]
    inner = strict_schema(schema)["properties"]["a"]
    assert ("format" in inner) == kept
    assert format in json.dumps(inner)


def test_gemini_gets_a_caution_for_what_its_own_schema_type_lacks():
    assert cautions("gemini", taking({"type": "string"})) == []
    assert "`enum`" in cautions("gemini", taking({"type": "integer", "enum": [1]}))[0]
    closed = taking({"type": "string"}, additionalProperties=False)
    assert "`additionalProperties`" in cautions("gemini", closed)[0]


@pytest.mark.parametrize("provider", PROVIDERS)
def test_definitions_are_read_from_any_format_and_wrapping(provider):
    definition = taking({"type": "string"})
    written = definition_to(provider, definition)
    text = json.dumps({"result": {"tools": [written]}})
    for source in (written, f"\ufeff```json\r\n{text}\r\n```", f"event: message\ndata: {text}"):
        assert read_definitions(source) == [definition]


@pytest.mark.parametrize(
    "source", ["", "data:", "{", [], {"parameters": {}}, {"name": "a", "parameter": {}}]
)
def test_text_with_no_whole_definition_is_refused(source):
    with pytest.raises(FormatError):
        read_definitions(source)


@pytest.mark.parametrize(
    ("read", "provider", "given"),
    [
        (result_from, "mcp", {"id": 1, "result": "ok"}),
        (result_from, "mcp", {"id": 1, "result": {"content": ["ok"]}}),
        (result_from, "chat", "ok"),
        (choice_from, "anthropic", {"tool_choice": "auto"}),
        (choice_from, "gemini", {"toolConfig": "AUTO"}),
        (definition_to, "chat", {"function": {"name": "a", "parameters": "none"}}),
    ],
)
def test_a_value_of_the_wrong_shape_is_a_format_error(read, provider, given):
    with pytest.raises(FormatError):
        read(provider, given)
