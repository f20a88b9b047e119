"""The two commands that ask the model for one turn: a plan, and a summary."""

from labkit.playground import memory
from labkit.playground.conversation import OFFERED, too_long
from labkit.playground.state import State
from labkit.playground.views import Reply, offers, panel, text
from toolcall import SimulatedModel, validate
from toolcall.arguments import ArgumentsError, parse_arguments
from toolcall.formats.structured import structured_text
from toolcall.shapes import Message

NO_TOOL = "none"
_TOOLS = {tool.name: tool.description for tool in OFFERED.values()}
_PLANNER = "قسّم الطلب إلى خطوات، واختر لكل خطوة أداة من هذه:\n" + "\n".join(
    f"{name}: {' '.join(about.split())}" for name, about in _TOOLS.items()
)
_STEP = {
    "type": "object",
    "properties": {"tool": {"enum": [*_TOOLS, NO_TOOL]}, "request": {"type": "string"}},
    "required": ["tool", "request"],
}
_PLAN = {
    "type": "object",
    "properties": {"steps": {"type": "array", "items": _STEP, "minItems": 1}},
    "required": ["steps"],
}


def plan(request: str) -> Reply:
    if refusal := too_long(request):
        return refusal
    messages = [{"role": "system", "content": _PLANNER}, {"role": "user", "content": request}]
    try:
        made = parse_arguments(structured_text(SimulatedModel(), messages, _PLAN))
    except ArgumentsError:
        made = {}
    if problems := validate(_PLAN, made):
        failure = text(f"لم يكتب النموذج خطة سليمة. {problems[0].message}", "bad")
        return Reply([failure, memory.cost(1)])
    steps = offers(
        (step["request"], f"{number}. {step['tool'].replace(NO_TOOL, 'لا أداة تناسبها')}")
        for number, step in enumerate(made["steps"], start=1)
    )
    lead = text("هذه خطة النموذج، ولم يُنفَّذ منها شيء. اضغط الخطوة التي توافق عليها لترسلها.")
    return Reply([lead, steps, memory.cost(1)])


def compact(state: State) -> Reply:
    if not state.history:
        return memory.nothing_yet("ثم لخّص المحادثة")
    asking = {"role": "user", "content": "لخّص هذه المحادثة، واحتفظ بأسمائها وأعدادها."}
    summary = SimulatedModel().respond([*state.history, asking], []).get("content") or ""
    shorter: list[Message] = [{"role": "system", "content": summary}]
    if not summary or len(str(shorter)) >= len(str(state.history)):
        return Reply([text("لم يأتِ ملخص أقصر من المحادثة، فبقيت كما هي.", "warn"), memory.cost(1)])
    sizes = f"قبل: {memory.size(state.history)}.\nبعد: {memory.size(shorter)}."
    state.history = shorter
    shown = panel("الملخص الذي حل محل المحادثة", summary, "model", is_json=False)
    return Reply([shown, text(f"{sizes}\nما ليس في الملخص لم يعد النموذج يراه."), memory.cost(1)])
