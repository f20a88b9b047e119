"""What a command sends the page: blocks for the log, and frames for the stage."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from labkit.playground.state import State, as_text
from toolcall.calls import Call

Block = dict[str, Any]
Frame = dict[str, Any]

_LINE_WIDTH = 44


@dataclass
class Reply:
    blocks: list[Block]
    # Played in order, and the last one stays. With none, the stage is left as it is.
    frames: list[Frame] = field(default_factory=list)
    # The tour steps that this command completed.
    steps: list[str] = field(default_factory=list)


def pretty(value: Any, depth: int = 0) -> str:
    """Indented JSON in which a short inner list or object stays on one line."""
    flat = as_text(value)
    if not value or not isinstance(value, dict | list) or (depth and len(flat) <= _LINE_WIDTH):
        return flat
    if isinstance(value, dict):
        items = [f"{as_text(key)}: {pretty(item, depth + 1)}" for key, item in value.items()]
    else:
        items = [pretty(item, depth + 1) for item in value]
    lines = ",\n".join("  " * (depth + 1) + item for item in items)
    return f"{flat[0]}\n{lines}\n{'  ' * depth}{flat[-1]}"


def text(message: str, tone: str | None = None) -> Block:
    return {"type": "text", "text": message, "tone": tone}


def panel(label: str, content: str, tone: str | None = None, *, is_json: bool = True) -> Block:
    return {"type": "panel", "label": label, "text": content, "tone": tone, "json": is_json}


def offers(lines: Iterable[tuple[str, str]]) -> Block:
    """Buttons that each send a line, with what it is for."""
    return {"type": "offers", "offers": [{"line": line, "about": about} for line, about in lines]}


def observation(call: Call) -> Block:
    if call.error is not None:
        label = "رفضت الأداة الطلب" if call.ran else "فشل التحقق، فلم تُنفَّذ الأداة"
        return panel(label, call.error, "bad", is_json=False)
    if isinstance(call.result, str):
        return panel("الملاحظة", call.result, "observation", is_json=False)
    return panel("الملاحظة", pretty(json.loads(call.content)), "observation")


def frame(state: State, **changes: Any) -> Frame:
    """The stage showing the current payload."""
    valid = not state.problems()
    return {
        "phase": "payload",
        "tool": state.key,
        "name": state.tool.name,
        "payload": pretty(state.arguments),
        "valid": valid,
        "verdict": "تطابق المخطط" if valid else "تخالف المخطط",
        "reached": False,
        "observation": None,
        **changes,
    }


def unreadable_frame(state: State, payload: str) -> Frame:
    return frame(state, payload=payload, valid=False, verdict="تعذّرت قراءتها")


def call_frames(start: Frame, call: Call) -> list[Frame]:
    """A payload's journey. One that fails validation never reaches the tool."""
    going = {**start, "phase": "call", "reached": call.ran}
    return [going, {**going, "phase": "observation", "observation": observation(call)}]
