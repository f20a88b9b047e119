"""A tool is a function, together with what a model is told about it."""

import inspect
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field, fields
from typing import Any

from toolcall.shapes import Definition, Schema
from toolcall.shapes.schemas import types_of, walk

Function = Callable[..., Any]
Converter = Callable[[dict[str, Any]], dict[str, Any]]

# With one of these, a schema can declare names outside its own `properties`.
OPENERS = ("$ref", "allOf", "anyOf", "oneOf", "if", "patternProperties", "additionalProperties")


class ToolError(Exception):
    """A failure whose text is written for the model, and is sent to it as it is."""


@dataclass
class Tool:
    """The model sees the name, the description and the parameters, and never the function."""

    name: str
    description: str
    parameters: Schema
    function: Function = field(repr=False)
    convert: Converter | None = field(default=None, kw_only=True, repr=False, compare=False)
    # The function's parameters that get the run's context.
    context_parameters: tuple[str, ...] = field(default=(), kw_only=True, repr=False)

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        """Call the function directly, with no validation."""
        return self.function(*args, **kwargs)

    @property
    def definition(self) -> Definition:
        """The tool in the Chat Completions shape."""
        described = {
            "name": self.name,
            "description": self.description,
            "parameters": deepcopy(self.parameters),
        }
        return {"type": "function", "function": described}

    def keywords(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """Turn validated JSON into the function's keyword arguments, dropping undeclared ones."""
        if self.convert:
            return self.convert(arguments)
        declared = self.parameters.get("properties", {})
        allowed = {*declared, *self.parameters.get("required", ())}
        # A parameter that the schema leaves out is not the model's to set.
        if any(self.parameters.get(keyword) for keyword in OPENERS):
            accepted = inspect.signature(self.function).parameters
            takes_any = any(one.kind is one.VAR_KEYWORD for one in accepted.values())
            parts = (part for _, part in walk(self.parameters))
            named = {name for part in parts for name in part.get("properties", ())}
            allowed |= named & accepted.keys()
            if takes_any:
                allowed |= arguments.keys() - accepted.keys()
        return {
            name: _whole(value, declared.get(name))
            for name, value in arguments.items()
            if name in allowed
        }


class MethodTool(Tool):
    """A tool written inside a class. Like a method, it is bound when taken from an object."""

    def __get__(self, instance: object, owner: type | None = None) -> Tool:
        bound = self.function.__get__(instance, owner)
        if bound is self.function:
            return self
        own = {one.name: getattr(self, one.name) for one in fields(self)}
        return Tool(**{**own, "function": bound})

    def keywords(self, arguments: dict[str, Any]) -> dict[str, Any]:
        raise ToolError(
            f"الأداة `{self.name}` مأخوذة من الصنف نفسه، فلا `self` لها. على المبرمج أن ينشئ "
            "كائنًا من الصنف، ويمرّر الأداة من ذلك الكائن."
        )


def _whole(value: Any, schema: Any) -> Any:
    """JSON Schema counts 3.0 as an integer, but `range(3.0)` fails."""
    is_integer = isinstance(schema, dict) and "integer" in types_of(schema)
    return int(value) if is_integer and isinstance(value, float) and value.is_integer() else value
