"""One call, from the model's JSON to its result: find the tool, parse, validate, run."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from toolcall.approval import ApprovalQueue
from toolcall.arguments import ArgumentsError, parse_arguments
from toolcall.results import result_text, settled
from toolcall.shapes import Message
from toolcall.shapes.problems import backticked, listed
from toolcall.tools import Function, Tool, ToolError, tool
from toolcall.validation import validate

Tools = Iterable[Tool | Function] | Mapping[str, Tool | Function]

REFUSED = "رفض المستخدم هذا الاستدعاء فلم يُنفَّذ. لا تكرره، وأخبر المستخدم بذلك."
REPEATED = "حُسم هذا الاستدعاء في طلب سابق، فلم يُنفَّذ مرة أخرى. لا تكرره، وأخبر المستخدم بذلك."


@dataclass
class Call:
    """What became of one call."""

    id: str
    name: str
    arguments: dict[str, Any] | None = None  # None if they could not be read.
    result: Any = None  # What the function returned.
    content: str = ""  # What the model is sent.
    error: str | None = None
    ran: bool = False  # Whether the function was entered.
    exception: BaseException | None = field(default=None, repr=False)  # Never sent to the model.

    @property
    def ok(self) -> bool:
        return self.error is None

    @property
    def message(self) -> Message:
        return {"role": "tool", "tool_call_id": self.id, "content": self.content}

    def fail(self, error: str) -> "Call":
        self.error, self.content = error, result_text({"error": error})
        return self


def execute_call(
    call: Mapping[str, Any], tools: Tools, *, strict: bool = False, context: Any = None
) -> Message:
    """Answer one entry of `tool_calls` with a tool message. Every failure becomes a result."""
    box = toolbox(tools)
    require_context(box, context)
    outcome = attempt(call, box, strict, context=context)
    assert outcome is not None  # Only an approval queue can hold a call back.
    return outcome.message


def toolbox(tools: Tools) -> dict[str, Tool]:
    """The tools by name. Plain functions become tools."""
    if isinstance(tools, Mapping):
        return {name: tool(item, name=name) for name, item in tools.items()}
    if callable(tools):
        raise TypeError("مرّر الأدوات في قائمة، ولو كانت أداة واحدة: `[my_tool]`.")
    found: dict[str, Tool] = {}
    for item in tools:
        if not callable(item):
            raise TypeError("التنفيذ يحتاج إلى الأدوات نفسها لا إلى تعريفاتها: مرّر دوالّ أو `Tool`.")
        made = item if isinstance(item, Tool) else tool(item)
        if made.name in found:
            raise ValueError(
                f"أداتان تحملان الاسم {backticked(made.name)}، فلن يميّز النموذج بينهما."
            )
        found[made.name] = made
    return found


def require_context(tools: Mapping[str, Tool], context: Any) -> None:
    """A tool that expects the signed-in user must never run for nobody."""
    for name, one in tools.items():
        if one.context_parameters and context is None:
            raise ValueError(
                f"الأداة {backticked(name)} تأخذ {backticked(one.context_parameters[0])} من "
                "التطبيق لا من النموذج، فمرّر قيمته في `context=`."
            )


def attempt(
    call: Mapping[str, Any],
    tools: Mapping[str, Tool],
    strict: bool,
    approvals: ApprovalQueue | None = None,
    context: Any = None,
) -> Call | None:
    """Take a call as far as it can go. None means that it waits for approval."""
    outcome = blank(call)
    try:
        outcome.arguments = parse_arguments(_arguments_text(call))
    except ArgumentsError as error:
        if outcome.name in tools:
            return outcome.fail(f"تعذّرت قراءة الوسائط. {error}")
    if outcome.name not in tools or outcome.arguments is None:
        names = listed([backticked(name) for name in tools]) or "لا شيء"
        return outcome.fail(
            f"لا توجد أداة باسم {backticked(outcome.name)}. الأدوات المتاحة: {names}."
        )
    chosen = tools[outcome.name]
    if problems := validate(chosen.parameters, outcome.arguments, strict):
        return outcome.fail(listed([problem.message for problem in problems], "\n"))
    try:
        # A second reading, so that a function that edits its arguments cannot edit the record.
        keywords = chosen.keywords(json.loads(json.dumps(outcome.arguments)))
        if approvals is not None:
            verdict = approvals.review(outcome.id, outcome.name, outcome.arguments)
            if verdict == "wait":
                return None
            if verdict != "run":
                return outcome.fail(REPEATED if approvals.was_repeated(outcome.id) else REFUSED)
        keywords |= dict.fromkeys(chosen.context_parameters, context)
        outcome.ran = True
        outcome.result = settled(chosen.function(**keywords))
    except ToolError as error:
        outcome.exception = error
        return outcome.fail(str(error) or f"فشلت الأداة {backticked(outcome.name)}.")
    except (Exception, SystemExit) as error:
        # The text of an unplanned exception may hold paths, queries or keys.
        outcome.exception = error
        kind = backticked(type(error).__name__)
        return outcome.fail(f"فشلت الأداة {backticked(outcome.name)} بخطأ داخلي من النوع {kind}.")
    return _with_content(outcome)


def blank(call: Mapping[str, Any]) -> Call:
    """The record of a call that has not been looked at yet."""
    return Call(str(call.get("id") or ""), str(_function(call).get("name") or ""))


def _function(call: Mapping[str, Any]) -> Mapping[str, Any]:
    function = call.get("function")
    return function if isinstance(function, Mapping) else {}


def _arguments_text(call: Mapping[str, Any]) -> str:
    """Some servers send an object, or nothing, where the format has a string."""
    given = _function(call).get("arguments")
    if given is None or isinstance(given, str):
        return given or ""
    return json.dumps(given, ensure_ascii=False, default=str)


def _with_content(outcome: Call) -> Call:
    try:
        outcome.content = result_text(outcome.result)
    except (TypeError, ValueError, RecursionError) as error:
        outcome.exception = error
        kind = backticked(type(outcome.result).__name__)
        return outcome.fail(
            f"نُفّذت الأداة {backticked(outcome.name)}، لكن نتيجتها من النوع {kind} فيها ما لا يُكتب "
            "بصيغة JSON. لا تكرر الاستدعاء."
        )
    return outcome
