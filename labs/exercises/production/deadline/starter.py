import asyncio
from collections.abc import Callable

FAILED = "فشلت الأداة."
LATE = "انتهت المهلة قبل أن ترد الأداة."


def message(call: dict, text: str) -> dict:
    return {"role": "tool", "tool_call_id": call["id"], "content": text}


async def answer_all(calls: list, run: Callable, seconds: float) -> list:
    return [message(call, await run(call)) for call in calls]


async def find(call: dict) -> str:
    await asyncio.sleep(call["takes"])
    return "ثلاث فترات"


if __name__ == "__main__":
    calls = [{"id": "a", "takes": 2}, {"id": "b", "takes": 0}]
    print(*asyncio.run(answer_all(calls, find, 0.2)), sep="\n")
