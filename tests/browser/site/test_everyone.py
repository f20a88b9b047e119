"""Every page, for every reader: axe-core, a narrow screen, and no needless download."""

import gzip

import pytest
from playwright.sync_api import expect
from tests.browser.labs import SAVE_DATA

from istidaa.content.course import modules, pages
from istidaa.paths import NODE_MODULES

ADDRESSES = [page.url.removesuffix("index/") for page in pages()]
IN_MODULES = tuple(f"{module.id}/" for module in modules())
OWN_DESIGN = [address for address in ADDRESSES if not address.startswith(IN_MODULES)]
# axe takes seconds a page. Lessons share their parts, so it reads one of each module and kind.
DARK = [*OWN_DESIGN, "tools/", "tools/loop/", "mcp/challenge/", "tools/summary/"]
AUDITED = list(dict.fromkeys([*DARK, *(module.lessons[0].url for module in modules())]))
ALWAYS = ["", "tools/loop/", "mcp/challenge/", "playground/", "workbench/", "class/", "progress/"]
MAX_PAGE_BYTES = 400_000

SERIOUS_FAULTS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter((fault) => ["serious", "critical"].includes(fault.impact))
    .map((fault) => `${fault.id}: ${fault.nodes[0].html} ${fault.nodes[0].failureSummary}`)"""


@pytest.fixture(scope="module")
def reader(new_context):
    with new_context(reduced_motion="reduce") as context:
        context.add_init_script(SAVE_DATA)
        # Material stores its theme, and the page before can do so until it is gone.
        context.add_init_script("localStorage.clear()")
        context.add_init_script(path=NODE_MODULES / "axe-core" / "axe.min.js")
        yield context.new_page()


def visit(reader, address, width, scheme):
    errors = []
    reader.once("pageerror", lambda error: errors.append(error))
    reader.set_viewport_size({"width": width, "height": 740})
    reader.emulate_media(color_scheme=scheme)
    reader.goto(address or ".", wait_until="networkidle")
    expect(reader.locator("body")).to_have_attribute(
        "data-md-color-scheme", "slate" if scheme == "dark" else "default"
    )
    assert reader.evaluate(SERIOUS_FAULTS) == []
    assert reader.evaluate("document.documentElement.scrollWidth") <= width
    assert errors == []


def cases(addresses):
    return [pytest.param(a, marks=[] if a in ALWAYS else pytest.mark.thorough) for a in addresses]


@pytest.mark.parametrize("address", cases(AUDITED))
def test_on_a_phone(reader, address):
    visit(reader, address, 360, "light")


@pytest.mark.thorough
def test_no_other_page_is_wider_than_a_phone(new_context):
    with new_context(java_script_enabled=False, viewport={"width": 360, "height": 740}) as context:
        page, wide = context.new_page(), []
        for address in sorted(set(ADDRESSES) - set(AUDITED)):
            page.goto(address)
            if page.evaluate("document.documentElement.scrollWidth") > 360:
                wide.append(address)
    assert wide == []


@pytest.mark.parametrize("address", cases(DARK))
def test_on_a_wide_dark_screen(reader, address):
    visit(reader, address, 1280, "dark")


@pytest.mark.parametrize("address", [".", "glossary/", "tools/"])
def test_a_page_without_a_lab_is_light(page, address):
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto(address, wait_until="networkidle")
    assert [r.url for r in responses if "/runtime/" in r.url] == []
    assert sum(len(gzip.compress(r.body())) for r in responses) <= MAX_PAGE_BYTES


def test_a_copy_button_has_the_colours_of_its_block_in_the_dark(reader):
    visit(reader, "hosting/", 360, "dark")
    colour = "(element, name) => getComputedStyle(element)[name]"
    block = reader.locator("pre:has(.md-code__nav)").first
    background = block.locator("code").evaluate(colour, "backgroundColor")
    expect(block.locator(".md-code__nav")).to_have_css("background-color", background)
    muted = reader.locator("h1").evaluate(
        "(h1) => (h1.style.color = 'var(--is-muted)') && getComputedStyle(h1).color"
    )
    expect(block.locator(".md-code__button")).to_have_css("color", muted)


def test_a_term_shows_its_definition_to_the_keyboard(reader):
    reader.goto("tools/what-is-a-call/", wait_until="networkidle")
    reader.locator(".is-term", has_text="الحمولة").focus()
    expect(reader.get_by_role("tooltip")).to_contain_text("payload")
    reader.keyboard.press("Escape")
    expect(reader.get_by_role("tooltip")).to_be_hidden()


def test_the_home_page_runs_a_new_request(page):
    page.goto(".")
    page.get_by_label("طلبك").fill("كيف الطقس في مسقط؟")
    page.keyboard.press("Enter")
    demo = page.locator("[data-widget=demo]")
    expect(demo).to_have_attribute("data-state", "done")
    expect(demo).to_contain_text('{"city": "مسقط"}')
