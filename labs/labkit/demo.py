"""The tool call on the home page."""

from typing import Any

from labkit.runner import observe
from labworld import samples
from toolcall import SimulatedModel, Tool, ToolError, run_loop
from toolcall.guards.calculator import calculate
from toolcall.tools import Function

REQUESTS = ["كيف الجو في عمّان؟", "حوّل ٢٥٠ دولار إلى درهم إماراتي", "كم يساوي 17 * 23؟"]


def _tool(name: str, description: str, function: Function, **properties: Any) -> Tool:
    def run(**arguments: Any) -> Any:
        try:
            return function(**arguments)
        except LookupError as unknown:
            raise ToolError(str(unknown)) from None

    # Written out, since @tool would add pydantic to the home page's download.
    schema = {"type": "object", "properties": properties, "required": list(properties)}
    return Tool(name, description, schema, run)


def _currency(description: str) -> dict[str, Any]:
    return {"type": "string", "enum": list(samples.RATES), "description": description}


TOOLS = [
    _tool(
        "get_weather",
        "يعيد حالة الطقس والجو ودرجة الحرارة في مدينة.",
        samples.weather,
        city={"type": "string", "description": "اسم المدينة"},
    ),
    _tool(
        "convert_currency",
        "يحوّل مبلغًا من عملة إلى أخرى، كالدولار والريال والدرهم والدينار.",
        samples.convert_currency,
        amount={"type": "number", "description": "المبلغ"},
        source=_currency("العملة المحوَّل منها"),
        target=_currency("العملة المحوَّل إليها"),
    ),
    _tool(
        "calculate",
        "يحسب كم يساوي تعبير حسابي: جمع وطرح وضرب وقسمة وأس.",
        calculate,
        expression={"type": "string", "description": "التعبير الحسابي"},
    ),
]


def ask(request: str) -> list[dict[str, Any]]:
    """The steps that the home page shows for a request."""
    result = observe(lambda: run_loop(SimulatedModel(), TOOLS, request))
    if result["error"]:
        text = result["error"]["explanation"]
        return [{"kind": "stop", "title": "تعذّر التشغيل", "text": text, "code": False}]
    return [
        {key: step[key] for key in ("kind", "title", "text", "code")}
        for step in result["traces"][0]["steps"]
        if step["kind"] not in ("model", "validation", "tool")
    ]
