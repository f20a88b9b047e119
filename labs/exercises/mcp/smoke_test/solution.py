import json
from collections.abc import Callable
from typing import Any


def try_tool(run: Callable, url: str, name: str, arguments: dict, token: str | None) -> Any:
    command = ["mcp-inspector", "--cli", url, "--format", "json"]
    command += ["--method", "tools/call"]
    command += ["--tool-name", name]
    command += ["--tool-args-json", json.dumps(arguments)]
    if token is not None:
        command += ["--header", f"Authorization: Bearer {token}"]
    status, output, errors = run(command)
    if not output.strip():
        raise RuntimeError(errors)
    result = json.loads(output)["result"]
    if status != 0:
        raise RuntimeError(result["content"])
    return result["structuredContent"]


if __name__ == "__main__":

    def pretend(command: list[str]) -> tuple[int, str, str]:
        print(command)
        return 0, '{"result": {"structuredContent": {"result": 6}}}', ""

    url = "http://127.0.0.1:8765/mcp"
    print(try_tool(pretend, url, "late_fee", {"days": 3}, "demo-omar"))
