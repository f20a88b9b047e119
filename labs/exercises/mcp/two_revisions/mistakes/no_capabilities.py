# message: رفض الخادم
PREFIX = "io.modelcontextprotocol/"
CLIENT = {"name": "my-client", "version": "1.0"}


def request(number: int, method: str, params: dict) -> dict:
    return {
        "jsonrpc": "2.0",
        "id": number,
        "method": method,
        "params": params,
    }


def call_messages(revision: str, name: str, arguments: dict) -> list:
    params = {"name": name, "arguments": arguments}
    if revision == "2026-07-28":
        meta = {
            PREFIX + "protocolVersion": revision,
        }
        return [request(1, "tools/call", params | {"_meta": meta})]
    opening = {
        "protocolVersion": revision,
        "capabilities": {},
        "clientInfo": CLIENT,
    }
    return [
        request(1, "initialize", opening),
        {"jsonrpc": "2.0", "method": "notifications/initialized"},
        request(2, "tools/call", params),
    ]
