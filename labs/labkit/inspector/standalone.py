"""A learner's server as one file that starts by itself. The code is read, and never run."""

import ast
import inspect
from typing import Any

ENDING = """if __name__ == "__main__":
    import sys

    if sys.argv[1:2] == ["--http"]:
        {0}.run("streamable-http", port=int(sys.argv[2]))
    else:
        {0}.run()
"""
COURSE_PACKAGES = {"toolcall", "labworld", "labkit"}

NO_SERVER = 'لم أجد خادمًا أنزّله. عرّفه خارج أي دالة، هكذا: `server = MCPServer("library")`.'
AWAITS = "في الشيفرة `await` خارج الدوال، وهذا لا يعمل في ملف. ضعه في دالة `async` أو احذفه."
REPLACED = "وضعتُ في الملف أسطر تشغيل الخادم مكان أسطر التشغيل التي كتبتها. والمحرر كما هو."
PRINTS = "تطبع الشيفرة قبل أن يبدأ الخادم، والمخرج القياسي في stdio للرسائل وحدها. احذف `print`."


def server_file(code: str) -> dict[str, Any]:
    """The file's `text` and `notes` about it, or an `error`."""
    code = code.removeprefix("\ufeff").replace("\r\n", "\n")
    try:
        body = ast.parse(code).body
        name = _server_name(body)
        if name is None:
            return _refused(NO_SERVER)
        launchers = [node for node in body if _launches(node, name)]
        dropped = {n for node in launchers for n in range(node.lineno, (node.end_lineno or 0) + 1)}
        kept = "\n".join(line for n, line in enumerate(code.split("\n"), 1) if n not in dropped)
        ending = ENDING.format(name)
        text = f"{kept.rstrip()}\n\n\n{ending}"
        program = compile(text, "server.py", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    except (SyntaxError, ValueError, RecursionError) as error:
        line = getattr(error, "lineno", None)
        where = f" في السطر {line}" if line else ""
        return _refused(f"في الشيفرة خطأ صياغة{where}. أصلحه ثم نزّلها.")
    if program.co_flags & inspect.CO_COROUTINE:
        return _refused(AWAITS)
    rest = [node for node in body if node not in launchers]
    notes = _warnings(rest)
    if any(ast.unparse(node) != ast.unparse(ast.parse(ending)) for node in launchers):
        notes.insert(0, REPLACED)
    return {"text": text, "notes": notes, "error": None}


def _refused(message: str) -> dict[str, Any]:
    return {"text": None, "notes": [], "error": message}


def _server_name(body: list[ast.stmt]) -> str | None:
    """As the inspector chooses: the one called `server`, or else the last one made."""
    makers = {}
    for node in body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(maker)) | ast.AnnAssign(
                ast.Name(name), _, ast.Call(maker)
            ):
                makers[name] = ast.unparse(maker).rpartition(".")[2]
    # The low-level `Server` has no `run()` that starts a transport.
    if makers.get("server", "Server") != "Server":
        return "server"
    return next((name for name in reversed(makers) if makers[name] == "MCPServer"), None)


def _launches(node: ast.stmt, name: str) -> bool:
    if isinstance(node, ast.If):
        return ast.unparse(node.test) in ("__name__ == '__main__'", "'__main__' == __name__")
    return ast.unparse(node).startswith(f"{name}.run(")


def _warnings(body: list[ast.stmt]) -> list[str]:
    imported: set[str] = set()
    for node in body:
        if isinstance(node, ast.Import):
            imported |= {alias.name.partition(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported.add((node.module or "").partition(".")[0])
    notes = [
        f"يستورد الملف `{package}`، وهي من حزم الدورة، فلا تكفيه `mcp` وحدها."
        for package in sorted(imported & COURSE_PACKAGES)
    ]
    if any(ast.unparse(node).startswith("print(") for node in body):
        notes.append(PRINTS)
    return notes
