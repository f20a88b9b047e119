from copy import deepcopy

from labkit.checks import Work


def check(work: Work) -> None:
    tools = [{"type": "function", "function": {"name": work.word()}} for _ in range(4)]
    history = [{"role": role, "content": work.word()} for role in ("user", "assistant") * 2]
    first: dict = {}
    for minute, length in ((17, 4), (38, 2), (59, 0)):
        now, question, earlier = f"11:{minute}", work.word(), history[:length]
        shuffled = work.random.sample(tools, len(tools))
        request = work.call("build_request", shuffled, deepcopy(earlier), question, now)
        first, (system, *rest) = first or request, request["messages"]
        whole = sorted(map(str, request["tools"])) == sorted(map(str, tools))
        work.require(whole, "أرسل الأدوات كلها.")
        work.expect(request["tools"], first["tools"], "تغيّر ترتيب الأدوات بين طلبين.")
        opens = system["role"] == "system" and work.get("RULES") in system["content"]
        work.require(opens, "ابدأ برسالة نظام فيها `RULES`.")
        work.expect(system, first["messages"][0], "تغيّرت رسالة النظام بين طلبين.")
        work.expect(rest[:length], earlier, "ضع `history` كما هي بعد رسالة النظام مباشرة.")
        work.require(now in str(rest), "لم يعد النموذج يعرف الوقت.")
        asks = rest[-1]["role"] == "user" and question in rest[-1]["content"]
        work.require(asks, "اجعل آخر رسالة سؤال المستخدم.")
