from collections.abc import Callable

from toolcall import ToolError


def run_tool(function: Callable, arguments: dict, log: list[str]) -> dict:
    try:
        return {"result": function(**arguments)}
    except Exception as error:
        return {"error": str(error)}


def check_mail() -> str:
    raise ConnectionError("https://mail.example/v1?key=FAKE-MAIL-KEY-7291")


log: list[str] = []
print("إلى النموذج:", run_tool(check_mail, {}, log))
print("في سجلك:", log)
