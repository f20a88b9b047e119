"""The values of the variables that the failing line reads."""

import ast
from traceback import walk_tb

from labkit.limits import FILENAME
from labkit.values import is_data, shown

MAX_VARIABLES = 8


def on_failing_line(errors: list[BaseException], code: str) -> list[dict[str, str]]:
    """The last of the learner's frames in these errors is the one that failed."""
    places = [place for error in errors for place in walk_tb(error.__traceback__)]
    own = [(frame, line) for frame, line in places if frame.f_code.co_filename == FILENAME]
    if not own or isinstance(errors[-1], MemoryError):
        return []
    frame, line = own[-1]
    try:
        nodes = _nodes_around(ast.parse(code.removeprefix("\ufeff")), line)
    except (SyntaxError, RecursionError):
        return []
    # Python 3.12 and later discard a comprehension's variable as the error leaves it.
    # What has its name then is another variable.
    looped = {
        name.id
        for node in nodes
        if isinstance(node, ast.comprehension) and frame.f_code.co_name != "<genexpr>"
        for name in ast.walk(node.target)
        if isinstance(name, ast.Name)
    }
    updated = [node.target for node in nodes if isinstance(node, ast.AugAssign)]
    read = [
        node
        for node in nodes
        if isinstance(node, ast.Name) and (isinstance(node.ctx, ast.Load) or node in updated)
    ]
    read.sort(key=lambda node: (node.lineno != line, node.lineno, node.col_offset))
    # A local that has no value yet hides the global of its name.
    hidden = {*frame.f_code.co_varnames, *frame.f_code.co_cellvars}
    scope = {name: value for name, value in frame.f_globals.items() if name not in hidden}
    scope |= dict(frame.f_locals)
    names = dict.fromkeys(node.id for node in read if node.id not in looped)
    known = [name for name in names if name in scope and is_data(name, scope[name])]
    return [{"name": name, "value": shown(scope[name])} for name in known[:MAX_VARIABLES]]


def _nodes_around(tree: ast.AST, line: int) -> list[ast.AST]:
    """The statement on this line, with all its lines but without the block under it."""
    nodes: list[ast.AST] = []
    for statement in ast.walk(tree):
        if not isinstance(statement, ast.stmt):
            continue
        blocks = (ast.stmt, ast.excepthandler, ast.match_case)
        parts = [part for part in ast.iter_child_nodes(statement) if not isinstance(part, blocks)]
        inside = [node for part in parts for node in ast.walk(part)]
        spans = [
            (node.lineno, node.end_lineno or 0) for node in inside if isinstance(node, ast.expr)
        ]
        if line == statement.lineno or any(first <= line <= last for first, last in spans):
            nodes += [statement, *inside]
    return nodes
