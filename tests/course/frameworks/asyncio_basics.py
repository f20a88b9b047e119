import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

import anyio


async def after(seconds, name):
    await asyncio.sleep(seconds)
    print("finished", name)
    return name


async def main():
    print(await asyncio.gather(after(0.3, "slow"), after(0, "quick")))
    async with asyncio.TaskGroup() as group:
        task = group.create_task(after(0.01, "grouped"))
    print(task.result(), await asyncio.to_thread(len, "abc"))
    for too_slow in (asyncio.sleep(60), asyncio.to_thread(time.sleep, 0.3)):
        try:
            await asyncio.wait_for(too_slow, 0.02)
        except TimeoutError:
            print("timed out")
    print(await asyncio.to_thread(lambda: asyncio.run(after(0.01, "nested"))))


async def with_anyio():
    async with anyio.create_task_group() as group:
        group.start_soon(after, 0.01, "anyio")
    with anyio.move_on_after(0.01) as scope:
        await anyio.sleep(60)
    return scope.cancelled_caught, await anyio.to_thread.run_sync(abs, -1)


asyncio.run(main())
print(anyio.run(with_anyio))

with ThreadPoolExecutor() as pool:
    print(list(pool.map(abs, [-1, -2])))
    try:
        pool.submit(time.sleep, 0.3).result(timeout=0.02)
    except TimeoutError:
        print("pool timed out")
