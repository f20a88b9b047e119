import json
from importlib.resources import files
from itertools import combinations

import pytest

from labkit.workbench import TOOLS, examples, pick
from labkit.workbench.bench import MAX_DESCRIPTION, MAX_OWN_REQUESTS, MAX_REQUEST, MAX_TOOLS
from labkit.workbench.catalog import requests
from labkit.workbench.measuring import examine, measure

CATALOG = json.loads(files("labkit.workbench").joinpath("catalog.json").read_bytes())


def tool(name, description="", keys=None):
    return {"name": name, "description": description, "keys": keys or [name]}


def bench(*tools, own=(), shipped=True):
    requests = [{"text": text, "key": key} for text, key in own]
    return {"tools": list(tools), "own": requests, "shipped": shipped}


def preset(name):
    return [
        tool(
            one.get("name", one["key"]),
            one.get("description", CATALOG["tools"][one["key"]]),
            [one["key"]],
        )
        for one in CATALOG["presets"][name]
    ]


def measured(*tools, **options):
    return measure(bench(*tools, **options), bench(*preset("names")))


def test_the_shipped_requests_are_many_and_none_is_in_both_sets():
    visible, unseen = ({one.text for one in requests(split)} for split in ("visible", "unseen"))
    assert (len(visible), len(unseen), visible & unseen) == (148, 192, set())
    for split in ("visible", "unseen"):
        assert {one.key for one in requests(split)} == {*CATALOG["tools"], None}


def test_the_matrix_counts_each_request_once_and_every_miss_has_a_reason():
    result = measured(*preset("assistant"))
    matrix, now = result["matrix"], result["now"]
    assert sum(map(sum, matrix)) == now["total"] == len(result["rows"])
    assert sum(row[place] for place, row in enumerate(matrix)) == now["right"] < now["total"]
    assert all(row["why"] and row["scores"] for row in result["rows"] if not row["right"])


def test_the_curve_is_the_mean_over_every_set_of_tools_that_holds_the_right_one():
    tools = {one["name"]: one["description"] for one in preset("assistant")[:4]}
    for size, point in enumerate(measured(*preset("assistant")[:4])["now"]["curve"], start=1):
        shares = []
        for text, right in examples(tools):
            sets = [names for names in combinations(tools, size) if right in (None, *names)]
            hits = [pick(text, {name: tools[name] for name in names}) == right for names in sets]
            shares.append(sum(hits) / len(hits))
        assert point == pytest.approx(sum(shares) / len(shares))


def test_the_exam_gives_away_no_request():
    result = examine(bench(*preset("twenty")))
    assert result["total"] > 150
    assert json.dumps(result, ensure_ascii=False).isascii()


def test_pasted_requests_and_refused_names_earn_warnings():
    pasted = " ".join(text for text, name in examples(["get_weather"]) if name)
    [warnings] = measured(tool("طقس", pasted, ["get_weather"]))["warnings"]
    assert ["مزوّد" in warnings[0], "منقولة" in warnings[1]] == [True, True]


def test_a_learners_own_tool_is_measured_on_their_requests_alone():
    own = [("اسقِ نباتات الحديقة", "water"), ("  ", "water"), ("صباح الخير", None)]
    now = measured(tool("water", "يسقي نباتات الحديقة."), own=own, shipped=False)["now"]
    assert (now["right"], now["total"]) == (2, 2)


@pytest.mark.parametrize(
    ("tools", "own", "said"),
    [
        ([], [], "لا أدوات"),
        ([tool(" ")], [], "بلا اسم"),
        ([tool("a"), tool("a ")], [], "لأداتين"),
        ([tool(f"t{n}") for n in range(MAX_TOOLS + 1)], [], str(MAX_TOOLS)),
        ([tool("a", "x" * (MAX_DESCRIPTION + 1))], [], str(MAX_DESCRIPTION)),
        ([tool("a")], [("x" * (MAX_REQUEST + 1), "a")], str(MAX_REQUEST)),
        ([tool("a")], [("x", "a")] * (MAX_OWN_REQUESTS + 1), str(MAX_OWN_REQUESTS)),
    ],
)
def test_what_cannot_be_measured_names_its_cause(tools, own, said):
    assert said in measured(*tools, own=own)["error"]


class TestFiguresThatTheLessonsQuote:
    def test_names_alone(self):
        named = [tool(one["keys"][0]) for one in preset("names")]
        for tools, right in [(preset("names"), 0), (named, 13)]:
            now = measured(*tools)["now"]
            served = now["right"] - now["idle"]["right"], now["total"] - now["idle"]["total"]
            assert served == (right, 18)

    def test_the_greedy_description(self):
        assert measured(*preset("measuring"))["matrix"][2] == [0, 3, 0, 0, 3]

    def test_the_curve(self):
        curve = measured(*preset("twenty"))["now"]["curve"]
        assert [round(100 * point) for point in (curve[0], curve[-1])] == [90, 76]

    def test_removing_a_neighbour(self):
        def hits(names):
            result = measured(*(tool(name, TOOLS[name]) for name in names))
            place = result["names"].index("transfer_money")
            return result["matrix"][place][place]

        assert hits([name for name in TOOLS if name != "convert_currency"]) > hits(TOOLS)

    def test_merging_the_redundant_tool(self):
        before = measured(*preset("redundant"))
        about = "يقرأ صفحة ويب أو مقالًا من رابطه ويعيد نصه أو ملخصه"
        merged = tool("read_page", about, ["read_page", "summarize_page"])
        after = measured(merged, *preset("redundant")[2:])["now"]
        assert (before["matrix"][0][1], before["matrix"][1][0]) == (1, 3)
        assert (before["now"]["right"], after["right"], after["total"]) == (29, 32, 40)
