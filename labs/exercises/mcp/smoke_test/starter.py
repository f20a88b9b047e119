import json
from collections.abc import Callable
from typing import Any


def try_tool(run: Callable, url: str, name: str, arguments: dict, token: str | None) -> Any:
    command = ["mcp-inspector", "--cli", url, "--format", "json"]
    command += ["--method", "tools/call"]
    status, output, errors = run(command)
    return output


if __name__ == "__main__":

    def pretend(command: list[str]) -> tuple[int, str, str]:
        print(command)
        return 0, '{"result": {"structuredContent": {"result": 6}}}', ""

    url = "http://127.0.0.1:8765/mcp"
    print(try_tool(pretend, url, "late_fee", {"days": 3}, "demo-omar"))
