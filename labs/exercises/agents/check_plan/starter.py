def problems(steps: list[dict], tools: list[str], max_steps: int) -> list[str]:
    return []


if __name__ == "__main__":
    reserve = {"tool": "reserve_book", "task": "احجز «الأيام»"}
    pay = {"tool": "none", "task": "ادفع الغرامة"}
    print(problems([reserve, pay, reserve], ["reserve_book"], 5))
