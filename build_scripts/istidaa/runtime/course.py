"""Our own packages: their files, and what importing each module brings in."""

import ast
import sys
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path

from istidaa.errors import CourseError
from istidaa.paths import LAB_PACKAGES
from istidaa.runtime.bytecode import compile_into
from istidaa.runtime.cache import Files, cached, digest, files_in, write
from istidaa.runtime.engine import SITE_PACKAGES
from istidaa.runtime.libraries import BASICS, LIBRARIES
from istidaa.runtime.vendor import compiler, stdlib

PACKAGES = ("toolcall", "labworld", "labkit")

# Each file's path, such as "toolcall/loop.py", and its content.
Sources = dict[str, bytes]


def read_sources() -> Sources:
    return {
        f"{package}/{name}": path.read_bytes()
        for package in PACKAGES
        for name, path in files_in(LAB_PACKAGES / package).items()
        if "__pycache__" not in name and not path.name.startswith(".")
    }


def sources_key(sources: Sources) -> str:
    return digest(*sources, *sources.values())


def course_files(sources: Sources) -> Files:
    library = stdlib()

    def make(folder: Path) -> None:
        for name, data in sources.items():
            write(folder / SITE_PACKAGES / name, data)
        compile_into(folder, compiler(), files_in(library))

    return files_in(cached("course", digest(library.name, sources_key(sources)), make))


def module_imports(sources: Sources) -> dict[str, set[str]]:
    """The dotted names that each module imports as it loads."""
    found = {}
    for name, data in sources.items():
        if not name.endswith(".py"):
            continue
        try:
            tree = ast.parse(data)
        except SyntaxError as error:
            raise CourseError(f"{LAB_PACKAGES / name}, line {error.lineno}: {error.msg}") from None
        dotted = name.removesuffix(".py").replace("/", ".")
        package = dotted.rpartition(".")[0]
        found[dotted.removesuffix(".__init__")] = set(_imported_names(tree, package))
    return found


def triggers(imports: dict[str, set[str]]) -> dict[str, list[str]]:
    """The libraries that each dotted name needs, directly or through our other modules."""
    declared = {
        trigger: {library.name, *library.needs}
        for library in LIBRARIES
        for trigger in library.triggers
    }
    table = {}
    for start in sorted({*declared, *imports}):
        reached = _reached(start, imports)
        needed = {name for trigger in reached & set(declared) for name in declared[trigger]}
        if needed:
            table[start] = sorted(needed)
    return table


def standard_modules(imports: dict[str, set[str]]) -> list[str]:
    """Names from the standard library that our modules import, apart from later libraries' glue."""
    basics = {library.name for library in BASICS}
    needs = triggers(imports)
    return sorted(
        {
            name
            for module, names in imports.items()
            if not module.startswith("labkit.compat.") and basics.issuperset(needs.get(module, ()))
            for name in names
            if name.partition(".")[0] in sys.stdlib_module_names
        }
    )


def _reached(start: str, imports: dict[str, set[str]]) -> set[str]:
    reached: set[str] = set()
    waiting = [start]
    while waiting:
        name = waiting.pop()
        if name and name not in reached:
            reached.add(name)
            waiting += [name.rpartition(".")[0], *imports.get(name, ())]
    return reached


def _imported_names(tree: ast.Module, package: str) -> Iterator[str]:
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom):
            module = resolve_name("." * statement.level + (statement.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in statement.names)
