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
    return [request(1, "tools/call", params)]


if __name__ == "__main__":
    for revision in ("2026-07-28", "2025-11-25"):
        print(revision)
        for message in call_messages(revision, "add", {"a": 2, "b": 3}):
            print(message)
