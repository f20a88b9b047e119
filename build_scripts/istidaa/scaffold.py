"""`istidaa new`: writes a small working exercise for the author to change."""

import re

from istidaa.errors import CourseError
from istidaa.paths import EXERCISES

FILES = {
    "task.md": """\
# ضاعف العدد

اكتب دالة `double` تعيد ضعف العدد الذي تتلقاه.

## تلميح

الدالة تعيد قيمتها بكلمة `return`.

## تلميح

اضرب `number` في 2.
""",
    "starter.py": """\
def double(number: int) -> int:
    ...


print(double(21))
""",
    "solution.py": """\
def double(number: int) -> int:
    return number * 2


print(double(21))
""",
    "mistakes.toml": """\
# Each entry edits solution.py. A mistake must earn its message, and an alternative must pass.

[[mistake]]
name = "squares"
message = "ضعف العدد"
old = 'number * 2'
new = 'number**2'

[[alternative]]
name = "adds"
old = 'number * 2'
new = 'number + number'
""",
    "check.py": """\
from labkit.checks import Work


def check(work: Work) -> None:
    for number in work.random.sample(range(3, 100), 5):
        work.expect_call("double", number, returns=number * 2, message="أعد ضعف العدد.")
""",
}


def new_exercise(exercise_id: str) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9_]*/[a-z][a-z0-9_]*", exercise_id):
        raise CourseError("Name the exercise MODULE/NAME in snake_case, such as tools/first_call.")
    folder = EXERCISES / exercise_id
    if folder.exists():
        raise CourseError(f"{folder} already exists. Choose another name.")
    folder.mkdir(parents=True)
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    print(f"Wrote {folder}. Place it in a lesson with this line:\n::: exercise {exercise_id}")
