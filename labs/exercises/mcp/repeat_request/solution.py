from collections.abc import Callable


def repeat(request: dict, result: dict, ask: Callable, new_id: int) -> dict:
    answers: dict[str, dict] = {}
    for key, question in result["inputRequests"].items():
        content = ask(question["params"]["message"])
        if content is None:
            answers[key] = {"action": "decline"}
        else:
            answers[key] = {"action": "accept", "content": content}
    params = request["params"] | {"inputResponses": answers}
    if "requestState" in result:
        params["requestState"] = result["requestState"]
    return request | {"id": new_id, "params": params}


if __name__ == "__main__":
    params = {"name": "reserve", "arguments": {"title": "الأغاني"}}
    request = {"id": 1, "method": "tools/call", "params": params}
    result = {
        "inputRequests": {"pickup": {"params": {"message": "أي فرع؟"}}},
        "requestState": "v1.abc",
    }
    print(repeat(request, result, lambda text: {"branch": "فاس"}, 2))
