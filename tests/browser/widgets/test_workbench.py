import pytest
from playwright.sync_api import expect
from tests.browser.labs import find, output, press, scrolls_sideways
from tests.mock_model import MockModel, calling, switch_on


@pytest.fixture
def bench(shared_page):
    if not shared_page.url.endswith("workbench/"):
        shared_page.goto("workbench/")
    widget = find(shared_page, "workbench")
    assert press(widget, "reset") == "done"
    return widget


def score(bench, role="accuracy"):
    expect(bench).to_have_attribute("data-state", "done")
    tile = bench.locator(f"[data-role={role}]")
    return int(tile.get_attribute("data-right")), int(tile.get_attribute("data-total"))


def choose(bench, name):
    bench.locator("[data-action=choose-tool]", has_text=name).click()


def open_shaping(bench):
    if bench.locator("[data-action=shape]").get_attribute("aria-expanded") == "false":
        bench.locator("[data-action=shape]").click()


def own_tool(bench, *requests):
    press(bench, "empty")
    press(bench, "add-tool")
    bench.locator("[data-role=name]").fill("water_plants")
    bench.locator("[data-role=description]").fill("يسقي نباتات الحديقة.")
    expect(output(bench)).to_contain_text("لا طلبات")
    bench.locator("[data-tab=requests]").click()
    bench.locator("[data-role=request]").fill("\n".join(requests))
    bench.locator("[data-role=expected]").select_option(label="water_plants")
    press(bench, "add-requests")


@pytest.mark.thorough
def test_a_better_description_raises_the_score_and_is_kept(bench):
    before, _ = score(bench)
    choose(bench, "book_hotel")
    bench.locator("[data-role=description]").fill("يحجز غرفة في فندق للإقامة ليلة أو أكثر.")
    after = score(bench)
    assert after[0] > before
    bench.page.reload()
    bench.scroll_into_view_if_needed()
    assert score(bench) == after


def test_merging_keeps_the_requests_and_can_be_undone(bench):
    before = score(bench)
    choose(bench, "cancel_order")
    open_shaping(bench)
    bench.locator("[data-role=merge-target]").select_option("track_order")
    press(bench, "merge")
    expect(bench.locator("[data-action=choose-tool]")).to_have_count(9)
    assert score(bench)[1] == before[1]
    press(bench, "undo")
    assert score(bench) == before


def test_own_tools_and_requests_stay_text(bench):
    own_tool(bench, "اسقِ نباتات الحديقة", "", "<img src=x>")
    assert score(bench) == (1, 2)
    expect(bench.locator("[data-role=case]").last).to_contain_text("<img src=x>")
    assert bench.locator("img").count() == 0


def test_the_exam_scores_other_requests(bench):
    bench.locator("[data-action=examine]").click()
    unseen = score(bench, "unseen")
    assert unseen[1] != score(bench)[1]
    bench.page.reload()
    bench.scroll_into_view_if_needed()  # It measures only when it is on the screen.
    assert score(bench, "unseen") == unseen


@pytest.mark.parametrize(
    ("tab", "role"),
    [("misses", "miss"), ("matrix", "matrix"), ("curve", "curve"), ("requests", "case")],
)
def test_each_view_fits_a_phone(bench, tab, role):
    bench.page.set_viewport_size({"width": 360, "height": 740})
    bench.locator(f"[data-tab={tab}]").click()
    expect(bench.locator(f"[data-role={role}]").first).to_be_visible()
    assert not scrolls_sideways(bench.page)


def test_a_real_model_is_asked_only_on_request_and_shown_beside_the_simulated_one(bench):
    own_tool(bench, "اسقِ نباتات الحديقة", "ما عاصمة موريتانيا؟")
    with MockModel() as model:
        switch_on(bench.page, model.url)
        model.answer = lambda body: calling("water_plants")
        assert len(model.requests) == 2  # The trial's call and its result.
        bench.locator("[data-action=run-real]").click()
        expect(bench.locator("[data-role=real]")).to_have_attribute("data-run", "done")
        assert len(model.requests) == 4
    assert (score(bench), score(bench, "real-accuracy")) == ((1, 2), (2, 2))
