"""All that the playground remembers. The page keeps it, so a new worker can carry on."""

import json
from dataclasses import dataclass, field
from typing import Any

from labkit.playground.catalog import example
from labkit.playground.tools import TOOLS
from toolcall import Problem, Tool, validate
from toolcall.arguments import parse_arguments
from toolcall.shapes import Message


def as_text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


@dataclass
class State:
    key: str = "file"
    # Text, because JavaScript would round large integers and turn 3.0 into 3.
    text: str = as_text(example("file"))
    strict: bool = False
    # The last call, as an entry of `tool_calls`, and the tool message that answered it.
    call: dict[str, Any] | None = None
    result: Message | None = None
    # The conversation, which goes to the model again with each request.
    history: list[Message] = field(default_factory=list)

    @property
    def tool(self) -> Tool:
        return TOOLS[self.key]

    @property
    def arguments(self) -> dict[str, Any]:
        return parse_arguments(self.text)

    def load(self, key: str, arguments: dict[str, Any]) -> None:
        self.key, self.text = key, as_text(arguments)

    def problems(self) -> list[Problem]:
        return validate(self.tool.parameters, self.arguments, self.strict)

    def undeclared(self) -> list[str]:
        return [name for name in self.arguments if name not in self.tool.parameters["properties"]]
