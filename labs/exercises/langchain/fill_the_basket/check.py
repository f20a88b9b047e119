from langchain.messages import AIMessage

from labkit.checks import Work


def check(work: Work) -> None:
    a, b, c = sorted((f"{work.word()} {n}" for n in range(3)), reverse=True)
    graph = work.call("build")
    for old, titles, expected, message in (
        ([a], [b], [a, b], "أبقِ الكتب القديمة مرة واحدة، وبعدها الجديد."),
        ([a], [b, c], [a, b, c], "أضف كتب الرد كلها، بترتيبها."),
        ([a, b], [a], [a, b], "هذا الكتاب في السلة من قبل."),
        ([], [c, b, c], [c, b], "طُلب الكتاب مرتين في رد واحد. امنع التكرار في دالة الدمج."),
    ):
        calls = [
            {"id": f"c{n}", "name": "add_book", "args": {"title": title}}
            for n, title in enumerate(titles)
        ]
        state = {"messages": [AIMessage("", tool_calls=calls)], "basket": old}
        given = {"basket": list(old), "add_book": titles}
        outcome = work.attempt(graph.invoke, state)
        if outcome.error:
            raise work.failed("توقف الرسم. هل للحقل دالة دمج؟", given=given) from outcome.error
        work.expect(outcome.value["basket"], expected, message, given=given)
        answered = [one.tool_call_id for one in outcome.value["messages"][1:]]
        work.expect(answered, [call["id"] for call in calls], "أجب عن كل استدعاء.", given=given)
