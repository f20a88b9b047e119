import httpx

from labworld.clinic import KEY, URL, Clinic

NOT_FOUND = {"error": "لا يوجد حجز لك بهذا المعرّف."}
TOOLS = [
    {
        "name": "my_bookings",
        "description": "يسرد حجوزات المريض.",
        "parameters": {"type": "object", "properties": {}},
    },
    {
        "name": "get_booking",
        "description": "يعرض حجزًا بمعرّفه.",
        "parameters": {"type": "object", "properties": {"booking_id": {"type": "string"}}},
    },
]


def run_call(client: httpx.Client, user: str, name: str, arguments: dict) -> dict:
    if name == "my_bookings":
        response = client.get("/bookings", params={"patient": user})
        return {"bookings": response.json()["items"]}
    booking_id = arguments["booking_id"]
    if not booking_id.isalnum():
        return NOT_FOUND
    booking = client.get(f"/bookings/{booking_id}").json()
    if booking.get("patient") != user:
        return NOT_FOUND
    return booking


if __name__ == "__main__":
    headers = {"Authorization": f"Bearer {KEY}"}
    client = httpx.Client(base_url=URL, headers=headers, transport=Clinic())
    client.post("/bookings", json={"slot_id": "S1", "patient": "salma"})
    print(run_call(client, "omar", "my_bookings", {"patient": "salma"}))
    for wanted in ("B1", "../slots/S1"):
        print(run_call(client, "omar", "get_booking", {"booking_id": wanted}))
