"""A parsed module, and what each name in it stands for."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from toolcall.sources.findings import UnreadableError

Function = ast.FunctionDef | ast.AsyncFunctionDef
Scope = ast.Module | ast.ClassDef | Function | ast.Lambda

MAX_STEPS = 300_000
ADDING = ("append", "extend", "insert")
CHANGING = (*ADDING, "update", "setdefault", "pop", "remove", "clear", "add")


class Source:
    def __init__(self, module: ast.Module) -> None:
        self.module = module
        self.nodes = sorted(ast.walk(module), key=position)
        self.parents = {one: node for node in self.nodes for one in ast.iter_child_nodes(node)}
        self.classes = {node.name: node for node in self.nodes if isinstance(node, ast.ClassDef)}
        self._steps = 0
        self._bindings: dict[tuple[ast.AST, str], list[ast.AST]] = defaultdict(list)
        self._changes: dict[tuple[ast.AST, str], list[ast.AST]] = defaultdict(list)
        self._undo_import_aliases()
        for node in self.nodes:
            if name := self._bound_name(node):
                self._bindings[self.scope(node), name].append(node)
        for node in self.nodes:
            if changed := _changed_name(node):
                self._changes[self._variable(changed)].append(node)

    def definition(self, name: ast.Name) -> ast.AST | None:
        """The expression, function or class behind a name, unless only a run could tell."""
        scope, _ = variable = self._variable(name)
        bindings = self._bindings.get(variable, [])
        self.spend(10 + len(bindings) // 10 if bindings else 1)
        if len(bindings) > 1:
            earlier = [one for one in bindings if position(one)[0] < position(name)[0]]
            in_order = earlier and self.scope(name) is scope
            is_sure = in_order and self.parents[self.statement(earlier[-1])] is scope
            bindings = earlier[-1:] if is_sure else []
        if not bindings or isinstance(bindings[0], Function | ast.ClassDef):
            return bindings[0] if bindings else None
        parent = self.parents[bindings[0]]
        is_known = isinstance(parent, ast.Assign | ast.AnnAssign) and parent.value is not name
        return getattr(parent, "value", None) if is_known else None

    def is_own(self, name: ast.Name) -> bool:
        """Whether the module gives the name a value itself, and does not import it."""
        return self._variable(name) in self._bindings

    def followed(self, node: ast.AST) -> ast.AST:
        """Through `a = b` to what was first written, or as far as is known."""
        while isinstance(node, ast.Name) and (found := self.definition(node)):
            node = found
        return node

    def changes(self, name: ast.Name) -> list[ast.AST]:
        """Where the variable's content is altered, as by `schema["required"] = ...`."""
        return self._changes.get(self._variable(name), [])

    def statement(self, node: ast.AST) -> ast.AST:
        while not isinstance(node, ast.stmt) and node in self.parents:
            node = self.parents[node]
        return node

    def scope(self, node: ast.AST) -> ast.AST:
        return next(self._scopes(node))

    def spend(self, steps: int = 1) -> None:
        """Names that are built from each other can double the work at every line."""
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise UnreadableError("تتضاعف القيم المبنية بعضها من بعض في الشيفرة، فأُوقفت قراءتها.")

    def _scopes(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            if isinstance(node, Scope):
                yield node
        yield self.module

    def _variable(self, name: ast.Name) -> tuple[ast.AST, str]:
        # A signature's hints and defaults are read outside the function.
        in_signature = isinstance(self.statement(name), Function)
        scopes = [
            scope
            for depth, scope in enumerate(list(self._scopes(name))[in_signature:])
            if (scope, name.id) in self._bindings and not (depth and type(scope) is ast.ClassDef)
        ]
        return (*scopes, self.module)[0], name.id

    def _bound_name(self, node: ast.AST) -> str | None:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            parent = self.parents[node]
            only_declares = isinstance(parent, ast.AnnAssign) and not parent.value
            return None if only_declares or isinstance(parent, ast.AugAssign) else node.id
        if isinstance(node, Function | ast.ClassDef):
            return node.name
        return node.arg if isinstance(node, ast.arg) else None

    def _undo_import_aliases(self) -> None:
        imports = (node for node in self.nodes if isinstance(node, ast.ImportFrom))
        real = {alias.asname: alias.name for node in imports for alias in node.names}
        for node in self.nodes:
            if isinstance(node, ast.Name) and real.get(node.id) not in self.classes:
                node.id = real.get(node.id, node.id)


def position(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "lineno", 0), getattr(node, "col_offset", 0)


def assignments(body: list[ast.stmt]) -> dict[str, ast.expr]:
    return {
        target.id: node.value
        for node in body
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value
        for target in targets(node)
        if isinstance(target, ast.Name)
    }


def targets(node: ast.AST) -> list[ast.expr]:
    if isinstance(node, ast.AnnAssign | ast.AugAssign):
        return [node.target]
    return node.targets if isinstance(node, ast.Assign | ast.Delete) else []


def _changed_name(node: ast.AST) -> ast.Name | None:
    match node:
        case ast.Call(ast.Attribute(changed, method)) if method in CHANGING:
            pass
        case ast.AugAssign(changed):
            pass
        case ast.Assign([ast.Subscript(changed)]) | ast.Delete([ast.Subscript(changed), *_]):
            pass
        case ast.Assign([ast.Attribute(changed)]):
            pass
        case _:
            return None
    while isinstance(changed, ast.Subscript | ast.Attribute):
        changed = changed.value
    return changed if isinstance(changed, ast.Name) else None
