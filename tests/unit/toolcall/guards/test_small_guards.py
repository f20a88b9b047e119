import contextlib
import math
from urllib.parse import urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from toolcall import Tool, ToolError
from toolcall.guards.calculator import calculate
from toolcall.guards.output import clip, paginate
from toolcall.guards.paths import confine, read_text
from toolcall.guards.permissions import Permissions
from toolcall.guards.urls import check_url


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("world").resolve()
    for name in ("docs/sub", "docs-private"):
        (root / name).mkdir(parents=True)
    for name in ("secret", "docs-private/secret"):
        (root / name).write_text("سر")
    (root / "docs/ملف").write_text("\ufeffنص\r\n")
    (root / "docs/binary").write_bytes(b"\xff\xfe")
    (root / "docs/out").symlink_to(root)
    (root / "docs/loop").symlink_to(root / "docs/loop")
    return root / "docs"


@pytest.mark.parametrize("path", ["ملف", "./ملف", "sub/../ملف"])
def test_files_inside_are_read(folder, path):
    assert read_text(folder, path) == "نص\n"


@pytest.mark.parametrize(
    "path",
    [
        *("../secret", "../docs-private/secret", "out/secret", "loop/../out/secret", "loop"),
        *("/secret", "C:\\secret", "a\0b", "", "x" * 300, "م" * 200, "\ud800"),
        *("sub", "missing", "binary"),
    ],
    ids=ascii,
)
def test_other_paths_are_refused_without_naming_the_folder(folder, path):
    with pytest.raises(ToolError) as caught:
        read_text(folder, path)
    assert str(folder.parent) not in str(caught.value)


def test_the_file_limit_counts_bytes(folder):
    with pytest.raises(ToolError, match="بايت"):
        read_text(folder, "ملف", max_bytes=6)


@given(st.lists(st.sampled_from(["..", ".", "", "sub", "out", "loop", "docs", "secret"])))
def test_a_confined_path_never_leaves(folder, parts):
    with contextlib.suppress(ToolError):
        assert confine(folder, "/".join(parts)).resolve().is_relative_to(folder)


@pytest.mark.parametrize("url", ["https://a.example", "HTTPS://A.Example/صفحة?q=b@c#d"])
def test_allowed_urls(url):
    assert check_url(f" {url}\n", ["a.example"]) == url


@pytest.mark.parametrize(
    "url",
    [
        *("https://", "a.example", "http://a.example", "file:///a.example", "https://[a.example"),
        *("https://a.example.b.example", "https://ba.example", "https://b.example/a.example"),
        *("https://a.example@b.example", "https://b.example\\@a.example", "https://a.example:81"),
        *("https://a.exa\nmple", "https://а.example", "https://a.example/" + "x" * 2000),
    ],
)
def test_refused_urls(url):
    with pytest.raises(ToolError):
        check_url(url, ["a.example"])


@given(st.lists(st.sampled_from(["a.example", "b.example", *"@/:.#?\\\t"]), max_size=5))
def test_an_accepted_url_has_the_allowed_host(parts):
    with contextlib.suppress(ToolError):
        assert (
            urlsplit(check_url("https://" + "".join(parts), ["a.example"])).hostname == "a.example"
        )


@given(st.text(max_size=200), st.integers(1, 50))
def test_following_next_page_gives_the_whole_text(text, size):
    pages = [paginate(text, 1, size)]
    while pages[-1]["next_page"]:
        pages.append(paginate(text, pages[-1]["next_page"], size))
    assert "".join(page["text"] for page in pages) == text
    assert all(len(page["text"]) <= size and page["pages"] == len(pages) for page in pages)


@pytest.mark.parametrize("page", [0, -1, 3, 1.5, "1", True, None])
def test_a_bad_page_names_the_range(page):
    with pytest.raises(ToolError, match="من 1 إلى 2"):
        paginate("abcd", page, 2)


@given(st.integers(0, 200), st.integers(0, 200))
def test_clip_keeps_to_its_limit_and_marks_a_cut(length, limit):
    clipped = clip("x" * length, limit)
    assert len(clipped) == min(length, limit)
    assert bool(clipped.strip("x")) == (length > limit > 0)


@given(st.dictionaries(st.sampled_from("xy"), st.sets(st.sampled_from("abc"))))
def test_agents_get_exactly_what_is_granted(grants):
    permissions = Permissions(grants)
    tools = [Tool(name, "وصف", {"type": "object"}, print) for name in "abc"]
    for agent in "xyz":
        granted = grants.get(agent, set())
        assert {tool.name for tool in permissions.tools_for(agent, tools)} == granted
        for name in set("abc") - granted:
            with pytest.raises(ToolError):
                permissions.check(agent, name)


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("2^10", 1024),
        ("2 + 3^2 * 2", 20),
        ("\u200f٢٫٥ × ۴ ÷ ٢", 5),
        (" ١٬٠٠٠ − 007\n", 993),
        ("1.05 + 100", 101.05),
        ("SQRT(16) + abs(-1)", 5),
        ("-" * 198 + "1", 1),
    ],
)
def test_arithmetic(expression, value):
    assert calculate(expression) == value


@pytest.mark.parametrize(
    "expression",
    [
        *("9^9^9^9", "10^99*10", "1e999", "0.1^-1000", "1/0", "0^-1", "(-8)^0.5", "sqrt(-1)"),
        *("__import__('os')", "().__class__", "'a'*9", "True", "1<<99", "1j", "1,5", "1 # 2"),
        *("", "(" * 200, "1+" * 200 + "1", "\0", "\ud800"),
    ],
    ids=ascii,
)
def test_all_else_is_refused(expression):
    with pytest.raises(ToolError):
        calculate(expression)


@given(st.integers(-999, 999), st.integers(0, 999), st.integers(0, 9))
def test_arabic_spelling_gives_the_same_value(a, b, c):
    arabic = f"({a}) × {b} + 2 ^ {c}".translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩"))
    assert calculate(arabic) == a * b + 2**c


@given(st.text("0129.e+-*/^%() ", max_size=12))
def test_any_text_gives_a_bounded_number_or_a_refusal(expression):
    with contextlib.suppress(ToolError):
        assert math.isfinite(calculate(expression))


def test_a_lone_host_is_one_host_and_not_its_letters():
    assert check_url("https://site.example/", "site.example")
    with pytest.raises(ToolError):
        check_url("https://e/", "site.example")
