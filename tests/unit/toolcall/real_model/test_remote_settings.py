import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toolcall.remote import RemoteError, RemoteModel
from toolcall.remote.settings import read_address, read_key

KEY = "sk-test/Abc123+xyz789"


@pytest.mark.parametrize(
    "typed",
    [
        "http://localhost:11434/v1",
        "localhost:11434",
        "  http://localhost:11434/ \r\n",
        "localhost : 11434 /v1/",
        "HTTP://LocalHost:11434/V1",
        "http://localhost:11434/v1/chat/completions/",
        "localhost:11434/chat/completions",
        "localhost:١١٤٣٤/v١",
        "localhost:۱۱۴۳۴",
        "\ufeff\u200fhttp://localhost:11434\u200e",
        '"http://localhost:11434/v1"',
        "http:/localhost:11434//v1",
        "http//localhost:11434",
        "http://localhost:11434/api/chat",
        "http://localhost:11434/v1/models#top",
    ],
)
def test_an_address_is_read_as_people_type_it(typed):
    assert read_address(typed) == "http://localhost:11434/v1/chat/completions"


@pytest.mark.parametrize(
    ("typed", "base"),
    [
        ("api.example.com", "https://api.example.com/v1"),
        ("example.com:8443/api", "https://example.com:8443/api/v1"),
        ("example.com/v1beta/openai/", "https://example.com/v1beta/openai"),
        ("example.com/api/chat/completions", "https://example.com/api"),
        ("١٩٢٫١٦٨٫١٫٥:٨٠٨٠", "http://192.168.1.5:8080/v1"),
        ("0.0.0.0:8080", "http://127.0.0.1:8080/v1"),
        ("[::1]:8080", "http://[::1]:8080/v1"),
        ("httpbox.local:8080", "http://httpbox.local:8080/v1"),
    ],
)
def test_the_scheme_and_the_version_are_supplied(typed, base):
    assert read_address(typed) == f"{base}/chat/completions"


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "11434",
        "جهازي:8080",
        "localhost:port",
        "localhost:99999",
        "http://",
        "http://[::1",
        "a..b",
        "ftp://example.com",
        f"https://me:{KEY.replace('/', '')}@example.com",
        f"https://example.com/v1?key={KEY}",
    ],
)
def test_a_bad_address_is_refused_without_repeating_it(typed):
    with pytest.raises(RemoteError) as raised:
        read_address(typed)
    assert raised.value.cause == "address"
    assert "Abc123" not in raised.value.message


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"ab1٣.:/@?#%[] \\\n", "http", "/v1", "/chat/completions"])))
def test_any_address_is_refused_or_reads_back_the_same(pieces):
    try:
        url = read_address("".join(pieces))
    except RemoteError:
        return
    assert read_address(url) == url


@pytest.mark.parametrize("typed", [KEY, f" {KEY}\r\n", f"Bearer {KEY}", f'\u200f"{KEY}"'])
def test_a_key_is_read_as_people_paste_it(typed):
    assert read_key(typed) == KEY


@pytest.mark.parametrize(
    "changes",
    [
        {"model": " "},
        {"model": KEY},
        {"model": "m" * 5000},
        {"api_key": f"مفتاح {KEY}"},
        {"timeout": "0"},
        {"timeout": "دقيقة"},
        {"timeout": float("inf")},
    ],
)
def test_other_bad_settings_are_refused(changes):
    with pytest.raises(RemoteError) as raised:
        RemoteModel(**{"base_url": "localhost", "model": "m", "api_key": KEY, **changes})
    assert raised.value.cause == "settings"
    assert KEY not in raised.value.message


def test_printing_a_model_shows_no_key():
    model = RemoteModel("localhost", " qwen3:٨b ", KEY, timeout="٣٠")
    assert (model.model, model.timeout) == ("qwen3:8b", 30)
    assert KEY not in f"{model} {vars(model)}"
