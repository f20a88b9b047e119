"""Forcing, forbidding and limiting calls in each format."""

from typing import Any

from toolcall.formats.providers import FormatError, an_object, check_provider, need
from toolcall.shapes import ToolChoice
from toolcall.shapes.problems import quote

ANTHROPIC = {"auto": "auto", "none": "none", "required": "any"}
GEMINI = {"auto": "AUTO", "none": "NONE", "required": "ANY"}
NOT_IN_MCP = "ليس في MCP اختيار للأداة: فهو يصل التطبيق بالخادم، ولا يخاطب النموذج."


def choice_to(
    provider: str, tool_choice: ToolChoice = "auto", parallel_tool_calls: bool = True
) -> dict[str, Any]:
    """The fields to add to a request. Gemini has no switch for parallel calls."""
    check_provider(provider)
    if provider == "mcp":
        raise FormatError(NOT_IN_MCP)
    name = need(need(tool_choice, "function"), "name") if isinstance(tool_choice, dict) else None
    mode = "required" if name else _mode({key: key for key in GEMINI}, tool_choice)
    if provider == "gemini":
        allowed = {"allowedFunctionNames": [name]} if name else {}
        return {"toolConfig": {"functionCallingConfig": {"mode": GEMINI[mode], **allowed}}}
    if provider == "anthropic":
        choice: Any = {"type": "tool", "name": name} if name else {"type": ANTHROPIC[mode]}
        if not parallel_tool_calls and mode != "none":
            choice["disable_parallel_tool_use"] = True
        return {"tool_choice": choice}
    choice = {"type": "function", "name": name} if name and provider == "responses" else tool_choice
    return {"tool_choice": choice} | ({} if parallel_tool_calls else {"parallel_tool_calls": False})


def choice_from(provider: str, request: dict[str, Any]) -> tuple[ToolChoice, bool]:
    """Read `tool_choice` and `parallel_tool_calls` from a provider's request."""
    check_provider(provider)
    if provider == "mcp":
        raise FormatError(NOT_IN_MCP)
    an_object(request)
    if provider == "gemini":
        return _gemini_choice(request), True
    if provider == "anthropic":
        choice = an_object(request.get("tool_choice") or {"type": "auto"})
        parallel = not choice.get("disable_parallel_tool_use")
        if need(choice, "type") == "tool":
            return _named(need(choice, "name")), parallel
        return _mode(ANTHROPIC, choice["type"]), parallel
    choice = request.get("tool_choice") or "auto"
    if provider == "responses" and isinstance(choice, dict):
        choice = _named(need(choice, "name"))
    return choice, request.get("parallel_tool_calls") is not False


def _gemini_choice(request: dict[str, Any]) -> ToolChoice:
    outer = _either(request, "toolConfig", "tool_config")
    config = _either(outer, "functionCallingConfig", "function_calling_config")
    names = config.get("allowedFunctionNames") or config.get("allowed_function_names") or []
    mode = _mode(GEMINI, str(config.get("mode") or "AUTO").upper().replace("VALIDATED", "AUTO"))
    if not isinstance(names, list):
        raise FormatError(f"قيمة `allowedFunctionNames` قائمة أسماء، لكن وصل {quote(names)}.")
    if names and (len(names) > 1 or mode != "required"):
        raise FormatError("لا مقابل هنا لقائمة `allowedFunctionNames`؛ اعرض تلك الأدوات وحدها.")
    return _named(names[0]) if names else mode


def _either(data: dict[str, Any], spelling: str, other: str) -> Any:
    return an_object(data.get(spelling) or data.get(other) or {})


def _named(name: str) -> ToolChoice:
    return {"type": "function", "function": {"name": name}}


def _mode(spellings: dict[str, str], given: Any) -> str:
    for mode, spelling in spellings.items():
        if spelling == given:
            return mode
    raise FormatError(
        f"اختيار الأداة إحدى القيم {quote([*spellings.values()])}، لا {quote(given)}."
    )
