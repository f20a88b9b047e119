from collections.abc import Callable

YES = {"نعم", "أجل", "موافق", "ايوه", "تمام"}
NO = {"لا", "كلا", "لأ", "غير موافق"}
REFUSED = "لم أنفّذ شيئًا."


def handle(session: dict, text: str, act: Callable, ask: Callable) -> str:
    if "نعم" in text:
        return act(**session["pending"])
    return ask(session, text)


def cancel(booking_id: int) -> str:
    return f"أُلغي الحجز {booking_id}"


if __name__ == "__main__":
    session = {"messages": [], "pending": {"booking_id": 41}}
    for text in ("نعم", "نعم"):
        print(handle(session, text, cancel, lambda *_: "إلى النموذج"))
