VERSION = "io.modelcontextprotocol/protocolVersion"


def headers_for(message: dict) -> dict[str, str]:
    return {
        "content-type": "application/json",
        "accept": "application/json, text/event-stream",
    }


if __name__ == "__main__":
    params = {"name": "late_fee", "_meta": {VERSION: "2026-07-28"}}
    message = {"id": 1, "method": "tools/call", "params": params}
    for name, value in headers_for(message).items():
        print(f"{name}: {value}")
