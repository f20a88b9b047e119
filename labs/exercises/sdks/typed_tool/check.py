from jsonschema import Draft202012Validator

from labkit.checks import Work
from labkit.scripted import ScriptedModel
from labkit.served import served

BRANCHES = ["عمّان", "تونس", "مسقط"]


def check(work: Work) -> None:
    request = f"احجز {work.word()}"
    empty = "أعد قائمة فارغة حين لا يكون في الرد استدعاء."
    run = served(work, ScriptedModel(), "read_reservations", request, api="chat", raised=empty)
    work.expect(run.value, [], empty)
    sent = run.requests[0]
    work.expect(sent.messages[-1]["content"], request, "أرسل طلب المستخدم كما هو.")
    tools = [tool["function"] for tool in sent.tools]
    work.expect([t["name"] for t in tools], ["reserve_book"], "أرسل أداة اسمها `reserve_book`.")
    work.require(tools[0].get("strict"), "اجعل الأداة صارمة بـ `pydantic_function_tool`.")

    schema = tools[0]["parameters"]
    accepts = Draft202012Validator(schema).is_valid
    wanted = [
        {"title": work.word(), "branch": branch, "copies": work.random.randint(1, 5)}
        for branch in BRANCHES
    ]
    fields = "للصنف ثلاثة حقول: `title` و`branch` و`copies`."
    work.require(all(map(accepts, wanted)), fields, got=schema)
    for wrong, message in (
        ({"branch": "دبي"}, "احصر `branch` في الفروع الثلاثة."),
        ({"copies": 1.5}, "الحقل `copies` عدد صحيح."),
        ({"title": 7}, "الحقل `title` نص."),
    ):
        work.require(not accepts(wanted[0] | wrong), message, got=schema)

    model = ScriptedModel([("reserve_book", one) for one in wanted])
    got = served(work, model, "read_reservations", request).value
    expected = [work.get("ReserveBook")(**one) for one in wanted]
    work.expect(got, expected, "أعد كائن `ReserveBook` لكل استدعاء، بالترتيب.")
