import asyncio
import json
import sqlite3
from contextlib import closing
from datetime import date
from enum import Enum
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field

from toolcall import Tool, ToolError, execute_call, tool


class Seat(Enum):
    WINDOW = "نافذة"


class Book(BaseModel):
    title: str


def run(function, arguments, **options):
    made = tool(function)
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    call = {"id": "c1", "function": {"name": made.name, "arguments": text}}
    message = execute_call(call, [made], **options)
    assert (message["role"], message["tool_call_id"]) == ("tool", "c1")
    return message["content"]


def returning(value):
    return Tool("give", "يعيد.", {"type": "object"}, lambda: value)


@pytest.mark.parametrize("heading", ["Args:", "الوسائط:"])
def test_the_schema_comes_from_hints_defaults_and_the_docstring(heading):
    def weather(
        city: str,
        days: Annotated[int, Field(ge=1, description="الأيام")] = 1,
        *,
        unit: Literal["c", "f"] = "c",
    ):
        return city

    weather.__doc__ = f"""يعيد الطقس.

    {heading}
        city (str): اسم المدينة،
            مثال: تونس.

    Returns:
        نص.
    """
    made = tool(weather)
    assert made("x") == "x"
    assert made.definition["function"] == {
        "name": "weather",
        "description": "يعيد الطقس.\n\nReturns:\n    نص.",
        "parameters": {
            "type": "object",
            "properties": {
                "city": {"type": "string", "description": "اسم المدينة، مثال: تونس."},
                "days": {"type": "integer", "minimum": 1, "default": 1, "description": "الأيام"},
                "unit": {"type": "string", "enum": ["c", "f"], "default": "c"},
            },
            "required": ["city"],
        },
    }


def test_arguments_arrive_as_their_annotated_types_whatever_their_names():
    @tool(name="order", description="يطلب.")
    def inner(title: Book, json: date, schema: Seat, _n: int, model_config: int = Field(7, ge=1)):
        return repr((title, json, schema.name, _n, model_config))

    given = {"title": {"title": "كليلة"}, "json": "2026-01-02", "schema": "نافذة", "_n": 3.0}
    assert run(inner, given) == repr((Book(title="كليلة"), date(2026, 1, 2), "WINDOW", 3, 7))
    assert json.dumps(inner.parameters).count('"title"') == 4  # Two properties, both required.
    assert "`json`" in json.loads(run(inner, {**given, "json": "غدا"}))["error"]


def test_a_function_that_cannot_be_a_tool_is_explained():
    def no_docstring(a: int): ...

    def no_hint(city):
        """وصف."""

    def starred(*cities: str):
        """وصف."""

    def odd_type(lock: asyncio.Lock):
        """وصف."""

    cases = {no_docstring: "docstring", no_hint: "`city`", starred: "cities", odd_type: "Lock"}
    for function, named in {**cases, "name": "name="}.items():
        with pytest.raises((TypeError, ValueError), match=named):
            tool(function)


def test_async_functions_work_inside_and_outside_an_event_loop():
    async def slow(n: int):
        """ينتظر."""
        await asyncio.sleep(0)
        return n + 1

    async def inside():
        return run(slow, {"n": 1})

    assert run(slow, {"n": 1}) == asyncio.run(inside()) == "2"


def test_a_parameter_left_out_of_the_schema_cannot_be_set_by_the_model():
    schema = {"type": "object", "properties": {"n": {"type": "integer"}}}
    made = Tool("t", "وصف.", schema, lambda n, admin=False: [n, admin])
    assert run(made, {"n": 3.0, "admin": True}) == "[3, false]"
    assert "`admin`" in run(made, {"n": 3, "admin": True}, strict=True)


@pytest.mark.parametrize(
    ("value", "content"),
    [
        ({"city": "صنعاء"}, '{"city": "صنعاء"}'),
        ("نص", "نص"),
        (None, "null"),
        ([Book(title="ك"), date(2026, 1, 2), {2, 1}], '[{"title": "ك"}, "2026-01-02", [1, 2]]'),
        ([float("nan"), Seat.WINDOW], '["nan", "نافذة"]'),
    ],
)
def test_results_become_readable_json(value, content):
    assert run(returning(value), "") == content


def test_a_result_that_cannot_be_written_is_an_error_result():
    circle = []
    circle.append(circle)
    for value in (object(), circle, 10**5000):
        assert "JSON" in json.loads(run(returning(value), ""))["error"]


def test_only_a_tool_error_shows_its_text():
    def fail(planned: bool):
        """يفشل."""
        raise ToolError("المدينة مجهولة") if planned else KeyError("secret")

    assert json.loads(run(fail, {"planned": True})) == {"error": "المدينة مجهولة"}
    hidden = run(fail, {"planned": False})
    assert "KeyError" in hidden
    assert "secret" not in hidden


def test_text_in_annotated_describes_the_argument():
    def find(city: Annotated[str, "المدينة"]):
        """يبحث."""

    assert tool(find).parameters["properties"]["city"]["description"] == "المدينة"


def test_an_async_function_can_use_the_callers_database_connection():
    with closing(sqlite3.connect(":memory:")) as connection:

        async def ask():
            """يسأل."""
            return connection.execute("SELECT 7").fetchone()

        assert run(ask, {}) == "[7]"


@pytest.mark.parametrize(
    "section",
    [
        "Args:\n    city: اسم المدينة،\n        مثال: تونس.",
        "الوسائط:\n- `city`: اسم المدينة، مثال: تونس.",
        ":param str city: اسم المدينة،\n    مثال: تونس.\n:type city: str",
        "Parameters\n----------\ncity : str\n    اسم المدينة، مثال: تونس.",
    ],
)
def test_every_docstring_style_describes_the_argument_and_keeps_the_prose_after_it(section):
    def weather(city: str):
        return city

    weather.__doc__ = f"يعيد الطقس.\n\n{section}\n\nلا تستعملها للمناخ."
    made = tool(weather)
    assert made.parameters["properties"]["city"]["description"] == "اسم المدينة، مثال: تونس."
    assert made.description.split() == ["يعيد", "الطقس.", "لا", "تستعملها", "للمناخ."]
