import json

import pytest
from tests.mock_model import MockModel, calling
from tests.unit.evaluate.clinic import TOOLS, file_of

from toolcall.evaluate.__main__ import main

PLAIN = {"request": "كيف الطقس في مسقط؟", "tool": "get_weather"}
MISLABELLED = PLAIN | {"arguments": {"city": "لا مدينة بهذا الاسم"}}


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cases.json").write_text(json.dumps(file_of(PLAIN, MISLABELLED)), "utf-8-sig")
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_the_table_the_json_and_the_minimum(command):
    code, table, _ = command("cases.json --min 50")
    assert code == 0
    assert all(part in table for part in ("1/2", "لا تتنبأ", "لا مدينة بهذا الاسم"))
    code, out, _ = command("cases.json --json --min ٨٠٪")
    assert (code, json.loads(out)["cases"], json.loads(out)["right"]) == (1, 2, 1)


def test_csv_takes_its_tools_from_another_file(command, tmp_path):
    (tmp_path / "tools.json").write_text(json.dumps(TOOLS))
    rows = f"request,tool\n{PLAIN['request']},get_weather"
    (tmp_path / "cases.csv").write_text(rows, "utf-8")
    (tmp_path / "old.csv").write_text(rows, "cp1256")
    assert command("cases.csv --tools tools.json --min 100")[0] == 0
    assert "--tools" in command("cases.csv")[2]
    assert "UTF-8" in command("old.csv --tools tools.json")[2]


@pytest.mark.parametrize(
    "options",
    ["--save cases.json", "--save no/a.json", "--compare cases.json", "--model m", "--repeats 0"],
)
def test_a_bad_option_is_not_a_low_score(command, options):
    code, out, said = command(f"cases.json {options}")
    assert (code, out) == (2, "")
    assert said


def test_a_real_run_states_its_cost_and_is_saved_resumed_and_compared(command):
    command("cases.json --save before.json")
    with MockModel() as model:
        real = f"cases.json --base-url {model.url} --model m --repeats 2 --retries 0 --json"
        assert ": 4 " in command(f"{real} --dry-run")[2]
        assert model.requests == []
        model.fail(503)
        code, out, _ = command(f"{real} --save run.json --min 0")
        assert (code, json.loads(out)["failed"], json.loads(out)["misses"]) == (3, 2, [])
        model.reset()
        model.answer = lambda _: calling("get_weather", **MISLABELLED["arguments"])
        code, out, _ = command(f"{real} --resume run.json --compare before.json --min 100")
        assert (code, [one["number"] for one in json.loads(out)["comparison"]["fixed"]]) == (0, [2])
        assert command(f"{real} --resume run.json")[0] == 0
        assert len(model.requests) == 4
