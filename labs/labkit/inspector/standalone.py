"""A learner's server as one file that starts by itself. The code is read, and never run."""

import ast
import inspect
from typing import Any

from labkit.inspector.pitfalls import called, is_main_guard, missing_packages, pitfalls

ENDING = """if __name__ == "__main__":
    import sys

    if sys.argv[1:2] == ["--http"]:
        {0}.run("streamable-http", port=int(sys.argv[2]))
    else:
        {0}.run()
"""
# For a server that only a run can find, and for the low-level one, which starts no transport.
GENERAL_ENDING = """if __name__ == "__main__":

    def start(variables):
        import sys

        import anyio
        import uvicorn
        from mcp.server import MCPServer, Server
        from mcp.server.stdio import stdio_server

        values = [variables.get("server"), *reversed(variables.values())]
        found = next(one for one in values if isinstance(one, (MCPServer, Server)))

        async def over_stdio():
            async with stdio_server() as (read, write):
                await found.run(read, write, found.create_initialization_options())

        if sys.argv[1:2] == ["--http"]:
            uvicorn.run(found.streamable_http_app(), port=int(sys.argv[2]))
        elif isinstance(found, MCPServer):
            found.run()
        else:
            anyio.run(over_stdio)

    start(globals())
"""
NAME_FIELDS = ("id", "attr", "name")
SERVER_CLASSES = {"MCPServer", "Server"}

NO_SERVER = 'لم أجد خادمًا أنزّله. عرّفه خارج أي دالة، هكذا: `server = MCPServer("library")`.'
AWAITS = "في الشيفرة `await` خارج الدوال، وهذا لا يعمل في ملف. ضعه في دالة `async` أو احذفه."
REPLACED = "وضعتُ في الملف أسطر تشغيل الخادم مكان أسطر التشغيل التي كتبتها. والمحرر كما هو."


def server_file(code: str) -> dict[str, Any]:
    """The file's `text` and `notes` about it, or an `error`."""
    code = code.removeprefix("\ufeff").replace("\r\n", "\n")
    try:
        body = ast.parse(code).body
        launchers = [node for node in body if is_main_guard(node) or _runs_a_server(node, body)]
        rest = ast.Module([node for node in body if node not in launchers], [])
        if (ending := _ending(rest)) is None:
            return _refused(NO_SERVER)
        dropped = {n for node in launchers for n in range(node.lineno, (node.end_lineno or 0) + 1)}
        kept = "\n".join(line for n, line in enumerate(code.split("\n"), 1) if n not in dropped)
        text = f"{kept.rstrip()}\n\n\n{ending}"
        program = compile(text, "server.py", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    except (SyntaxError, ValueError, RecursionError) as error:
        line = getattr(error, "lineno", None)
        where = f" في السطر {line}" if line else ""
        return _refused(f"في الشيفرة خطأ صياغة{where}. أصلحه ثم نزّلها.")
    if program.co_flags & inspect.CO_COROUTINE:
        return _refused(AWAITS)
    notes = missing_packages(rest) + pitfalls(code)
    if any(ast.unparse(node) != ast.unparse(ast.parse(ending)) for node in launchers):
        notes.insert(0, REPLACED)
    return {"text": text, "notes": notes, "error": None}


def _refused(message: str) -> dict[str, Any]:
    return {"text": None, "notes": [], "error": message}


def _ending(module: ast.Module) -> str | None:
    """It starts what the inspector connects to: `server`, or else the last server made."""
    makers = _makers(module.body)
    made = [node for node in ast.walk(module) if called(node) in SERVER_CLASSES]
    if makers.get("server") == "MCPServer":
        return ENDING.format("server")
    if len(made) == 1 and "server" not in makers and "MCPServer" in makers.values():
        return ENDING.format(next(name for name in makers if makers[name] == "MCPServer"))
    names = {getattr(node, field, None) for node in ast.walk(module) for field in NAME_FIELDS}
    defining = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom
    running = (node for node in module.body if not isinstance(node, defining))
    can_make = any(called(inner) for node in running for inner in ast.walk(node))
    return GENERAL_ENDING if can_make and names & SERVER_CLASSES else None


def _makers(body: list[ast.stmt]) -> dict[str, str]:
    """Each variable of the module, with the name of what was called to make it."""
    makers = {}
    for node in body:
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                makers[name] = called(value) if value else ""
    return makers


def _runs_a_server(node: ast.stmt, body: list[ast.stmt]) -> bool:
    match node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "run"))):
            return name in _makers(body)
    return False
