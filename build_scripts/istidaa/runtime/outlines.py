"""The names and signatures of packages that ship without their source, for the editor."""

import ast
from pathlib import Path

from istidaa.runtime.cache import Files, cached, digest, files_in, write
from istidaa.runtime.engine import SITE_PACKAGES
from istidaa.runtime.packs import Pack, package_of
from labkit.editor import OUTLINES

# Those of `SOURCELESS` that learners import themselves.
OUTLINED = (
    *("_pytest", "agents", "anthropic", "fastmcp", "google", "openai", "opentelemetry"),
    *("pydantic_ai", "pypdf"),
)
# Thousands of generated files, which would double the time that outlining takes.
LEFT_OUT = "/types/beta/"


def outline_packs(files: Files) -> list[Pack]:
    """A pack for each package, fetched when completion first reads it."""
    return [Pack(f"outline-{name}", name, (), _outlined(name, files)) for name in OUTLINED]


def _outlined(package: str, files: Files) -> Files:
    modules = {
        name.replace(SITE_PACKAGES, f"{SITE_PACKAGES}/{OUTLINES}"): path
        for name, path in files.items()
        if name.endswith(".py") and package_of(name) == package and LEFT_OUT not in name
    }

    def make(folder: Path) -> None:
        for name, path in modules.items():
            write(folder / name, outline(path.read_bytes()).encode())

    return files_in(cached("outline", digest(Path(__file__), *modules, *modules.values()), make))


def outline(source: bytes) -> str:
    """The module without its docstrings and its functions' bodies."""
    tree = ast.parse(source)
    _hollow(tree)
    return ast.unparse(tree)


def _hollow(node: ast.AST) -> None:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        # A constructor's assignments name the attributes.
        assignments = [one for one in node.body if isinstance(one, ast.Assign | ast.AnnAssign)]
        node.body = [*assignments] if node.name == "__init__" and assignments else [ast.Pass()]
        return
    for field in ("body", "orelse", "handlers"):
        if block := getattr(node, field, None):
            block[:] = [one for one in block if not isinstance(one, ast.Expr)] or [ast.Pass()]
            for statement in block:
                _hollow(statement)
