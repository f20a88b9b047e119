from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from toolcall import Tool
from toolcall.provider import simulate


def check(work: Work) -> None:
    desk, first, second = work.word(), work.word(), work.word()
    second = f"{second}_{first}"
    to_desk, to_first, to_second = (f"transfer_to_{name}" for name in (desk, first, second))
    owned = {desk: [to_first, to_second], first: [to_desk, "pay"], second: [to_desk]}
    schema = {"type": "object", "properties": {}}
    agents = {
        agent: (f"أنت {agent}", [Tool(name, "أداة.", schema, lambda: "تم") for name in names])
        for agent, names in owned.items()
    }
    session: dict = {}

    def play(
        turns: list[list[str]], route: list[str], message: str, goes_on: bool = False
    ) -> tuple[object, list]:
        if not goes_on:
            session.clear()
        session.update(agent=route[0], messages=[])
        model = ScriptedModel(*([(name, {}) for name in turn] for turn in turns))
        with simulate(model=model) as provider:
            got = work.call("chat", session, agents, "طلب")
        given = Words(f"الوكيل {route[0]}، واستدعاءات كل جولة: {turns}")
        asked = [sent[0]["content"].removeprefix("أنت ") for sent in model.seen]
        work.expect(asked, route, message, given=given)
        offered = [[one["function"]["name"] for one in sent.tools] for sent in provider.requests]
        work.expect(
            offered, [owned[one] for one in route], "اعرض أدوات الوكيل الحالي.", given=given
        )
        work.expect(session["agent"], route[-1], "احفظ في الجلسة آخر وكيل سألته.", given=given)
        results = [one["content"] for one in session["messages"] if one["role"] == "tool"]
        made = sum(len(turn) for turn in turns[: len(route)])
        work.expect(len(results), made, "أجب عن كل استدعاء، ولو توقفت بعده.", given=given)
        return got, results

    got, _ = play([[to_first], ["pay"]], [desk, first, first], "اسأل الوكيل الجديد بعد التسليم.")
    work.expect(got, "انتهيت.", "أعد جواب الوكيل الأخير.")
    play([[to_second]], [desk, second], "اسم الوكيل هو كل ما بعد `PREFIX`.")
    play([[to_second, to_first]], [desk, second], "خذ أول تسليم في الرد.")
    play([[to_second]], [first, first], "لا تقبل تسليمًا ليس من أدوات الوكيل.")
    message = "شغّل الاستدعاء بأدوات الوكيل الذي كتبه."
    _, results = play([[to_first, "pay"]], [desk, first], message)
    work.require(results[1] != "تم", message, got=results)
    limit = work.get("MAX_HANDOFFS")
    there_and_back, route = [[to_first], [to_desk]] * limit, ([desk, first] * limit)[: limit + 1]
    message = "اسمح بـ `MAX_HANDOFFS` تسليمات في كل رسالة، لا أكثر ولا أقل."
    got, _ = play(there_and_back[:limit], route, message)
    work.expect(got, "انتهيت.", message)
    got, _ = play(there_and_back, route, message, goes_on=True)
    work.expect(got, work.get("ASK_A_PERSON"), "أعد `ASK_A_PERSON` عند تجاوز الحد.")
