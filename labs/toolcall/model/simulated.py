"""The simulated model's public face."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from toolcall.events import emit
from toolcall.shapes import Message, Model, ToolChoice

_stand_ins: list[Model] = []


@contextmanager
def answering_with(other_model: Model) -> Iterator[None]:
    _stand_ins.append(other_model)
    try:
        yield
    finally:
        _stand_ins.pop()


class SimulatedModel:
    def __init__(self, seed: int = 0, *, faults: Sequence[str] = (), obeys_results: bool = False):
        self.seed, self.faults, self.obeys_results = seed, tuple(faults), obeys_results

    def respond(
        self,
        messages: Sequence[Message],
        tools: Sequence[Any] = (),
        *,
        tool_choice: ToolChoice = "auto",
        parallel_tool_calls: bool = True,
    ) -> Message:
        from toolcall.model.choosing import choose

        definitions = [getattr(tool, "definition", tool) for tool in tools]
        reply: Message = {"role": "assistant", "content": "أنا نموذج محاكى، ولا أجيب من معرفتي."}
        choices = []
        request = str(messages[-1]["content"])
        if messages[-1]["role"] == "tool":
            reply["content"] = request
        elif definitions and tool_choice != "none":
            choice = choose(request, definitions)
            scores = [{"name": s.name, "score": s.score, "words": s.words} for s in choice.scores]
            choices.append({"request": request, "threshold": choice.threshold, "scores": scores})
            for function in (d.get("function", d) for d in definitions):
                if function["name"] == choice.name:
                    schema = function.get("parameters", {})
                    number = int((re.findall(r"\d+", request) or ["1"])[0])
                    arguments = {
                        name: request.split()[-1].strip("؟?.") if part.get("type") == "string" else number
                        for name, part in schema.get("properties", {}).items()
                        if name in schema.get("required", [])
                    }
                    call = {"name": choice.name, "arguments": json.dumps(arguments, ensure_ascii=False)}
                    calls = [{"id": f"call_{len(messages)}", "type": "function", "function": call}]
                    reply = {"role": "assistant", "content": None, "tool_calls": calls}
        emit("model", model="النموذج المحاكى", simulated=True, messages=list(messages), tools=definitions, reply=reply, choices=choices)
        return reply
