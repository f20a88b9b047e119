import asyncio

from labkit.checks import Words, Work


def check(work: Work) -> None:
    for count, limit in ((5, 2), (9, 4), (3, 1), (2, 6), (0, 3)):
        judge(work, [work.word() for _ in range(count)], limit)


def judge(work: Work, calls: list[str], limit: int) -> None:
    running: list[str] = []
    loads: list[int] = []
    ended: list[str] = []

    async def run(call: str) -> str:
        running.append(call)
        loads.append(len(running))
        # Turns of the event loop stand for time. The first call is by far the slowest.
        for _ in range(300 if call == calls[0] else 5):
            await asyncio.sleep(0)
        running.remove(call)
        ended.append(call)
        return call.upper()

    got = work.call("run_all", list(calls), run, limit)
    given = Words(f"الاستدعاءات {len(calls)}، وأولها بطيء، والحد {limit}")
    work.expect(sorted(ended), sorted(calls), "شغّل كل استدعاء مرة واحدة.", given=given)
    most, wanted = max(loads, default=0), min(limit, len(calls))
    message = "جرى أكثر من `limit` معًا." if most > wanted else "شغّل الاستدعاءات معًا حتى الحد."
    work.expect(most, wanted, message, given=given)
    if wanted > 1:
        message = "انتظرت استدعاءات انتهاء الأول البطيء، وكان لها مكان فارغ."
        work.require(ended[-1] == calls[0], message, given=given, got=ended)
    work.expect(got, [call.upper() for call in calls], "أعد النتائج في قائمة بترتيب `calls`.")
