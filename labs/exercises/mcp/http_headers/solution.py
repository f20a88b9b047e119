VERSION = "io.modelcontextprotocol/protocolVersion"
NAMED_BY = {
    "tools/call": "name",
    "prompts/get": "name",
    "resources/read": "uri",
}


def headers_for(message: dict) -> dict[str, str]:
    method, params = message["method"], message["params"]
    headers = {
        "content-type": "application/json",
        "accept": "application/json, text/event-stream",
        "mcp-protocol-version": params["_meta"][VERSION],
        "mcp-method": method,
    }
    if method in NAMED_BY:
        headers["mcp-name"] = params[NAMED_BY[method]]
    return headers


if __name__ == "__main__":
    params = {"name": "late_fee", "_meta": {VERSION: "2026-07-28"}}
    message = {"id": 1, "method": "tools/call", "params": params}
    for name, value in headers_for(message).items():
        print(f"{name}: {value}")
