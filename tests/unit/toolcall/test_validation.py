import json
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from jsonschema.validators import validator_for
from referencing import Registry
from referencing.jsonschema import DRAFT202012

from toolcall import validate
from toolcall.events import listening
from toolcall.validation import check_schema
from toolcall.validation.metaschema import schema_validator

ARABIC = re.compile("[ء-ي]")
INTEGER, STRING = {"type": "integer"}, {"type": "string"}
DRAFT_7 = "http://json-schema.org/draft-07/schema#"
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner),
)


def having(**properties):
    return {"type": "object", "properties": properties}


def paths(schema, value, strict=True):
    return [problem.path for problem in validate(schema, value, strict)]


def test_agrees_with_the_official_suite_wherever_jsonschema_does(shared_data):
    suite = shared_data / "json-schema-test-suite"
    remotes = {
        f"http://localhost:1234/{file.relative_to(suite / 'remotes')}": json.loads(file.read_text())
        for file in (suite / "remotes").rglob("*.json")
    }
    registry = Registry().with_contents(remotes.items(), default_specification=DRAFT202012)
    compared, wrong = 0, []
    for file in sorted((suite / "tests" / "draft2020-12").glob("*.json")):
        for group in json.loads(file.read_text()):
            schema = group["schema"]
            documents = remotes if "localhost:1234" in json.dumps(schema) else None
            for case in group["tests"]:
                draft = validator_for(schema, default=Draft202012Validator)
                try:
                    theirs = draft(schema, registry=registry).is_valid(case["data"])
                except re.error:
                    continue
                if theirs != case["valid"]:
                    continue
                compared += 1
                problems = validate(schema, case["data"], documents=documents)
                worded = all(ARABIC.search(p.message) and p.keyword != "schema" for p in problems)
                if (not problems) != theirs or not worded:
                    wrong.append((file.name, group["description"], problems))
                strict = validate(schema, case["data"], True, documents=documents)
                assert strict[: len(problems)] == problems
    assert wrong == []
    assert compared >= 1290


@pytest.mark.parametrize(
    ("rule", "value", "keyword", "shown"),
    [
        (INTEGER, "3", "type", ["integer", '"3"']),
        ({"type": ["string", "null"]}, 7, "type", ["string", "null", "7"]),
        ({"enum": ["أحمد"]}, "احمد", "enum", ["أحمد", "احمد"]),
        ({"const": 4}, 5, "const", ["4", "5"]),
        ({"minimum": 4}, 3, "minimum", ["4", "3"]),
        ({"maximum": 4}, 5, "maximum", ["4", "5"]),
        ({"exclusiveMinimum": 4}, 2, "exclusiveMinimum", ["4", "2"]),
        ({"exclusiveMaximum": 4}, 6, "exclusiveMaximum", ["4", "6"]),
        ({"multipleOf": 4}, 6, "multipleOf", ["4", "6"]),
        ({"minLength": 4}, "ab", "minLength", ["4", "2"]),
        ({"maxLength": 4}, "مُحَمَّد", "maxLength", ["4", "8"]),
        ({"pattern": r"^\d{2}$"}, "x", "pattern", [r"^\d{2}$", '"x"']),
        ({"minItems": 2}, [], "minItems", ["2", "0"]),
        ({"maxItems": 1}, [0, 0], "maxItems", ["1", "2"]),
        ({"uniqueItems": True}, [7, 7], "uniqueItems", ["[7, 7]"]),
        ({"contains": STRING}, [7], "contains", ["string", "[7]"]),
        ({"contains": INTEGER, "minContains": 2}, [7], "minContains", ["2", "[7]"]),
        ({"contains": INTEGER, "maxContains": 1}, [7, 8], "maxContains", ["1", "[7, 8]"]),
        ({"prefixItems": [{}], "items": False}, [7, 8], "items", ["1", "2"]),
        ({"unevaluatedItems": False}, [7], "unevaluatedItems", ["[7]"]),
        ({"minProperties": 1}, {}, "minProperties", ["1", "0"]),
        ({"maxProperties": 0}, {"a": 1}, "maxProperties", ["0", "1"]),
        ({"required": ["a"]}, {}, "required", ["field.a"]),
        ({"dependentRequired": {"a": ["b"]}}, {"a": 1}, "dependentRequired", ["field.b"]),
        ({"additionalProperties": False}, {"a": 1}, "additionalProperties", ["field.a"]),
        ({"unevaluatedProperties": False}, {"a": 1}, "unevaluatedProperties", ["field.a"]),
        ({"propertyNames": {"maxLength": 1}}, {"ab": 1}, "propertyNames", ["field.ab", "1"]),
        ({"not": INTEGER}, 7, "not", ["integer", "7"]),
        (False, 7, "not", ["7"]),
        ({"anyOf": [STRING, {"type": "null"}]}, 7, "anyOf", ["string", "null", "7"]),
        ({"oneOf": [INTEGER, {"minimum": 0}]}, 7, "oneOf", ["7"]),
        ({"anyOf": [{"minimum": 9}, {"maximum": 2}]}, 7, "anyOf", ["9", "2", "7"]),
    ],
)
def test_each_keyword_names_the_field_the_rule_and_the_value(rule, value, keyword, shown):
    [problem] = validate(having(field=rule), {"field": value})
    assert (problem.keyword, problem.path[0]) == (keyword, "field")
    assert ARABIC.search(problem.message)
    assert all(part in problem.message for part in ["`field", *shown])


@pytest.mark.parametrize(
    ("value", "valid"), [("3", False), ("٣", False), (True, False), (3.0, True)]
)
def test_nothing_is_coerced(value, valid):
    assert (validate(having(days=INTEGER), {"days": value}) == []) is valid


def test_paths_hold_keys_and_indexes_and_end_at_the_missing_property():
    schema = having(stops={"items": {"required": ["city", "day"]}})
    problems = validate(schema, {"stops": [{"city": 1, "day": 1}, {}]})
    assert [problem.path for problem in problems] == [("stops", 1, "city"), ("stops", 1, "day")]
    assert "`stops[1].city`" in problems[0].message


def test_the_alternative_that_was_meant_is_explained():
    train = having(kind={"const": "train"}, seat=INTEGER)
    taxi = {**having(kind={"const": "taxi"}), "required": ["address"]}
    schema = {"oneOf": [train, taxi, {"type": "null"}]}
    assert paths(schema, {"kind": "train", "seat": "x"}, False) == [("seat",)]
    assert paths(schema, {"kind": "taxi"}, False) == [("address",)]


def test_a_message_is_short_and_its_backticks_pair_up():
    [problem] = validate(having(a={"enum": list(range(5000))}), {"a": "`\u200f" * 99_999})
    assert len(problem.message) < 800
    assert problem.message.count("`") % 2 == 0
    assert "\u200f" not in problem.message


@pytest.mark.parametrize(
    ("schema", "value", "extras"),
    [
        (having(a=having(b={})), {"a": {"b": 1, "x": 1}, "y": 1}, [("a", "x"), ("y",)]),
        (having(a={"items": having(b={})}), {"a": [{"b": 1}, {"x": 1}]}, [("a", 1, "x")]),
        ({"prefixItems": [having(a={})], "items": having(b={})}, [{"a": 1}, {"a": 1}], [(1, "a")]),
        ({"allOf": [having(a={}), having(b={})]}, {"a": 1, "b": 1, "x": 1}, [("x",)]),
        (
            {"allOf": [having(p=having(a={})), having(p=having(b={}))]},
            {"p": {"a": 1, "b": 1, "x": 1}},
            [("p", "x")],
        ),
        (
            {"anyOf": [having(k={"const": 1}, a={}), having(k={"const": 2}, b={})]},
            {"k": 1, "a": 1, "b": 1},
            [("b",)],
        ),
        (having(next={"$ref": "#"}), {"next": {"next": {"x": 1}}}, [("next", "next", "x")]),
        (
            {"patternProperties": {"^n": having(a={})}},
            {"n1": {"x": 1}, "y": 1},
            [("n1", "x"), ("y",)],
        ),
        ({"additionalProperties": having(a={})}, {"free": {"a": 1, "x": 1}}, [("free", "x")]),
        ({"type": "object", "additionalProperties": True}, {"free": {"x": 1}}, []),
        ({**having(a={}), "additionalProperties": True}, {"x": 1}, [("x",)]),
        ({**having(a={}), "additionalProperties": False}, {"x": 1}, [("x",)]),
        ({"if": having(k={"const": 1}), "then": having(a={})}, {"k": 1, "a": 1, "x": 1}, [("x",)]),
        (having(properties=having(type={})), {"properties": {"type": 1}}, []),
        (having(anything={}), {"anything": {"x": 1}}, []),
        ({"type": "object"}, {"x": 1}, [("x",)]),
    ],
)
def test_strict_refuses_undeclared_properties_at_any_depth(schema, value, extras):
    before = json.dumps(schema)
    assert paths(schema, value) == extras
    assert json.dumps(schema) == before


@pytest.mark.parametrize(
    ("schema", "named"),
    [
        ({"type": "dict"}, "dict"),
        ({"required": "city"}, "required"),
        ({"pattern": "("}, "("),
        ({"patternProperties": {"(": {}}}, "("),
        ({"$ref": "#/$defs/Lost"}, "#/$defs/Lost"),
        ({"$ref": "https://example.invalid/a.json"}, "example.invalid"),
        ({"$ref": "#/title", "title": "x"}, "#/title"),
        ({"$ref": "#"}, "#"),
        ({"$defs": {"a": {"allOf": [{"$ref": "#/$defs/a"}]}}, "$ref": "#/$defs/a"}, "#/$defs/a"),
        ({"type": str}, "JSON"),
        ({"$schema": 5}, "$schema"),
        ({"pattern": "a{99999999999}"}, "pattern"),
        ({"$schema": "http://[", "minimum": "1"}, "minimum"),
        ({"$schema": DRAFT_7, "dependentSchemas": []}, "dependentSchemas"),
        ({"$ref": "#/components/a", "components": {"a": {"type": "dict"}}}, "dict"),
        (None, "null"),
    ],
)
def test_a_broken_schema_is_blamed_and_nothing_is_fetched(schema, named, monkeypatch):
    monkeypatch.setattr("urllib.request.urlopen", lambda *_: pytest.fail("fetched"))
    [problem] = validate(schema, {"a": 1})
    assert problem.keyword == "schema"
    assert named in problem.message


def test_a_schema_that_names_draft_7_is_read_as_draft_7():
    schema = {"$schema": DRAFT_7, "items": [STRING, having()], "additionalItems": INTEGER}
    assert paths(schema, [1, {"x": 1}, "a"]) == [(0,), (2,), (1, "x")]


def test_depth_is_limited_and_what_is_below_the_limit_works():
    schema = having(next={"anyOf": [{"$ref": "#"}, {"type": "null"}]})
    value = None
    for _ in range(60):
        value = {"next": value}
    assert validate(schema, value, strict=True) == []
    for _ in range(5000):
        value = {"next": value}
    assert [problem.keyword for problem in validate(schema, value)] == ["depth"]


@pytest.mark.parametrize("number", [float("nan"), float("inf"), pytest.param(10**5000, id="huge")])
def test_numbers_that_json_cannot_carry_are_refused(number):
    assert paths(having(n={"multipleOf": 0.5}), {"n": number}) == [("n",)]


@given(JSON, st.booleans())
def test_any_value_gets_an_answer(value, strict):
    schema = having(a={"anyOf": [{"$ref": "#"}, {"items": {"$ref": "#"}, "maxItems": 1}]}, b=False)
    assert all(ARABIC.search(problem.message) for problem in validate(schema, value, strict))


@given(st.dictionaries(st.sampled_from([*Draft202012Validator.VALIDATORS, "$id"]), JSON), JSON)
def test_any_schema_gets_an_answer(schema, value):
    faults = [problem for problem in validate(schema, value, True) if problem.keyword == "schema"]
    assert len(faults) == len(check_schema(schema))


def test_validation_is_reported_to_a_listener():
    with listening() as events:
        validate(INTEGER, "x")
    assert [event["problems"][0]["keyword"] for event in events] == ["type"]


def test_validate_loads_neither_pydantic_nor_the_model():
    code = "import sys; from toolcall import validate; validate({}, 1); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pydantic", "toolcall.model", "toolcall.loop", "asyncio"} & set(loaded)


def test_the_joined_meta_schema_judges_as_the_official_one():
    joined = schema_validator(Draft202012Validator)
    official = Draft202012Validator(Draft202012Validator.META_SCHEMA)
    assert joined.schema["properties"].keys() >= Draft202012Validator.VALIDATORS.keys()
    for keyword in joined.schema["properties"].keys() - {"additionalItems"}:
        for value in (-1, 2, "a#b", True, [], ["a", "a"], [{"type": 1}], {"a": {"type": 1}}, {}):
            assert joined.is_valid({keyword: value}) == official.is_valid({keyword: value})


def test_references_that_double_at_each_level_are_stopped():
    levels = {f"n{n}": {"allOf": [{"$ref": f"#/$defs/n{n + 1}"}] * 2} for n in range(25)}
    [problem] = validate({"$defs": {**levels, "n25": INTEGER}, "$ref": "#/$defs/n0"}, 1)
    assert problem.keyword == "schema"
    assert validate({"$defs": {"n": INTEGER}, "items": {"$ref": "#/$defs/n"}}, [1] * 11_000) == []
