import asyncio

import httpx
import httpx2
import pytest

from labworld.clinic import KEY, URL, Clinic
from toolcall.provider import skip_waits

ORDER = {"slot_id": "S1", "patient": "salma"}
SETTINGS = {"base_url": URL, "headers": {"Authorization": f"Bearer {KEY}"}}


def client_of(clinic, library=httpx, **options):
    return library.Client(transport=clinic, **SETTINGS, **options)


@pytest.mark.parametrize("library", [httpx, httpx2])
@pytest.mark.parametrize("size", [1, 4, 5, 10, 50])
def test_pages_hold_each_slot_once(library, size):
    found, cursor = [], None
    with client_of(Clinic(page_size=size), library) as client:
        while not found or cursor:
            page = client.get("/slots", params={"specialty": "عيون", "cursor": cursor}).json()
            assert 0 < len(page["items"]) <= size
            found += [slot["id"] for slot in page["items"]]
            cursor = page["next_cursor"]
    assert found == [f"S{number}" for number in range(11, 21)]


@pytest.mark.parametrize(
    ("fault", "error", "booked"),
    [
        ("offline", httpx.ConnectError, 0),
        ("timeout", httpx.ReadTimeout, 0),
        ("lost_reply", httpx.ReadTimeout, 1),
        ("slow=9", httpx.ReadTimeout, 1),
        ("server_error", httpx.HTTPStatusError, 0),
    ],
)
def test_a_fault_spoils_one_request_and_a_key_makes_its_retry_safe(fault, error, booked):
    clinic = Clinic([fault])
    client, key = client_of(clinic), {"Idempotency-Key": "k"}
    with skip_waits(), pytest.raises(error):
        client.post("/bookings", json=ORDER, headers=key).raise_for_status()
    assert len(clinic.bookings) == booked
    assert client.post("/bookings", json=ORDER, headers=key).json()["id"] == "B1"
    assert client.post("/bookings", json=ORDER | {"slot_id": "S2"}, headers=key).status_code == 422
    assert len(clinic.bookings) == 1


def test_without_a_key_each_request_books_until_the_slot_is_full():
    client = client_of(Clinic())
    statuses = [client.post("/bookings", json=ORDER).status_code for _ in range(4)]
    assert statuses == [201, 201, 201, 409]
    assert client.get("/bookings", params={"patient": "omar"}).json()["items"] == []
    assert client.get("/bookings/B2").json()["patient"] == "salma"


def test_a_slow_reply_waits_no_longer_than_the_client_does():
    async def ask():
        async with httpx.AsyncClient(transport=Clinic(["slow=2"], delay=1), **SETTINGS) as client:
            with pytest.raises(httpx.ReadTimeout):
                await client.get("/slots/S1", timeout=2.5)
            return await client.get("/slots/S1")

    with skip_waits() as clock:
        assert asyncio.run(ask()).status_code == 200
    assert clock.waits == [2.5, 1]


def test_bad_requests_say_why():
    client = client_of(Clinic(" Rate_Limit = ٧ "))
    assert client.get("/slots").headers["retry-after"] == "7"
    replies = [
        client.get("/slots", headers={"Authorization": "x"}),
        client.get("/slots", params={"specialty": "قلب"}),
        client.get("/slots", params={"cursor": "2"}),
        client.post("/bookings", data=ORDER),
        client.post("/bookings", json=[1]),
        client.post("/bookings", json=ORDER | {"slot_id": "S99"}),
        client.delete("/slots/S1"),
    ]
    assert [reply.status_code for reply in replies] == [401, 422, 400, 400, 422, 404, 404]
    assert all(reply.json()["message"] for reply in replies)


@pytest.mark.parametrize("fault", ["429", "slow=soon", "slow=-1"])
def test_an_unknown_fault_is_refused(fault):
    with pytest.raises(ValueError, match=fault):
        Clinic([fault])
