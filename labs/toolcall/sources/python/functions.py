"""Reads a function, a tool class or a Pydantic model as a tool."""

import ast
import inspect
import warnings
from typing import Any

from toolcall.shapes.problems import backticked
from toolcall.sources.findings import Finding, GivenTool, UnreadableError
from toolcall.sources.literals import UNKNOWN, last_name
from toolcall.sources.python.definitions import known_parts
from toolcall.sources.python.discovery import Site, is_tool_class, lineage
from toolcall.sources.python.hints import Hints, NeedsRunError
from toolcall.sources.python.source import Function, assignments, targets
from toolcall.tools.signatures import read_function

Fields = dict[str, tuple[Any, Any]]

SYNONYMS = {
    "name_override": "name",
    "name_or_callable": "name",
    "description_override": "description",
    "fn_schema": "args_schema",
    "input_schema": "args_schema",
}
# These leave the name, the description and the arguments as they are.
HARMLESS_OPTIONS = {
    *("return_direct", "response_format", "parse_docstring", "error_on_invalid_docstring"),
    *("title", "annotations", "tags", "meta", "icons", "structured_output", "output_schema"),
    *("retries", "max_retries", "timeout", "failure_error_function", "docstring_format"),
    *("needs_approval", "requires_approval", "result_as_answer", "handle_tool_error"),
}
HARMLESS_DECORATORS = ("staticmethod", "classmethod", "cache", "lru_cache")
CLASS_OPTIONS = ("name", "description", "args_schema", "inputs")
RUNNERS = ("_run", "_arun", "forward")


def read_callable(site: Site, hints: Hints) -> GivenTool:
    """Raises NeedsRunError if its name or its arguments cannot be known."""
    node = site.node
    assert isinstance(node, Function | ast.ClassDef)
    options = {SYNONYMS.get(key, key): value for key, value in site.options.items()}
    function = node if isinstance(node, Function) else None
    if isinstance(node, ast.ClassDef) and is_tool_class(node, hints.source):
        function, options = _class_parts(node, hints)
    elif isinstance(node, ast.ClassDef):
        options["args_schema"] = ast.Name(node.name)
    _skip_unknown_effects(site, options, hints)
    name = _text(options.get("name"), hints, node.name)
    if name is UNKNOWN:
        raise NeedsRunError(options["name"])
    tool = GivenTool(name, "", {"type": "object"}, "python")
    summary = _read_arguments(tool, ast.get_docstring(node), function, options, hints)
    tool.description = _text(options.get("description"), hints, summary)
    if tool.description is UNKNOWN:
        tool.description, hints.lost_description = hints.skip(options["description"], ""), True
    return tool


def _class_parts(node: ast.ClassDef, hints: Hints) -> tuple[Function | None, dict[str, ast.expr]]:
    body = [item for one in reversed(lineage(node, hints.source)) for item in one.body]
    methods = {item.name: item for item in body if isinstance(item, Function)}
    assigned = assignments(body)
    options = {key: value for key, value in assigned.items() if key in CLASS_OPTIONS}
    function = next((methods[name] for name in RUNNERS if name in methods), None)
    if "name" not in options or not (function or "args_schema" in options):
        raise NeedsRunError(ast.Name(node.name))
    return function, options


def _skip_unknown_effects(site: Site, options: dict[str, ast.expr], hints: Hints) -> None:
    for key, value in options.items():
        if key not in {*HARMLESS_OPTIONS, *SYNONYMS.values()}:
            hints.skip(ast.keyword(key, value))
    for decorator in site.node.decorator_list if isinstance(site.node, Function) else ():
        if decorator is not site.maker and last_name(decorator) not in HARMLESS_DECORATORS:
            hints.skip(decorator)
    names = targets(hints.source.statement(site.maker or site.node))
    for name in names or [ast.Name(getattr(site.node, "name", ""))]:
        for change in hints.source.changes(name) if isinstance(name, ast.Name) else ():
            if isinstance(change, ast.Assign):  # Such as `search.description = ...`.
                hints.skip(change)


def _text(node: ast.expr | None, hints: Hints, otherwise: str) -> Any:
    value = None if node is None else hints.value(node)
    value = getattr(value, "default", value)  # In a class it may be `Field(default=...)`.
    return otherwise if value is None else value if isinstance(value, str) else UNKNOWN


def _read_arguments(
    tool: GivenTool,
    docstring: str | None,
    function: Function | None,
    options: dict[str, ast.expr],
    hints: Hints,
) -> str:
    """Gives the tool its schema, and returns what is left of the docstring."""
    model = hints.source.followed(options["args_schema"]) if "args_schema" in options else None
    if model is not None and not isinstance(model, ast.ClassDef):
        tool.schema = known_parts(hints.values.read(model), hints)
        return docstring or ""
    try:
        with warnings.catch_warnings(action="ignore"):
            if model:
                fields, docstring = hints.fields_of(model), docstring or ast.get_docstring(model)
            else:
                fields = _fields(function, hints, tool.findings) if function else {}
            hints.resolve_forward_references()
            tool.stand_in = _stand_in(fields, docstring)
            summary, tool.schema, _ = read_function(tool.stand_in, tool.name)
            if model and hints.is_closed(model):
                # The stand-in has the fields alone, so trials use a model built from the schema.
                tool.schema["additionalProperties"], tool.stand_in = False, None
    except (UnreadableError, NeedsRunError):
        raise
    except Exception as error:  # typing and pydantic refuse a bad hint in many ways.
        summary, tool.stand_in = docstring or "", None
        message = f"تعذّر بناء مخطط من تصريحات الأنواع: {backticked(str(error), 200)}."
        tool.findings.append(Finding("error", "source", message))
    return summary


def _stand_in(fields: Fields, docstring: str | None) -> Any:
    def stand_in() -> None: ...

    kind, empty = inspect.Parameter.KEYWORD_ONLY, inspect.Parameter.empty
    stand_in.__doc__ = docstring
    stand_in.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [
            inspect.Parameter(name, kind, default=empty if value is ... else value, annotation=hint)
            for name, (hint, value) in fields.items()
        ]
    )
    return stand_in


def _fields(node: Function, hints: Hints, findings: list[Finding]) -> Fields:
    given = node.args
    positional = [*given.posonlyargs, *given.args]
    defaults = [*[None] * (len(positional) - len(given.defaults)), *given.defaults]
    fields = {}
    for argument, default in zip(
        positional + given.kwonlyargs, defaults + given.kw_defaults, strict=True
    ):
        name, annotation = argument.arg, argument.annotation
        if name in ("self", "cls") or hints.hides(name, annotation, default):
            continue
        if annotation is None:
            message = f"الوسيط `{name}` بلا تصريح بنوعه، فيقبل أي قيمة."
            findings.append(Finding("warning", "source", message, f"اكتب مثلًا `{name}: str`."))
        fields[name] = (hints.hint(annotation) if annotation else Any, hints.default(default))
    for stars, rest in (("*", given.vararg), ("**", given.kwarg)):
        if rest:
            message = f"الوسيط `{stars}{rest.arg}` لا يظهر في المخطط، فلن يعرفه النموذج."
            findings.append(Finding("warning", "source", message, "اكتب كل وسيط باسمه ونوعه."))
    return fields
