from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from toolcall.model import table
from toolcall.model.choosing import choose, rank, similarity
from toolcall.model.language.stems import stem
from toolcall.model.text import fold, words


def tool(name, description, **properties):
    parameters = {"type": "object", "properties": properties}
    function = {"name": name, "description": description, "parameters": parameters}
    return {"type": "function", "function": function}


def score(request, description):
    return rank(request, [tool("t1", description)])[0].score


WEATHER = tool("t1", "يعيد حالة الطقس في مدينة.")
ARABIC = [
    WEATHER,
    tool("t2", "يحسب قيمة تعبير رياضي."),
    tool("t3", "يجلب نص صفحة ويب."),
    tool("t4", "يقرأ ملفًا ويعيد محتواه."),
    tool("t5", "يرسل رسالة بريد إلكتروني."),
]
ENGLISH = [
    tool("t1", "Get the weather in a city."),
    tool("t2", "Evaluate a mathematical expression."),
    tool("t3", "Fetch the text of a web page."),
    tool("t4", "Read a file and return its contents."),
    tool("t5", "Send an email message."),
]


@pytest.mark.parametrize("tools", [ARABIC, ENGLISH], ids=["arabic", "english"])
@pytest.mark.parametrize(
    ("request_text", "name"),
    [
        ("كيف الجو في عمّان؟", "t1"),
        ("هتمطر بكرة في اسكندرية؟", "t1"),
        ("Will it rain in Tunis?", "t1"),
        ("صباح الخير، لو سمحت كم درجة الحرارة في الدوحة؟", "t1"),
        ("كم يساوي 2**10", "t2"),
        ("٢٥ × ٤", "t2"),
        ("ماذا في https://example.com/a/b.html", "t3"),
        ("ماذا في notes.txt", "t4"),
        ("ابعت لـ sara@example.com إني هتأخر", "t5"),
    ],
)
def test_a_plain_request_reaches_its_tool_alone_and_among_others(tools, request_text, name):
    assert choose(request_text, tools).name == name
    alone = [offered for offered in tools if offered["function"]["name"] == name]
    assert choose(request_text, alone).name == name


@pytest.mark.parametrize(
    "request_text",
    [
        "مرحبا",
        "صباح الخير، كيف حالك اليوم؟",
        "شكرًا جزيلًا",
        "شو أخبارك",
        "hello!",
        "",
        "؟",
        "احك لي نكتة",
    ],
)
def test_small_talk_gets_no_call(request_text):
    others = [tool("news", "يعيد آخر الأخبار."), tool("search", "يبحث في الويب.")]
    assert choose(request_text, ARABIC + others).name is None


def test_a_question_that_nothing_else_fits_goes_to_web_search():
    tools = [WEATHER, tool("t2", "يبحث في الويب.")]
    assert choose("من هو ابن الهيثم؟", tools).name == "t2"
    assert choose("كيف الجو في عمّان؟", tools).name == "t1"
    assert choose("من هو ابن الهيثم؟", [tool("t2", "يبحث في منتجات المتجر.")]).name is None


def test_a_clear_description_beats_a_vague_one_and_a_stuffed_one():
    request, clear = "هل ستمطر غدًا في صنعاء؟", "يعيد توقعات الطقس والمطر في مدينة."
    stuffed = clear + " أخبار أسعار ملفات بريد حساب ترجمة حجز فنادق طيران موسيقى وصفات أسهم."
    assert score(request, clear) > score(request, stuffed) > score(request, "يعيد معلومات.")


def test_a_thorough_description_still_gets_the_call_and_reaches_more():
    thorough = (
        "يعيد حالة الطقس الحالية وتوقعات الأيام السبعة القادمة لمدينة: درجة الحرارة والرطوبة "
        "وسرعة الرياح واحتمال المطر. استعمله حين يسأل المستخدم عن الجو أو عما يلبسه أو عن "
        "مناسبة اليوم لنزهة. لا تستعمله للسجلات التاريخية."
    )
    for request in ("كيف الجو في عمّان؟", "هل ستمطر غدًا في صنعاء؟", "هل اليوم مناسب للنزهة؟"):
        assert choose(request, [tool("t1", thorough)]).name == "t1"
    assert choose("هل اليوم مناسب للنزهة؟", [WEATHER]).name is None


def test_a_name_speaks_for_a_tool_with_no_description():
    assert choose("كيف الجو في عمّان؟", [tool("get_weather", "")]).name == "get_weather"


def test_repeating_a_word_gains_nothing():
    assert score("كيف الطقس؟", "الطقس الطقس والطقس في مدينة") == score(
        "كيف الطقس؟", "الطقس في مدينة"
    )


def test_names_and_parameters_are_evidence():
    assert choose("ترجم هذه الجملة", [tool("get_time", ""), tool("translateText", "")]).name == (
        "translateText"
    )
    tools = [
        tool("t1", "يعيد السعر.", item={"enum": ["بنزين", "ديزل"]}),
        tool("t2", "يعيد السعر.", item={"enum": ["ذهب", "فضة"]}),
    ]
    assert choose("كم سعر الفضة؟", tools).name == "t2"


def test_the_words_add_up_to_the_score_and_lead_with_the_cause():
    scores = rank("كيف الطقس في بغداد؟", ARABIC)
    assert scores[0].words[0][0] == "الطقس"
    for found in scores:
        assert sum(part for _, part in found.words) == pytest.approx(found.score)


def test_typing_habits_change_no_score():
    clean = rank("ارسل رسالة الى المدير", ARABIC)
    typed = rank("\ufeffأَرْسِلْ  رسـالة\u200f إلى\r\nالمدير", ARABIC)
    assert [(s.name, s.score) for s in typed] == [(s.name, s.score) for s in clean]


def test_no_tools_means_no_choice():
    assert choose("كيف الجو؟", []).name is None


@given(st.text(), st.text())
def test_any_text_gets_a_score(request_text, description):
    [found] = rank(request_text, [tool("t1", description, a=True, b={"enum": [1, None]})])
    assert -3 < found.score < 3


@pytest.mark.parametrize(
    ("word", "near", "far"),
    [("مئوية", "celsius", "fahrenheit"), ("المدينة", "city", "date"), ("عاجل", "urgent", "low")],
)
def test_similarity_crosses_languages(word, near, far):
    assert similarity(word, near) > similarity(word, far)


def test_similarity_of_a_text_with_itself_is_one():
    assert similarity("الإسكندرية", "الاسكندريه") == similarity("no", "No") == 1
    assert similarity("", "") == 0


def test_words_are_folded_and_identifiers_split():
    assert words("getWeather file.read إِلَى ٣أيام") == [
        *("get", "weather", "file", "read"),
        *("الي", "3", "ايام"),
    ]


@pytest.mark.parametrize(
    ("word", "base"),
    [("وبالسيارة", "سيارة"), ("سيارتي", "سيارة"), ("سنحجزها", "يحجز"), ("queries", "query")],
)
def test_an_unseen_form_leads_to_its_stem(word, base):
    assert stem(fold(word), {fold(base)}) == fold(base)


def test_the_table_is_whole_and_small():
    rows, listed = (files(table).joinpath(name).read_bytes() for name in ("rows.bin", "words.txt"))
    assert len(rows) == len(table.vocabulary()) * table.ROW_BYTES
    assert len(rows) + len(listed) <= 3_000_000


@pytest.mark.parametrize(
    "order", ["حوّل لأخي", "حوِّل لأخي", "حول لأخي", "من فضلك حول 50 لأخي", "ممكن حول لي 50"]
)
def test_the_order_to_transfer_is_not_read_as_the_word_about(order):
    transfer = "يرسل حوالة إلى شخص آخر."
    assert score(order, transfer) > 0.3 > score("مقال حول أخي", transfer)
