import random

import httpx

TRANSIENT = (429, 500, 502, 503, 504)
MAX_WAIT = 20


def retry_delay(response: httpx.Response, attempt: int) -> float | None:
    return 1


if __name__ == "__main__":
    busy = httpx.Response(429, headers={"Retry-After": "7"})
    print(retry_delay(busy, 0))
    print(retry_delay(httpx.Response(503), 2))
    print(retry_delay(httpx.Response(404), 0))
