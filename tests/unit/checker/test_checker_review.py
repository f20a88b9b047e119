import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from labkit.checker.conversion import convert
from labkit.checker.judging import judge
from labkit.checker.lints import KEYWORDS
from labkit.checker.patterns import can_run_away
from labkit.checker.review import check
from toolcall.formats import PROVIDERS, definition_to

DESCRIPTION = "يحجز مقاعد في قطار ويعيد رقم الحجز."
DAYS = {"type": "integer", "description": "الأيام"}


def having(**properties):
    return {"type": "object", "properties": properties}


def text_of(schema=None, name="book", **more):
    tool = {"name": name, "description": DESCRIPTION, "inputSchema": schema or having(days=DAYS)}
    return json.dumps({**tool, **more}, ensure_ascii=False)


def only(text):
    [tool] = check(text)["tools"]
    return tool


def said(tool, level):
    return " ".join(f["message"] + f["fix"] for f in tool["findings"] if f["level"] == level)


def refusing(tool):
    return {row["provider"] for row in tool["providers"] if row["refusals"]}


def verdicts(text, arguments, **options):
    return [one["valid"] for one in judge(text, 0, arguments, **options)["verdicts"]]


def test_the_github_tools_have_no_error_and_no_refusal(shared_data):
    files = sorted((shared_data / "github-mcp-tools").rglob("*.snap"))
    text = f"[{','.join(file.read_text() for file in files)}]"
    tools = check(text)["tools"]
    assert len(tools) == 117
    assert {tool["standing"] for tool in tools} == {None, "warning"}
    assert not [f for tool in tools for f in tool["findings"] if f["topic"] == "schema"]
    again = json.loads(convert(text, None, "mcp")["text"])["tools"]
    assert again == json.loads(text)
    assert all(len(set(verdicts(json.dumps(one), "{}"))) == 1 for one in again[::6])


def test_bfcl_types_are_named_with_their_fix(shared_data):
    lines = (shared_data / "bfcl" / "BFCL_v4_simple_python.json").read_text().splitlines()
    text = "\n".join(lines[:20] + [line for line in lines if '"tuple"' in line or '"any"' in line])
    tools = check(text)["tools"]
    errors = [f for tool in tools for f in tool["findings"] if f["level"] == "error"]
    fixes = {f["message"].split("`")[1]: f["fix"].split("`")[1] for f in errors}
    assert fixes == {"dict": "object", "float": "number", "tuple": "array", "any": "type"}
    assert all(tool["valid"] for tool in check(convert(text, None, "chat")["text"])["tools"])


@pytest.mark.parametrize("provider", PROVIDERS)
def test_every_format_is_read_alone_and_as_a_request_holds_it(provider):
    function = {"name": "book", "description": DESCRIPTION, "parameters": having(days=DAYS)}
    alone = json.dumps(definition_to(provider, {"function": function}))
    for text in (alone, convert(alone, None, provider)["text"]):
        tool = only(text)
        labels = {row["provider"]: row["label"] for row in tool["providers"]}
        assert (tool["format"], tool["findings"]) == (labels[provider], [])
        assert tool["schema"] == function["parameters"]


@pytest.mark.parametrize(
    "wrap",
    [
        "\ufeff{}\r\n\r\n",
        "```json\n{}\n```",
        "\u200f{}\u200f\n",
        'event: message\ndata: {{"jsonrpc": "2.0", "id": 1, "result": {{"tools": [{}]}}}}\n\n',
        '{{"model": "m", "tools": [{{"type": "web_search"}}, {}]}}',
        "import os\ntools = [{}]",
    ],
)
def test_text_as_people_really_paste_it(wrap):
    assert only(wrap.format(text_of())) == only(text_of())


def test_a_python_dict_and_geminis_dialect_are_read():
    given = {"name": "a", "parameters": {"type": "OBJECT", "nullable": False}}
    assert only(repr(given))["schema"] == {"type": "object"}


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ('{\n"name": "a"،\n}', "الفاصلة العربية", 2),
        ('{"name": "a"}\n{"name": “b”}', "“", 2),
        ("def f(:\n  pass", "صياغة", 1),
        ("مرحبا", "لم يُعثر", None),
        ('{"type": "tool_use", "name": "a", "input": {}}', "استدعاء", None),
        ("{\0}\0", "UTF-8", None),
        pytest.param("x" * 10_000_000, "أطول", None, id="10 MB"),
        pytest.param("[" * 100_000, "التداخل", 1, id="deep"),
        pytest.param(json.dumps([{"name": "a"}] * 1001), "1000", None, id="many"),
        pytest.param(text_of({"anyOf": [{}] * 10_001}), "10,000", None, id="wide"),
    ],
)
def test_unreadable_text_gets_its_cause(text, cause, line):
    error = check(text)["error"]
    assert cause in error["message"]
    assert error["line"] == line


@pytest.mark.parametrize(
    ("text", "refused_by"),
    [
        (text_of(name="file.read"), {"chat", "responses", "anthropic"}),
        (text_of(name="مواقيت"), set(PROVIDERS) - {"mcp"}),
        (text_of(having(مدينة=DAYS)), {"anthropic", "gemini"}),
        (text_of(having(tags={"type": "array"})), {"chat", "responses"}),
        (text_of({**having(), "anyOf": [{}]}), {"chat", "responses", "anthropic"}),
        (text_of({"type": "string"}), set(PROVIDERS)),
        (text_of(strict=True), {"chat", "responses", "anthropic"}),
    ],
)
def test_who_would_refuse(text, refused_by):
    assert refusing(only(text)) == refused_by


@pytest.mark.parametrize(
    ("schema", "level", "named"),
    [
        (having(a={"type": "string", "required": True}), "error", "required"),
        (having(a={"type": "strnig"}), "error", "strnig"),
        (having(a={"$ref": "https://example.invalid/a"}), "error", "لا تُجلب"),
        ({"$ref": "#"}, "error", "يعود إلى نفسه"),
        (having(a={"$ref": "#"}), "warning", "يعود إلى نفسه"),
        (having(a={"maximun": 1}), "warning", "`maximum`"),
        ({**having(a=DAYS), "required": ["b"]}, "warning", "`b`"),
        (having(a={"minimum": 2, "maximum": 1}), "warning", "`minimum`"),
        (having(a={"type": "array", "enum": ["x"]}), "warning", "`items`"),
        (having(a={**DAYS, "default": "3"}), "warning", "الافتراضية"),
        (having(a={"pattern": "^(a+)+$"}), "warning", "تكرار متداخل"),
        (having(a={"pattern": r"^\d$"}), "tip", "[0-9]"),
    ],
)
def test_schema_findings(schema, level, named):
    tool = only(text_of(schema))
    assert named in said(tool, level)
    assert tool["valid"] is (level != "error")


def test_a_schema_under_the_wrong_field_is_not_passed_as_fine():
    assert "`inputSchema`" in said(only(text_of().replace("inputSchema", "InputSchema")), "error")


@pytest.mark.parametrize("description", ["", "أداة مفيدة للبيانات.", "Book the train"])
def test_weak_descriptions(description):
    assert "وصف" in said(only(text_of(name="bookTrain", description=description)), "warning")


def test_overlap_is_found_until_a_description_draws_the_line():
    def pairs(ending):
        read = text_of(name="read_page", description="يقرأ صفحة الويب ويعيد نصها")
        brief = text_of(name="brief", description=f"يَقرأ صفحة ويب ويعيد نصها ملخصًا{ending}")
        report = check(f"[{read}, {text_of()}, {brief}]")
        return [(pair["first"], pair["second"]) for pair in report["overlaps"]]

    assert pairs("") == [(0, 2)]
    assert pairs(" خلاف read_page.") == []


def test_strict_mode_flags_both_faults_and_the_conversion_mends_them():
    text = text_of({**having(address=having(city=DAYS), note=DAYS), "required": ["address"]})
    reasons = " ".join(only(text)["providers"][0]["strict"]["reasons"])
    assert "`properties.address`" in reasons
    assert "`note`" in reasons
    converted = only(convert(text, 0, "chat", strict=True)["text"])
    assert converted["providers"][0]["strict"]["state"] == "ready"
    assert converted["schema"]["properties"]["note"]["type"] == ["integer", "null"]


def test_a_conversion_says_what_it_changed_or_why_it_could_not():
    result = convert(text_of(name="a.b", annotations={}), 0, "anthropic")
    assert json.loads(result["text"])["name"] == "a_b"
    assert [note.split("`")[1] for note in result["notes"]] == ["a_b", "annotations"]
    result = convert(text_of(having(a={"$ref": "#"})), 0, "chat", inline=True)
    assert (result["text"], len(result["failures"])) == ("", 1)


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("3", [True, True, True]),
        ('"3"', [False, True, False]),
        ('"٣"', [False, False, False]),
        ("true", [False, True, False]),
        ("3.0", [True, True, False]),
    ],
)
def test_the_judges_differ_as_the_libraries_do(value, expected):
    assert verdicts(text_of(), f'{{"days": {value}}}') == expected


def test_pydantic_says_what_it_changed():
    text = text_of(having(days=DAYS, unit={"default": "c"}, note=DAYS))
    verdict = judge(text, 0, '{"days": "3", "x": 1}')["verdicts"][1]
    assert json.loads(verdict["value"]) == {"days": 3, "unit": "c"}
    assert [line.split("`")[1] for line in verdict["lines"]] == ["days", "x", "unit"]
    assert verdicts(text, '{"x": 1}', strict=True) == [False] * 3


def test_recursive_schemas_are_judged_and_rules_left_out_are_named():
    text = text_of(having(n=DAYS, kids={"type": "array", "items": {"$ref": "#"}, "contains": {}}))
    assert verdicts(text, '{"kids": [{"kids": [{"n": 1}]}]}') == [True] * 3
    assert verdicts(text, '{"kids": [{"kids": [{"n": "x"}]}]}') == [False] * 3
    assert "`contains`" in judge(text, 0, "{}")["notes"][0]


@pytest.mark.parametrize(
    "pattern", ["^(a+)+$", r"^(\w+\s?)*$", "(a|aa)+$", "(a|a)*$", "(.*,){20}x"]
)
def test_runaway_patterns_are_spotted(pattern):
    assert can_run_away(pattern)


@pytest.mark.parametrize(
    "pattern", ["^[a-z]+$", r"^([a-z]+\.)+com$", "^[a-z]+(-[a-z]+)*$", "(ab|cd)+", r"(\d{3})+"]
)
def test_ordinary_patterns_are_not(pattern):
    assert not can_run_away(pattern)


def test_what_would_never_finish_is_not_run():
    text = text_of(having(a={"type": "string", "pattern": "^(a+)+$"}, b={}))
    assert verdicts(text, json.dumps({"a": "a" * 60 + "!"})) == [None, False, False]
    assert verdicts(text, json.dumps({"a": "aa", "b": "a" * 60})) == [True] * 3
    levels = {f"{n}": {"allOf": [{"$ref": f"#/$defs/{n + 1}"}] * 2} for n in range(40)}
    doubling = text_of({**having(a={"$ref": "#/$defs/0"}), "$defs": {**levels, "40": {}}})
    assert verdicts(doubling, '{"a": 1}')[0] is None


KEYS = st.sampled_from(sorted(KEYWORDS))
LEAVES = st.sampled_from([None, True, False, 1, "#", "object", "array", "string", {}, [], ["a"]])
SCHEMAS = st.recursive(
    st.dictionaries(KEYS, LEAVES, max_size=2),
    lambda inner: st.dictionaries(KEYS, inner | st.lists(inner, max_size=2), max_size=2),
    max_leaves=4,
)


@given(SCHEMAS, LEAVES)
def test_any_schema_gets_an_answer(schema, value):
    text = text_of(having(a=schema))
    usable = only(text)["schema"] is not None
    result = convert(text, 0, "anthropic", strict=True, inline=True)
    assert bool(result["text"]) != bool(result["failures"])
    assert len(verdicts(text, json.dumps({"a": value}))) == (3 if usable else 0)


def test_checking_json_loads_neither_pydantic_nor_the_model():
    code = "import sys, labkit.checker.review; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pydantic", "toolcall.model"} & set(loaded)
