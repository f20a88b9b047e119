from labkit.checks import Work

NAMES = ["search_books", "get_weather", "send_mail", "book_room", "convert_money"]


def check(work: Work) -> None:
    def try_reply(content: str | None, names: list[str], message: str) -> None:
        calls = [{"id": "call_1", "function": {"name": name, "arguments": "{}"}} for name in names]
        reply = {"content": content, "tool_calls": calls}
        work.expect_call("requested_tool", reply, returns=next(iter(names), None), message=message)

    first, second, third = work.random.sample(NAMES, 3)
    try_reply(None, [first], "أعد اسم الأداة الذي في الاستدعاء.")
    try_reply(None, [second, third], "أعد اسم الأداة الذي في أول استدعاء.")
    try_reply("لحظة من فضلك.", [third], "قد يكون في الرد نص واستدعاء معًا.")
    for reply in [{"content": "أهلًا"}, {"content": "أهلًا", "tool_calls": []}]:
        outcome = work.attempt("requested_tool", reply)
        is_none = outcome.error is None and outcome.value is None
        work.require(is_none, "ليس في هذا الرد استدعاء، فأعد `None`.", expected=None)
