"""A request in plain words: the model and the loop run, and each turn becomes frames."""

from dataclasses import replace
from typing import Any

from labkit.playground import memory, views
from labkit.playground.catalog import REQUESTS
from labkit.playground.state import State
from labkit.playground.tools import TOOLS
from labkit.playground.views import Block, Frame, Reply, frame, offers, panel, text
from toolcall import SimulatedModel, run_loop
from toolcall.calls import Call
from toolcall.events import listening
from toolcall.formats import Names
from toolcall.shapes.problems import backticked

MAX_REQUEST = 1000
MAX_STEPS = 6

# Most providers refuse a dot in a tool's name, so the model is told file_read for file.read.
_NAMES = Names(tool.name for tool in TOOLS.values())
OFFERED = {key: replace(tool, name=_NAMES.outward(tool.name)) for key, tool in TOOLS.items()}
_KEYS = {tool.name: key for key, tool in OFFERED.items()}
_REAL_MODEL = "فهم المحاكى محدود. ولك أن تصل نموذجًا لغويًا من صفحة «نموذج حقيقي»."
_STOPS = {
    "max_steps": f"توقفت الحلقة عند حدّها، وهو {MAX_STEPS} جولات، قبل أن يجيب.",
    "max_retries": "توقفت الحلقة لأن استدعاءات النموذج فشلت مرة بعد مرة.",
}


def too_long(request: str) -> Reply | None:
    if len(request) > MAX_REQUEST:
        return Reply([text(f"الطلب أطول من الحد المسموح به، وهو {MAX_REQUEST} حرف.", "bad")])
    return None


def converse(state: State, request: str) -> Reply:
    if refusal := too_long(request):
        return refusal
    messages = [*state.history, {"role": "user", "content": request}]
    with listening() as events:
        trace = run_loop(
            SimulatedModel(), OFFERED.values(), messages, strict=state.strict, max_steps=MAX_STEPS
        )
    first_turn = next((event for event in events if event["kind"] == "model"), {})
    calls = {call.id: call for call in trace.calls}
    reply = Reply([], [frame(state, phase="request")], ["ask"] if trace.calls else [])
    for message in trace.messages[len(messages) :]:
        for written in message.get("tool_calls") or ():
            _show_call(state, reply, written["function"], calls[written["id"]])
    if trace.answer is None:
        reply.blocks.append(text(_STOPS[trace.stop], "warn"))
    else:
        name = first_turn.get("model", "النموذج")
        is_real = first_turn.get("simulated") is False
        label = f"جواب النموذج الحقيقي {backticked(name)}" if is_real else f"جواب {name}"
        reply.blocks.append(panel(label, trace.answer or "(رد فارغ)", "model", is_json=False))
    reply.frames.append({**reply.frames[-1], "phase": "answer"})
    reply.blocks += _reasons(first_turn.get("choices", []))

    state.history = memory.kept(trace.messages)
    if not trace.calls and "؟" not in (trace.answer or ""):
        reply.blocks += [text("جرّب طلبًا تخدمه إحدى الأدوات:"), offers((r, "") for r in REQUESTS)]
        if first_turn.get("simulated") and "نموذج حقيقي" not in (trace.answer or ""):
            reply.blocks.append(text(_REAL_MODEL))
    return reply


def _show_call(state: State, reply: Reply, function: dict[str, Any], call: Call) -> None:
    name, written = _NAMES.inward(call.name), str(function.get("arguments"))
    start: Frame
    if call.name not in _KEYS:
        start = frame(state, tool=None, name=name, payload=written)
        start.update(valid=False, verdict="أداة غير معروفة")
    elif call.arguments is None:
        start = {**views.unreadable_frame(state, written), "tool": _KEYS[call.name], "name": name}
    else:
        state.load(_KEYS[call.name], call.arguments)
        own = {"name": name, "arguments": state.text}
        state.call = {"id": call.id, "type": "function", "function": own}
        state.result = call.message
        start = frame(state)
    reply.blocks += [panel(f"استدعاء `{name}`", written, "call"), views.observation(call)]
    reply.frames += views.call_frames(start, call)


def _reasons(choices: list[dict[str, Any]]) -> list[Block]:
    """The scores behind the model's first turn, under the tools' own names."""
    renamed = [
        {**choice, "scores": [{**s, "name": _NAMES.inward(s["name"])} for s in choice["scores"]]}
        for choice in choices
    ]
    return [{"type": "reasons", "choices": renamed}] if renamed else []
