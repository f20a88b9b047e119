from crewai import Agent, Crew, Task

from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from labworld import web
from toolcall.crewai_model import SimulatedLLM


def play(work: Work, tools: list, model: ScriptedModel) -> None:
    agent = Agent(
        role="موظف", goal="العمل", backstory="دقيق.", tools=tools, llm=SimulatedLLM(model)
    )
    task = Task(description="ابدأ.", expected_output="جملة", agent=agent)
    work.call(Crew(agents=[agent], tasks=[task]).kickoff)


def check_failures(work: Work, url: str) -> None:
    for kind in (ConnectionError, TimeoutError, ValueError):
        error = kind(work.word())

        def fail(url: str, error: Exception = error) -> str:
            raise error

        given = Words(f"ترفع `web.fetch` الاستثناء `{error!r}`")
        with work.replacing(web, "fetch", fail):
            tried = work.attempt(work.call("make_reader").run, url=url)
        work.require(not tried.error, "التقط كل استثناء، أيًا كان نوعه.", given=given)
        text = str(tried.value)
        quiet = (
            text.startswith("خطأ") and str(error)[:4] not in text and str(error)[-4:] not in text
        )
        work.require(quiet, "أعد عند الفشل جملة منك تبدأ بكلمة «خطأ».", given=given, got=text)


def check(work: Work) -> None:
    work.expect(work.call("make_reader").name, "read_page", "أبقِ اسم الأداة `read_page`.")
    sizes = {url: len(page.text) for url, page in web.PAGES.items() if len(page.text) <= 800}
    short = max(sizes, key=sizes.__getitem__)
    secret = f"{work.random.getrandbits(32):x}"
    urls = [short, web.LONG_URL, f"https://science.example/{secret}", short]
    model = ScriptedModel(*[[("read_page", {"url": url})] for url in urls])
    web.reset()
    play(work, [work.call("make_reader")], model)
    whole, long, failed, _ = model.results
    work.expect(whole, web.PAGES[short].text, "الصفحة القصيرة تعود كاملة.", given=short)
    starts = long.startswith(web.PAGES[web.LONG_URL].text[:50])
    message = "أعد أول الصفحة الطويلة، في 800 حرف على الأكثر."
    work.require(starts and len(long) <= 800, message, given=web.LONG_URL, got=len(long))
    quiet = failed.startswith("خطأ") and secret not in failed
    work.require(quiet, "أعد عند الفشل جملة منك تبدأ بكلمة «خطأ».", given=urls[2], got=failed)
    given = Words("أربعة استدعاءات متتالية")
    work.expect(len(web.visited), 3, "يجب أن تعمل الأداة ثلاث مرات فقط.", given=given)
    again = work.call(work.call("make_reader").run, url=short)
    work.expect(again, whole, "الأداة الجديدة يبدأ عدّادها من الصفر.")
    check_failures(work, short)
