import httpx

from labworld.clinic import KEY, URL, Clinic

MAX_PAGES = 5
UNAVAILABLE = "خدمة العيادة غير متاحة الآن."
FIELDS = ("id", "doctor", "starts")


def find_slots(client: httpx.Client, specialty: str, limit: int = 5) -> dict:
    response = client.get("/slots", params={"specialty": specialty})
    return {"slots": response.json().get("items", []), "more": False}


if __name__ == "__main__":
    headers = {"Authorization": f"Bearer {KEY}"}
    client = httpx.Client(base_url=URL, headers=headers, transport=Clinic())
    print(find_slots(client, "عيون"))
    print(find_slots(client, "قلب"))
