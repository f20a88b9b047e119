"""Messages that the MCP labs show, print or produce, against the official schemas."""

import json
import runpy

import pytest
from jsonschema import Draft202012Validator, ValidationError

from istidaa.content.blocks import Listing, Sample, Widget
from istidaa.content.course import pages
from istidaa.paths import EXERCISES

NEW, OLD = "2026-07-28", "2025-11-25"
PAGES = [page for page in pages() if page.url.startswith(("mcp/", "inspector/"))]
CODE = {sample.id: sample.code for page in PAGES for sample in page.of_kind(Sample)}
CODE |= {exercise.id: exercise.solution for page in PAGES for exercise in page.exercises}
INSPECTED = [widget.options["server"] for page in PAGES for widget in page.of_kind(Widget)]
KINDS = {
    "server/discover": "Discover",
    "initialize": "Initialize",
    "tools/list": "ListTools",
    "tools/call": "CallTool",
    "resources/list": "ListResources",
    "resources/templates/list": "ListResourceTemplates",
    "resources/read": "ReadResource",
    "prompts/list": "ListPrompts",
    "prompts/get": "GetPrompt",
}


@pytest.fixture(scope="module")
def check(shared_data):
    """Validates a conversation. A reply to no request in it is one to `asked`."""
    folder = shared_data / "mcp-schema" / "schema"
    schemas = {r: json.loads((folder / r / "schema.json").read_bytes()) for r in (NEW, OLD)}

    def conversation(messages, revision=NEW, asked="tools/call"):
        def require(kind, value):
            Draft202012Validator({**schemas[revision], "$ref": f"#/$defs/{kind}"}).validate(value)

        assert messages
        methods = {}
        for message in messages:
            if "error" in message:
                require("JSONRPCErrorResponse", message)
            elif "result" in message:
                require("JSONRPCResultResponse", message)
                asks = message["result"].get("resultType") == "input_required"
                kind = "InputRequired" if asks else KINDS[methods.get(message["id"], asked)]
                require(f"{kind}Result", message["result"])
            elif "id" in message:
                methods[message["id"]] = message["method"]
                require(f"{KINDS[message['method']]}Request", message)
            else:
                require("ClientNotification", message)

    return conversation


def solution(name):
    return runpy.run_path(str(EXERCISES / "mcp" / name / "solution.py"))


def test_the_check_refuses_an_old_result_in_the_new_revision(check):
    old = [{"jsonrpc": "2.0", "id": 1, "result": {"content": []}}]
    check(old, OLD)
    with pytest.raises(ValidationError, match="resultType"):
        check(old, NEW)


def test_the_messages_that_lessons_show(check):
    listings = [one for page in PAGES for one in page.of_kind(Listing) if one.language == "json"]
    check([value for one in listings if "jsonrpc" in (value := json.loads(one.code))])


def test_the_replies_that_the_hand_written_server_prints(check, browser_python):
    printed = browser_python.call("labkit.runner:run", code=CODE["mcp/by-hand/call"])["output"]
    check(json.loads("[" + printed.replace("}\n{", "},{") + "]"))


def test_the_solution_that_answers_requests(check):
    methods = {"tools/call": lambda _: {"resultType": "complete", "content": []}, "fails": int}
    answer = solution("answer_request")["answer"]
    check([answer({"id": 1, "method": name}, methods) for name in [*methods, "absent"]])


def test_the_solution_that_lists_pages(check):
    tools = [{"name": name, "inputSchema": {"type": "object"}} for name in "abc"]
    requests = [{"id": 1, "params": params} for params in ({}, {"cursor": "2"}, {"cursor": "x"})]
    list_tools = solution("list_pages")["list_tools"]
    check([list_tools(request, tools, 2) for request in requests], asked="tools/list")


def test_the_solution_that_calls_a_tool(check):
    tools = {"t": ({"required": ["key"]}, lambda key: {"value": {"a": 1}[key]})}
    calls = [("t", {"key": "a"}), ("t", {"key": "b"}), ("t", {}), ("absent", {})]
    requests = [{"id": 1, "params": {"name": name, "arguments": given}} for name, given in calls]
    check([solution("call_by_hand")["call_tool"](request, tools) for request in requests])


@pytest.mark.parametrize("revision", [NEW, OLD])
def test_the_solution_that_speaks_both_revisions(check, revision):
    check(solution("two_revisions")["call_messages"](revision, "add", {"a": 1}), revision)


def test_the_solution_that_repeats_a_request(check):
    [page] = [page for page in PAGES if page.url == "mcp/asking/"]
    reply, shown = (json.loads(one.code) for one in page.of_kind(Listing))
    first = shown | {
        "params": {key: shown["params"][key] for key in ("name", "arguments", "_meta")}
    }
    repeat = solution("repeat_request")["repeat"]
    assert repeat(first, reply["result"], lambda _: {"branch": "فاس"}, 2) == shown
    check([repeat(first, reply["result"], lambda _: None, 2)])


def use_everything(host, code, revision):
    def act(**action):
        given = {"lab": "proof", "code": code, "revision": revision, "action": action}
        return host.call("labkit.inspector.session:act", **given)

    turns = [act(do="connect")]
    for entry in turns[0]["catalog"]:
        fields = entry["schema"].get("properties", {})
        values = {name: "فاس" if one["type"] == "string" else 2 for name, one in fields.items()}
        turns.append(act(do="use", kind=entry["kind"], name=entry["name"], arguments=values))
    return [json.loads(message["text"]) for turn in turns for message in turn["messages"]]


@pytest.mark.parametrize("revision", [NEW, OLD])
@pytest.mark.parametrize("lab", [*INSPECTED, "mcp/poets_server"])
def test_the_inspectors_messages(check, browser_python, native_python, lab, revision):
    messages = use_everything(browser_python, CODE[lab], revision)
    check(messages, revision)
    assert messages == use_everything(native_python, CODE[lab], revision)
