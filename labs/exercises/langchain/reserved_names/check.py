from langchain.agents import create_agent

from labkit.checks import Work
from labkit.scripted import ScriptedModel
from toolcall.langchain_model import SimulatedChatModel


def check(work: Work) -> None:
    schedule = work.get("schedule_film")
    names = list(schedule.args)
    work.require(len(names) == 3, "يجب أن يرى النموذج الوسائط الثلاثة.", got=names)
    for reserved in ("config", "runtime"):
        work.require(reserved not in names, f"الاسم `{reserved}` محجوز للإطار.", got=names)
    kinds = [one.get("type") for one in schedule.args.values()]
    work.expect(kinds, ["string", "integer", "string"], "أبقِ أنواع الوسائط وترتيبها.")
    work.expect(schedule.name, "schedule_film", "أبقِ اسم الأداة.")
    for title in ("باب الحديد", "عمر المختار"):
        values = [title, work.random.randint(60, 180), work.random.choice(["حلقة", "صفوف"])]
        arguments = dict(zip(names, values, strict=True))
        model = ScriptedModel([(schedule.name, arguments)])
        work.call(create_agent(SimulatedChatModel(model), [schedule]).invoke, {"messages": "جدول"})
        (result,) = model.results
        work.require(
            all(str(value) in result for value in values),
            "يجب أن تظهر القيم الثلاث في النتيجة.",
            given=arguments,
            got=result,
        )
