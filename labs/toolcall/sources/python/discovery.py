"""Finds where a module defines tools, and the entries of its tool lists that it does not define."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from toolcall.formats.reading import ALL_SCHEMA_FIELDS
from toolcall.sources.literals import last_name
from toolcall.sources.python.source import ADDING, Function, Source, assignments, position, targets
from toolcall.sources.python.values import FUNCTION_OPTIONS, entries

TOOL_LIST = re.compile(r"(?:\w*_)?tools|functions|function_?declarations", re.IGNORECASE)
DECORATOR = re.compile(r"(?!call_)(?:\w+_)?tool|tool_plain|(?:kernel|ai)_function|register_for_llm")
REGISTRAR = re.compile(
    r"(?:add_|beta_|\w*function_)?tool|from_function|from_defaults|(?:Function|Structured)?Tool"
)
TOOL_BASES = ("BaseTool", "Tool", "StructuredTool")
OTHER_ROLES = ("resource", "prompt", "list_tools", "call_tool", "completion")


@dataclass
class Site:
    """One tool: a function, a class, a dict, or any other expression, which cannot be read."""

    node: ast.AST
    maker: ast.expr | None = None  # The decorator or the call that makes it a tool.
    options: dict[str, ast.expr] = field(default_factory=dict)


def find_sites(source: Source) -> list[Site]:
    """In the order written. A module that marks no tool offers its public functions."""
    marked = {node: site for node in source.nodes if (site := _marked(node, source))}
    covered = {*marked, *(site.node for site in marked.values())}
    seen: set[ast.AST] = set()
    listed = [
        entry
        for node in source.nodes
        for given in _tool_lists(node)
        for entry in _list_entries(given, source, seen)
        if entry not in covered and _class_of(entry, source) not in covered
    ]
    sites = [*marked.values(), *map(Site, listed)]
    if not marked and not any(
        isinstance(one, Function | ast.ClassDef) or entries(one) for one in listed
    ):
        sites += [Site(node) for node in source.module.body if _is_public(node)]
    return sorted(sites, key=lambda site: position(site.node))


def lineage(node: ast.ClassDef, source: Source) -> list[ast.ClassDef]:
    """The class, then those of its ancestors that the module defines."""
    found = [node]
    for one in found:
        bases = (source.classes.get(last_name(base)) for base in one.bases)
        found += [base for base in bases if base and base not in found]
    return found


def is_tool_class(node: ast.ClassDef, source: Source) -> bool:
    bases = {last_name(base) for one in lineage(node, source) for base in one.bases}
    runs = any(isinstance(one, Function) and one.name in ("_run", "_arun") for one in node.body)
    return bool(bases & set(TOOL_BASES)) or (runs and "name" in assignments(node.body))


def _marked(node: ast.AST, source: Source) -> Site | None:
    if isinstance(node, Function):
        maker = next(
            (one for one in node.decorator_list if DECORATOR.fullmatch(last_name(one))), None
        )
        return Site(node, maker, _options(maker, getattr(maker, "args", []))) if maker else None
    if isinstance(node, ast.ClassDef):
        bases = (last_name(base) for one in source.classes.values() for base in one.bases)
        is_tool = is_tool_class(node, source) and (
            "name" in assignments(node.body) or node.name not in bases
        )
        return Site(node) if is_tool else None
    if _defines_tool(node):
        return Site(node)
    is_decorator = node in getattr(source.parents.get(node), "decorator_list", ())
    return _registered(node, source) if isinstance(node, ast.Call) and not is_decorator else None


def _registered(call: ast.Call, source: Source) -> Site | None:
    """As in `tool(f)`, `server.tool(name="a")(f)` and `StructuredTool.from_function(func=f)`."""
    own = isinstance(call.func, ast.Name) and source.is_own(call.func)
    if own or not REGISTRAR.fullmatch(last_name(call)):
        return None
    maker = call.func if isinstance(call.func, ast.Call) else call
    options = _options(maker, call.args[1:] if maker is call else maker.args)
    functions = [options.pop(key) for key in FUNCTION_OPTIONS if key in options] + call.args[:1]
    if not functions or isinstance(functions[0], ast.Constant):
        parent = source.parents[call]
        is_applied = isinstance(parent, ast.Call) and parent.func is call
        return None if is_applied or "function_declarations" in options else Site(call)
    function = source.followed(functions[0])
    if isinstance(function, Function | ast.ClassDef):
        return Site(function, call, options)
    is_made = isinstance(function, ast.Call) and _marked(function, source)
    return None if is_made else Site(call)


def _options(maker: ast.expr, positional: list[ast.expr]) -> dict[str, ast.expr]:
    named = {one.arg or "**": one.value for one in getattr(maker, "keywords", ())}
    return dict(zip(("name", "description", "input_schema"), positional, strict=False)) | named


def _keyed(node: ast.AST) -> dict[object, ast.expr]:
    return {getattr(key, "value", None): value for key, value in entries(node) or ()}


def _defines_tool(node: ast.AST) -> bool:
    keyed = _keyed(node)
    if "function" in keyed and getattr(keyed.get("type"), "value", None) == "function":
        return "id" not in keyed  # With an id it is a call.
    has_schema = keyed.keys() & set(ALL_SCHEMA_FIELDS)
    is_wrapper = "function" in keyed and _defines_tool(keyed["function"])
    return is_wrapper or bool(has_schema and keyed.keys() & {"name", "description", None})


def _tool_lists(node: ast.AST) -> Iterator[ast.expr]:
    """The expressions that this node offers as tools, or as lists of them."""
    if isinstance(node, ast.Call):
        yield from (one.value for one in node.keywords if TOOL_LIST.fullmatch(one.arg or ""))
        name, owner = last_name(node), last_name(getattr(node.func, "value", node))
        if name in ("bind_tools", "ToolNode"):
            yield from node.args[:1]
        elif name in ("create_agent", "create_react_agent", "run_loop"):
            yield from node.args[1:2]
        elif name in ADDING and TOOL_LIST.fullmatch(owner):
            yield from node.args[-1:]
    elif isinstance(node, ast.Dict):
        yield from (one for key, one in _keyed(node).items() if TOOL_LIST.fullmatch(str(key)))
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.List):
        yield node.value
    elif any(TOOL_LIST.fullmatch(last_name(target)) for target in targets(node)):
        yield from filter(None, [getattr(node, "value", None)])


def _list_entries(
    given: ast.AST, source: Source, seen: set[ast.AST], inside: bool = False
) -> Iterator[ast.AST]:
    node = source.followed(given)
    if node in seen or isinstance(node, ast.Constant):
        return
    seen.add(node)
    match node:
        case ast.List(items) | ast.Tuple(items):
            pass
        case ast.BinOp(left, ast.Add(), right):
            items = [left, right]
        case ast.Starred(item) | ast.Attribute(item, "definition"):
            items = [item]
        case _:
            wraps = any(TOOL_LIST.fullmatch(str(key)) for key in _keyed(node))
            # A dict that is not in a list maps names to the functions that answer them.
            if not wraps and (inside or not isinstance(node, ast.Dict)):
                yield node
            return
    for item in items:
        yield from _list_entries(item, source, seen, inside=True)


def _class_of(node: ast.AST, source: Source) -> ast.AST | None:
    """The class behind `Search()`. With arguments, its name or description may be another."""
    is_plain = isinstance(node, ast.Call) and not (
        _options(node, []).keys() & {"name", "description", "args_schema"}
    )
    return source.followed(node.func) if isinstance(node, ast.Call) and is_plain else None


def _is_public(node: ast.stmt) -> bool:
    if not isinstance(node, Function) or node.name.startswith("_") or node.name == "main":
        return False
    return not any(last_name(one) in OTHER_ROLES for one in node.decorator_list)
