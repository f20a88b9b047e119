"""A calculator without eval: it parses the expression and computes only what it knows."""

import ast
import math
import operator
import re
import unicodedata
from collections.abc import Callable
from typing import Any

from toolcall import ToolError

MAX_CHARS = 200
MAX_DIGITS = 100

_SIGNS = {"×": "*", "÷": "/", "^": "**", "−": "-", "٫": ".", "٬": ""}
_OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {"sqrt": math.sqrt, "abs": abs, "round": round}
_ALLOWED = "المسموح: الأعداد والأقواس والعمليات `+ - * / // % ^` والدوال `sqrt abs round`."
_TOO_LARGE = f"في الحساب عدد أكبر من الحد المسموح ({MAX_DIGITS} خانة)."
_NOT_REAL = "ليس لهذا التعبير ناتج بين الأعداد الحقيقية."


def calculate(expression: str) -> int | float:
    """Compute an arithmetic expression. Arabic digits and the signs × ÷ ^ are understood."""
    if len(expression) > MAX_CHARS:
        raise ToolError(f"التعبير أطول من الحد المسموح ({MAX_CHARS} حرف).")
    text = _as_python(expression)
    if "," in text or "،" in text:
        raise ToolError("الفاصلة تحتمل أكثر من معنى. اكتب الكسر بنقطة، والآلاف بلا فواصل.")
    try:
        # Python would read "#" as a comment and silently drop the rest.
        tree = ast.parse(text.replace("#", "?"), mode="eval")
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        raise ToolError(f"تعذّرت قراءة التعبير. {_ALLOWED}") from None
    try:
        return _value(tree.body)
    except ZeroDivisionError:
        raise ToolError("لا تجوز القسمة على صفر.") from None
    except OverflowError:
        raise ToolError(_TOO_LARGE) from None
    except ValueError:
        raise ToolError(_NOT_REAL) from None


def _as_python(expression: str) -> str:
    visible = (char for char in expression if unicodedata.category(char) != "Cf")
    text = "".join(
        str(int(char)) if char.isdecimal() else _SIGNS.get(char, char) for char in visible
    )
    without_leading_zeros = re.sub(r"(?<![\w.])0+(?=\d)", "", text)
    return " ".join(without_leading_zeros.split())


def _value(node: ast.expr) -> int | float:
    result: Any
    match node:
        case ast.Constant(value) if type(value) in (int, float):
            result = value
        case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
            result = _OPERATORS[type(op)](_value(operand))
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            first, second = _value(left), _value(right)
            # A power is sized up first: computing 9^9^9 is itself the harm.
            if isinstance(op, ast.Pow) and first and second * math.log10(abs(first)) > MAX_DIGITS:
                raise ToolError(_TOO_LARGE)
            result = _OPERATORS[type(op)](first, second)
        case ast.Call(ast.Name(name), [argument], []) if name.lower() in _FUNCTIONS:
            result = _FUNCTIONS[name.lower()](_value(argument))
        case _:
            raise ToolError(f"في التعبير ما ليس حسابًا. {_ALLOWED}")
    if not isinstance(result, int | float):
        raise ToolError(_NOT_REAL)
    if abs(result) >= 10**MAX_DIGITS:
        raise ToolError(_TOO_LARGE)
    return result
