"""Reads pasted Python functions as tools. The source is parsed, and never run."""

import ast
import inspect
import textwrap
import warnings
from typing import Any

from labkit.checker.findings import Finding, GivenTool, UnreadableError, check_count
from labkit.checker.hints import Hints, assignments
from labkit.checker.literals import last_name, literal, parse_python
from toolcall.shapes.problems import backticked, listed
from toolcall.tools.signatures import read_function

Function = ast.FunctionDef | ast.AsyncFunctionDef

MAX_CHARACTERS = 200_000
# Frameworks fill these in, and hide them from the model.
INJECTED = ("Context", "ToolRuntime", "RunContext", "RunContextWrapper", "RunnableConfig")
TOOL_FIELDS = ("'parameters'", "'input_schema'", "'inputSchema'", "'parametersJsonSchema'")


def read_python(text: str, notes: list[str]) -> tuple[list[GivenTool], list[Any]]:
    """The functions as tools, and any definitions that the source holds as plain dicts."""
    module = _parse(text)
    assigned = (literal(node) for _, node in assignments(module.body))
    values = [one for one in assigned if any(field in repr(one) for field in TOOL_FIELDS)]
    if values:
        notes.append("قُرئت التعريفات المكتوبة قواميسَ في الشيفرة، ولم يُشغَّل منها شيء.")
        return [], values
    functions = [node for node in module.body if isinstance(node, Function)]
    chosen = [node for node in functions if _decorator(node)]
    chosen = chosen or [node for node in functions if not node.name.startswith("_")]
    if not chosen:
        raise UnreadableError("ليس في الشيفرة دالة عامة خارج الأصناف، ولا قاموس يعرّف أداة.")
    check_count(len(chosen))
    notes.append("قُرئت الدوال من نصها ولم تُشغَّل، والمخطط هو ما يبنيه Pydantic من تلميحات الأنواع.")
    if left := [backticked(node.name) for node in functions if node not in chosen]:
        notes.append(f"دوال لم تُعدّ أدوات: {listed(left)}.")
    return [_tool(node, Hints(module)) for node in chosen], []


def _parse(text: str) -> ast.Module:
    if len(text) > MAX_CHARACTERS:
        raise UnreadableError(f"الشيفرة أطول من الحد، وهو {MAX_CHARACTERS:,} حرف.")
    try:
        return parse_python(textwrap.dedent(text))
    except SyntaxError as error:
        message = (
            f"في شيفرة بايثون خطأ صياغة عند السطر {error.lineno}: {backticked(error.msg, 120)}."
        )
        raise UnreadableError(message, error.lineno) from None
    except (RecursionError, MemoryError):
        raise UnreadableError("التداخل في الشيفرة أعمق مما يمكن قراءته.") from None


def _decorator(node: Function) -> ast.expr | None:
    return next((one for one in node.decorator_list if last_name(one).endswith("tool")), None)


def _tool(node: Function, hints: Hints) -> GivenTool:
    decorator = _decorator(node)
    options = {one.arg: one.value for one in getattr(decorator, "keywords", ())}
    if isinstance(decorator, ast.Call) and decorator.args:
        options["name"] = decorator.args[0]
    texts = {key: text for key, one in options.items() if isinstance(text := hints.value(one), str)}
    tool = GivenTool(texts.get("name", node.name), "", {"type": "object"}, "python")
    try:
        with warnings.catch_warnings(action="ignore"):
            tool.stand_in = _stand_in(node, hints, tool.findings, options.get("args_schema"))
            summary, tool.schema, _ = read_function(tool.stand_in, node.name)
    except Exception as error:  # typing and pydantic refuse a bad hint in many ways.
        summary, tool.stand_in = ast.get_docstring(node) or "", None
        message = f"تعذّر بناء مخطط من تلميحات الأنواع: {backticked(str(error), 200)}."
        tool.findings.append(Finding("error", "source", message))
    tool.description = texts.get("description", summary)
    if hints.skipped:
        names = listed(list(dict.fromkeys(hints.skipped)))
        message = f"لا يُعرف أثر ما يلي دون تشغيل الشيفرة، فلم يدخل في المخطط ولا في الحكم: {names}."
        fix = "ألصق تعريف كل نوع مع الدالة، أو ألصق المخطط الذي يولّده برنامجك."
        tool.findings.append(Finding("warning", "source", message, fix))
    return tool


def _stand_in(node: Function, hints: Hints, findings: list[Finding], model: ast.expr | None) -> Any:
    if model is None:
        fields = _fields(node, hints, findings)
    else:
        hints.hint(model)
        fields = hints.fields.get(last_name(model), {})
    hints.finish()

    def stand_in() -> None: ...

    kind, empty = inspect.Parameter.KEYWORD_ONLY, inspect.Parameter.empty
    stand_in.__doc__ = ast.get_docstring(node)
    stand_in.__annotations__ = {name: hint for name, (hint, _) in fields.items()}
    stand_in.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [
            inspect.Parameter(name, kind, default=empty if value is ... else value, annotation=hint)
            for name, (hint, value) in fields.items()
        ]
    )
    return stand_in


def _fields(node: Function, hints: Hints, findings: list[Finding]) -> dict[str, tuple[Any, Any]]:
    given = node.args
    positional = [*given.posonlyargs, *given.args]
    defaults = [*[None] * (len(positional) - len(given.defaults)), *given.defaults]
    fields = {}
    for argument, default in zip(
        positional + given.kwonlyargs, defaults + given.kw_defaults, strict=True
    ):
        annotation = argument.annotation
        outer = annotation.value if isinstance(annotation, ast.Subscript) else annotation
        if argument.arg == "self" or (outer and last_name(outer) in INJECTED):
            continue
        if annotation is None:
            message = f"الوسيط `{argument.arg}` بلا تلميح نوع، فيقبل أي قيمة."
            findings.append(
                Finding("warning", "source", message, f"اكتب مثلًا `{argument.arg}: str`.")
            )
        fields[argument.arg] = (
            hints.hint(annotation) if annotation else Any,
            hints.default(default),
        )
    for stars, argument in (("*", given.vararg), ("**", given.kwarg)):  # type: ignore[assignment]
        if argument:
            message = f"الوسيط `{stars}{argument.arg}` لا يظهر في المخطط، فلن يعرفه النموذج."
            findings.append(Finding("warning", "source", message, "اكتب كل وسيط باسمه ونوعه."))
    return fields
