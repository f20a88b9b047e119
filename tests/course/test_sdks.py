"""What holds for every SDK in the page, beyond its documented examples in frameworks/."""

from tests.mock_model import MockModel, saying

OPENAI = """
from openai import OpenAI
def ask(**options):
    messages = [{"role": "user", "content": "مرحبًا"}]
    return OpenAI(**options).chat.completions.create(model="any", messages=messages)
"""


def run(host, code):
    result = host.call("labkit.runner:run", code=OPENAI + code)
    assert result["error"] is None, result["error"]
    return result


def test_no_request_leaves_whatever_the_base_url(browser_python, native_python):
    with MockModel() as server:
        for host in (browser_python, native_python):
            result = run(host, f"print(ask(base_url={server.url!r}, api_key='sk-mine').model)")
            assert result["output"] == "simulated\n"
            assert "sk-mine" not in str(result["traces"])
        assert server.requests == []


def test_each_run_has_a_new_provider_and_its_keys_back(browser_python, native_python):
    spoiling = """
import os
from toolcall.provider import current
ask()
print(len(current().requests))
current().order("bad_key")
del os.environ["OPENAI_API_KEY"]
"""
    for host in (browser_python, native_python):
        assert [run(host, spoiling)["output"] for _ in range(2)] == ["1\n", "1\n"]


def test_an_sdks_own_retry_takes_no_time(browser_python):
    code = """
from toolcall.provider import current
ask(default_headers={"x-simulate-fault": "rate_limit=50, ok"})
print(current().waits)
"""
    assert run(browser_python, code)["output"] == "[50.0]\n"


def test_a_check_sees_the_requests_of_a_client_made_before_it(browser_python, native_python):
    check = """
from toolcall.provider import simulate
def check(work):
    with simulate(faults=["server_error"]) as provider:
        work.variables["ask"]()
    assert [request.status for request in provider.requests] == [500, 200]
"""
    for host in (browser_python, native_python):
        result = host.call("labkit.grading:grade", code=OPENAI + "ask()", check=check)
        assert result["state"] == "passed", result


def test_a_connected_model_answers_a_run_and_never_a_check(native_python):
    code = OPENAI + "print(ask().choices[0].message.content)"
    with MockModel() as server:
        server.answer = lambda request: saying("من الحقيقي")
        settings = {"address": server.url, "model": "real"}
        real = native_python.call("labkit.real_model.jobs:run", settings=settings, code=code)
        graded = native_python.call("labkit.grading:grade", code=code, check="check = print")
        assert len(server.requests) == 1
    assert real["value"]["output"] == "من الحقيقي\n"
    assert [trace["simulated"] for trace in real["value"]["traces"] + graded["traces"]] == [
        False,
        True,
    ]


def test_an_sdks_error_gets_the_providers_reason_and_a_later_error_does_not(browser_python):
    refused = "ask(default_headers={'x-simulate-fault': 'bad_key'})"
    for code, is_explained in ((refused, True), (f"try: {refused}\nfinally: 1 / 0", False)):
        result = browser_python.call("labkit.runner:run", code=OPENAI + code)
        reason = result["traces"][0]["exchanges"][0]["explanation"]
        assert (result["error"]["explanation"] == reason) is is_explained
