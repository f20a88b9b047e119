import json
import re

import pytest
from tests.unit.provider.requests_in import (
    CITY,
    FORMATS,
    PATHS,
    THINKING,
    definition,
    history_key,
    request,
    second_turn,
    send,
)

from toolcall.provider import Provider
from toolcall.provider.core import MAX_REQUEST_BYTES

every_format = pytest.mark.parametrize("kind", FORMATS)


def refused(kind, body, provider=None):
    exchange = send(provider or Provider(), kind, body)
    assert exchange.status == 400
    assert re.search("[ء-ي]{3}", exchange.explanation)
    return exchange.reply["error"]["message"]


@every_format
def test_a_call_needs_its_result_and_a_result_its_call(kind):
    provider, body = second_turn(kind)
    assert send(provider, kind, body).status == 200
    key = history_key(kind)
    asked, called, result = body[key]
    no_result = refused(kind, {**body, key: [asked, called, asked]})
    assert re.search("did not have|No tool output|without `tool_result`|number of", no_result)
    no_call = refused(kind, {**body, key: [asked, result]})
    assert re.search("must be a response|No tool call|unexpected|immediately after", no_call)
    refused(kind, {**body, key: [asked, called, result, result]})


@every_format
def test_an_illegal_name(kind):
    assert "pattern" in refused(kind, request(kind, tools=[definition("الطقس")]))
    dotted = send(Provider(), kind, request(kind, tools=[definition("weather.now")]))
    assert dotted.status == (200 if kind == "gemini" else 400)


@pytest.mark.parametrize("kind", ["chat", "responses", "anthropic"])
def test_a_schema_that_strict_mode_rejects(kind):
    body = request(kind)
    body["tools"][0].get("function", body["tools"][0])["strict"] = True
    assert "additionalProperties" in refused(kind, body)


def test_the_checkers_rules_apply():
    listing = {"type": "object", "properties": {"cities": {"type": "array"}}}
    assert "missing items" in refused("chat", request("chat", tools=[definition("a", listing)]))
    assert "JSON Schema" in refused("chat", request("chat", tools=[definition("a", {"type": "x"})]))
    arabic = definition("a", {**CITY, "properties": {"مدينة": {}}})
    assert "key" in refused("anthropic", request("anthropic", tools=[arabic]))


def test_one_formats_fields_in_another():
    assert (
        refused("anthropic", request("anthropic", max_tokens=None)) == "max_tokens: Field required"
    )
    tools = [definition()]
    assert "'function'" in refused("anthropic", {**request("anthropic"), "tools": tools})
    assert "tools[0].name" in refused("responses", {**request("responses"), "tools": tools})
    assert "Unknown parameter: 'system'" in refused("chat", request("chat", system="كن موجزًا"))


def test_a_dropped_signature():
    provider, body = second_turn("gemini")
    del body["contents"][1]["parts"][0]["thoughtSignature"]
    assert "missing a thought_signature" in refused("gemini", body, provider)

    provider, body = second_turn("responses", **THINKING["responses"])
    del body["input"][1]
    assert "required 'reasoning' item" in refused("responses", body, provider)

    provider, body = second_turn("anthropic", **THINKING["anthropic"])
    body["messages"][1]["content"][0]["thinking"] += "!"
    assert "Invalid `signature`" in refused("anthropic", body, provider)
    del body["messages"][1]["content"][0]["signature"]
    assert "signature: Field required" in refused("anthropic", body, provider)


def test_anthropic_stops_thinking_when_the_block_is_dropped():
    provider, body = second_turn("anthropic", **THINKING["anthropic"])
    del body["messages"][1]["content"][0]
    exchange = send(provider, "anthropic", body)
    assert [block["type"] for block in exchange.reply["content"]] == ["text"]
    assert "كتلة التفكير" in exchange.explanation


@pytest.mark.parametrize(
    ("kind", "more"),
    [
        ("chat", {"n": 2}),
        ("chat", {"audio": {"voice": "alloy"}}),
        ("responses", {"tools": [{"type": "web_search"}]}),
        ("responses", {"background": True}),
        ("anthropic", {"tools": [{"type": "bash_20250124", "name": "bash"}]}),
        ("gemini", {"tools": [{"googleSearch": {}}]}),
    ],
)
def test_what_is_not_simulated_says_so(kind, more):
    assert "does not simulate" in refused(kind, {**request(kind), **more})


def test_an_image_gets_no_made_up_description():
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    assert "reading images" in refused("chat", request("chat", [image]))


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff\xfe\x00", b'{"a": NaN}', b"[" * 100_000])
def test_a_body_that_is_no_request(body):
    assert {Provider().handle("POST", path, {}, body).status for path in PATHS.values()} == {400}


def test_limits_and_other_addresses():
    provider = Provider()
    assert provider.handle("POST", PATHS["chat"], {}, b" " * (MAX_REQUEST_BYTES + 1)).status == 413
    assert provider.handle("POST", "/v1/embeddings", {}, b"{}").status == 404
    assert "too long" in refused("chat", request("chat", "كلمة " * 250_000))


def places(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(item, dict | list):
            yield from places(item)


@every_format
def test_no_wrong_value_anywhere_is_a_server_error(kind):
    provider, body = second_turn(kind, **THINKING[kind])
    for holder, key in list(places(body)):
        right = holder[key]
        for holder[key] in (None, True, -1, "", "\ud800", [], [None], [[]], {}, {"type": []}):
            assert send(provider, kind, body).status in (200, 400, 404), json.dumps(body)
        holder[key] = right
