import asyncio
from contextlib import closing
from typing import Any

from labkit.checks import Words, Work


class InstantLoop(asyncio.BaseEventLoop):
    """Its clock jumps to the next timer, so that times are exact and nothing really waits."""

    def __init__(self) -> None:
        super().__init__()
        self._selector, self.now = self, 0.0

    def time(self) -> float:
        return self.now

    def select(self, timeout: float | None) -> list[Any]:
        if timeout is None:
            raise RuntimeError("كل المهام تنتظر، ولم يبقَ ما يوقظها.")
        self.now += timeout
        return []

    def _process_events(self, events: list[Any]) -> None:
        """There are never any."""

    def _write_to_self(self) -> None:
        """No other thread can be waiting to be woken."""


def check(work: Work) -> None:
    # The seconds that each call takes. A negative one raises after that long.
    for takes, seconds in (([3, 1, 2], 8), ([2, -1, 3], 4), ([60, 1, -2, 90, 5], 6), ([], 2)):
        judge(work, takes, seconds)


def judge(work: Work, takes: list[int], seconds: int) -> None:
    calls = [{"id": work.word()} for _ in takes]
    running: list[dict] = []

    async def run(call: dict) -> str:
        took = takes[calls.index(call)]
        running.append(call)
        try:
            await asyncio.sleep(abs(took))
        finally:
            await asyncio.sleep(0.01)  # Closing a connection takes a moment.
            running.remove(call)
        if took < 0:
            raise (KeyError if took == -1 else ConnectionError)("FAKE-PASSWORD")
        return call["id"].upper()

    async def observed() -> tuple[Any, int, float]:
        got = await work.get("answer_all")(list(calls), run, seconds)
        return got, len(running), loop.now

    with closing(InstantLoop()) as loop:
        outcome = work.attempt(lambda: loop.run_until_complete(observed()))
        if left := asyncio.all_tasks(loop):
            loop.run_until_complete(asyncio.wait(left))
    parts = [f"{'يفشل' if took < 0 else 'يرد'} بعد {abs(took)}" for took in takes]
    given = Words(f"المهلة {seconds}، والاستدعاءات: {'، '.join(parts) or 'لا شيء'}")
    if outcome.error:
        message = "خرج استثناء من `answer_all`."
        raise work.failed(message, given=given) from outcome.error
    got, unfinished, took = outcome.value
    due = min(seconds, max(map(abs, takes), default=0))
    message = "طال الانتظار. شغّلها معًا، وعُد حين تنتهي كلها أو تنتهي المهلة."
    work.require(took < due + 0.5, message, given=given, expected=due, got=round(took))
    work.expect(unfinished, 0, "بقي استدعاء يعمل. ألغِ المتأخر، ثم انتظره.", given=given)
    failed, late = work.get("FAILED"), work.get("LATE")
    wanted = [
        {
            "role": "tool",
            "tool_call_id": call["id"],
            "content": late if took > seconds else failed if took < 0 else call["id"].upper(),
        }
        for call, took in zip(calls, takes, strict=True)
    ]
    message = "أعد لكل استدعاء رسالة بترتيبه، فيها نتيجته أو `FAILED` أو `LATE`."
    work.expect(got, wanted, message, given=given)
