from labkit.checks import Work
from labkit.scripted import ScriptedModel
from labkit.served import served
from toolcall.provider import simulate

CALL: list = [("my_loans", {})]


def check(work: Work) -> None:
    books = {work.word(): work.word() for _ in range(2)}
    work.get("LOANS").update({user: [book] for user, book in books.items()})
    for user, book in books.items():
        question, model = work.word(), ScriptedModel(CALL, answer=work.word())
        run = served(work, model, "ask", user, question, 2)
        tools = {tool["function"]["name"]: tool["function"] for tool in model.offered}
        work.require("my_loans" in tools, "اعرض الأداة `my_loans` على النموذج.")
        fields = tools["my_loans"]["parameters"].get("properties")
        work.require(not fields, "لا تترك في مخطط الأداة وسيطًا يكتبه النموذج.", got=fields)
        work.expect(model.seen[0][-1]["content"], question, "أرسل السؤال كما هو.")
        seen = [one for one in books.values() if one in str(model.results)]
        message = "أعد كتب هذا المستخدم وحده. هل مرّرته في `context`؟"
        work.require(seen == [book], message, got=model.results)
        work.expect(run.value, model.answer, "أعد نص الجواب.")
    message = "التقط `MaxTurnsExceeded`، وأعد `None`."
    for limit in (1, 3):
        run = served(work, ScriptedModel(*[CALL] * 4), "ask", user, "سؤال", limit, raised=message)
        work.expect(len(run.requests), limit, "أرسل `max_steps` طلبًا على الأكثر.")
        work.expect(run.value, None, message)
    with simulate(faults=["bad_key"]):
        outcome = work.attempt("ask", user, "سؤال", 3)
    work.require(outcome.error, "رفض المزوّد المفتاح، فدع استثناءه يخرج.")
