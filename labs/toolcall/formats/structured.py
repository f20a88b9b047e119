"""Structured output from a model that only calls tools: the schema is offered as a tool."""

from collections.abc import Sequence

from toolcall.shapes import Message, Model, Schema

ANSWER_TOOL = "final_result"


def structured_text(model: Model, messages: Sequence[Message], schema: Schema) -> str:
    """The JSON that the model wrote for the schema, or its own words if it wrote none."""
    description = schema.get("description") or "The final answer."
    function = {"name": ANSWER_TOOL, "description": description, "parameters": schema}
    reply = model.respond(
        messages,
        [{"type": "function", "function": function}],
        tool_choice={"type": "function", "function": {"name": ANSWER_TOOL}},
    )
    calls = reply.get("tool_calls")
    return str(calls[0]["function"]["arguments"] if calls else reply.get("content") or "")
