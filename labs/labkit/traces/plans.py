"""Finds a plan in a model's reply, and each step's state in what the run did next."""

from dataclasses import dataclass
from typing import Any

from labkit.traces.reading import arguments_of, as_text, calls_in, content_of, name_of, parsed
from toolcall.shapes import Message

MAX_PLAN_STEPS = 50
_LISTS = ("steps", "plan", "todos", "tasks", "subtasks", "خطوات", "الخطوات")
_TEXTS = ("task", "content", "description", "instruction", "step", "title", "goal", "text")
_TOOLS = ("tool", "tool_name", "function", "action")
_DECLARED = {
    "pending": "waiting",
    "in_progress": "running",
    "completed": "done",
    "done": "done",
    "failed": "failed",
    "cancelled": "skipped",
    "skipped": "skipped",
}
_ERROR_OPENINGS = ("خطأ", "error", "an error occurred")


@dataclass
class Planned:
    text: str
    tool: str
    # As the model itself wrote it, in a to-do list.
    declared: str | None


def plan_in(reply: Message) -> list[Planned]:
    """From a structured reply, or from a call whose only list is the plan."""
    for text in [*map(arguments_of, calls_in(reply)), content_of(reply)]:
        value = parsed(text)
        if not isinstance(value, dict):
            continue
        for name in _LISTS:
            items = value.get(name)
            if isinstance(items, list) and all(isinstance(one, str | dict) for one in items):
                return [_planned(one) for one in items[:MAX_PLAN_STEPS]]
    return []


def step_asked(plan: list[Planned], request: str, begun: set[int]) -> int | None:
    """A request may quote other steps too, so the first one not yet begun is preferred."""
    quoted = [place for place, step in enumerate(plan) if step.text and step.text in request]
    exact = [place for place in quoted if plan[place].text == request.strip()]
    quoted = exact or quoted
    return next((place for place in quoted if place not in begun), quoted[-1] if quoted else None)


def plan_items(plan: list[Planned], later: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """`later` are the trace's steps after the plan. Work done with no model is not among them."""
    states: dict[int, str] = {}
    waiting: dict[object, int] = {}
    asked = None
    for step in later:
        if step["kind"] == "plan":
            break
        if step["kind"] == "request":
            found = step_asked(plan, step["text"], set(states))
            if found is not None or step["depth"] <= 1:
                asked = found
            if found is not None:
                states[found] = "running"
        elif step["kind"] == "call":
            place = _step_called(plan, name_of(step["message"]), asked, states)
            if place is not None:
                states[place], waiting[step["call_id"]] = "running", place
        elif step["kind"] == "observation" and step["call_id"] in waiting:
            failed = step["ok"] is False or step["text"].lower().startswith(_ERROR_OPENINGS)
            states[waiting.pop(step["call_id"])] = "failed" if failed else "done"
        elif step["kind"] == "answer" and asked is not None and asked not in waiting.values():
            states[asked] = "answered" if states[asked] == "running" else states[asked]
    return [
        {
            "state": states.get(place, "unseen") if step.declared is None else step.declared,
            "label": f"{place + 1}. `{step.tool}`" if step.tool else f"{place + 1}.",
            "text": step.text,
        }
        for place, step in enumerate(plan)
    ]


def _step_called(
    plan: list[Planned], tool: str, asked: int | None, states: dict[int, str]
) -> int | None:
    if asked is not None:
        return asked
    fitting = (place for place, step in enumerate(plan) if step.tool == tool)
    return next((place for place in fitting if states.get(place) in (None, "failed")), None)


def _planned(item: str | dict[str, Any]) -> Planned:
    if isinstance(item, str):
        return Planned(item, "", None)

    def first(names: tuple[str, ...]) -> str:
        return next((item[name] for name in names if isinstance(item.get(name), str)), "")

    return Planned(first(_TEXTS) or as_text(item), first(_TOOLS), _DECLARED.get(first(("status",))))
