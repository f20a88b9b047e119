"""The home page's routes, and what the outline tells a returning learner."""

import json

import pytest

from istidaa.content.course import modules, pages
from istidaa.content.routes import load_routes
from istidaa.markup.routes import duration
from istidaa.steps.outline import EARLIER_LABS, write_outline


@pytest.mark.parametrize(
    ("minutes", "said"),
    [(8, "10 دقائق"), (62, "60 دقيقة"), (125, "ساعتين"), (420, "7 ساعات"), (1500, "25 ساعة")],
)
def test_a_time_agrees_with_its_number(minutes, said):
    assert duration(minutes) == said


def test_each_route_holds_the_one_before_and_the_first_takes_about_an_hour():
    course, routes = modules(), load_routes()
    first, core, whole = ({page.url for page in route.lessons(course)} for route in routes)
    assert set(routes[0].pages) == first < core < whole
    assert 45 <= sum(map(routes[0].minutes, routes[0].lessons(course))) <= 75


def test_every_earlier_lab_keeps_its_id():
    now = {getattr(block, "id", None) for page in pages() for block in page.blocks}
    assert set(EARLIER_LABS.read_text("utf-8").split()) - now == set()


def test_the_outline_numbers_required_modules_and_marks_added_labs(tmp_path):
    (tmp_path / "assets").mkdir()
    write_outline(tmp_path)
    primers, tools, *_ = json.loads((tmp_path / "assets/outline.json").read_bytes())["modules"]
    assert (primers["number"], tools["number"]) == (None, 1)
    added = {lab["id"]: "added" in lab for lesson in tools["lessons"] for lab in lesson["labs"]}
    assert (added["tools/port_loop"], added["tools/write_loop"]) == (True, False)
