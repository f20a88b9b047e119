from collections.abc import Callable
from typing import Any

import httpx

from labkit.checks import Work
from labkit.mutants import require_caught

FAULTS = {
    "seats": "تعيد عدد مقاعد خاطئًا",
    "missing": "تعيد `UNAVAILABLE` عند الحالة 404",
    "leak": "تنقل نص خطأ الخدمة عند الحالة 500",
    "timeout": "ترفع استثناءً عند انتهاء المهلة",
}


def check(work: Work) -> None:
    missing, unavailable = work.get("NOT_FOUND"), work.get("UNAVAILABLE")

    def version(fault: str | None) -> Callable[..., Any]:
        def free_seats(client: httpx.Client, number: int) -> dict:
            try:
                response = client.get(f"/slots/S{number}")
            except httpx.TransportError:
                if fault == "timeout":
                    raise
                return unavailable
            if response.status_code == 404:
                return unavailable if fault == "missing" else missing
            if not response.is_success:
                return {"error": response.text} if fault == "leak" else unavailable
            return {"seats": response.json()["seats"] + (fault == "seats")}

        return free_seats

    require_caught(work, "free_seats", version, FAULTS)
