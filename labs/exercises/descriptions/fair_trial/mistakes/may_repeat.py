# message: اسم مكرر
import random

from labkit.workbench import TOOLS, examples, pick


def offer(names: list, right: str, size: int) -> list:
    others = names
    chosen = [right, *random.sample(others, size - 1)]
    random.shuffle(chosen)
    return chosen
