# message: مكتوب للنموذج
from collections.abc import Callable

from toolcall import ToolError


def run_tool(function: Callable, arguments: dict, log: list[str]) -> dict:
    try:
        return {"result": function(**arguments)}
    except Exception as error:
        log.append(f"{type(error).__name__}: {error}")
        return {"error": "تعطلت الأداة لسبب داخلي. أخبر المستخدم بذلك."}
