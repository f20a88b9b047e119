from labkit.checks import Work
from labkit.scripted import ScriptedModel
from labkit.served import served


def check(work: Work) -> None:
    user, other, first, second, theirs = (work.word() for _ in range(5))
    loans = work.get("LOANS")
    loans.update({user: {first: 1, second: 3}, other: {theirs: 2}})
    good, bad = [("renew", {"title": first})], [("renew", {"title": work.word()})]

    model = ScriptedModel(bad, [("renew", {"title": theirs})], good, answer=work.word())
    twice = "ارفع `ModelRetry` للعنوان الخاطئ، واسمح بإعادتين."
    run = served(work, model, "ask", user, "سؤال", 4, raised=twice)
    work.expect(run.value, model.answer, twice)
    told = model.results[0]
    work.require(first in told and second in told, "اذكر عناوين كتب المستخدم.", got=told)
    work.require(theirs not in told, "لا تذكر كتب غيره.", got=told)
    expected = [{first: 8, second: 3}, {theirs: 2}]
    work.expect([loans[user], loans[other]], expected, "مدد الكتاب الصحيح وحده، سبعة أيام.")

    message = "بعد ثلاثة أخطاء متتالية يرفع الإطار `UnexpectedModelBehavior`. أعد عندها `None`."
    run = served(work, ScriptedModel(*[bad] * 3), "ask", user, "سؤال", 9, raised=message)
    work.expect(run.value, None, message)
    message = "التقط `UsageLimitExceeded`، وأعد `None`."
    for limit in (1, 2):
        run = served(work, ScriptedModel(*[good] * 3), "ask", user, "سؤال", limit, raised=message)
        work.expect(len(run.requests), limit, "أرسل `max_steps` طلبًا على الأكثر.")
        work.expect(run.value, None, message)
