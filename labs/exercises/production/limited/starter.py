import asyncio
from collections.abc import Callable
from typing import Any


async def run_all(calls: list, run: Callable, limit: int) -> list:
    results = []
    for call in calls:
        results.append(await run(call))
    return results


async def find(specialty: str) -> str:
    print("بدأ", specialty)
    await asyncio.sleep(0.05)
    print("انتهى", specialty)
    return f"فترات {specialty}"


if __name__ == "__main__":
    print(asyncio.run(run_all(["أسنان", "عيون", "أطفال"], find, 2)))
