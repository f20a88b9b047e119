# message: قائمة طولها
import random

from labkit.workbench import TOOLS, examples, pick


def offer(names: list, right: str, size: int) -> list:
    others = [name for name in names if name != right]
    chosen = [right, *random.sample(others, size)]
    random.shuffle(chosen)
    return chosen
