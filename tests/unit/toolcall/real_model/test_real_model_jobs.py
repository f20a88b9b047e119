import json

import pytest
from tests.mock_model import call_then_answer, saying

from labkit import runner
from labkit.real_model import browser, connection, failure, jobs
from labkit.real_model.trial import try_out

KEY = "sk-test-Abc123xyz789"
TOOL = '''
from toolcall import SimulatedModel, run_loop, tool
from toolcall.approval import ApprovalQueue

@tool
def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return "مشمس"
'''
LOOP = "run_loop(SimulatedModel(), [get_weather], 'كيف الطقس في مسقط؟'{})"
SAMPLE = f"{TOOL}\nprint({LOOP.format('')}.answer)"
LANGCHAIN = """
from toolcall.langchain_model import SimulatedChatModel
print(SimulatedChatModel().invoke("مرحبًا").content)
"""


@pytest.fixture
def settings(mock):
    mock.answer = call_then_answer(city="مسقط")
    return {"address": mock.url, "model": "small", "key": KEY, "timeout": "30"}


def test_a_sample_runs_on_the_real_model_and_the_next_run_does_not(mock, settings):
    answered = jobs.run(settings, SAMPLE)
    assert answered["value"]["output"] == "قال الخادم: مشمس\n"
    [trace] = answered["value"]["traces"]
    assert (trace["model"], trace["simulated"]) == ("small", False)
    assert runner.run(SAMPLE)["traces"][0]["simulated"]
    assert len(mock.requests) == 2


def test_langchain_runs_on_it(settings):
    assert jobs.run(settings, LANGCHAIN)["value"]["output"] == "قال الخادم: مرحبًا\n"


def test_a_failure_points_at_the_learners_line_and_holds_no_key(mock, settings):
    mock.fail(429, f"slow down, {KEY}")
    answered = jobs.run(settings, SAMPLE)
    error = answered["value"]["error"]
    assert error["line"] == SAMPLE.count("\n") + 1
    assert error["explanation"] == answered["failure"]["message"]
    assert "429" not in error["traceback"]
    assert KEY not in json.dumps(answered)


def test_a_failure_that_the_code_swallows_is_still_reported(mock, settings):
    mock.fail(401)
    answered = jobs.run(settings, f"{TOOL}\ntry: {LOOP.format('')}\nexcept Exception: pass")
    assert (answered["value"]["state"], answered["failure"]["cause"]) == ("done", "key")


def test_an_endless_loop_of_requests_ends(mock, settings):
    answered = jobs.run(settings, f"{TOOL}\nwhile True: {LOOP.format('')}")
    assert answered["failure"]["cause"] == "limit"
    assert len(mock.requests) == connection.MAX_REQUESTS


def test_the_real_model_goes_on_after_an_approval(mock, settings):
    code = f"{TOOL}\n{LOOP.format(', approvals=ApprovalQueue()')}"
    [trace] = jobs.run(settings, code)["value"]["traces"]
    [resumed] = jobs.decide(settings, trace["id"], "call_mock", True)["value"]["traces"]
    assert (trace["stop"], resumed["stop"], len(mock.requests)) == ("pending", "answer", 2)


def test_the_playground_names_the_real_model_and_survives_its_failure(mock, settings):
    mock.answer = call_then_answer("calc_eval", expression="6*7")
    reply = jobs.perform(settings, "احسب ستة في سبعة")["value"]
    assert reply["blocks"][-1]["label"] == "جواب النموذج الحقيقي `small`"
    assert "42" in reply["blocks"][-1]["text"]
    mock.fail(500)
    answered = jobs.perform(settings, "احسب", reply["state"])
    assert (answered["value"], answered["failure"]["cause"]) == (None, "server")


def test_the_trial_tells_a_call_from_text_and_from_bad_settings(mock, settings):
    assert try_out(settings)["called"]
    mock.answer = lambda _: saying("6545")
    assert "لم يستدعها" in try_out(settings)["message"]
    assert try_out(settings | {"address": ""})["failure"]["cause"] == "address"


@pytest.mark.parametrize(
    ("url", "origin", "cause"),
    [
        ("http://192.168.1.5:8080/v1", "https://course.example", "insecure"),
        ("http://192.168.1.5:8080/v1", "http://localhost:8000", "unreachable"),
        ("http://localhost:8080/v1", "https://course.example", "unreachable"),
    ],
)
def test_what_a_browsers_silent_refusal_may_mean(url, origin, cause):
    described = failure(browser.blocked(url, origin))
    assert described["cause"] == cause
    if cause == "unreachable":
        assert f"OLLAMA_ORIGINS={origin}" in described["probe"]["message"]
