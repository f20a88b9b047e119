RULES = "أنت مساعد عيادة. تفتح العيادة من الأحد إلى الخميس."


def build_request(tools: list, history: list, question: str, now: str) -> dict:
    system = {"role": "system", "content": f"الوقت الآن {now}. {RULES}"}
    latest = {"role": "user", "content": question}
    return {"tools": tools, "messages": [system, *history, latest]}


if __name__ == "__main__":
    for now in ("09:00", "09:01"):
        print(*build_request([], [], "أريد موعدًا", now)["messages"], sep="\n")
