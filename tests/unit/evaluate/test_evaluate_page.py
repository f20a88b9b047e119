import json
from base64 import b64decode, b64encode
from io import BytesIO
from zipfile import ZipFile

import pytest

from labkit.casebench import exporting, importing, real, reporting, running
from toolcall.evaluate import evaluate

EXAMPLE = importing.EXAMPLE
EMPTY = {"tools": [], "cases": []}
SETUP = json.dumps({key: value for key, value in EXAMPLE.items() if key != "cases"})
SETTINGS = {"address": "http://127.0.0.1:1/v1", "model": "mock"}


def take(draft, *texts):
    return importing.take(draft, [{"text": text} for text in texts])


def run_of(draft, most=None):
    plan = running.plan(draft, None, 1, None)
    for result in plan["run"]["results"][:most]:
        result["attempts"] += running.simulate(SETUP, [draft["cases"][result["number"] - 1]])
    return plan["run"]


@pytest.mark.parametrize(
    "text",
    [
        '{"name": "ping", "description": "d", "input_schema": {"type": "object"}}',
        '{"result": {"tools": [{"name": "ping", "inputSchema": {"type": "object"}}]}}',
        "[{'name': 'ping', 'parameters': {'type': 'object'}, 'strict': False}]",
        'def ping(a: int, request, tool, b: int):\n    """d"""',
    ],
)
def test_tools_in_any_form_take_the_place_of_the_example(text):
    draft = take(EXAMPLE, text)["draft"]
    assert ([tool["name"] for tool in draft["tools"]], draft["cases"]) == (["ping"], [])


def test_a_bad_row_is_named_and_kept_and_the_others_run():
    table = "\ufeffالطلب;الأداة;booking_id\r\nألغِ;cancel_visit;7\r\n\r\nاحجز;book;\r\n"
    taken = take(EMPTY, table, json.dumps(EXAMPLE["tools"]))
    assert taken["problems"][0].startswith("الصف 4، وهو هنا الحالة 2")
    assert taken["draft"]["cases"][0]["arguments"] == {"booking_id": 7}
    assert list(running.review(taken["draft"], None, 1, None)["problems"]) == [2]
    assert running.plan(taken["draft"], None, 1, None)["jobs"] == [1]


@pytest.mark.parametrize("text", ["كلام", '{"cases": [{"request": "a"', "a,b\n1,2"])
def test_unreadable_text_changes_nothing(text):
    assert set(take(EXAMPLE, text)) == {"error"}


def test_the_downloads_open_again_as_they_were():
    assert take(EMPTY, exporting.case_file(EXAMPLE))["draft"] == EXAMPLE
    again = take(EXAMPLE | {"cases": []}, exporting.table(EXAMPLE))["draft"]
    assert running.plan(again, None, 1, None) == running.plan(EXAMPLE, None, 1, None)


def test_a_long_number_travels_as_text_and_is_saved_as_a_number():
    case = {"request": "ألغِ", "tool": "cancel_visit", "arguments": {"booking_id": 10**18 + 1}}
    draft = take(EXAMPLE, json.dumps([case]))["draft"]
    assert isinstance(draft["cases"][0]["arguments"], str)
    assert json.loads(exporting.case_file(draft))["cases"] == [case]


def test_the_page_and_the_command_write_the_same_report():
    assert json.loads(exporting.report(run_of(EXAMPLE))) == evaluate(EXAMPLE).to_json()


def test_a_stopped_run_resumes_with_what_is_left():
    run = run_of(EXAMPLE, 10)
    assert running.review(EXAMPLE, None, 1, run)["left"] == 3
    assert running.plan(EXAMPLE, None, 1, run)["jobs"] == [11, 12]
    assert reporting.summarise(run)["pending"] == 2
    assert reporting.open_report(exporting.report(run))["run"] == run
    assert reporting.open_report(exporting.case_file(EXAMPLE))["error"]


def test_a_busy_server_is_asked_again_ever_later_and_is_no_wrong_answer():
    def advance(replies):
        return real.advance(SETUP, EXAMPLE["cases"][8], SETTINGS, replies, "http://localhost")

    busy = {"status": 429, "text": "{}"}
    pauses = [advance([busy] * count)["request"]["pause"] for count in range(4)]
    assert 0 == pauses[0] < pauses[1] < pauses[2] < pauses[3]
    assert advance([busy] * 4)["attempt"]["verdict"] == "failed"
    said = json.dumps({"choices": [{"message": {"role": "assistant", "content": "أهلًا"}}]})
    assert advance([busy, {"status": 200, "text": said}])["attempt"]["verdict"] == "right"


@pytest.mark.parametrize(("minimum", "passes"), [(50, True), (100, False)])
def test_the_downloaded_test_holds_the_minimum(tmp_path, monkeypatch, minimum, passes):
    project = BytesIO()
    ZipFile(project, "w").close()
    made = exporting.kit(EXAMPLE, b64encode(project.getvalue()).decode(), minimum)
    ZipFile(BytesIO(b64decode(made))).extractall(tmp_path)
    for name in ("EVAL_BASE_URL", "EVAL_MODEL"):
        monkeypatch.delenv(name, raising=False)
    path = tmp_path / "agent-tests" / "test_cases.py"
    module = {"__file__": str(path)}
    exec(path.read_text("utf-8"), module)
    test = module["test_the_model_makes_the_right_calls"]
    if passes:
        test()
    else:
        with pytest.raises(AssertionError):
            test()
