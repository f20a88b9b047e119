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


def check(work: Work) -> None:
    short = work.random.choice(sorted(url for url in web.PAGES if len(web.PAGES[url].text) < 800))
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
