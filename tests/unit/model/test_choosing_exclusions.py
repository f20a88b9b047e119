import pytest

from toolcall.model.choosing import choose, rank

TRACKS = "يعرض حالة الطلب وتفاصيله."
REFUND = "أريد استرداد ثمن الطلب"
STATUS = "ما حالة الطلب؟"


def tools(advice):
    return [
        {"name": "get_order", "description": f"{TRACKS} {advice}"},
        {"name": "open_case", "description": "يفتح تذكرة لدى خدمة العملاء."},
    ]


def scores(request, advice):
    return {score.name: score.score for score in rank(request, tools(advice))}


@pytest.mark.parametrize(
    "advice",
    [
        "لا تستعمله لاسترداد الثمن؛ استعمل open_case.",
        "لا تستخدم هذه الأداة لاسترداد الثمن، بل استخدم open_case بدلًا منها.",
        "لا تستعمله لاسترداد الثمن. لذلك استعمل `open_case`.",
        "لا يُستعمل للإرجاع أو الاستبدال أو استرداد الثمن (استعمل open_case).",
        "ليس لاسترداد الثمن: استعمل open_case.",
        "غير مخصص لاسترداد الثمن؛ هذا عمل open_case.",
        "لا يسترد الثمن، فاستعمل open_case.",
        "تجنّب استخدامه لاسترداد الثمن واستعمل open_case.",
        "لاسترداد الثمن استعمل open_case.",
        "أما استرداد الثمن فله open_case.",
        "إذا أراد المستخدم استرداد الثمن فاستخدم open_case.",
        "لاسترداد الثمن لا تستعمل هذه الأداة، استعمل open_case.",
        "لا تستعمله لاسترداد الثمن؛ استعمل أداة تذاكر خدمة العملاء.",
        "Do not use this for refunds; use open_case.",
        "Don't use it to refund a price. Use open_case instead.",
        "NOT for refunds (see open_case).",
        "It does not handle refunds - call open_case for that.",
        "For refunds, use open_case instead.",
        "Use open_case for refunds.",
        "Use open_case instead of this tool for refunds.",
        "Never call this for refunds, use the customer service ticket tool.",
    ],
)
def test_an_exclusion_moves_its_topic_to_the_other_tool(advice):
    before, after = scores(REFUND, ""), scores(REFUND, advice)
    assert after["get_order"] < before["get_order"]
    assert after["open_case"] > before["open_case"]
    assert choose(REFUND, tools("")).name == "get_order"
    assert choose(REFUND, tools(advice)).name == "open_case"
    assert choose(STATUS, tools(advice)).name == "get_order"


@pytest.mark.parametrize(
    "advice", ["لا تستعمله لاسترداد الثمن.", "ولا يسترد الثمن.", "Not intended for refunds."]
)
def test_an_exclusion_with_nowhere_to_go_only_repels(advice):
    before, after = scores(REFUND, ""), scores(REFUND, advice)
    assert after["get_order"] < before["get_order"]
    assert after["open_case"] == before["open_case"]


@pytest.mark.parametrize(
    "advice",
    [
        "لا تستعمله إلا لاسترداد الثمن.",
        "استعمله حين لا يعرف المستخدم كيف يسترد الثمن.",
        "لا تستعمله للشكاوى. استعمله لاسترداد الثمن.",
        "استعمله لاسترداد الثمن بعد open_case.",
        "Do not use it unless the user wants a refund.",
        "Use it when the user has not had a refund.",
        "To refund, call open_case first.",
    ],
)
def test_what_only_looks_like_an_exclusion_attracts(advice):
    request = "أريد استرداد الثمن"
    assert scores(request, advice)["get_order"] > scores(request, "")["get_order"]
