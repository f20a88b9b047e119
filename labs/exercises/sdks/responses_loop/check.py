from labkit.checks import Work
from labkit.scripted import ScriptedModel
from labkit.served import served

FUNCTIONS = {"find": lambda key: f"وجدت {key}", "count": lambda key: f"عدد {key}"}
SCHEMA = {"type": "object", "properties": {"key": {"type": "string"}}}
TOOLS = [{"type": "function", "name": name, "parameters": SCHEMA} for name in FUNCTIONS]


def check(work: Work) -> None:
    calls = [(name, {"key": work.word()}) for name in ("find", "count", "find")]
    question = work.word()
    model = ScriptedModel(calls[:2], calls[2:], answer=work.word())
    run = served(work, model, "run_agent", question, TOOLS, FUNCTIONS, 3, api="responses")
    for sent in run.requests:
        work.require(sent.body.get("store") is False, "اكتب `store=False` في كل طلب.")
        work.require(sent.body.get("reasoning"), "أبقِ الخيار `reasoning` في كل طلب.")
        work.require(sent.body.get("tools") == TOOLS, "أرسل `tools` في كل طلب.")
    work.expect(run.value, model.answer, "أعد نص أول رد لا استدعاء فيه.")
    results = [FUNCTIONS[name](**arguments) for name, arguments in calls]
    work.expect(model.results, results, "أرسل المحادثة كلها، وفيها نتيجة كل استدعاء.")
    asked = [one["content"] for one in model.seen[-1] if one["role"] == "user"]
    work.expect(asked, [question], "أرسل المحادثة كلها، وأولها سؤال المستخدم.")
    thoughts = [one for one in run.requests[-1].body["input"] if one.get("type") == "reasoning"]
    work.require(len(thoughts) == 2, "أعد عناصر التفكير كما وصلت، من كل جولة.")
    said = [one["content"] for one in model.seen[-1] if one["role"] == "assistant"]
    work.require(all(said), "أعد نص النموذج الذي جاء مع استدعاءاته أيضًا.", got=said)

    ran: list[str] = []

    def watch(key: str) -> str:
        ran.append(key)
        return key

    watched = dict.fromkeys(FUNCTIONS, watch)
    stop = "إن لم تكن قيمة `status` هي `completed` فأعد `None`، ولا تشغّل شيئًا."
    for model in (ScriptedModel(calls), ScriptedModel(answer="جواب طويل لن يصل آخره")):
        given = (question, TOOLS, watched, 3)
        run = served(work, model, "run_agent", *given, faults=["token_limit"], raised=stop)
        work.require(run.value is None and not ran, stop)
    for limit in (1, 2):
        model = ScriptedModel(*[calls[:1]] * 6)
        run = served(work, model, "run_agent", question, TOOLS, FUNCTIONS, limit)
        work.expect(len(run.requests), limit, "أرسل `max_steps` طلبًا على الأكثر.")
        work.expect(run.value, None, "أعد `None` إن بلغت الحد بلا جواب.")
