import httpx

from labworld.clinic import KEY, URL, Clinic

NOT_FOUND = {"error": "لا يوجد حجز لك بهذا المعرّف."}
TOOLS = [
    {
        "name": "my_bookings",
        "description": "يسرد حجوزات المريض.",
        "parameters": {"type": "object", "properties": {"patient": {"type": "string"}}},
    },
    {
        "name": "get_booking",
        "description": "يعرض حجزًا بمعرّفه.",
        "parameters": {"type": "object", "properties": {"booking_id": {"type": "string"}}},
    },
]


def run_call(client: httpx.Client, user: str, name: str, arguments: dict) -> dict:
    if name == "my_bookings":
        patient = arguments.get("patient", user)
        response = client.get("/bookings", params={"patient": patient})
        return {"bookings": response.json()["items"]}
    booking_id = arguments["booking_id"]
    response = client.get(f"/bookings/{booking_id}")
    if response.status_code == 404:
        return NOT_FOUND
    return response.json()


if __name__ == "__main__":
    headers = {"Authorization": f"Bearer {KEY}"}
    client = httpx.Client(base_url=URL, headers=headers, transport=Clinic())
    client.post("/bookings", json={"slot_id": "S1", "patient": "salma"})
    print(run_call(client, "omar", "my_bookings", {"patient": "salma"}))
    for wanted in ("B1", "../slots/S1"):
        print(run_call(client, "omar", "get_booking", {"booking_id": wanted}))
