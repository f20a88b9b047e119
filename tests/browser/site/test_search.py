"""Search, as a learner types it."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from istidaa.content.glossary import load_terms
from istidaa.server import serving
from istidaa.steps.search import build_search

FIELD = ".is-search input"
RESULTS = ".is-search__results a"
# Enters each query in turn, and collects the links that it brings.
ASK = """async (queries) => {
    const field = document.querySelector(".is-search input");
    const list = document.querySelector(".is-search__results");
    const found = [];
    for (const query of queries) {
        delete list.dataset.query;
        field.value = query;
        field.dispatchEvent(new Event("input"));
        const deadline = Date.now() + 60_000;
        while (list.dataset.query !== query) {
            if (Date.now() > deadline) throw new Error(`no answer to ${query}`);
            await new Promise((go) => setTimeout(go, 2));
        }
        found.push([...list.querySelectorAll("a")].map((link) => link.href.split("#")[0]));
    }
    return found;
}"""

# Each word is on one page alone and in no glossary entry, so only the index can find it.
SPELLINGS = {
    "إبريق": ["ابريق"],
    "مُنَمْنَم": ["منمنم"],
    "المحبرة": ["بمحبرة", "المحب"],
    "<code>KettleNode</code>": ["kettlenode", "kettle node"],
    "<pre><code>@steep\ndef leaves(): ...</code></pre>": ["@steep", "steep", "leaves"],
    "يغلي الماء سريعا": ["متى يغلي الماء"],
    "<strong>فنجان</strong><span>صحن</span><span>ملعقة</span>": ["فنجان صحن ملعقة"],
}
HIDDEN = (
    "<template><p>زعفران</p></template><div hidden><div>قرنفل</div><p>زنجبيل</p></div>"
    '<script type="application/json">"cardamom"</script><p>ريحان &lt;img src=x&gt;</p>'
)


def open_search(page, url):
    page.goto(url)
    page.locator("[data-action=search]").click()
    expect(page.locator(FIELD)).to_be_focused()


def ask(page, queries):
    return dict(zip(queries, page.evaluate(ASK, queries), strict=True))


@pytest.fixture(scope="module")
def course(shared_page):
    open_search(shared_page, "glossary/")
    return shared_page


@pytest.fixture(scope="module")
def invented(site, new_context, tmp_path_factory):
    """The real search box over pages whose every word is known."""
    folder = tmp_path_factory.mktemp("invented")
    skipped = shutil.ignore_patterns("runtime", "search")
    shutil.copytree(site / "assets", folder / "assets", ignore=skipped)
    shutil.copytree(site / "glossary", folder / "glossary")
    for number, text in enumerate([*SPELLINGS, HIDDEN]):
        (folder / str(number)).mkdir()
        html = f'<nav>كمون</nav><article><h1>صفحة</h1><h2 id="here">قسم</h2>هنا {text}</article>'
        (folder / str(number) / "index.html").write_text(html, encoding="utf-8")
    build_search(folder)
    with serving(folder, "/x/") as url, new_context() as context:
        page = context.new_page()
        open_search(page, f"{url}glossary/")
        yield page, url


def test_other_spellings_find_the_page(invented):
    page, url = invented
    for number, queries in enumerate(SPELLINGS.values()):
        assert ask(page, queries) == {query: [f"{url}{number}/"] for query in queries}


def test_only_what_the_reader_sees_is_found(invented):
    page, _ = invented
    absent = ["زعفران", "قرنفل", "زنجبيل", "cardamom", "كمون", "mintxyz", "قنديلغريب", "ال", "؟؟"]
    assert ask(page, absent) == {query: [] for query in absent}
    ask(page, ["ريحان"])
    expect(page.locator(RESULTS)).to_contain_text("<img src=x>")


def test_an_excerpt_is_the_real_text_and_links_to_its_heading(invented):
    page, url = invented
    ask(page, ["منمنم"])
    expect(page.locator(f"{RESULTS} mark")).to_have_text("مُنَمْنَم")
    expect(page.locator(RESULTS)).to_have_attribute("href", f"{url}1/#here")


@pytest.mark.thorough
def test_a_pages_title_finds_it_first(course, site, site_url):
    titles = json.loads((site / "assets/search/words.json").read_text(encoding="utf-8"))["titles"]
    found = ask(course, list({*titles.values()} - {""}))
    assert len(found) > 50
    firsts = {title: titles[links[0].removeprefix(site_url)] for title, links in found.items()}
    assert {title: first for title, first in firsts.items() if first != title} == {}


def spellings_of(term):
    yield from (term.arabic, term.english, *term.forms, *term.avoid)
    if not term.arabic.isascii():
        bare = (term.forms or [term.arabic])[0].removeprefix("ال")
        yield f"وبال{bare[0]}ـَ{bare[1:]}".translate(str.maketrans("أإآة", "اااه"))


@pytest.mark.thorough
def test_every_glossary_term_finds_its_lesson(course, site, site_url):
    lessons = {
        query: f"{site_url}{term.lesson}/"
        for term in load_terms()
        if (site / term.lesson).is_dir()
        for query in spellings_of(term)
    }
    found = ask(course, list(lessons))
    assert len(found) > 10
    assert {
        query: links[:3] for query, links in found.items() if lessons[query] not in links[:3]
    } == {}


@pytest.mark.parametrize("query", ["tool_call_id", "tool_calls", "الاستدعاءات"])
def test_a_word_of_the_course_has_results_at_every_letter(course, query):
    found = ask(course, [query[:length] for length in range(3, len(query) + 1)])
    assert all(found.values())
    assert any("/tools/" in link for link in found[query][:3])


def test_no_hint_is_indexed(site):
    text = (site / "assets/search/pages/tools/what-is-a-call/text.json").read_text(encoding="utf-8")
    html = (site / "tools/what-is-a-call/index.html").read_text(encoding="utf-8")
    hint = html.split('<template data-part="hint" data-stage="0"><p>')[1].split("<")[0]
    assert len(hint) > 5
    assert all(hint not in section["text"] for section in json.loads(text)["sections"])


def test_the_keyboard_alone_searches_and_nothing_loads_before(page, site_url):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto("glossary/")
    expect(page.locator("[data-action=search]")).to_be_enabled()
    page.evaluate("window.samePage = true")
    assert not [url for url in requests if "/assets/search/" in url]
    page.keyboard.type("/payload")
    expect(page.locator(RESULTS).first).to_contain_text("حمولة")
    page.keyboard.press("ArrowDown")
    expect(page.locator(RESULTS).first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("[data-kind=exercise]").first).to_be_attached()
    assert page.url.startswith(f"{site_url}tools/what-is-a-call/")
    assert page.evaluate("window.samePage")
    page.keyboard.press("/")
    expect(page.locator(FIELD)).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(FIELD)).to_be_hidden()


@pytest.mark.parametrize("lost", ["words.json", "pagefind.js*", "fragment/*"])
@pytest.mark.thorough
def test_a_failed_download_says_so_and_can_be_retried(page, lost):
    page.route(f"**/assets/search/{lost}", lambda route: route.abort())
    open_search(page, "glossary/")
    page.fill(FIELD, "json")
    expect(page.locator(".is-search [role=status]")).to_contain_text("تعذّر")
    page.unroute_all()
    page.fill(FIELD, "JSON")
    expect(page.locator(RESULTS).first).to_be_visible()


def test_a_lost_connection_is_not_taken_for_no_results(page):
    open_search(page, "glossary/")
    ask(page, ["json"])
    page.route("**/assets/search/**", lambda route: route.abort())
    ask(page, ["زعفران"])
    expect(page.locator(".is-search [role=status]")).to_contain_text("تعذّر")
