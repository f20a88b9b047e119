from pathlib import Path

import pytest
from playwright.sync_api import expect
from tests.browser.labs import downloaded, find, output, press, run, scrolls_sideways, write

SERVER = """from mcp.server import MCPServer
server = MCPServer("test", log_level="WARNING")
@server.tool()
def echo(text: str) -> str: return text
@server.tool()
def spin() -> int: return sum(1 for _ in iter(int, 1))
@server.tool()
def crash() -> int: return 1 // 0
@server.tool()
def add(a: int, b: int) -> int: return a + b
"""


@pytest.fixture
def inspector(shared_page):
    if not shared_page.url.endswith("inspector/"):
        shared_page.goto("inspector/")
    write(find(shared_page, "inspector/server"), SERVER)
    widget = find(shared_page, "inspector")
    assert press(widget, "run") == "done"
    return widget


def labels(inspector):
    return inspector.locator("[data-sender=client] [data-role=label]")


def call(inspector, name):
    inspector.locator(f"[data-entry={name}]").click()
    return press(inspector, "call")


@pytest.mark.thorough
def test_the_handshake_comes_and_goes_with_the_revision(inspector):
    for revision, first in [("2025-11-25", "initialize"), ("2026-07-28", "server/discover")]:
        inspector.locator(f'[data-revision="{revision}"]').click()
        expect(labels(inspector).first).to_have_text(first)
        expect(inspector).to_have_attribute("data-state", "done")
        expect(inspector.locator("[data-role=message]")).to_contain_text(revision)


def test_a_form_calls_its_tool_and_the_reply_stays_text(inspector):
    inspector.locator("[data-entry=echo]").click()
    inspector.locator("[data-role=form]").get_by_role("textbox").fill("<img src=x> مرحبًا")
    assert press(inspector, "call") == "done"
    expect(output(inspector)).to_contain_text("<img src=x> مرحبًا")
    assert inspector.locator("img").count() == 0


def test_numbers_arrive_as_numbers_with_every_digit(inspector):
    inspector.locator("[data-entry=add]").click()
    inspector.locator("[data-field=a]").fill("٢")
    inspector.locator("[data-field=b]").fill("9007199254740993")
    assert press(inspector, "call") == "done"
    expect(output(inspector)).to_contain_text("9007199254740995")


def test_a_number_that_ends_an_arabic_string_stays_in_its_sentence(inspector):
    inspector.locator("[data-entry=echo]").click()
    inspector.locator("[data-role=form]").get_by_role("textbox").fill("بقي 12")
    press(inspector, "call")
    expect(inspector.locator("[data-role=message] pre bdi").first).to_have_text("بقي 12")


def test_a_request_is_edited_and_sent_again(inspector):
    labels(inspector).filter(has_text="tools/list").click()
    inspector.locator("[data-action=edit]").click()
    assert press(inspector, "send") == "done"
    write(inspector.locator("[data-role=composer]"), '"not a request"')
    assert press(inspector, "send") == "failed"
    expect(output(inspector)).to_contain_text("ليست الرسالة طلبًا")


def test_an_exception_shows_the_learners_line(inspector):
    assert call(inspector, "crash") == "error"
    expect(output(inspector)).to_contain_text("1 // 0")


def test_an_endless_call_is_stopped_and_the_server_starts_again(inspector):
    inspector.locator("[data-entry=spin]").click()
    inspector.locator("[data-action=call]").click()
    expect(labels(inspector).last).to_have_text("tools/call")
    assert press(inspector, "stop") == "stopped"
    expect(output(inspector)).to_contain_text("tools/call")
    assert press(inspector, "run") == "done"


def test_the_download_is_the_editors_code_with_an_ending(inspector):
    text = Path(downloaded(inspector, "download").path()).read_text(encoding="utf-8")
    assert text.startswith(SERVER)
    assert text.endswith("server.run()\n")


def test_it_fits_a_phone(inspector):
    inspector.page.set_viewport_size({"width": 360, "height": 740})
    call(inspector, "echo")
    assert not scrolls_sideways(inspector.page)


@pytest.mark.thorough
def test_the_sdk_is_fetched_only_by_a_lab_that_imports_it(page):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    page.goto("scratch/")
    lab = find(page, "scratch")
    assert run(lab, "import toolcall") == "done"
    assert [name for name in fetched if name.startswith("mcp")] == []
    assert run(lab, "import mcp") == "done"
    assert [name for name in fetched if name.startswith("mcp")] != []


ASKING = """from typing import Annotated
from mcp.server import MCPServer
from mcp.server.auth.provider import AccessToken
from mcp.server.auth.settings import AuthSettings
from mcp.server.mcpserver import Elicit, Resolve
from pydantic import BaseModel
class Verifier:
    async def verify_token(self, token): return AccessToken(token=token, client_id="a", scopes=[])
class Place(BaseModel): name: str
def ask(): return Elicit("أي فرع؟", Place)
auth = AuthSettings(issuer_url="https://auth.example", resource_server_url=None)
server = MCPServer("test", log_level="WARNING", token_verifier=Verifier(), auth=auth)
@server.tool()
def reserve(place: Annotated[Place, Resolve(ask)]) -> str: return place.name
"""


def test_http_wants_a_token_and_a_question_gets_its_answer(shared_page):
    shared_page.goto("inspector/")
    write(find(shared_page, "inspector/server"), ASKING)
    inspector = find(shared_page, "inspector")
    inspector.locator("[data-transport=http]").click()
    inspector.locator("[data-option=answers]").check()
    assert press(inspector, "run") == "failed"
    expect(inspector.locator("[data-role=head]")).to_contain_text("401 Unauthorized")
    inspector.locator("[data-role=token]").fill("key")
    for revision, asks in [("2025-11-25", "elicitation/create"), ("2026-07-28", "input_required")]:
        inspector.locator(f'[data-revision="{revision}"]').click()
        assert press(inspector, "run") == "done"
        call(inspector, "reserve")
        expect(inspector.locator("[data-role=label]").last).to_have_text(asks)
        inspector.locator("[data-role=question] [data-field=name]").fill("فاس")
        assert press(inspector, "accept") == "done"
        expect(output(inspector)).to_contain_text("فاس")
    shared_page.reload()
