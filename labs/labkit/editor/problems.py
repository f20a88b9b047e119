"""Finds a syntax error or undefined names, and explains them as a run would."""

import ast
import warnings
from typing import Any

from pyflakes.checker import Checker
from pyflakes.messages import UndefinedLocal, UndefinedName

from labkit.editor import MAX_CHARACTERS
from labkit.errors.explanations import explain
from labkit.limits import FILENAME

MAX_PROBLEMS = 20

# `line` counts from 1. `start` and `end` count the line's characters from 0.
Problem = dict[str, Any]


def find_problems(code: str) -> list[Problem]:
    if len(code) > MAX_CHARACTERS:
        return []
    try:
        with warnings.catch_warnings(action="ignore"):
            # Some errors, such as `return` outside a function, show only after parsing.
            compile(code, FILENAME, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
            messages = Checker(ast.parse(code), FILENAME, withDoctest=False).messages
    except SyntaxError as error:
        return [_syntax_problem(error, code)]
    except (RecursionError, MemoryError, ValueError):
        return []  # Too deep to read, or not text. A run says so.
    undefined = [one for one in messages if isinstance(one, UndefinedName | UndefinedLocal)]
    undefined.sort(key=lambda one: (one.lineno, one.col))
    return [_name_problem(one, code) for one in undefined[:MAX_PROBLEMS]]


def _syntax_problem(error: SyntaxError, code: str) -> Problem:
    lines = code.split("\n")
    number = min(error.lineno or 1, len(lines))
    # What is missing at the end is reported on a blank line, where nothing can be underlined.
    while number > 1 and not lines[number - 1].strip():
        number -= 1
    text = lines[number - 1].rstrip()
    start, end = (error.offset or 0) - 1, (error.end_offset or 0) - 1
    if isinstance(error, IndentationError) or number != error.lineno or not 0 <= start < len(text):
        start, end = len(text) - len(text.lstrip()), len(text)
    elif error.end_lineno != number or not start < end <= len(text):
        end = len(text)
    message = explain(error, code)
    return {"kind": "syntax", "line": number, "start": start, "end": end, "message": message}


def _name_problem(found: Any, code: str) -> Problem:
    name = found.message_args if isinstance(found.message_args, str) else found.message_args[0]
    text = code.split("\n")[found.lineno - 1]
    column = len(text.encode()[: found.col].decode())  # `ast` counts bytes.
    # In a quoted annotation, the column is the quote's.
    start = max(text.find(name, column), column)
    error = (
        UnboundLocalError(f"cannot access local variable '{name}'")
        if isinstance(found, UndefinedLocal)
        else NameError(f"name '{name}' is not defined", name=name)
    )
    return {
        "kind": "name",
        "line": found.lineno,
        "start": start,
        "end": min(start + len(name), len(text)),
        "message": explain(error, code),
    }
