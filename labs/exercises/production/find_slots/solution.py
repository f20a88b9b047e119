import httpx

from labworld.clinic import KEY, URL, Clinic

MAX_PAGES = 5
UNAVAILABLE = "خدمة العيادة غير متاحة الآن."
FIELDS = ("id", "doctor", "starts")


def find_slots(client: httpx.Client, specialty: str, limit: int = 5) -> dict:
    slots: list = []
    params = {"specialty": specialty}
    for _ in range(MAX_PAGES):
        try:
            response = client.get("/slots", params=params)
        except httpx.TransportError:
            return {"error": UNAVAILABLE}
        if response.status_code == 422:
            return {"error": response.json()["message"]}
        if not response.is_success:
            return {"error": UNAVAILABLE}
        page = response.json()
        for slot in page["items"]:
            if slot["seats"] > 0:
                slots.append({name: slot[name] for name in FIELDS})
        cursor = page["next_cursor"]
        if cursor is None or len(slots) >= limit:
            break
        params["cursor"] = cursor
    more = len(slots) > limit or cursor is not None
    return {"slots": slots[:limit], "more": more}


if __name__ == "__main__":
    headers = {"Authorization": f"Bearer {KEY}"}
    client = httpx.Client(base_url=URL, headers=headers, transport=Clinic())
    print(find_slots(client, "عيون"))
    print(find_slots(client, "قلب"))
