import random

import httpx

TRANSIENT = (429, 500, 502, 503, 504)
MAX_WAIT = 20


def retry_delay(response: httpx.Response, attempt: int) -> float | None:
    if response.status_code not in TRANSIENT:
        return None
    told = response.headers.get("Retry-After", "")
    if told.isdecimal():
        return int(told) if int(told) <= MAX_WAIT else None
    longest = min(2**attempt, MAX_WAIT)
    return random.uniform(longest / 2, longest)


if __name__ == "__main__":
    busy = httpx.Response(429, headers={"Retry-After": "7"})
    print(retry_delay(busy, 0))
    print(retry_delay(httpx.Response(503), 2))
    print(retry_delay(httpx.Response(404), 0))
