"""The slash commands: one function each, from the state and an option to a reply."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from labkit.playground import memory, reading, views
from labkit.playground.catalog import COMMANDS, ENTRIES, REQUESTS, example
from labkit.playground.state import State, as_text
from labkit.playground.tools import TOOLS
from labkit.playground.views import Block, Reply, frame, offers, panel, pretty, text
from labkit.playground.wire import formats_block
from toolcall.arguments import ArgumentsError, parse_arguments
from toolcall.calls import attempt
from toolcall.shapes.problems import backticked, listed

MAX_LINE = 10_000

_TOOL_NAMES = {
    reading.word(name): key
    for key, entry in ENTRIES.items()
    for name in (key, entry["name"], entry["name"].replace(".", "_"), entry["scenario"])
}

# Spelling alone cannot say which command an Arabic word is nearest to.
_IN_ARABIC = {
    "سيناريو": "scenario",
    "مخطط": "schema",
    "وسائط": "args",
    "تحقق": "validate",
    "استدعاء": "call",
    "صارم": "strict",
    "أمثلة": "example",
    "مثال": "example",
    "خطة": "plan",
    "مراجعة": "review",
    "ذاكرة": "memory",
    "تلخيص": "compact",
    "إعادة": "reset",
    "مساعدة": "help",
}


class Misuse(Exception):
    """A line that cannot be carried out. It changes nothing."""

    def __init__(self, message: str, *help_blocks: Block, tone: str | None = "bad") -> None:
        self.blocks = [text(message, tone), *help_blocks]


def perform(line: str, state: dict[str, Any] | None = None) -> dict[str, Any]:
    """Carry out one line, from the state that the previous reply gave."""
    current = State(**state or {})
    try:
        reply = _dispatch(current, line)
    except Misuse as misuse:
        reply = Reply(misuse.blocks)
    return {**asdict(reply), "state": asdict(current)}


def _dispatch(state: State, line: str) -> Reply:
    if len(line) > MAX_LINE:
        raise Misuse(f"السطر أطول من الحد المسموح به: طوله {len(line)} والحد {MAX_LINE}.")
    line = reading.trim(line)
    if command := reading.split_command(line):
        name, rest = command
        if name in _HANDLERS:
            return _HANDLERS[name](state, rest if name in ("args", "plan") else reading.word(rest))
        if not name:
            return _help(state, "")
        meant = _meant(name)
        raise Misuse(
            f"لا يوجد أمر باسم {backticked('/' + name)}. أقرب أمر إليه `/{meant}`.",
            offers([(f"/{meant} {rest}".strip(), COMMANDS[meant]["about"])]),
        )
    if line.startswith("{"):
        raise Misuse("لتجعل هذا النص وسائط، اكتب قبله `/args`.", offers([(f"/args {line}", "")]))
    first, _, rest = line.partition(" ")
    if (name := reading.word(first)) in COMMANDS and reading.word(rest) in ("", *_options(name)):
        raise Misuse("تبدأ الأوامر بالشرطة المائلة `/`.", offers([(f"/{line}", "")]))

    # Imported here, so that slash commands need not wait for the model's download.
    from labkit.playground.conversation import converse

    return converse(state, line)


def _meant(name: str) -> str:
    if name.isascii():
        return reading.nearest(name, COMMANDS)
    return _IN_ARABIC[reading.nearest(name, _IN_ARABIC)]


def _options(name: str) -> dict[str, str]:
    return dict(COMMANDS[name]["options"])


def _wrong_option(name: str, option: str) -> Misuse:
    options = _options(name)
    if not options:
        return Misuse(f"الأمر `/{name}` يُكتب وحده.", offers([(f"/{name}", "")]))
    choices = offers((f"/{name} {key}", about) for key, about in options.items())
    if not option:
        return Misuse(f"يحتاج `/{name}` إلى أحد هذه الخيارات.", choices, tone=None)
    nearest = reading.nearest(option, options)
    return Misuse(
        f"لا يعرف `/{name}` الخيار {backticked(option)}. أقرب خيار إليه `{nearest}`.", choices
    )


def _tool_key(name: str, option: str) -> str:
    if option not in _TOOL_NAMES:
        raise _wrong_option(name, option)
    return _TOOL_NAMES[option]


def _scenario(state: State, option: str) -> Reply:
    key = _tool_key("scenario", option)
    state.load(key, example(key))
    blocks = [
        text(f"الأداة الآن `{state.tool.name}`، وحمولتها على البطاقة. لم يُنفَّذ شيء بعد."),
        panel("الوسائط", state.text),
    ]
    return Reply(blocks, [frame(state)], ["scenario"])


def _schema(state: State, option: str) -> Reply:
    tool = TOOLS[_tool_key("schema", option or state.key)]
    blocks = [
        panel(f"وصف `{tool.name}`", tool.description, "tool", is_json=False),
        panel("مخطط وسائطها", pretty(tool.parameters), "tool"),
    ]
    return Reply(blocks, steps=["schema"])


def _args(state: State, typed: str) -> Reply:
    typed = reading.without_marks(typed).strip()
    if not typed:
        raise Misuse(
            "اكتب بعد `/args` كائن JSON، مثل هذه الأمثلة.", _example_offers(state.key), tone=None
        )
    try:
        arguments = parse_arguments(typed)
    except ArgumentsError as error:
        blocks = [text(error.message, "bad")]
        if error.position is not None:
            at = error.position
            around = {
                "before": typed[:at][-60:],
                "at": typed[at : at + 1],
                "after": typed[at + 1 :][:60],
            }
            blocks.append({"type": "fault", **around})
        blocks.append(text("لم تتغير الوسائط الحالية."))
        return Reply(blocks, [views.unreadable_frame(state, typed)])
    state.load(state.key, arguments)
    return _replaced(state)


def _replaced(state: State) -> Reply:
    blocks = [text(f"استُبدلت وسائط `{state.tool.name}`، ولم يُنفَّذ شيء.")]
    steps = []
    if problems := state.problems():
        blocks.append(text("الحمولة تخالف المخطط. اكتب `/validate` لتعرف السبب.", "bad"))
        steps.append("break")
    if state.undeclared() and all(p.keyword == "additionalProperties" for p in problems):
        steps.append("extra")
    return Reply(blocks + _ignored(state), [frame(state)], steps)


def _ignored(state: State) -> list[Block]:
    if state.strict or not state.undeclared():
        return []
    names = listed([backticked(name) for name in state.undeclared()])
    return [text(f"لا يعرّف المخطط {names}. التحقق العادي يتجاهل ذلك، والصارم يرفضه.", "warn")]


def _findings(state: State) -> list[Block]:
    if problems := state.problems():
        return [text(listed([problem.message for problem in problems], "\n"), "bad")]
    return [text(f"الوسائط تطابق مخطط `{state.tool.name}`.", "good"), *_ignored(state)]


def _validate(state: State, option: str) -> Reply:
    if option and _TOOL_NAMES.get(option) != state.key:
        raise _wrong_option("validate", option)
    return Reply(_findings(state), [frame(state)], ["validate"])


def _call(state: State, option: str) -> Reply:
    key = _tool_key("call", option or state.key)
    blocks = []
    if key != state.key:
        state.load(key, example(key))
        blocks.append(panel(f"حُمّل مثال `{state.tool.name}` أولًا", state.text))
    function = {"name": state.tool.name, "arguments": state.text}
    state.call = {"id": "call_1", "type": "function", "function": function}
    call = attempt(state.call, {state.tool.name: state.tool}, state.strict)
    assert call is not None  # Nothing here waits for approval.
    state.result = call.message
    blocks += [*_ignored(state), views.observation(call)]
    return Reply(blocks, views.call_frames(frame(state), call), ["call"] if call.ok else [])


def _strict(state: State, option: str) -> Reply:
    if option not in _options("strict"):
        raise _wrong_option("strict", option)
    state.strict = option == "on"
    message = (
        "التحقق الصارم يعمل: تُرفض كل خاصية لا يعرّفها المخطط."
        if state.strict
        else "التحقق الصارم متوقف: تُهمَل كل خاصية لا يعرّفها المخطط."
    )
    steps = ["strict"] if state.strict else []
    return Reply([text(message), *_findings(state)], [frame(state)], steps)


def _example_offers(key: str) -> Block:
    examples = ENTRIES[key]["examples"]
    return offers((f"/args {as_text(one['arguments'])}", one["about"]) for one in examples)


def _example(state: State, option: str) -> Reply:
    if not option:
        lead = text(f"ثلاث حمولات للأداة `{state.tool.name}`. اختر واحدة لتضعها على البطاقة.")
        return Reply([lead, _example_offers(state.key)])
    if option not in ("1", "2", "3"):
        raise Misuse("اكتب `/example` وحده، أو بعده رقم من 1 إلى 3.", _example_offers(state.key))
    state.load(state.key, example(state.key, int(option)))
    return _replaced(state)


def _mcp(state: State, option: str) -> Reply:
    if option:
        raise _wrong_option("mcp", option)
    if state.call is None or state.result is None:
        raise Misuse("لم تستدعِ أداة بعد. استدعِ واحدة أولًا.", offers([(f"/call {state.key}", "")]))
    return Reply([formats_block(state.call, state.result)], steps=["mcp"])


def _plan(state: State, request: str) -> Reply:
    if not request:
        examples = offers((f"/plan {one}", "") for one in _options("plan"))
        raise Misuse("اكتب بعد `/plan` طلبًا من عدة خطوات، مثل:", examples, tone=None)
    from labkit.playground.thinking import plan  # Brings in the model.

    return plan(request)


def _review(state: State, option: str) -> Reply:
    if option:
        raise _wrong_option("review", option)
    return memory.review(state)


def _memory(state: State, option: str) -> Reply:
    if option not in ("", *_options("memory")):
        raise _wrong_option("memory", option)
    return memory.clear(state) if option == "clear" else memory.show(state)


def _compact(state: State, option: str) -> Reply:
    if option:
        raise _wrong_option("compact", option)
    from labkit.playground.thinking import compact  # Brings in the model.

    return compact(state)


def _reset(state: State, option: str) -> Reply:
    if option:
        raise _wrong_option("reset", option)
    vars(state).update(vars(State()))
    message = "عادت الساحة إلى حالها الأول: الأداة `file.read`، والتحقق الصارم متوقف."
    return Reply([text(message)], [frame(state)])


def _help(state: State, option: str) -> Reply:
    return Reply(
        [
            offers((f"/{name}", command["about"]) for name, command in COMMANDS.items()),
            text("وكل سطر آخر طلب يذهب إلى النموذج، مثل:"),
            offers((request, "") for request in REQUESTS),
        ]
    )


_HANDLERS: dict[str, Callable[[State, str], Reply]] = {
    "scenario": _scenario,
    "schema": _schema,
    "args": _args,
    "validate": _validate,
    "call": _call,
    "strict": _strict,
    "example": _example,
    "mcp": _mcp,
    "plan": _plan,
    "review": _review,
    "memory": _memory,
    "compact": _compact,
    "reset": _reset,
    "help": _help,
}
