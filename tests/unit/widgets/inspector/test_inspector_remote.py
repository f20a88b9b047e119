"""The inspector over HTTP, and with a server that asks questions."""

import json

import pytest

from labkit.inspector.session import act, disconnect

NEW, OLD = "2026-07-28", "2025-11-25"
SERVER = """
import asyncio
from typing import Annotated
from mcp.server import MCPServer
from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.auth.provider import AccessToken
from mcp.server.auth.settings import AuthSettings
from mcp.server.mcpserver import Elicit, Resolve
from pydantic import BaseModel

class Verifier:
    async def verify_token(self, token):
        scopes = {"good": ["read"], "weak": []}[token] if token != "wrong" else None
        if scopes is not None:
            return AccessToken(token=token, client_id="app", subject="salma", scopes=scopes)

auth = AuthSettings(
    issuer_url="https://auth.example", resource_server_url=None, required_scopes=["read"]
)
server = MCPServer("test", log_level="WARNING", token_verifier=Verifier(), auth=auth)
seen = []

@server.tool()
def whoami() -> str:
    seen.append(1)
    return f"{get_access_token().subject} {len(seen)}"

@server.tool()
def crash() -> int:
    raise KeyError("secret")

@server.tool()
async def hang() -> int:
    await asyncio.Event().wait()

class Place(BaseModel):
    name: str

def branch(): return Elicit("أي فرع؟", Place)
def shelf(): return Elicit("أي رف؟", Place)

@server.tool()
def one(a: Annotated[Place, Resolve(branch)]) -> str:
    return a.name

@server.tool()
def two(a: Annotated[Place, Resolve(branch)], b: Annotated[Place, Resolve(shelf)]) -> str:
    return a.name + b.name
"""
each_revision = pytest.mark.parametrize("revision", [NEW, OLD])
each_transport = pytest.mark.parametrize("transport", ["stdio", "http"])


@pytest.fixture
def press():
    def press(action, revision=NEW, **options):
        options = {"transport": "http", "token": "good", "answers": True} | options
        return act("remote", SERVER, revision, action, **options)

    yield press
    disconnect("remote")


CONNECT = {"do": "connect"}


def use(name):
    return {"do": "use", "kind": "tool", "name": name, "arguments": {}}


def answer(choice="accept", **content):
    return {"do": "answer", "choice": choice, "arguments": json.dumps(content)}


def labels(turn):
    return [message["label"] for message in turn["messages"]]


@each_revision
@pytest.mark.parametrize(
    ("token", "status", "words"),
    [("", "401", "ليس في الطلب مفتاح"), ("wrong", "401", "لم يقبل"), ("weak", "403", "نطاق")],
)
def test_a_refused_opening_is_explained(press, revision, token, status, words):
    turn = press(CONNECT, revision, token=token)
    assert (turn["error"], turn["connected"]) == (None, False)
    assert words in turn["outcome"]["message"]
    assert turn["messages"][-1]["head"].startswith(status)
    assert "www-authenticate: Bearer" in turn["messages"][-1]["head"]


@each_revision
def test_the_token_changes_without_a_restart(press, revision):
    press(CONNECT, revision)
    assert press(use("whoami"), revision)["outcome"]["text"] == "salma 1"
    assert "401" in press(use("whoami"), revision, token="wrong")["outcome"]["message"]
    assert press(use("whoami"), revision, token=" bearer good\n")["outcome"]["text"] == "salma 2"


@pytest.mark.parametrize(("revision", "header"), [(NEW, "mcp-name: whoami"), (OLD, "session-id")])
def test_a_request_shows_its_headers_and_can_be_sent_again_by_hand(press, revision, header):
    press(CONNECT, revision)
    request = press(use("whoami"), revision)["messages"][0]
    assert header in request["head"]
    assert "authorization: Bearer good" in request["head"]
    again = press({"do": "send", "text": request["text"], "fresh": False}, revision)
    assert again["outcome"]["text"] == "salma 2"
    alone = press({"do": "send", "text": request["text"], "fresh": True}, revision)
    assert alone["outcome"]["tone"] == ("good" if revision == NEW else "bad")


@pytest.mark.parametrize("text", ['{"id": 1', "", "[]", '{"method": "طريقة", "params": 1}'])
def test_http_answers_a_broken_message(press, text):
    turn = press({"do": "send", "text": text, "fresh": False})
    assert turn["messages"][-1]["head"].startswith("400")
    assert "خطأ بروتوكول" in turn["outcome"]["message"]


@pytest.mark.parametrize("token", ["مفتاح", "two words", "x" * 9000], ids=["arabic", "two", "long"])
def test_a_token_that_no_header_can_carry(press, token):
    assert "ترويسة" in press(CONNECT, token=token)["error"]["explanation"]


@each_revision
def test_a_crash_and_a_hang_leave_the_server_running(press, revision):
    press(CONNECT, revision)
    assert press(use("crash"), revision)["error"]["kind"] == "KeyError"
    assert "المهلة" in press(use("hang"), revision, patience=0.2)["outcome"]["message"]
    assert press(use("whoami"), revision)["outcome"]["text"] == "salma 1"


@each_revision
@each_transport
def test_questions_wait_for_their_answers(press, revision, transport):
    def step(action):
        return press(action, revision, transport=transport)

    asked = step(use("two"))
    assert labels(asked)[-1] == ("input_required" if revision == NEW else "elicitation/create")
    assert asked["question"]["schema"]["required"] == ["name"]
    second = step(answer(name="فاس"))
    assert {asked["question"]["message"], second["question"]["message"]} == {"أي فرع؟", "أي رف؟"}
    done = step(answer(name="فاس"))
    assert (done["question"], done["outcome"]["text"]) == (None, "فاسفاس")

    step(use("one"))
    assert "لم يوافق" in step(answer("decline"))["outcome"]["message"]
    assert "لا سؤال" in step(answer(name="فاس"))["outcome"]["message"]

    step(use("one"))
    assert "مخطط السؤال" in step(answer())["outcome"]["message"]

    step(use("two"))
    assert step(use("one"))["question"]["message"] == "أي فرع؟"
    assert step(answer(name="حلب"))["outcome"]["text"] == "حلب"


@each_revision
def test_a_client_that_answers_nothing_is_told_how_to(press, revision):
    turn = press(use("one"), revision, transport="stdio", answers=False)
    assert "يجيب عن أسئلة الخادم" in turn["outcome"]["message"]
