import asyncio
from collections.abc import Callable
from typing import Any


async def run_all(calls: list, run: Callable, limit: int) -> list:
    places = asyncio.Semaphore(limit)

    async def one(call: Any) -> Any:
        async with places:
            return await run(call)

    return await asyncio.gather(*[one(call) for call in calls])


async def find(specialty: str) -> str:
    print("بدأ", specialty)
    await asyncio.sleep(0.05)
    print("انتهى", specialty)
    return f"فترات {specialty}"


if __name__ == "__main__":
    print(asyncio.run(run_all(["أسنان", "عيون", "أطفال"], find, 2)))
