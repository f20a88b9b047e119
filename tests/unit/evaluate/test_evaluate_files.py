import csv
import io
import json

import pytest
from tests.unit.evaluate.clinic import TOOLS, file_of

from toolcall import tool
from toolcall.evaluate import CaseError, load_cases
from toolcall.evaluate.spreadsheets import cases_csv, read_csv
from toolcall.formats import PROVIDERS, definition_to, read_definitions

WEATHER = {"request": "كيف الطقس؟", "tool": "get_weather"}
SOURCE = '''
raise SystemExit("never run")

@mcp.tool()
def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
'''


def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""


@pytest.mark.parametrize(
    "tools",
    [
        *([definition_to(one, read_definitions(TOOLS)[1])] for one in PROVIDERS),
        {"jsonrpc": "2.0", "result": {"tools": TOOLS[1:]}},
        json.dumps(TOOLS[1]),
        SOURCE,
        [get_weather],
        [tool(get_weather)],
    ],
)
def test_tools_come_in_any_form(tools):
    file = load_cases({"tools": tools, "cases": [WEATHER]})
    assert file.schemas["get_weather"]["properties"]["city"]["type"] == "string"


@pytest.mark.parametrize(
    ("case", "said"),
    [
        ({"request": "س"}, "`tool`"),
        ({"tool": None}, "`request`"),
        (WEATHER | {"tool": "get_wether"}, "لعلك تقصد `get_weather`"),
        (WEATHER | {"argument": {}}, "لعلك تقصد `arguments`"),
        (WEATHER | {"arguments": [1]}, "كائنًا"),
        (WEATHER | {"tool": None, "arguments": {"city": "دبي"}}, "ليس لها أداة"),
        (WEATHER | {"tool": ["get_weather"]}, "`calls`"),
        (WEATHER | {"calls": [{"tool": "book_visit"}]}, "لا كليهما"),
        (WEATHER | {"history": ["مرحبًا"]}, "الرسالة 1"),
        (WEATHER | {"request": "س" * 4001}, "4000"),
        ("نص", "كائن"),
    ],
)
def test_every_bad_case_is_named(case, said):
    with pytest.raises(CaseError) as caught:
        load_cases(file_of(WEATHER, case, case))
    second, third = str(caught.value).splitlines()
    assert (second[:9], third[:9]) == ("الحالة 2:", "الحالة 3:")
    assert said in second


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (file_of(), "لا حالات"),
        (file_of(*[WEATHER] * 10_001), "10,000"),
        (file_of(WEATHER, today="26/12/2026"), "`today`"),
        (file_of(WEATHER) | {"tools": TOOLS * 2}, "لأداتين"),
        ({"cases": [WEATHER]}, "لا أدوات"),
        ('{"tools": [],\n"cases": [}', "السطر 2"),
        ("absent.json", "absent.json"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(content, said):
    with pytest.raises(CaseError, match=said):
        load_cases(content)


def test_what_is_unused_or_repeated_is_noted():
    notes = " ".join(load_cases(file_of(WEATHER | {"owner": "س"}, WEATHER, tody="x")).notes)
    assert all(part in notes for part in ("`owner`", "`today`", "مكررة: 1"))


@pytest.mark.parametrize(
    "text",
    [
        'request,tool,arguments\n"احجز, لو سمحت",book_visit,"{""people"": 3}"\nشكرًا,,\n',
        "\ufeffحالات;;\r\n\r\nالطلب;الأداة;people\r\n"
        "احجز, لو سمحت;Book_Visit;3\r\n;;\r\nشكرًا;بلا أداة;",
        "Tool\t Request\targuments.people\nbook_visit\tاحجز, لو سمحت\t3\nNULL\tشكرًا",
    ],
)
def test_csv_as_spreadsheets_save_it(text):
    first, second = load_cases(text, TOOLS).cases
    assert (first.request, first.steps) == ("احجز, لو سمحت", [("book_visit", {"people": 3}, None)])
    assert second.steps == []


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("احجز,book_visit,{time}", "الصف 3: في `arguments`"),
        ("احجز,book_visit,,زائد", "الصف 3: فيه خلايا بلا عنوان"),
        ('"احجز,book_visit\nشكرًا,', "الصف 3: فيه علامة تنصيص"),
    ],
)
def test_a_bad_row_is_named_by_its_number_in_the_sheet(rows, said):
    with pytest.raises(CaseError, match=said):
        load_cases(f"request,tool,arguments\n\n{rows}\n", TOOLS)


def test_exported_cells_stay_text_and_come_back_whole():
    risky = ["=1+1", "+966", "-س", "@x", "\t=1", "007", "1/2", "09:30", "TRUE", "'=1"]
    cases = [{"request": text, "tool": None} for text in [*risky, "'سلام'", 'سطر\n"وسطر"']]
    cases.append(WEATHER | {"arguments": {"city": "دبي"}, "history": [], "owner": "هند"})
    text = cases_csv(cases)
    cells = [row[0] for row in csv.reader(io.StringIO(text))][1:]
    assert cells[: len(risky)] == [f"'{one}" for one in risky]
    assert list(read_csv(text, {}).values()) == cases
