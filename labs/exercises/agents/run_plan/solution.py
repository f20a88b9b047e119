from collections.abc import Callable


class StepFailed(Exception):
    pass


def run(make_plan: Callable, approve: Callable, execute: Callable, max_plans: int) -> tuple:
    done: list = []
    error = None
    for _ in range(max_plans):
        steps = [step for step in make_plan(done, error) if step not in done]
        if not steps:
            break
        if not approve(steps):
            return "refused", done
        try:
            for step in steps:
                execute(step)
                done.append(step)
        except StepFailed as failure:
            error = str(failure)
        else:
            return "done", done
    return "gave_up", done


def scripted_plan(done: list, error: str | None) -> list:
    return ["ابحث", "سجّل في الانتظار" if error else "احجز", "أبلغ سلمى"]


def try_step(step: str) -> None:
    print("تنفيذ:", step)
    if step == "احجز":
        raise StepFailed("الكتاب معار")


if __name__ == "__main__":
    print(run(scripted_plan, lambda steps: True, try_step, 3))
