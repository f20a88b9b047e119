from collections.abc import Callable


class StepFailed(Exception):
    pass


def run(make_plan: Callable, approve: Callable, execute: Callable, max_plans: int) -> tuple:
    steps = make_plan([], None)
    return "done", steps


def scripted_plan(done: list, error: str | None) -> list:
    return ["ابحث", "سجّل في الانتظار" if error else "احجز", "أبلغ سلمى"]


def try_step(step: str) -> None:
    print("تنفيذ:", step)
    if step == "احجز":
        raise StepFailed("الكتاب معار")


if __name__ == "__main__":
    print(run(scripted_plan, lambda steps: True, try_step, 3))
