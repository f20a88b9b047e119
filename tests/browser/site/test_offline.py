"""The course without a network, across releases, on a classroom's network and from a disk."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from tests.browser.conftest import CHROMIUM

from istidaa.bundle import FOLDER, write_bundle
from istidaa.server import Handler, Server
from istidaa.steps.offline import write_service_worker
from istidaa.steps.pages import build_pages

LESSON = "tools/what-is-a-call/"
DOWNLOAD = "[data-action=download-course]"
NOTICE = ".is-release"
STORED = """async () => {
    const names = (await caches.keys()).filter((name) => name.startsWith("istidaa:"));
    const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return keys.flat().map(({ url }) => url.split("?")[0]);
}"""

SNAPSHOTS = STORED.replace("istidaa:", "istidaa-snapshots")


class Host(Server):
    """Lists what it is asked for, and drops the requests that `drops` picks."""

    def __init__(self, site, prefix="/ar/course/"):
        super().__init__(site, "127.0.0.1", 0, prefix)
        self.RequestHandlerClass = Recorder
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"
        self.asked = []
        self.drops = lambda path: False


class Recorder(Handler):
    def do_GET(self):
        path = self.path.removeprefix(self.server.prefix).partition("?")[0]
        if not self.server.drops(path):
            self.server.asked.append(path)
            super().do_GET()


@pytest.fixture
def host(site):
    with Host(site) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def page(new_context, host):
    with new_context(base_url=host.url, service_workers="allow") as context:
        yield context.new_page()


def release_from(site, folder, edits):
    shutil.copytree(site, folder)
    for name, (old, new) in edits.items():
        file = folder / name
        file.parent.mkdir(exist_ok=True)
        text = file.read_text(encoding="utf-8") if file.exists() else old
        file.write_text(text.replace(old, new, 1), encoding="utf-8")
    write_service_worker(folder)
    return folder


@pytest.fixture(scope="module")
def next_release(site, tmp_path_factory):
    edits = {
        "glossary/index.html": ("</h1>", " الجديد</h1>"),
        "assets/app/main.js": ("", "window.nextRelease = true;"),
        "added/index.html": ("", "<h1>added</h1>"),
    }
    return release_from(site, tmp_path_factory.mktemp("next") / "site", edits)


def wait_until_stored(page, *endings, listing=STORED):
    for _ in range(600):
        stored = page.evaluate(listing)
        if all(any(url.endswith(ending) for url in stored) for ending in endings):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"Not all of {endings} are in {stored}")


def wait_until_kept(page):
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    wait_until_stored(page, page.url, *(url for url in loaded if "/assets/" in url))


def disconnect(page, host):
    """Leaves nothing to answer but the service worker's own store."""
    host.drops = lambda path: True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def run_code(page, code):
    lab = page.locator("[data-lab=scratch]")
    lab.locator(".cm-content").fill(code)
    lab.locator("[data-action=run]").click()
    expect(lab).to_have_attribute("data-state", re.compile("done|error"))
    return lab.locator("[data-role=output]").inner_text().strip()


def download(page, ending):
    page.locator(DOWNLOAD).click()
    expect(page.locator(DOWNLOAD)).not_to_have_attribute("data-state", "loading")
    assert page.locator(DOWNLOAD).get_attribute("data-state") == ending


def follow(page, path):
    page.locator(f'.md-nav--primary a[href$="/{path}"]').first.dispatch_event("click")
    expect(page.locator(f'.md-nav__link--active[href$="/{path}"]').first).to_be_attached()


def test_a_first_visit_keeps_working_and_python_outlives_the_page(page, host):
    page.goto("scratch/")
    assert run_code(page, "print(6 * 7)") == "42"
    workers = page.workers
    follow(page, "glossary/")
    page.go_back()
    assert run_code(page, "print(6 * 8)") == "48"
    assert workers[0] in page.workers
    wait_until_kept(page)

    disconnect(page, host)
    page.goto("glossary")
    expect(page.locator(".is-glossary")).to_be_visible()
    page.goto("scratch/index.html?from=a-friend")
    assert run_code(page, "print(6 * 9)") == "54"
    page.goto(LESSON)
    expect(page.locator("h1")).to_contain_text("غير محفوظة")


def test_a_heading_link_leaves_the_page_as_it_is(page):
    page.goto(LESSON)
    page.wait_for_selector("[data-action=search]:enabled")
    article = page.wait_for_selector("article:has(.cm-content)")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.locator(".md-sidebar--secondary a").last.click()
    page.wait_for_function("scrollY > 0")
    page.go_back()
    page.wait_for_function("scrollY === 0")
    assert article.evaluate("article => article.isConnected")
    assert not [url for url in fetched if LESSON in url]


def test_reading_fetches_nothing_more_and_the_site_is_installable(page, host):
    page.goto("glossary/")
    wait_until_kept(page)
    assert not [path for path in host.asked if re.match("assets/(runtime|search)|tools", path)]
    devtools = page.context.new_cdp_session(page)
    found = devtools.send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == host.url
    icons = json.loads(found["data"])["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    assert all(page.request.get(icon["src"]).ok for icon in icons)


def test_the_whole_course_survives_a_break_and_a_new_release(page, host, site, next_release):
    size = sum(file.stat().st_size for file in site.rglob("*") if file.is_file())
    assert size <= 70e6
    page.goto("offline/")
    expect(page.locator("[data-role=size]")).to_contain_text(f"من {size // 10**7}")

    host.drops = lambda path: path.endswith(".wasm")
    download(page, "error")
    expect(page.locator("[data-lab=offline]")).to_contain_text("انقطع الاتصال")
    first_try = {path for path in host.asked if path.endswith(".bin")}
    host.drops, host.asked = lambda path: False, []
    page.reload()
    download(page, "done")
    assert first_try
    assert not first_try & set(host.asked)

    page.evaluate("localStorage.work = 'mine'")
    host.site, host.asked = next_release, []
    page.goto("glossary/")
    expect(page.locator(NOTICE)).to_contain_text("نسخة جديدة")
    assert set(host.asked) == {"sw.js", "glossary/", "assets/app/main.js", "added/"}
    disconnect(page, host)
    page.reload()
    expect(page.locator("h1")).not_to_contain_text("الجديد")
    assert not page.evaluate("window.nextRelease")

    page.locator("[data-action=update]").click()
    expect(page.locator("h1")).to_contain_text("الجديد")
    page.wait_for_function("window.nextRelease && localStorage.work === 'mine'")
    page.locator("[data-action=search]").click()
    page.keyboard.type("الأدوات")
    expect(page.locator(f'.is-search a[href*="{LESSON}"]')).to_be_visible()
    page.goto("offline/")
    expect(page.locator(DOWNLOAD)).to_have_attribute("data-state", "done")
    stored = page.evaluate(STORED)
    assert len(stored) == len(set(stored))
    page.goto("scratch/")
    code = "import sqlite3, fractions\nprint(fractions.Fraction(2, 4))"
    assert run_code(page, code) == "1/2"

    wait_until_stored(page, "snapshot-light", listing=SNAPSHOTS)
    page.goto("offline/")
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("[data-action=remove-course]").click()
    expect(page.locator(DOWNLOAD)).not_to_have_attribute("data-state", "done")
    assert page.evaluate(SNAPSHOTS) == []


@pytest.mark.thorough
def test_one_module_works_offline_and_a_new_release_keeps_it_whole(page, host, site, tmp_path):
    page.goto("offline/")
    row, other = (page.locator(f"[data-module={name}]") for name in ("langchain", "crewai"))
    expect(other).to_contain_text("ميغابايت")
    before = other.inner_text()
    row.get_by_role("button").click()
    expect(row).to_have_attribute("data-state", "done")
    expect(other).to_have_attribute("data-state", "idle")
    assert other.inner_text() != before
    assert not [path for path in host.asked if re.search("^crewai/|crewai-code", path)]

    edits = {
        "langchain/added/index.html": ("", "<h1>added</h1>"),
        "crewai/index.html": ("</h1>", "!</h1>"),
        "assets/modules.json": ('"langchain/"', '"langchain/","langchain/added/"'),
    }
    host.site, host.asked = release_from(site, tmp_path / "next", edits), []
    page.goto("glossary/")
    expect(page.locator(NOTICE)).to_contain_text("نسخة جديدة")
    assert set(host.asked) == {"sw.js", "assets/modules.json", "langchain/added/"}

    disconnect(page, host)
    page.goto("scratch/")
    assert run_code(page, "from langchain.tools import tool; print(tool.__name__)") == "tool"


def test_a_page_of_the_next_release_never_meets_old_scripts(page, host, next_release):
    page.goto("progress/")
    wait_until_kept(page)
    host.site = next_release
    page.locator('.md-nav--primary a[href$="/glossary/"]').dispatch_event("click")
    expect(page.locator("h1")).to_contain_text("الجديد")
    page.wait_for_load_state()
    assert page.evaluate("window.nextRelease")


def test_a_half_published_release_is_not_taken(page, host, site, next_release):
    page.goto("glossary/")
    wait_until_kept(page)
    asked_for = threading.local()

    def note(path):
        asked_for.path = path

    host.drops = note
    host.site = lambda: site if asked_for.path.startswith("assets/") else next_release
    page.reload()
    expect(page.locator(NOTICE)).to_contain_text("لم يكتمل")
    page.reload()
    expect(page.locator("h1")).not_to_contain_text("الجديد")


def test_full_storage_is_explained_and_the_course_still_opens(page, host):
    quota = {"origin": host.url.split("/ar/")[0], "quotaSize": 3_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto("offline/")
    download(page, "error")
    expect(page.locator("[data-lab=offline]")).to_contain_text("امتلأت")
    page.goto("glossary/")
    expect(page.locator(".is-glossary")).to_be_visible()


def test_two_copies_on_one_host_keep_apart(page, host, site, next_release, tmp_path):
    host.site = shutil.copytree(site, tmp_path / "outer", ignore=shutil.ignore_patterns("runtime"))
    shutil.copytree(next_release, host.site / "next", ignore=shutil.ignore_patterns("runtime"))
    for path in ("glossary/", "next/glossary/"):
        page.goto(path)
        wait_until_kept(page)
    page.goto("next/tools/no/such-page/")
    disconnect(page, host)
    for path, is_next in (("glossary/", False), ("next/glossary/", True)):
        page.goto(path)
        assert ("الجديد" in page.inner_text("h1")) == is_next
        assert page.evaluate("Boolean(window.nextRelease)") == is_next


def test_a_host_that_adds_to_pages_still_works(page, host, site, tmp_path):
    host.site = shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("runtime"))
    with (host.site / "glossary/index.html").open("a") as html:
        html.write("<!-- the host's counter -->")
    page.goto("progress/")
    wait_until_kept(page)
    page.goto("glossary/")
    expect(page.locator(".is-glossary")).to_be_visible()


@pytest.mark.thorough
def test_an_author_sees_each_build_without_reloading(page, host, site, tmp_path):
    first = tmp_path / "first"
    build_pages(first, draft=True, live=True)
    shutil.copytree(site / "assets/app", first / "assets/app")
    write_service_worker(first, live=True)
    host.site = lambda: first
    page.goto("glossary/")
    wait_until_kept(page)
    page.reload()
    second = release_from(first, tmp_path / "second", {"glossary/index.html": ("</h1>", "!</h1>")})
    write_service_worker(second, live=True)
    host.site = lambda: second
    expect(page.locator("h1")).to_contain_text("!")


def test_blocked_storage_breaks_no_script(page):
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    )
    page.goto("glossary/")
    page.wait_for_selector("[data-action=search]:enabled")
    assert errors == []


def test_a_wrong_address_leads_back_to_the_course(page, host):
    assert page.goto("tools/no/such-page/").status == 404
    expect(page.get_by_role("link", name="بداية الدورة")).to_have_attribute("href", host.url)


@pytest.fixture(scope="module")
def unzipped(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundle") / "دورة الفصل"
    write_bundle(site, folder.with_suffix(".zip"))
    with ZipFile(folder.with_suffix(".zip")) as archive:
        archive.extractall(folder)
    return folder / FOLDER


def test_the_zip_serves_a_classroom_over_plain_http(browser, unzipped, tmp_path):
    # -S leaves out every installed package.
    command = [sys.executable, "-S", unzipped / "start.py", "--no-browser", "--port"]
    options = {"cwd": tmp_path, "encoding": "utf-8", "env": os.environ | {"PYTHONPATH": ""}}
    student = browser.browser_type.launch(
        executable_path=CHROMIUM,
        args=["--host-resolver-rules=MAP teacher.test 127.0.0.1", "--no-proxy-server"],
    )
    with subprocess.Popen([*command, "0"], stdout=subprocess.PIPE, **options) as launcher:
        try:
            port = next(re.search(r":(\d+)/", line)[1] for line in launcher.stdout if ":/" in line)
            second = subprocess.run([*command, port], capture_output=True, **options)
            assert "مشغول" in second.stderr

            page = student.new_page(base_url=f"http://teacher.test:{port}/")
            page.goto("scratch/")
            assert not page.evaluate("isSecureContext")
            assert run_code(page, "print(6 * 7)") == "42"
            follow(page, "offline/")
            expect(page.locator("[data-lab=offline]")).to_contain_text("https")
            page.locator("[data-action=search]").click()
            page.keyboard.type("json")
            expect(page.locator(".is-search a").first).to_be_visible()
        finally:
            launcher.terminate()
            student.close()


def test_from_disk_lessons_are_readable_and_labs_say_what_to_do(page, unzipped):
    page.goto((unzipped / "index.html").as_uri())
    page.locator(f'article a[href$="{LESSON}index.html"]').first.click()
    lab = page.locator("[data-widget=lab]").first
    expect(lab.locator("pre").first).to_be_visible()
    expect(lab.locator("pre").first).to_have_css("direction", "ltr")
    expect(lab).to_contain_text("python3 start.py")


def test_the_download_button_stays_put_when_the_size_appears(new_context):
    with new_context(service_workers="allow") as context:
        context.add_init_script("""
            const top = (selector) => document.querySelector(selector)?.getBoundingClientRect().top;
            window.place = () => top("[data-action=download-course]") - top("[data-lab=offline]");
            new MutationObserver(() => (window.firstPlace ||= place()))
                .observe(document, { childList: true, subtree: true });
        """)
        page = context.new_page()
        page.goto("offline/")
        expect(page.locator("[data-role=size]")).to_be_visible()
        assert page.evaluate("place()") == pytest.approx(page.evaluate("firstPlace"), abs=5)
