"""The downloaded agent on the OpenAI and Anthropic SDKs."""

import os
import re
import signal
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from tests.home_folder import run_home
from tests.mock_model import MockModel

from istidaa.steps.take_home import TEMPLATE
from labkit.scripted import ScriptedModel
from labworld import office
from toolcall import run_loop
from toolcall.provider import simulate
from toolcall.remote import RemoteError

SDKS = ["openai", "anthropic"]
HAND_WRITTEN = Path(__file__).with_name("hand_written_agent.txt")


@pytest.fixture(scope="module")
def variables(folder):
    """What `run.py --provider` printed, while it serves."""
    command = [sys.executable, folder / "run.py", "--provider", "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as run:
        try:
            assert "http://127.0.0.1:" in run.stdout.readline()
            yield dict(run.stdout.readline().split()[1].split("=") for _ in range(7))
        finally:
            os.killpg(run.pid, signal.SIGKILL)


@pytest.fixture
def home(monkeypatch):
    monkeypatch.syspath_prepend(TEMPLATE)
    return lambda name: import_module(f"home.{name}")


@pytest.mark.parametrize("sdk", SDKS)
def test_a_chat_remembers_over_http(folder, variables, sdk):
    lines = ["ابحث عن شنقيط", "اقرأ الصفحة", "أرسل الملخص إلى huda@mail.example", "نعم", "/outbox"]
    done = run_home(folder, "--sdk", sdk, typed="\n".join(lines), **variables)
    assert done.returncode == 0, done.stderr
    assert re.findall(r"(?m)  (\w+) \{", done.stderr) == ["search_pages", "read_page", "send_email"]
    assert "huda@mail.example: " in done.stdout
    assert done.stderr.count("يجيب المزوّد المحاكى") == 1


@pytest.mark.parametrize("sdk", SDKS)
def test_a_hand_written_agent_keeps_its_guards_through_a_conversation(home, sdk):
    agent = {}
    exec(HAND_WRITTEN.read_text(encoding="utf-8"), agent)
    mail = ("send_email", {"to": "huda@mail.example", "subject": "س", "body": "ن"})
    turn = [("search_pages", {"query": "فاس"}), ("read_page", {"url": 5}), mail]
    office.reset()
    with simulate(ScriptedModel(turn, [], [mail])) as provider:
        chat = home("conversation").Conversation(home("sdks").sdk_model(sdk, "any", None))
        for request in ("أرسل إلى huda@mail.example", "أرسله إليها ثانية"):
            chat.send(agent["ask"], request, lambda name, arguments: True)
    assert [one.status for one in provider.requests] == [200] * 4
    assert [one["role"] for one in provider.requests[-1].messages].count("tool") == 4
    assert len(office.outbox) == 1


def test_anthropic_gets_its_thinking_back(home, monkeypatch):
    def look(word: str):
        """يبحث."""
        return word

    with simulate(ScriptedModel([("look", {"word": "فاس"})])) as provider:
        model = home("sdks").sdk_model("anthropic", "any", None)
        create = model.client.messages.create
        thinking = {"type": "adaptive"}
        monkeypatch.setattr(
            model.client.messages, "create", lambda **a: create(**a, thinking=thinking)
        )
        run_loop(model, [look], "ابحث", system="أجب.")
    first, second = provider.requests
    assert first.reply["content"][0]["type"] == "thinking"
    assert second.body["messages"][1]["content"] == first.reply["content"]
    assert second.body["system"] == "أجب."


@pytest.mark.parametrize("sdk", SDKS)
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("bad_key", "key"),
        ("rate_limit", "rate"),
        ("overloaded", "server"),
        ("timeout", "unreachable"),
        ("token_limit", "length"),
        ("refusal", "filtered"),
    ],
)
def test_a_failure_is_explained(home, sdk, fault, cause):
    with simulate(ScriptedModel(), [fault] * 3), pytest.raises(RemoteError) as raised:
        home("sdks").sdk_model(sdk, "any", None).respond([{"role": "user", "content": "مرحبًا"}])
    assert raised.value.cause == cause


@pytest.mark.parametrize("sdk", SDKS)
def test_a_missing_key_is_named(home, monkeypatch, sdk):
    monkeypatch.setenv(variable := f"{sdk.upper()}_API_KEY", " ")
    with pytest.raises(RemoteError, match=variable):
        home("sdks").sdk_model(sdk, "any", None)


def test_a_lab_reaches_its_provider_only_when_live(folder):
    lab = folder.parent / "ask.py"
    lab.write_text(
        "from openai import OpenAI\n"
        "asked = [{'role': 'user', 'content': 'hello'}]\n"
        "print(OpenAI().chat.completions.create(model='m', messages=asked).model)"
    )
    with MockModel() as mock:
        keys = {"OPENAI_BASE_URL": mock.url, "OPENAI_API_KEY": "FAKE-KEY-1"}
        assert run_home(folder, "--lab", lab, "--with", "sdks", **keys).stdout == "simulated\n"
        assert not mock.requests
        run_home(folder, "--lab", lab, "--with", "sdks", "--live", **keys)
        assert len(mock.requests) == 1
