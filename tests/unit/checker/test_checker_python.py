import json

import pytest

from labkit.checker.judging import judge
from labkit.checker.review import check
from toolcall import tool

SOURCE = '''
from dataclasses import dataclass
from datetime import date
from enum import Enum
from typing import Annotated, List, Literal, Optional
from pydantic import BaseModel, ConfigDict, Field

MOST = 6
Seats = Annotated[int, Field(ge=1, le=MOST)]

class Kind(str, Enum):
    FAST = "سريع"
    SLOW = "بطيء"

class Place(BaseModel):
    model_config = ConfigDict(extra="forbid")
    name: str = Field(..., min_length=2, description="الاسم")

class Stop(Place):
    """محطة."""
    after: Optional["Stop"] = None
    tags: List[str] = Field(default_factory=list)

async def book(stop: Stop, day: date, seats: Seats = 1, *, kind: Kind = Kind.FAST,
               unit: Literal["a", "b"] | None = None, pair: tuple[int, ...] = ()) -> str:
    """يحجز مقاعد في قطار ويعيد رقم الحجز.

    Args:
        day: يوم السفر.
    """
'''


def only(text):
    [found] = check(text)["tools"]
    return found


def warnings(found):
    return " ".join(one["message"] for one in found["findings"] if one["topic"] == "source")


def test_reading_gives_the_schema_that_running_gives():
    namespace = {}
    exec(SOURCE, namespace)
    real, found = tool(namespace["book"]), only(SOURCE)
    assert found["schema"] == real.parameters
    assert (found["description"], warnings(found)) == (real.description, "")


def test_the_functions_own_types_judge_the_arguments():
    arguments = json.dumps({"stop": {"name": "فاس"}, "day": "غدا"})
    assert [one["valid"] for one in judge(SOURCE, 0, arguments)["verdicts"]] == [True, False, False]


@pytest.mark.parametrize(
    "source",
    [
        "{call}\ndef f(a: int): ...",
        "@{call}\ndef f(a: int): ...",
        "def f(a: {call}): ...",
        'def f(a: "{call}"): ...',
        'def f(a: list["{call}"] = {call}): ...',
        'X = "{call}"\ndef f(a: Optional[X]): ...',
        'def f(a: list[Annotated["{call}", Field(default_factory=lambda: {call})]]): ...',
        'class A({call}):\n  x: "{call}" = {call}\n  {call}\ndef f(a: A): ...',
    ],
)
@pytest.mark.filterwarnings("ignore:The 'default_factory' attribute")
def test_pasted_code_never_runs(source, tmp_path):
    mark = tmp_path / "mark"
    text = source.format(call=f"open('{mark}', 'w')")
    assert only(text)["name"] == "f"
    judge(text, 0, '{"a": 1}')
    assert not mark.exists()


def test_what_cannot_be_read_is_named():
    found = only("def f(a: Invoice, b, c: int = now(), *rest): ...")
    assert all(name in warnings(found) for name in ("`Invoice`", "`b`", "`now()`", "`*rest`"))
    assert found["schema"]["required"] == ["a", "b"]


def test_decorators_choose_and_name_the_tools_and_injected_parameters_are_hidden():
    source = """
    class Input(BaseModel):
        query: str = Field(description="كلمات")

    def helper(x: int): ...

    @server.tool(name="find", description="يبحث")
    def search(query: str, ctx: Context): ...

    @tool("other", args_schema=Input)
    def second(query): ...
    """
    tools = check(source)["tools"]
    assert [(one["name"], list(one["schema"]["properties"])) for one in tools] == [
        ("find", ["query"]),
        ("other", ["query"]),
    ]
    assert tools[1]["schema"]["properties"]["query"]["description"] == "كلمات"


def test_a_hint_that_pydantic_refuses_is_an_error():
    assert only('def f(a: Annotated[str, Field(pattern="(")]): ...')["standing"] == "error"


def test_a_limit_that_does_not_fit_its_type_gives_no_verdict():
    verdicts = judge("def f(a: str = Field(gt=0)): ...", 0, '{"a": "x"}')["verdicts"]
    assert [one["valid"] for one in verdicts] == [True, None, None]


def test_a_format_that_jsonschema_lets_through_is_noted():
    [note] = judge("def f(a: date): ...", 0, '{"a": "2026-13-45"}')["notes"]
    assert "format: date" in note
