import asyncio
from collections.abc import Callable

FAILED = "فشلت الأداة."
LATE = "انتهت المهلة قبل أن ترد الأداة."


def message(call: dict, text: str) -> dict:
    return {"role": "tool", "tool_call_id": call["id"], "content": text}


async def answer_all(calls: list, run: Callable, seconds: float) -> list:
    async def one(call: dict) -> str:
        try:
            return await run(call)
        except Exception:
            return FAILED

    if not calls:
        return []
    tasks = [asyncio.create_task(one(call)) for call in calls]
    done, late = await asyncio.wait(tasks, timeout=seconds)
    for task in late:
        task.cancel()
    await asyncio.gather(*late, return_exceptions=True)
    texts = [task.result() if task in done else LATE for task in tasks]
    return [message(call, text) for call, text in zip(calls, texts, strict=True)]


async def find(call: dict) -> str:
    await asyncio.sleep(call["takes"])
    return "ثلاث فترات"


if __name__ == "__main__":
    calls = [{"id": "a", "takes": 2}, {"id": "b", "takes": 0}]
    print(*asyncio.run(answer_all(calls, find, 0.2)), sep="\n")
