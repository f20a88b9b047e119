import json

import pytest

from labkit.inspector.session import MAX_MESSAGES, MAX_TYPED_CHARACTERS
from labkit.inspector.wording import UNKNOWN_FIELD

NEW, OLD = "2026-07-28", "2025-11-25"
META = {
    "io.modelcontextprotocol/protocolVersion": NEW,
    "io.modelcontextprotocol/clientCapabilities": {},
}
SERVER = '''
import asyncio
from mcp.server import MCPServer
from mcp.server.mcpserver import Context

server = MCPServer("test", log_level="WARNING")
seen = []

@server.tool()
def count(step: int = 1) -> int:
    """Counts."""
    seen.append(step)
    return sum(seen)

@server.tool()
def crash() -> int:
    raise KeyError("secret")

@server.tool()
async def hang() -> int:
    await asyncio.Event().wait()

@server.tool()
async def chatter(context: Context) -> int:
    for step in range(500):
        await context.report_progress(step)
    return 1

@server.resource("test://cities/{name}")
def city(name: str) -> str:
    return f"مدينة {name}"

@server.prompt()
def greet(name: str) -> str:
    return f"حيِّ {name}"
'''


def use(name, kind="tool", /, **arguments):
    return {"do": "use", "kind": kind, "name": name, "arguments": arguments}


def typed(text, fresh=False):
    return {"do": "send", "text": text, "fresh": fresh}


def request(method, **params):
    return json.dumps({"jsonrpc": "2.0", "id": 99, "method": method, "params": params})


def labels(turn):
    return [message["label"] for message in turn["messages"] if message["sender"] == "client"]


@pytest.mark.parametrize(
    ("revision", "opening"),
    [(NEW, ["server/discover"]), (OLD, ["initialize", "notifications/initialized"])],
)
def test_connecting_shows_the_revisions_opening_and_lists_everything(inspect, revision, opening):
    turn = inspect(SERVER, revision)
    assert labels(turn)[: len(opening) + 1] == [*opening, "tools/list"]
    assert sum(message["handshake"] for message in turn["messages"]) == (revision == OLD) * 3
    entries = {entry["name"]: entry for entry in turn["catalog"]}
    assert entries["count"]["schema"]["properties"]["step"]["type"] == "integer"
    assert entries["test://cities/{name}"]["schema"]["required"] == ["name"]
    assert entries["greet"]["kind"] == "prompt"


@pytest.mark.parametrize("revision", [NEW, OLD])
def test_every_field_that_the_sdk_sends_is_explained(inspect, revision):
    actions = [
        {},
        use("count"),
        use("crash"),
        use("test://cities/{name}", "template", name="فاس"),
        use("greet", "prompt", name="ليلى"),
        use("absent", "prompt"),
    ]
    turns = [inspect(SERVER, revision, **action) for action in actions]
    fields = dict(field for turn in turns for one in turn["messages"] for field in one["fields"])
    assert [path for path, meaning in fields.items() if meaning == UNKNOWN_FIELD] == []
    assert [turn["outcome"]["text"] for turn in turns[3:5]] == ["مدينة فاس", "حيِّ ليلى"]


def test_the_server_keeps_its_state_until_its_code_changes(inspect):
    codes = [SERVER, SERVER, f"{SERVER}\n# edited"]
    counts = [inspect(code, **use("count", step=2))["outcome"]["text"] for code in codes]
    assert counts == ["2", "4", "2"]


def test_an_exception_is_shown_to_the_learner_and_withheld_from_the_client(inspect):
    turn = inspect(SERVER, **use("crash"))
    assert SERVER.split("\n")[turn["error"]["line"] - 1].strip() == 'raise KeyError("secret")'
    assert "secret" not in turn["messages"][-1]["text"]
    assert turn["connected"]


def test_a_call_that_never_returns_is_cancelled_and_the_next_one_works(inspect):
    inspect(SERVER)
    turn = inspect(SERVER, patience=0.2, **use("hang"))
    assert "المهلة" in turn["outcome"]["message"]
    assert labels(turn) == ["tools/call", "notifications/cancelled"]
    assert inspect(SERVER, **use("count"))["outcome"]["text"] == "1"


@pytest.mark.parametrize(
    ("action", "tone", "said"),
    [
        (typed(request("tools/list", _meta=META), fresh=True), "good", "نجح"),
        (typed("\ufeff" + request("tools/list", _meta=META)), "good", "نجح"),
        (typed(request("tools/list"), fresh=True), "bad", "-32602"),
        (typed(request("tools/lsit", _meta=META)), "bad", "-32601"),
        (typed(request("tools/call", name="count", arguments="{}", _meta=META)), "bad", "-32602"),
        (typed(request("tools/call", name="absent", _meta=META)), "bad", "المواصفة"),
        (use("count", step="كثير"), "bad", "مخطط"),
        (typed('{"jsonrpc": "2.0", "id": 1'), "bad", "-32700"),
        (typed("[1, 2]"), "bad", "ليست الرسالة طلبًا"),
        (typed('{"jsonrpc": "2.0", "method": "notifications/x"}'), "good", "إشعار"),
    ],
)
def test_a_request_is_sent_as_typed_and_its_fate_explained(inspect, action, tone, said):
    outcome = inspect(SERVER, **action)["outcome"]
    assert outcome["tone"] == tone
    assert said in outcome["message"]
    assert inspect(SERVER, **use("count"))["outcome"]["tone"] == "good"


def test_an_old_request_needs_the_handshake_before_it(inspect):
    line = request("tools/list")
    tones = [inspect(SERVER, OLD, **typed(line, new))["outcome"]["tone"] for new in (False, True)]
    assert tones == ["good", "bad"]


def test_a_flood_of_notifications_is_cut_and_the_reply_kept(inspect):
    inspect(SERVER)
    line = request("tools/call", name="chatter", _meta=META | {"progressToken": 1})
    turn = inspect(SERVER, **typed(line))
    assert len(turn["messages"]) == MAX_MESSAGES + 1
    assert turn["left_out"] == 500 - (MAX_MESSAGES - 1)
    assert turn["messages"][-1]["label"] == "result"


@pytest.mark.parametrize(
    ("code", "action", "said"),
    [
        ("x = 1", {}, "لم أجد خادمًا"),
        ("def broken(:", {}, "SyntaxError"),
        (SERVER, typed("x" * (MAX_TYPED_CHARACTERS + 1)), "أطول من الحد"),
    ],
    ids=["no server", "syntax", "too long"],
)
def test_what_cannot_start_names_its_cause(inspect, code, action, said):
    assert said in json.dumps(inspect(code, **action)["error"], ensure_ascii=False)


@pytest.mark.parametrize("revision", [NEW, OLD])
def test_a_tool_that_asks_the_client_is_not_called_a_bad_request(inspect, revision):
    code = f"""{SERVER}
from pydantic import create_model

@server.tool()
async def ask(ctx: Context) -> str:
    return (await ctx.elicit("?", create_model("Sure", ok=bool))).action
"""
    inspect(code, revision)
    assert "طلبك سليم" in inspect(code, revision, **use("ask"))["outcome"]["message"]
