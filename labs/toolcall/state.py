"""Saves a run as JSON, so that another request or process can go on with it."""

import json
from dataclasses import fields
from typing import Any, get_args

from toolcall.approval import SAVED_CALLS, ApprovalQueue
from toolcall.calls import Call, Tools, require_context, toolbox
from toolcall.loop import Settings, Stop, Trace
from toolcall.shapes import Model, Schema
from toolcall.shapes.problems import backticked, listed
from toolcall.validation import validate

FORMAT = 1


def _record(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": [*properties]}


_COUNT = {"type": "integer", "minimum": 0}
_TEXT, _FLAG = {"type": "string"}, {"type": "boolean"}
_MAYBE_TEXT = {"type": ["string", "null"]}
_SETTINGS = _record(
    tool_choice={"type": ["string", "object"]},
    parallel_tool_calls=_FLAG,
    max_steps=_COUNT,
    max_retries=_COUNT,
    strict=_FLAG,
)
_CALL = _record(
    id=_TEXT, name=_TEXT, arguments={}, result={}, content=_TEXT, error=_MAYBE_TEXT, ran=_FLAG
)
_RUN = _record(
    format={"const": FORMAT},
    messages={"type": "array", "items": _record(role=_TEXT)},
    settings=_SETTINGS,
    stop={"enum": [*get_args(Stop)]},
    answer=_MAYBE_TEXT,
    steps=_COUNT,
    failures=_COUNT,
    calls={"type": "array", "items": _CALL},
    calls_this_turn=_COUNT,
    waiting={"type": "array", "items": _record(id=_TEXT, function=_record(name=_TEXT))},
    approvals={"anyOf": [SAVED_CALLS, {"type": "null"}]},
)


def save_run(trace: Trace) -> str:
    """The conversation and its approvals. The model, the tools and the context are left out."""
    run = {
        "format": FORMAT,
        "messages": trace.messages,
        "settings": {name: getattr(trace._settings, name) for name in _SETTINGS["required"]},
        "stop": trace.stop,
        "answer": trace.answer,
        "steps": trace.steps,
        "failures": trace._failures,
        "calls": [_saved_call(call) for call in trace.calls],
        "calls_this_turn": len(trace._turn),
        "waiting": trace._waiting,
        "approvals": None if trace._approvals is None else trace._approvals.save(),
    }
    return json.dumps(run, ensure_ascii=False)


def restore_run(
    saved: str | bytes,
    model: Model,
    tools: Tools,
    *,
    approvals: ApprovalQueue | None = None,
    context: Any = None,
) -> Trace:
    """The run as it was saved, with its held calls put in `approvals`. Nothing runs yet."""
    run, box = _checked(saved), toolbox(tools)
    require_context(box, context)
    if absent := {call["function"]["name"] for call in run["waiting"]} - box.keys():
        names = listed([backticked(name) for name in sorted(absent)])
        raise ValueError(f"في الحالة المحفوظة استدعاء ينتظر أداة ليست في `tools`: {names}.")
    if approvals is not None:
        approvals.restore(run["approvals"] or [])
    elif run["approvals"] is not None:
        raise ValueError("حُفظت هذه المحادثة ومعها طابور موافقات، فمرّر `approvals=` عند استعادتها.")
    options = {name: run["settings"][name] for name in _SETTINGS["required"]}
    calls = [Call(**{name: call[name] for name in _CALL["required"]}) for call in run["calls"]]
    return Trace(
        run["messages"],
        Settings(model, box, **options, context=context),
        approvals,
        answer=run["answer"],
        stop=run["stop"],
        calls=calls,
        steps=run["steps"],
        _waiting=run["waiting"],
        _turn=calls[len(calls) - run["calls_this_turn"] :],
        _failures=run["failures"],
    )


def _saved_call(call: Call) -> dict[str, Any]:
    saved = {one.name: getattr(call, one.name) for one in fields(call) if one.name != "exception"}
    if not isinstance(call.result, str):
        saved["result"] = json.loads(call.content) if call.ok else None
    return saved


def _checked(saved: str | bytes) -> dict[str, Any]:
    try:
        run: dict[str, Any] = json.loads(saved)
    except ValueError as error:
        raise ValueError(f"الحالة المحفوظة ليست JSON سليمًا: {backticked(str(error))}.") from None
    if problems := validate(_RUN, run):
        raise ValueError(f"هذا النص ليس مما تكتبه `save_run`. {problems[0].message}")
    return run
