import json

from labkit.checks import Words, Work
from labkit.scripted import Call, ScriptedModel
from labworld import web
from toolcall import Tool

WITHOUT = ["toolcall.run_loop", "toolcall.execute_call"]
QUESTION = "ماذا في المكتبة؟"
TOPICS = ["الأسطرلاب", "الخوارزمي", "ابن الهيثم"]


def read_json(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return None


def converse(work: Work, turns: list[list[Call]], story: str) -> tuple[ScriptedModel, list[str]]:
    """Plays the turns, and returns the results that the model was sent."""
    model, given = (
        ScriptedModel(*turns, answer=f"الجواب {work.random.randint(1, 99)}"),
        Words(story),
    )
    outcome = work.attempt("ask", model, QUESTION, 6)
    work.require(not outcome.error, "خرج استثناء من `ask`. اجعل الفشل نتيجة.", given=given)
    work.expect(outcome.value, model.answer, "أعد نص الرد الذي لا استدعاء فيه.", given=given)
    sent = [message for message in model.seen[-1] if message.get("role") != "system"]
    expected = ["user"]
    for calls in model.turns:
        expected += ["assistant", *(one["id"] for one in calls)]
    work.expect(
        [message.get("tool_call_id", message.get("role")) for message in sent],
        expected,
        "أضف كل رد إلى المحادثة، وبعده نتيجة لكل استدعاء فيه تحمل معرّفه.",
        given=given,
    )
    work.expect(sent[0].get("content"), QUESTION, "ابدأ المحادثة بسؤال المستخدم.", given=given)
    message = "أضف رد النموذج كما هو، ومعه `tool_calls`، فالنتائج تشير إليها."
    work.require(model.calls_kept, message, given=given, got=sent)
    roles = {one.get("role") for one in sent if "tool_call_id" in one}
    work.expect(roles, {"tool"}, "دور رسالة النتيجة هو `tool`.", given=given)
    results = model.results
    for result in results:
        work.require(isinstance(result, str), "قيمة `content` نص دائمًا.", given=given, got=result)
    return model, results


def check_research(work: Work, topic: str) -> None:
    found = web.search(topic)
    url = found[0]["url"]
    turns: list[list[Call]] = [
        [("search_pages", {"query": topic})],
        [("read_page", {"url": url})],
    ]
    model, (hits, page) = converse(work, turns, f"نموذج يبحث عن «{topic}» ثم يقرأ أول صفحة")
    work.expect(
        sorted(one["function"]["name"] for one in model.offered),
        ["read_page", "search_pages"],
        "اعرض على النموذج تعريفَي الأداتين.",
    )
    first, *later = model.choices
    work.require(
        first == "required" and all(choice in ("auto", None) for choice in later),
        "ألزِم النموذج بأداة في الجولة الأولى وحدها، واترك له اختيارها.",
        expected=["required", "auto", "auto"],
        got=model.choices,
    )
    work.require(
        found[0]["title"] in hits and read_json(hits) == found,
        "أرسل نتائج البحث بصيغة JSON، بحروف عربية.",
        got=Words(hits),
    )
    work.require(page == web.fetch(url), "أرسل نص الصفحة كما هو نتيجةً للقراءة.", got=Words(page))


def check_long_work(work: Work) -> None:
    search: Call = ("search_pages", {"query": work.random.choice(TOPICS)})
    turns: list[list[Call]] = [[search] * 4, [search], [("read_page", {"url": web.LONG_URL})]]
    _, results = converse(work, turns, "أربعة استدعاءات في رد واحد، ثم بحث، ثم صفحة طويلة")
    message = "أعد نص الصفحة كاملًا، مهما طال."
    work.expect(len(results[-1]), len(web.fetch(web.LONG_URL)), message, given=web.LONG_URL)


def check_failures(work: Work) -> None:
    failures: dict[str, Call] = {
        "صفحة لا وجود لها": ("read_page", {"url": "https://nowhere.example/"}),
        "أداة لا وجود لها": ("translate", {"text": "سلام"}),
        "حمولة مقطوعة": ("search_pages", '{"query": "بغد'),
        "وسيط لا تعرفه الأداة": ("search_pages", {"topic": "بغداد"}),
        "وسيط من نوع خاطئ": ("read_page", {"url": 7}),
    }
    for story, failing in failures.items():
        sound = ("search_pages", {"query": work.random.choice(TOPICS)})
        _, results = converse(work, [[failing, sound]], f"استدعاءان في رد واحد، في أولهما {story}")
        work.require(
            [result.startswith("خطأ") for result in results] == [True, False],
            "نتيجة الاستدعاء الفاشل وحده تبدأ بكلمة «خطأ».",
            given=Words(story),
            got=results,
        )


def check_limit(work: Work) -> None:
    for limit in (3, 1, 8):
        model = ScriptedModel(*[[("search_pages", {"query": "العنقاء"})]] * 20)
        answer = work.call("ask", model, "أين العنقاء؟", limit)
        given = Words(f"نموذج لا يكف عن البحث، وحد الخطوات: {limit}")
        work.expect(len(model.seen), limit, "اسأل النموذج `max_steps` مرة ثم توقف.", given=given)
        work.expect(answer, None, "أعد `None` حين تبلغ الحد بلا جواب.", given=given)


def check(work: Work) -> None:
    with work.skill("الأداتان"):
        work.require(isinstance(work.get("read_page"), Tool), "ضع `@tool` فوق `read_page`.")
    with work.skill("الحلقة"):
        for topic in TOPICS:
            check_research(work, topic)
        check_long_work(work)
    with work.skill("الفشل والحد"):
        check_failures(work)
        check_limit(work)
