from collections.abc import Callable


def repeat(request: dict, result: dict, ask: Callable, new_id: int) -> dict:
    return request


if __name__ == "__main__":
    params = {"name": "reserve", "arguments": {"title": "الأغاني"}}
    request = {"id": 1, "method": "tools/call", "params": params}
    result = {
        "inputRequests": {"pickup": {"params": {"message": "أي فرع؟"}}},
        "requestState": "v1.abc",
    }
    print(repeat(request, result, lambda text: {"branch": "فاس"}, 2))
