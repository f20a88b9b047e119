from labkit.checks import Work


def exchange(work: Work) -> list[dict]:
    messages: list[dict] = [{"role": "user", "content": work.word()}]
    for _ in range(work.random.randrange(3)):
        keys = [work.word() for _ in range(work.random.randint(1, 2))]
        messages.append({"role": "assistant", "tool_calls": [{"id": key} for key in keys]})
        messages += [{"role": "tool", "tool_call_id": key, "content": "تم"} for key in keys]
    return [*messages, {"role": "assistant", "content": work.word()}]


def check(work: Work) -> None:
    for count, keep in [(2, 1), (4, 2), (5, 3), (2, 2), (1, 4), (0, 1)]:
        for opening in ([{"role": "system", "content": work.word()}], []):
            exchanges = [exchange(work) for _ in range(count)]
            if keep == 3:
                del exchanges[-1][1:]  # A question that is not answered yet.
            whole = opening + [one for part in exchanges for one in part]
            given = list(whole)
            got = work.call("trim", given, keep)
            work.expect(given, whole, "لا تغيّر القائمة الأصلية.")
            work.require(isinstance(got, list) and got is not given, "أعد قائمة جديدة.")
            work.expect(got[: len(opening)], opening, "أبقِ رسالة النظام في أول القائمة.")
            expected = opening + [one for part in exchanges[-keep:] for one in part]
            work.expect(got, expected, "أبقِ آخر `keep` تبادلات كاملة، ولا شيء مما قبلها.")
