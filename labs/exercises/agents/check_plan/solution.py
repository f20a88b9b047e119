def problems(steps: list[dict], tools: list[str], max_steps: int) -> list[str]:
    if not 1 <= len(steps) <= max_steps:
        return ["size"]
    found = []
    for number, step in enumerate(steps, start=1):
        if step["tool"] not in tools:
            found.append(f"{number}: tool")
        elif not step["task"].strip():
            found.append(f"{number}: task")
        elif step in steps[: number - 1]:
            found.append(f"{number}: repeated")
    return found


if __name__ == "__main__":
    reserve = {"tool": "reserve_book", "task": "احجز «الأيام»"}
    pay = {"tool": "none", "task": "ادفع الغرامة"}
    print(problems([reserve, pay, reserve], ["reserve_book"], 5))
