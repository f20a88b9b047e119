from jsonschema import Draft202012Validator

from labkit.checks import Work
from labkit.scripted import ScriptedModel
from labkit.served import served


def check(work: Work) -> None:
    for branch in ("عمّان", "تونس", "مسقط"):
        text = f"أريد {work.word()}"
        loan = {"title": work.word(), "branch": branch, "days": work.random.randint(1, 30)}
        run = served(work, ScriptedModel([("answer", loan)]), "extract", text, api="chat")
        sent = run.requests[0]
        wanted = (sent.body.get("response_format") or {}).get("json_schema", {})
        work.require(wanted, "أرسل الصنف في `response_format`.")
        work.require(not sent.tools, "لا ترسل أدوات.")
        work.require(text in str(sent.messages), "أرسل `text` إلى النموذج.")
        work.require(isinstance(run.value, work.get("Loan")), "أعد كائن `Loan`.")
        work.expect(run.value.model_dump(), loan, "أعد القيم التي كتبها النموذج.")
    accepts = Draft202012Validator(wanted["schema"]).is_valid
    for name in ("branch", "days"):
        message = f"اجعل `{name}` يقبل `None`."
        work.require(accepts(loan | {name: None}), message, got=wanted["schema"])
    for wrong, message in (
        ({"title": None}, "الحقل `title` لا يقبل `None`."),
        ({"branch": "دبي"}, "أبقِ `branch` محصورًا في الفروع الثلاثة."),
        ({"days": 1.5}, "أبقِ `days` عددًا صحيحًا."),
    ):
        work.require(not accepts(loan | wrong), message, got=wanted["schema"])
