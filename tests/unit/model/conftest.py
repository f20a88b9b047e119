import json

import pytest

from toolcall import SimulatedModel


def definition(name, description, /, **properties):
    """A property given as text is a described string. A name that ends in `_` is optional."""
    schemas = {
        key.rstrip("_"): {"type": "string", "description": value}
        if isinstance(value, str)
        else value
        for key, value in properties.items()
    }
    required = [key for key in properties if not key.endswith("_")]
    parameters = {"type": "object", "properties": schemas, "required": required}
    return {"name": name, "description": description, "parameters": parameters}


@pytest.fixture
def define():
    return definition


@pytest.fixture
def filled():
    """The arguments of each call that a request earns from one tool, on Tuesday 10 March 2026."""

    def arguments(request, about="", **properties):
        reply = SimulatedModel(today="2026-03-10").respond(
            [{"role": "user", "content": request}],
            [definition("run", about, **properties)],
            tool_choice="required",
        )
        return [json.loads(call["function"]["arguments"]) for call in reply["tool_calls"]]

    return arguments
