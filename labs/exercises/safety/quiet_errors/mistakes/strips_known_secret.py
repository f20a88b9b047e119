# message: شيء من نص الاستثناء
from collections.abc import Callable

from toolcall import ToolError


def run_tool(function: Callable, arguments: dict, log: list[str]) -> dict:
    try:
        return {"result": function(**arguments)}
    except ToolError as error:
        return {"error": str(error)}
    except Exception as error:
        log.append(f"{type(error).__name__}: {error}")
        return {"error": str(error).split("?key=")[0]}
