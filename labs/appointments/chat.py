"""محادثة في الطرفية مع الخادم الذي يشغّله serve.py."""

import argparse
from contextlib import suppress
from typing import Any

import httpx

DECISIONS = {"نعم": True, "yes": True, "y": True, "لا": False, "no": False, "n": False}
OUTCOMES = {"booked": "تم الحجز", "refused": "أُلغي الطلب", "rejected": "رفضت العيادة الحجز"}
FAILURES = {401: "مفتاح الوصول غير معروف.", 503: "الخدمة غير متاحة الآن. أعد المحاولة."}


def post(client: httpx.Client, path: str, **body: object) -> Any:
    """تعيد رد الخادم، أو تطبع سبب الفشل وتعيد None."""
    try:
        response = client.post(path, json=body)
    except httpx.TransportError:
        print("لم يرد الخادم. هل شغّلت serve.py؟")
        return None
    if response.is_success:
        return response.json()
    print(FAILURES.get(response.status_code, f"رد الخادم بالحالة {response.status_code}."))
    return None


def confirm(client: httpx.Client, approval: dict[str, str]) -> None:
    answer = input(f"هل تحجز الفترة {approval['slot_id']!r}؟ (نعم/لا) ").strip().lower()
    if answer not in DECISIONS:
        print("لم أفهم الجواب، فبقي الطلب معلّقًا.")
    elif outcome := post(client, f"/approvals/{approval['id']}", approve=DECISIONS[answer]):
        print(OUTCOMES[outcome["status"]], outcome.get("booking_id") or "")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--token", default="demo-salma")
    options = parser.parse_args()
    if not options.token.isascii():
        parser.error("مفتاح الوصول حروف لاتينية، مثل demo-omar.")
    client = httpx.Client(
        base_url=f"http://127.0.0.1:{options.port}",
        headers={"Authorization": f"Bearer {options.token}"},
        timeout=120,
        trust_env=False,  # الخادم على جهازك، فلا نمر بوسيط الشبكة (proxy).
    )
    with client, suppress(EOFError, KeyboardInterrupt):
        while text := input("> ").strip():
            if reply := post(client, "/chat", message=text):
                print(reply["answer"])
                for approval in reply["pending"]:
                    confirm(client, approval)


if __name__ == "__main__":
    main()
