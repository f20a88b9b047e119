import asyncio
import json

import pytest

from labkit.worker import host


def dispatch(target, send=None, **arguments):
    return json.loads(asyncio.run(host.dispatch(target, json.dumps(arguments), send)))


def test_a_plain_function_gets_keyword_arguments():
    assert dispatch("textwrap:indent", text="سطر", prefix="> ") == {"value": "> سطر"}


def test_an_async_function_is_awaited():
    assert dispatch("asyncio:sleep", delay=0, result=[1]) == {"value": [1]}


@pytest.mark.parametrize(
    ("target", "kind"),
    [("sys:exit", "SystemExit"), ("json:nothing", "AttributeError"), ("builtins:set", "TypeError")],
)
def test_any_failure_comes_back_as_data(target, kind):
    assert dispatch(target)["error"].startswith(kind)


def test_numbers_that_json_lacks_travel_as_text():
    assert dispatch("json:loads", s="[NaN, 1]") == {"value": ["NaN", 1]}


def test_events_reach_only_the_call_that_is_running():
    sent = []
    dispatch("labkit.worker.host:emit", sent.append, event={"type": "output", "text": "أ"})
    host.emit({"type": "output", "text": "late"})
    assert [json.loads(event) for event in sent] == [{"type": "output", "text": "أ"}]
