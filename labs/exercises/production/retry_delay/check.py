import httpx

from labkit.checks import Words, Work


def check(work: Work) -> None:
    def delay(status: int, told: str | None, attempt: int) -> tuple[object, Words]:
        response = httpx.Response(status, headers={"Retry-After": told} if told else {})
        given = Words(f"status={status}, Retry-After={told}, attempt={attempt}")
        outcome = work.attempt("retry_delay", response, attempt)
        if outcome.error:
            message = "توقفت الدالة بخطأ. قد تكون الترويسة غائبة، أو ليست عددًا."
            raise work.failed(message, given=given) from outcome.error
        return outcome.value, given

    for status in (200, 400, 401, 404, 409, 422, 501):
        for told in (None, "3"):
            got, given = delay(status, told, 0)
            work.expect(got, None, "لا تُعد إلا الحالات التي في `TRANSIENT`.", given=given)
    for status in (429, 500, 502, 503, 504):
        for seconds in (0, work.random.randint(2, 19), 20):
            got, given = delay(status, str(seconds), work.random.randrange(4))
            work.expect(got, seconds, "انتظر ما طلبته الخدمة في `Retry-After`.", given=given)
        got, given = delay(status, str(work.random.randint(21, 600)), 0)
        work.expect(got, None, "إن زاد المطلوب على `MAX_WAIT` فلا تُعد.", given=given)
    for attempt in (0, 1, 2, 3, 4, 5, 9):
        longest, seen = min(2**attempt, 20), set()
        for told in (None, "Sat, 26 Dec 2026 10:00:00 GMT") * 6:
            got, given = delay(work.random.choice([429, 500, 503]), told, attempt)
            work.require(
                isinstance(got, int | float) and longest / 2 <= got <= longest,
                "اجعل الانتظار بين نصف القيمة والقيمة كلها، بعد حدّها بـ `MAX_WAIT`.",
                given=given,
                expected=Words(f"{longest / 2} … {longest}"),
            )
            seen.add(got)
        work.require(len(seen) > 1, "الانتظار ثابت. أضف إليه تفاوتًا عشوائيًا.", given=given)
