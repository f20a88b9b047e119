# message: احفظ نص الاستثناء
from collections.abc import Callable

from toolcall import ToolError


def run_tool(function: Callable, arguments: dict, log: list[str]) -> dict:
    try:
        return {"result": function(**arguments)}
    except ToolError as error:
        return {"error": str(error)}
    except Exception as error:
        return {"error": "تعطلت الأداة لسبب داخلي. أخبر المستخدم بذلك."}
