import os
from typing import Any

import httpx

from labworld.clinic import KEY, URL, Clinic


def make_client(transport: Any, seconds: float = 5) -> httpx.Client:
    return httpx.Client(
        base_url=URL,
        params={"key": "FAKE-CLINIC-KEY"},
        timeout=None,
        transport=transport,
    )


if __name__ == "__main__":
    os.environ["CLINIC_KEY"] = KEY  # في عملك يُضبط خارج البرنامج
    response = make_client(Clinic()).get("/slots/S1")
    print(response.status_code, response.url)
