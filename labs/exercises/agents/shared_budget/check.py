from labkit.checks import Words, Work
from labkit.scripted import Call, ScriptedModel
from toolcall.provider import simulate

DELEGATE: Call = ("ask_researcher", {"request": "اقرأ"})
READ: Call = ("read_page", {"url": "https://atlas.example/nile"})


def check(work: Work) -> None:
    # The turns of both agents, in the order of their requests. An empty one is an answer.
    long: list[list[Call]] = [[DELEGATE], [READ], [READ], [READ], []]
    twice: list[list[Call]] = [[DELEGATE, DELEGATE], [READ], [], [READ], []]
    for turns, limit in [(long, 6), (long, 5), (long, 2), (twice, 4), (twice, 9), ([], 1), ([], 0)]:
        model = ScriptedModel(*turns, answer=f"جواب {work.word()}")
        with simulate(model=model):
            got = work.call("supervise", "سؤال", limit)
        needed, sent = len(turns) + 1, len(model.seen)
        given = Words(f"الميزانية {limit}، والطلبات التي تحتاج إليها المهمة {needed}")
        message = "تجاوز مجموع طلبات الوكيلين الميزانية."
        work.require(sent <= limit, message, given=given, expected=limit, got=sent)
        work.expect(sent, min(needed, limit), "توقف الفريق وفي الميزانية بقية.", given=given)
        expected = model.answer if needed <= limit else work.get("OUT_OF_BUDGET")
        work.expect(got, expected, "أعد جواب المشرف، أو `OUT_OF_BUDGET` إن لم يجب.", given=given)
