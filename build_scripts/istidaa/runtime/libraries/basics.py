"""Python itself, and what the first modules use."""

from istidaa.runtime.libraries.library import Library

_JSONSCHEMA_PROBE = """
import jsonschema, referencing.jsonschema
jsonschema.Draft202012Validator.check_schema({"type": "object"})
"""

_PYDANTIC = "from pydantic import BaseModel, Field, TypeAdapter, ValidationError, create_model\n"
_PYDANTIC_USE = """
from typing import Literal
create_model("Probe", unit=(Literal["c", "f"], Field("c"))).model_json_schema()
"""

# A first use builds tables and patterns. Made during the setup, that work is in the snapshot.
_VALIDATION = """
from toolcall import validate
validate({"type": "object", "properties": {"n": {"type": "integer"}}}, {"n": "1"})
"""
_MODEL = """
import labkit.traces
from toolcall import SimulatedModel
schema = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
function = {"name": "get_weather", "description": "يعيد حالة الطقس.", "parameters": schema}
question = {"role": "user", "content": "ما حالة الطقس في عمّان؟"}
SimulatedModel().respond([question], [{"type": "function", "function": function}])
"""

BASICS = [
    Library(
        "python",
        "بايثون",
        setup="import labkit.worker.host, labkit.runner, labkit.grading, labkit.errors",
        # The build adds whatever our own packages import from the standard library.
        probe="import collections, dataclasses, datetime, decimal, json, math, random, re, string",
    ),
    Library(
        "jsonschema",
        "jsonschema",
        triggers=(
            "jsonschema",
            "referencing",
            "toolcall.validate",
            "toolcall.run_loop",
            "toolcall.execute_call",
        ),
        setup=_VALIDATION,
        probe=_JSONSCHEMA_PROBE,
    ),
    Library(
        "pydantic",
        "pydantic",
        triggers=("pydantic", "pydantic_core", "toolcall.tool"),
        setup=_PYDANTIC + _PYDANTIC_USE + "import docstring_parser",
        probe=_PYDANTIC + _PYDANTIC_USE + "import docstring_parser",
    ),
    Library(
        "model",
        "النموذج المحاكى",
        triggers=("toolcall.SimulatedModel", "toolcall.model"),
        setup=_MODEL,
        probe=_MODEL,
        owns=r"^toolcall/model/",
    ),
    Library("world", "بيانات الدروس", triggers=("labworld",), owns=r"^labworld/"),
    Library(
        "sources",
        "قارئ الأدوات",
        triggers=("toolcall.sources",),
        owns=r"^toolcall/sources/",
    ),
    # A widget's logic comes with its first call.
    *(
        Library(name, "أدوات الصفحة", triggers=(f"labkit.{name}",), owns=f"^labkit/{name}/")
        for name in ("checker", "playground", "workbench")
    ),
]
