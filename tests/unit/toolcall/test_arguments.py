import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from toolcall.arguments import ArgumentsError, convert_digits, parse_arguments, parse_json

JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(alphabet='a"\\:{[NIس،', max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
)
OBJECTS = st.dictionaries(st.text(max_size=3), JSON, max_size=3)


def refusal(text, **limits):
    with pytest.raises(ArgumentsError) as caught:
        parse_arguments(text, **limits)
    return caught.value


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ('{"to": "سار', 8, "انقطع"),
        ('{"to": [1, 2', 13, "انقطع"),
        ('{"to": tr', 10, "انقطع"),
        ('{"n": 1,}', 8, "فاصلة زائدة"),
        ('{"n": [1, ]}', 9, "فاصلة زائدة"),
        ("{“a”: 1}", 2, "“"),
        ('{"a": "b”}', 9, "”"),
        ("{'a': 1}", 2, "المفردة"),
        ('{"a": 1، "b": 2}', 8, "الفاصلة العربية"),
        ('{"a": ٣}', 7, "0-9"),
        ('{"a": 3٫5}', 8, "العشرية"),
        ('{"a": True}', 7, "بايثون"),
        ('{"a":\u200f 1}', 6, "U+200F"),
        ("{a: 1}", 2, "اسم خاصية"),
        ('{"a" 1}', 6, "`:`"),
        ('{"a": 1 "b": 2}', 9, "فاصلة"),
        ('{"a": 1}{"a": 2}', 9, "زائد"),
        (r'{"a": "C:\x"}', 10, "المائلة"),
        ('{"a": NaN}', 7, "NaN"),
        ('{"a": [0, -Infinity]}', 11, "Infinity"),
        ('{"a": 1e999}', 7, "1e999"),
        pytest.param('{"a": ' + "9" * 5000 + "}", 7, "أكبر", id="long number"),
        ('{"a": 1, "a": 2}', 10, "مكررة"),
        (r'{"a": 1, "\u0061": 2}', 10, "مكررة"),
        ("{“a”: NaN}", 2, "“"),
        pytest.param("[" * 100_000, 65, "التداخل", id="deep"),
    ],
)
def test_broken_json_gets_its_position_and_cause(text, column, cause):
    error = refusal(text)
    assert (error.line, error.column) == (1, column)
    assert cause in error.cause
    assert f"العمود {column}" in error.message


def test_lines_are_counted_after_a_byte_order_mark_and_crlf():
    assert parse_arguments('\ufeff{\r\n"a": 1\r\n}') == {"a": 1}
    assert refusal('\ufeff{\r\n"a": x\r\n}').line == 2


def test_empty_text_is_no_arguments_and_other_values_are_refused():
    assert parse_arguments(" ") == {}
    assert "كائن" in refusal("[1]").message
    assert "أطول" in refusal('{"a": 1}', max_length=5).message


@given(JSON, st.booleans())
def test_valid_json_is_read_as_json_loads_reads_it(value, escaped):
    assert parse_json(json.dumps(value, ensure_ascii=escaped)) == value


@given(OBJECTS, st.data())
def test_a_cut_off_object_is_never_accepted(value, data):
    text = json.dumps(value, ensure_ascii=False)
    assert refusal(text[: data.draw(st.integers(1, len(text) - 1))]).position is not None


@given(st.text(alphabet='{}[]":,\\ 1e9-NaIfinty\n“', max_size=20))
def test_any_text_is_read_or_refused(text):
    try:
        value = parse_json(text)
    except ArgumentsError:
        return
    assert json.loads(json.dumps(value, allow_nan=False)) == json.loads(text)


SCHEMA = {
    "$defs": {"N": {"anyOf": [{"type": "number"}, {"type": "null"}]}},
    "properties": {
        "n": {"$ref": "#/$defs/N"},
        "list": {"items": {"type": "integer"}},
        "phone": {"type": "string", "pattern": "^[0-9]+$"},
        "note": {"type": "string"},
    },
}


def test_digits_are_converted_only_where_the_schema_needs_it_and_each_change_is_listed():
    given = {"n": "\u200f٣٫٥", "list": ["۴۲", "١٬٠٠٠", "x", "1,5"], "phone": "٠٥", "note": "٣"}
    converted, changes = convert_digits(SCHEMA, given)
    assert converted == {"n": 3.5, "list": [42, 1000, "x", "1,5"], "phone": "05", "note": "٣"}
    assert [change.path for change in changes] == [("n",), ("list", 0), ("list", 1), ("phone",)]
    assert "`list[0]`" in changes[1].message
    assert given["phone"] == "٠٥"


@given(st.integers())
def test_any_integer_in_arabic_digits_comes_back(number):
    written = str(number).translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩"))
    assert convert_digits(SCHEMA, {"n": written})[0] == {"n": number}


@pytest.mark.parametrize(
    "broken", [{"pattern": "("}, {"pattern": 1}, {"enum": 1}, {"anyOf": 1}, {"properties": []}]
)
def test_digits_are_left_alone_under_a_broken_schema(broken):
    arguments = {"a": "٣", "b": {"c": "٣"}}
    assert convert_digits({"properties": {"a": broken, "b": broken}}, arguments) == (arguments, [])
