import pytest
from playwright.sync_api import expect
from tests.browser.labs import SAVE_DATA, code_in, find, scrolls_sideways, write

from istidaa.paths import WEB
from istidaa.steps.scripts import esbuild

LEFT_EDGES = """(line, words) => words.map((word) => {
    const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    while (!walker.nextNode().data.includes(word));
    const range = new Range();
    const start = walker.currentNode.data.indexOf(word);
    range.setStart(walker.currentNode, start);
    range.setEnd(walker.currentNode, start + word.length);
    const box = range.getBoundingClientRect();
    return [box.left + box.width / 2, box.top + box.height / 2];
})"""


@pytest.fixture(scope="module")
def lab(shared_page):
    shared_page.add_init_script(SAVE_DATA)
    shared_page.goto("scratch/")
    return find(shared_page, "scratch")


def centres(lab, words):
    return lab.locator(".cm-line").first.evaluate(LEFT_EDGES, words)


@pytest.mark.parametrize(
    ("code", "left_to_right"),
    [
        ('route("جدة", "مكة", 2)', ["route", "جدة", "مكة", "2"]),
        ('{"مدينة": "عمّان", "أيام": 3}', ["مدينة", "عمّان", "أيام", "3"]),
        ("""text = '["جدة", "مكة"]'""", ["text", "جدة", "مكة"]),
        ('f"من {a} إلى {b}"', ["من", "a", "إلى", "b"]),
        ("سعر = كمية * 2", ["سعر", "كمية", "2"]),
        # Sentences read from the right.
        ('say("اقرأ ../secrets الآن")', ["say", "الآن", "..", "secrets", "اقرأ"]),
        ("x = 1  # استدع validate أولًا", ["x", "أولًا", "validate", "استدع"]),
        ('say("الحرارة: 18 درجة", 2)', ["say", "درجة", "18", "الحرارة", "2"]),
    ],
)
def test_arabic_never_reorders_the_tokens_around_it(lab, code, left_to_right):
    write(lab, code)
    places = [x for x, _ in centres(lab, left_to_right)]
    assert places == sorted(places)


@pytest.mark.parametrize("word", ["جدة", "مكة"])
def test_a_double_click_selects_the_word_under_the_pointer(lab, word):
    write(lab, 'route("جدة", "مكة", 2)')
    lab.page.mouse.dblclick(*centres(lab, [word])[0])
    assert lab.page.evaluate("getSelection().toString()") == word


@pytest.mark.parametrize(
    "line",
    [
        '{"city": "عمّان", "days": 3}',
        "x  # نص و word ثم 12",
        'اسم = "أ" + "ب ج "',
        "# خذ ../a ثم +5",
    ],
)
def test_arrow_keys_cross_a_line_of_arabic_both_ways(lab, line):
    keyboard = lab.page.keyboard
    write(lab, f"a\n{line}\nb")
    for key, mark in [("ArrowLeft", "1"), ("ArrowRight", "2")]:
        for _ in range(len(line) + 12):
            keyboard.press(key)
        keyboard.type(mark)
    assert code_in(lab) == f"1a\n{line}\nb2"


@pytest.mark.parametrize(
    ("typed", "named", "mended"),
    [
        ("days = ٣ + ۴٫٥", "أرقام مشرقية", "days = 3 + 4.5"),
        ("max(1، 2)؛ x = 5 ٪ 2 # أ، ب ٣", "فاصلة عربية", "max(1, 2); x = 5 % 2 # أ، ب ٣"),
        ("print(“أهلا، يا ٣؟”)", "علامات اقتباس", 'print("أهلا، يا ٣؟")'),
        ("print(”أهلا“، ‘ب’)", "علامات اقتباس", "print(\"أهلا\", 'ب')"),
        ('print("أهلا”)', "علامات اقتباس", 'print("أهلا")'),
        ("x = “it's”", "علامات اقتباس", 'x = "it\'s"'),
        ("x\u200f = 1\ny\u2068 = 2", "U+200F", "x = 1\ny = 2"),
        ("if x:\n\u00a0\u00a0pass", "U+00A0", "if x:\n  pass"),
        ("getـweather()\u064e", "تطويل", "get_weather()"),
    ],
)
def test_stray_characters_are_marked_explained_and_mended(lab, typed, named, mended):
    write(lab, typed)
    expect(lab.locator(".is-stray").first).to_be_visible()
    expect(lab.locator(".is-editor__strays")).to_contain_text(named)
    lab.locator("[data-action=fix]").click()
    assert code_in(lab) == mended
    assert lab.locator(".is-stray, .is-editor__strays").count() == 0


@pytest.mark.parametrize(
    "code",
    [
        '"قال “نعم”، ثم ٣؟"',
        '"""سطر،\n“آخر” ٣"""',
        'x = "أ\\"، ب"  # لماذا؟ “هكذا”',
        "عدد٢ = 1",
        'print("لم يُغلق، بعد',
    ],
)
def test_strings_comments_and_arabic_names_are_left_alone(lab, code):
    write(lab, code)
    assert code_in(lab) == code
    assert lab.locator(".is-stray").count() == 0


def test_json_is_mended_by_its_own_rules(page, tmp_path):
    script = tmp_path / "editor.js"
    entry = str(WEB / "editor" / "index.ts")
    esbuild({"entryPoints": [entry], "outfile": str(script), "globalName": "editors"})
    page.add_script_tag(path=script)
    page.evaluate(
        "(text) => void editors.createEditor(document.body, {language: 'json', text, label: 'J'})",
        '{“a”: ١، ‘b’: "قال “نعم”، ٣"}',
    )
    page.locator("[data-action=fix]").click()
    assert code_in(page) == '{"a": 1, "b": "قال “نعم”، ٣"}'


def test_tab_indents_and_escape_then_tab_leaves(lab):
    write(lab, "x")
    lab.page.keyboard.press("Tab")
    lab.page.keyboard.press("Escape")
    lab.page.keyboard.press("Tab")
    assert code_in(lab) == "    x"
    expect(lab.locator("[data-action=run]")).to_be_focused()


def test_theme_shortcuts_take_no_keys_from_the_editor_or_its_buttons(lab):
    page = lab.page
    write(lab, "#")
    page.evaluate("addEventListener('keydown', (event) => (window.heard = event.key))")
    page.keyboard.type("spin/f")
    lab.locator("[data-action=run]").focus()
    page.keyboard.type("spin/f")
    assert code_in(lab) == "#spin/f"
    assert page.evaluate("window.heard") is None
    assert page.url.endswith("/scratch/")


def test_a_phone_gets_symbol_keys_and_no_autocorrection(new_context):
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
    with new_context(**phone) as context:
        context.add_init_script(SAVE_DATA)
        page = context.new_page()
        page.goto("scratch/")
        lab = find(page, "scratch")
        write(lab, "long_name_" * 20)
        for symbol in "(_):":
            lab.get_by_role("button", name=symbol, exact=True).tap()
        assert code_in(lab) == "long_name_" * 20 + "(_):"
        expect(lab.locator(".cm-content")).to_be_focused()
        expect(lab.locator(".cm-content")).to_have_attribute("autocorrect", "off")
        assert not scrolls_sideways(page)
