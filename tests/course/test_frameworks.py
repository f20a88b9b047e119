"""Ordinary framework code gives the same output in the page's Python as on the real libraries."""

from pathlib import Path

import pytest
from tests.course.serving import can_be_served

PROGRAMS = sorted((Path(__file__).parent / "frameworks").glob("*.py"))

# What cannot work in a browser, and words of the explanation that it must get.
REFUSALS = {
    "import langchain_groq": "langchain_openai",
    "import httpx; httpx.get('https://shop.test/orders')": "shop.test",
    "import httpx2; await httpx2.AsyncClient().get('https://shop.test/')": "MockTransport",
    "import requests": "لا تتصل بالشبكة",
    "from langchain.agents import create_agent; create_agent('groq:any', [])": "على جهازك",
    "from crewai import LLM; LLM('groq/any')": "على جهازك",
    "from crewai_tools import SerperDevTool; SerperDevTool()": "على جهازك",
    "import threading; threading.Thread(target=print).start()": "الخيوط",
    "import queue; queue.Queue().get()": "خيط واحد",
    "import subprocess; subprocess.run(['ls'])": "برنامج آخر",
    "import socket; socket.create_connection(('127.0.0.1', 9))": "اتصال شبكي",
    "import asyncio; await asyncio.Event().wait()": "لم يبقَ ما يوقظها",
}


def printed(result):
    """Without CrewAI's panels, which hold random ids and come from its own threads."""
    return [line for line in result["output"].splitlines() if line and line[0] not in "╭│╰"]


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)
@pytest.mark.thorough
def test_a_program_prints_the_same_in_the_page_and_at_home(
    program, browser_python, native_python, request
):
    code = program.read_text("utf-8")
    shipped = browser_python.call("labkit.runner:run", code=code)
    at_home = native_python.call("labkit.runner:run", code=code)
    assert (shipped["error"], at_home["error"]) == (None, None)
    assert shipped["output"].strip()
    assert printed(shipped) == printed(at_home)
    if can_be_served(code, shipped):
        served = request.getfixturevalue("served_python").call("labkit.runner:run", code=code)
        assert (served["error"], served["output"]) == (None, shipped["output"])
        assert served["traces"] == []  # The server answered, and not a provider in the process.


@pytest.mark.parametrize(("code", "words"), REFUSALS.items(), ids=range(len(REFUSALS)))
def test_what_cannot_work_in_a_browser_says_so_in_arabic(code, words, browser_python):
    error = browser_python.call("labkit.runner:run", code=code)["error"]
    assert words in error["explanation"], error


def test_telemetry_is_off_before_any_framework_is_imported(browser_python):
    code = (
        "import os; print(os.environ['CREWAI_DISABLE_TELEMETRY'], os.environ['LANGSMITH_TRACING'])"
    )
    assert browser_python.call("labkit.runner:run", code=code)["output"] == "true false\n"


def test_a_hook_does_not_outlive_its_run(browser_python):
    imports = "from crewai.hooks import before_tool_call, get_before_tool_call_hooks as hooks\n"
    count = "print(len(hooks()))"
    registering = f"{imports}before_tool_call(lambda context: False)\n{count}"
    assert browser_python.call("labkit.runner:run", code=registering)["output"] == "1\n"
    assert browser_python.call("labkit.runner:run", code=imports + count)["output"] == "0\n"
