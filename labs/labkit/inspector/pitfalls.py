"""What works in the page and fails at home, where there are threads and a real standard output."""

import ast
from collections.abc import Iterator

Function = ast.FunctionDef | ast.AsyncFunctionDef

COURSE_PACKAGES = {"toolcall", "labworld", "labkit"}
PRINTS = (
    "في الشيفرة `print` أو كتابة إلى المخرج القياسي، وهو في stdio للرسائل وحدها، فقد يصل ما تطبعه "
    "إلى العميل سطرًا فاسدًا. اكتب سجلك بـ `logging`، أو أضف `file=sys.stderr`."
)
SHARED_SQLITE = (
    "يُفتح اتصال `sqlite3` مرة واحدة خارج الأدوات. على جهازك تعمل كل دالة `def` في خيط (thread) "
    "آخر، فيرفضها الاتصال بـ `ProgrammingError`. افتحه داخل الدالة، أو اجعلها `async def`، أو مرّر "
    "`check_same_thread=False` واحمِ الاتصال بقفل."
)
KEEPING = ast.Assign | ast.AnnAssign | ast.Return
REGISTERING = ("tool", "resource", "prompt")


def pitfalls(code: str) -> list[str]:
    """For code that compiles. It is read, and never run."""
    module = ast.parse(code.removeprefix("\ufeff"))
    module.body = [node for node in module.body if not is_main_guard(node)]
    found = {
        PRINTS: any(map(_prints, ast.walk(module))),
        SHARED_SQLITE: _has_threaded_handler(module) and _keeps_a_connection(module),
    }
    return [note for note, is_there in found.items() if is_there]


def missing_packages(module: ast.AST) -> list[str]:
    imported: set[str] = set()
    for node in ast.walk(module):
        if isinstance(node, ast.Import):
            imported |= {alias.name.partition(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported.add((node.module or "").partition(".")[0])
    return [
        f"يستورد الملف `{package}`، وهي من حزم الدورة، فلا تكفيه `mcp` وحدها."
        for package in sorted(imported & COURSE_PACKAGES)
    ]


def is_main_guard(node: ast.stmt) -> bool:
    guards = ("__name__ == '__main__'", "'__main__' == __name__")
    return isinstance(node, ast.If) and ast.unparse(node.test) in guards


def called(node: ast.AST) -> str:
    """`run` for both `run()` and `server.run()`, and nothing for what is no call."""
    if not isinstance(node, ast.Call):
        return ""
    function = node.func.value if isinstance(node.func, ast.Subscript) else node.func
    return getattr(function, "attr", "") or getattr(function, "id", "")


def _prints(node: ast.AST) -> bool:
    if not isinstance(node, ast.Call):
        return False
    streams = [ast.unparse(one.value) for one in node.keywords if one.arg in ("file", "stream")]
    if called(node) in ("print", "pprint"):
        return streams in ([], ["sys.stdout"])
    return called(node) == "write" and ast.unparse(node.func) == "sys.stdout.write"


def _has_threaded_handler(module: ast.Module) -> bool:
    """The SDK gives each plain `def` a worker thread, and runs an `async def` where it started."""
    added = {
        getattr(argument, "id", None) or getattr(argument, "attr", None)
        for node in ast.walk(module)
        if isinstance(node, ast.Call)
        and (called(node) == "add_tool" or called(node.func) in REGISTERING)
        for argument in node.args[:1]
    }
    return any(
        node.name in added or any(called(one) in REGISTERING for one in node.decorator_list)
        for node in ast.walk(module)
        if isinstance(node, ast.FunctionDef)
    )


def _keeps_a_connection(module: ast.Module) -> bool:
    """Whether the start of the program opens a connection and leaves it open."""
    if "sqlite3" not in ast.dump(module):
        return False
    defined = {
        one.name: one for one in ast.walk(module) if isinstance(one, Function | ast.ClassDef)
    }
    reached: list[ast.AST] = [module]
    for scope in reached:
        nodes = list(_own_nodes(scope))
        # What a lifespan opens lasts until the server stops, though it is closed in the end.
        lasts = any(isinstance(node, ast.Yield) for node in nodes)
        if not lasts and any(called(node) in ("close", "closing") for node in nodes):
            continue
        kept = (node for node in nodes if lasts or isinstance(node, KEEPING))
        for node in (inner for one in kept for inner in _own_nodes(one)):
            if _connects(node):
                return True
            is_lifespan = isinstance(node, ast.keyword) and node.arg == "lifespan"
            name = ast.unparse(node).removeprefix("lifespan=") if is_lifespan else called(node)
            if name in defined and defined[name] not in reached:
                reached.append(defined[name])
    return False


def _own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """Those that run when it does: not the bodies of its functions, but for `__init__`."""
    for node in ast.iter_child_nodes(scope):
        yield node
        is_initializer = isinstance(node, Function) and node.name == "__init__"
        if is_initializer or not isinstance(node, Function | ast.ClassDef | ast.Lambda):
            yield from _own_nodes(node)


def _connects(node: ast.AST) -> bool:
    return (
        isinstance(node, ast.Call)
        and ast.unparse(node.func) in ("sqlite3.connect", "connect")
        and "check_same_thread=False" not in map(ast.unparse, node.keywords)
    )
