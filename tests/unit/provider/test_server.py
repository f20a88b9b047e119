import json
import subprocess
import sys
from pathlib import Path

import openai
import pytest
from tests.unit.provider.requests_in import definition, request

from toolcall import RemoteModel
from toolcall.provider import FAULT_HEADER


def test_the_javascript_sdks_complete_a_streamed_two_tool_loop(served, monkeypatch):
    for name, value in served.items():
        monkeypatch.setenv(name, value)
    script = Path(__file__).with_name("loops.mjs")
    done = subprocess.run(["node", script], capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    loops = json.loads(done.stdout)
    assert list(loops) == ["chat", "responses", "anthropic", "gemini"]
    for loop in loops.values():
        assert loop["ran"] == ["مشمس في عمّان", "الغرام 85 دينارًا"]
        assert all(result in loop["answer"] for result in loop["ran"])


def test_remote_model_reads_the_same_reply_whole_and_streamed(served):
    asked = request("chat", "ما الطقس في دبي؟ وما الطقس في فاس؟")["messages"], [definition()]
    whole, streamed = (
        RemoteModel(served["OPENAI_BASE_URL"], "any", stream=stream).respond(*asked)
        for stream in (False, True)
    )
    assert (streamed, len(streamed["tool_calls"])) == (whole, 2)


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        ("timeout", openai.APITimeoutError),
        ("cut_stream", openai.APIConnectionError),
        ("rate_limit", openai.RateLimitError),
    ],
)
def test_faults_cross_a_socket(served, fault, error):
    client = openai.OpenAI(base_url=served["OPENAI_BASE_URL"], api_key="any", max_retries=0)
    assert [model.id for model in client.models.list()] == ["simulated"]
    with pytest.raises(error):
        client.chat.completions.create(
            **request("chat"),
            extra_headers={FAULT_HEADER: fault},
            timeout=0.2 if fault == "timeout" else 30,
        )


def test_it_listens_on_this_machine_and_says_when_its_port_is_taken(served):
    host, port = served["ANTHROPIC_BASE_URL"].removeprefix("http://").split(":")
    command = [sys.executable, "-m", "toolcall.provider", "--port", port]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (host, done.returncode) == ("127.0.0.1", 1)
    assert done.stderr.startswith(f"Cannot listen on 127.0.0.1:{port}")
