import re

from labkit.checks import Work
from labworld import web
from labworld.pages import ARTICLES
from toolcall import SimulatedModel, Tool, run_loop, validate

REQUESTS = {"اقرأ الصفحة": None, "لخّص الصفحة": 120, "أريد ملخصًا للصفحة": 120}


def check(work: Work) -> None:
    tools = work.get("tools")
    names = [one.name if isinstance(one, Tool) else one for one in tools]
    work.expect(names, ["read_page"], "اترك في `tools` أداة واحدة، هي `read_page`.")
    page = tools[0]
    url = work.random.choice(ARTICLES).url
    work.require("mode" in page.parameters["properties"], "أضف الوسيط `mode`.")
    listed = page.parameters["properties"]["mode"].get("enum", [])
    for mode in ("full", "summary", work.word(), None, *listed):
        is_valid = mode in ("full", "summary")
        work.require(
            is_valid != bool(validate(page.parameters, {"url": url, "mode": mode})),
            'احصر قيم `mode` في `"full"` و`"summary"`.',
            got=page.parameters["properties"]["mode"],
        )
    message = "الاستدعاء القديم صار مرفوضًا. أعطِ `mode` قيمة افتراضية."
    work.require(not validate(page.parameters, {"url": url}), message, got=page.parameters)
    for article in (*work.random.sample(ARTICLES, 3), web.PAGES[web.LONG_URL]):
        text = web.fetch(article.url)
        work.expect(work.call(page, url=article.url), text, "بلا `mode` يعود النص كاملًا.")
        for mode, wanted in [("full", text), ("summary", text[:120])]:
            got = work.call(page, url=article.url, mode=mode)
            work.expect(got, wanted, f"الناتج مع `{mode}` غير الذي كانت تعيده الأداة القديمة.")
    plain = re.sub("[\u064b-\u0652\u0640]", "", page.description).lower()
    says = re.search("لخص|لخيص|ختصر|ختصار|وجز|يجاز|خلاص|نبذ|summar|brief|abstract", plain)
    work.require(says, "اذكر الملخص في وصف الأداة نفسه.", given=page, got=page.description)
    reads = re.search("قرأ|قرا|نص|كامل|محتو|جلب|فتح|read|text|full|content|fetch", plain)
    message = "اذكر قراءة النص في وصف الأداة أيضًا، فهي تقوم بالعملين."
    work.require(reads, message, given=page, got=page.description)
    for request, length in REQUESTS.items():
        trace = run_loop(SimulatedModel(), tools, f"{request} {url}")
        work.expect(
            [call.result for call in trace.calls],
            [web.fetch(url)[:length]],
            "لم يستدعِ النموذج الأداة بالقيمة المناسبة. وضّح وصفها ووصف `mode`.",
            given=f"{request} {url}",
        )
