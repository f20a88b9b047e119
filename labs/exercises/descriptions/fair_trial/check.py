import random

from labkit.checks import Words, Work
from labkit.workbench import TOOLS

# Enough that a fair shuffle misses one of six places less than once in a million checks.
DRAWS = 90


def check(work: Work) -> None:
    random.seed(0)
    for size in (3, 1, 6):
        names = work.random.sample(sorted(TOOLS), 6)
        right = work.random.choice(names)
        draws = [draw(work, names, right, size) for _ in range(DRAWS)]
        if size == 1:
            continue
        seen = {name for one in draws for name in one}
        got = Words(f"في {DRAWS} مرة: {sorted(seen)}")
        work.require(seen == set(names), "بعض الأدوات لا يُعرض أبدًا. اسحب عشوائيًا.", got=got)
        places = {one.index(right) for one in draws}
        work.require(len(places) > 1, "الأداة الصحيحة في المكان نفسه دائمًا. اخلط القائمة.")
        message = "الأداة الصحيحة لا تقع في بعض الأماكن أبدًا. اخلط القائمة كلها."
        got = Words(f"أماكنها في {DRAWS} مرة: {sorted(places)}")
        work.require(len(places) == size, message, got=got)


def draw(work: Work, names: list[str], right: str, size: int) -> list[str]:
    given = list(names)
    got = work.call("offer", given, right, size)
    work.require(isinstance(got, list), "أعد قائمة من الأسماء.")
    work.require(given == names, "تغيّرت القائمة الأصلية. اعمل على نسخة منها.", got=given)
    work.require(right in got, "الأداة الصحيحة غائبة عن القائمة.")
    work.require(len(set(got)) == len(got), "في القائمة اسم مكرر.")
    work.require(set(got) <= set(names), "في القائمة اسم ليس من الأدوات.")
    work.require(len(got) == size, f"المطلوب قائمة طولها {size}، والصحيحة منها.")
    return got
