from collections.abc import Callable

import httpx
import pytest

NOT_FOUND = {"error": "لا توجد فترة بهذا المعرّف."}
UNAVAILABLE = {"error": "خدمة العيادة غير متاحة الآن."}


def free_seats(client: httpx.Client, number: int) -> dict:
    try:
        response = client.get(f"/slots/S{number}")
    except httpx.TransportError:
        return UNAVAILABLE
    if response.status_code == 404:
        return NOT_FOUND
    if not response.is_success:
        return UNAVAILABLE
    return {"seats": response.json()["seats"]}


def client_with(reply: Callable) -> httpx.Client:
    return httpx.Client(base_url="https://clinic.example", transport=httpx.MockTransport(reply))


def test_seats() -> None:
    client = client_with(lambda request: httpx.Response(200, json={"seats": 2}))
    assert free_seats(client, 1) == {"seats": 2}


@pytest.mark.parametrize(("status", "expected"), [(404, NOT_FOUND), (500, UNAVAILABLE)])
def test_failures(status: int, expected: dict) -> None:
    client = client_with(lambda request: httpx.Response(status, text="FAKE-PASSWORD"))
    assert free_seats(client, 1) == expected


def test_timeout() -> None:
    def reply(request: httpx.Request) -> httpx.Response:
        raise httpx.ReadTimeout("timed out")

    assert free_seats(client_with(reply), 1) == UNAVAILABLE


if __name__ == "__main__":
    pytest.main([__file__, "-q"])
