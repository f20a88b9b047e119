import json

import pytest

from toolcall import validate
from toolcall.shapes.patterns import matches
from toolcall.validation import check_schema


@pytest.mark.parametrize("name", ["ecmascript-regex", "non-bmp-regex"])
def test_agrees_with_the_official_suite(shared_data, name):
    file = shared_data / f"json-schema-test-suite/tests/draft2020-12/optional/{name}.json"
    groups = json.loads(file.read_text())
    cases = [(group["schema"], case) for group in groups for case in group["tests"]]
    assert cases
    for schema, case in cases:
        problems = validate(schema, case["data"])
        assert (not problems) == case["valid"], (schema, case)
        assert all(problem.keyword != "schema" for problem in problems)


@pytest.mark.parametrize(
    ("pattern", "taken", "refused"),
    [
        (r"^\d+$", "42", "٤٢"),
        (r"^\d+$", "42", "42\n"),
        (r"^\p{L}+$", "كتاب", "كتاب1"),
        (r"^[\p{Script=Arabic}\s]+$", "دار الكتب", "dar"),
        (r"^(?<year>[0-9]{4})-\k<year>$", "2026-2026", "2026-2027"),
        (r"^[\w-.]+$", "a-b.c", "ب"),
        (r"^[$]\u{1F600}.$", "$😀a", "$😀\r"),
    ],
)
def test_a_pattern_means_what_it_does_in_javascript(pattern, taken, refused):
    assert (matches(pattern, taken), matches(pattern, refused)) == (True, False)


@pytest.mark.parametrize("pattern", [r"\p{Script=Tifinagh}", "(?<=a+)b"])
def test_a_pattern_that_cannot_run_here_is_valid_and_gives_no_verdict(pattern):
    assert check_schema({"pattern": pattern}) == []
    assert [problem.keyword for problem in validate({"pattern": pattern}, "ab")] == ["schema"]
