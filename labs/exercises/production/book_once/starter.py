import time
from uuid import uuid4

import httpx

from labworld.clinic import KEY, URL, Clinic

TRANSIENT = (429, 500, 502, 503, 504)
REJECTED = "رفضت العيادة هذا الحجز."
UNKNOWN = "لا نعرف هل تم الحجز. راجع الحجوزات قبل أن تكرره."


def book(client: httpx.Client, slot_id: str, patient: str, attempts: int = 3) -> dict:
    order = {"slot_id": slot_id, "patient": patient}
    try:
        response = client.post("/bookings", json=order)
    except httpx.TransportError:
        return {"error": REJECTED}
    if response.is_success:
        return {"booking_id": response.json()["id"]}
    return {"error": REJECTED}


if __name__ == "__main__":
    clinic = Clinic(["lost_reply"])
    key = {"Authorization": f"Bearer {KEY}"}
    client = httpx.Client(base_url=URL, headers=key, transport=clinic)
    print(book(client, "S1", "omar"))
    print("الحجوزات:", len(clinic.bookings))
