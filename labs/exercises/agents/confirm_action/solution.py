from collections.abc import Callable

YES = {"نعم", "أجل", "موافق", "ايوه", "تمام"}
NO = {"لا", "كلا", "لأ", "غير موافق"}
REFUSED = "لم أنفّذ شيئًا."


def handle(session: dict, text: str, act: Callable, ask: Callable) -> str:
    pending = session["pending"]
    session["pending"] = None
    word = text.strip(" .!")
    if pending is None or word not in YES | NO:
        return ask(session, text)
    answer = act(**pending) if word in YES else REFUSED
    session["messages"].append({"role": "user", "content": text})
    session["messages"].append({"role": "assistant", "content": answer})
    return answer


def cancel(booking_id: int) -> str:
    return f"أُلغي الحجز {booking_id}"


if __name__ == "__main__":
    session = {"messages": [], "pending": {"booking_id": 41}}
    for text in ("نعم", "نعم"):
        print(handle(session, text, cancel, lambda *_: "إلى النموذج"))
