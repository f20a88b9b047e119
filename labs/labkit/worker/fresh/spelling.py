"""The names that a program spells, which bound what it can have changed."""

import ast
from dataclasses import dataclass, field

_ASSIGN_BY_TEXT = {"setattr", "delattr", "vars", "__dict__", "patch"}


@dataclass
class Spelling:
    names: set[str] = field(default_factory=set)
    texts: set[str] = field(default_factory=set)
    # Attributes that it assigns or deletes.
    assigned: set[str] = field(default_factory=set)


def read_spelling(program: ast.Module) -> Spelling:
    found = Spelling()
    for node in ast.walk(program):
        match node:
            case ast.Name(name) | ast.keyword(str(name)):
                found.names.add(name)
            case ast.alias(dotted) | ast.ImportFrom(str(dotted)):
                found.names.update(dotted.split("."))
            case ast.Constant(str(text)):
                found.texts.add(text)
            case ast.Attribute(owner, name, context):
                found.names.add(name)
                is_own = isinstance(owner, ast.Name) and owner.id == "self"
                if not is_own and not isinstance(context, ast.Load):
                    found.assigned.add(name)
    if found.names & _ASSIGN_BY_TEXT:
        parts = {part for text in found.texts for part in text.split(".") if part.isidentifier()}
        found.names |= parts
        found.assigned |= parts
    return found
