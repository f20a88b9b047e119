import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from istidaa.server import serving

# The headless shell is the same engine without the window, and starts far sooner.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
# Optimising the interpreter anew for each context costs more than a test's short runs gain.
BASELINE_WASM = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
# Generous in CI, since a wait is never a measurement. At a desk, a failure should show soon.
WAIT_MS = 120_000 if os.environ.get("CI") else 40_000
expect.set_options(timeout=WAIT_MS)


@pytest.fixture(scope="session")
def site_url(site):
    """Always under a sub-path, as on most static hosts."""
    with serving(site, "/ar/course/") as url:
        yield url


@pytest.fixture(scope="module")
def browser():
    # Not for the session: Playwright's running event loop would break other tests' asyncio.run.
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=CHROMIUM, args=[BASELINE_WASM])
        yield chromium
        chromium.close()


@pytest.fixture(scope="module")
def new_context(browser, site_url):
    """Opens contexts in which relative addresses are inside the site, and no request may leave."""
    outside = []

    def note(request):
        if request.url.startswith("http") and "//127.0.0.1:" not in request.url:
            outside.append(request.url)

    def open_context(**options):
        # The service worker has tests of its own, and would hide requests from the others.
        context = browser.new_context(
            **{"base_url": site_url, "service_workers": "block", "locale": "ar", **options}
        )
        context.set_default_timeout(WAIT_MS)
        context.on("request", note)
        return context

    yield open_context
    assert outside == []


@pytest.fixture
def page(new_context):
    """A first visit."""
    with new_context() as context:
        yield context.new_page()


@pytest.fixture(scope="module")
def shared_page(new_context):
    """One page for a whole file, so that Python starts once."""
    with new_context() as context:
        yield context.new_page()
