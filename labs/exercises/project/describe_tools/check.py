import json
import re

from labkit.checks import Words, Work
from toolcall import SimulatedModel, run_loop
from toolcall.calls import toolbox

ARGUMENTS = {
    "search_pages": ["query"],
    "read_page": ["url"],
    "query_library": ["sql"],
    "save_note": ["fact", "source"],
}
VAGUE = ("", "يجلب بيانات", "يعالج بيانات")
COLUMNS = {
    "books": ("id", "title", "author_id", "subject", "copies"),
    "authors": ("id", "name", "birthplace", "died"),
}
REQUESTS = {
    "search_pages": (
        "ابحث عن تاريخ جامع القرويين",
        "دوّر لي على معلومات عن الأفلاج",
        "فتّش عن مدينة شبام",
        "ابحث في الويب عن ملوحة البحر الميت",
    ),
    "query_library": (
        "كم عدد الكتب في المكتبة؟",
        "كم نسخة عندنا من كتاب «الأيام»؟",
        "شو الكتب الموجودة في المكتبة؟",
        "اعرض من المكتبة كتب نجيب محفوظ",
    ),
    "read_page": (
        "افتح https://cities.example/fez",
        "اقرأ لي نص الصفحة https://atlas.example/nile",
        "اقرأ نص هالصفحة https://science.example/astrolabe",
    ),
    "save_note": (
        "اقرأ نص https://cities.example/petra ثم دوّن المعلومة مع مصدرها",
        "اقرأ نص الصفحة https://atlas.example/nile ثم احفظ المعلومة مع مصدرها",
        "اقرأ نص الصفحة https://cities.example/shibam ثم سجّل ملاحظة مع مصدرها",
    ),
}
LOOKUPS = (
    ("books", "كم نسخة في المكتبة من كتاب «طوق الحمامة»؟", "طوق الحمامة", "البخلاء"),
    ("authors", "اعرض من المكتبة المؤلفين المولودين في قرطبة", "ابن حزم", "الجاحظ"),
)


def check_definitions(work: Work) -> None:
    """A good name can carry a vague description past the requests, so the text is read too."""
    tools = toolbox(work.get("TOOLS"))
    shapes = {name: list(one.parameters["properties"]) for name, one in tools.items()}
    work.expect(shapes, ARGUMENTS, "أبقِ أسماء الأدوات ووسائطها كما هي.")
    texts = [one.description.strip(" .\n") for one in tools.values()]
    for name, text in zip(tools, texts, strict=True):
        message = f"وصف `{name}` لا يميّزها عن غيرها. اكتب فيه ما تفعله هي وحدها."
        work.require(text not in VAGUE and texts.count(text) == 1, message, got=text)
    library = tools["query_library"]
    shown = library.description + json.dumps(library.parameters, ensure_ascii=False)
    words = set(re.findall(r"[a-z_]+", shown.replace("\\n", " ").lower()))
    for table, columns in COLUMNS.items():
        missing = [word for word in (table, *columns) if word not in words]
        message = f"اذكر في تعريف `query_library` الجدول `{table}` بأعمدته كلها."
        work.require(not missing, message, got=Words(f"لم يُذكر: {', '.join(missing)}"))


def check(work: Work) -> None:
    check_definitions(work)
    tools = work.get("TOOLS")
    for name, requests in REQUESTS.items():
        with work.skill("اختيار الأداة"):
            misses = []
            for request in requests:
                trace = run_loop(SimulatedModel(), tools, request)
                chosen = trace.calls[-1].name if trace.calls else "لا استدعاء"
                if chosen != name:
                    misses.append((request, chosen))
            if len(misses) > 1:
                raise work.failed(
                    f"لا تصل إلى `{name}` طلباتها. قل في وصفها ما تفعله وفي أي شيء.",
                    given=Words(misses[0][0]),
                    expected=Words(name),
                    got=Words(misses[0][1]),
                )
    for table, request, wanted, unwanted in LOOKUPS:
        with work.skill("كتابة الاستعلام"):
            trace = run_loop(SimulatedModel(), tools, request)
            found = " ".join(call.content for call in trace.calls)
            work.require(
                wanted in found and unwanted not in found,
                f"لم يكتب النموذج الاستعلام المطلوب. صِف له الجدول `{table}` بأعمدته.",
                given=Words(request),
                got=[call.arguments for call in trace.calls] or trace.answer,
            )
