"""Reads a function's signature. Pydantic writes the schema and builds the typed values."""

import json
from inspect import Parameter
from typing import Annotated, Any

from pydantic import BaseModel, Field, PydanticUserError, ValidationError, create_model

from toolcall.shapes import Schema
from toolcall.shapes.problems import backticked, listed, place, quote
from toolcall.shapes.schemas import map_children
from toolcall.tools.base import Converter, Function, ToolError
from toolcall.tools.callables import docstring_of, hints_of, open_parameters
from toolcall.tools.context import is_context
from toolcall.tools.docstrings import split_docstring


def read_function(function: Function, name: str) -> tuple[str, Schema, Converter]:
    """Return the description, the schema, and a converter from JSON to the annotated types."""
    try:
        parameters = [parameter.name for parameter in _model_parameters(function)]
        model = arguments_model(function, name)
        schema = without_titles(model.model_json_schema())
    except NameError as error:
        raise TypeError(
            f"النوع `{error.name}` في تصريحات الدالة `{name}` غير معرّف حيث صُنعت الأداة. عرّفه "
            "أو استورده قبلها في أعلى الملف، خارج أي دالة وخارج `TYPE_CHECKING`."
        ) from None
    except PydanticUserError as error:
        raise TypeError(
            f"في تصريحات الأنواع في الدالة `{name}` نوع لا يمكن وصفه بمخطط JSON. استعمل أنواعًا "
            "مثل `str` و`int` و`list[str]` أو صنفًا من Pydantic. السبب: "
            f"{backticked(str(error), 120)}"
        ) from None
    summary, described = split_docstring(
        docstring_of(function), [*parameters, *context_parameters(function)]
    )
    for parameter, text in described.items():
        if parameter in schema["properties"] and text:
            schema["properties"][parameter].setdefault("description", text)

    def convert(arguments: dict[str, Any]) -> dict[str, Any]:
        try:
            values = model.model_validate_json(json.dumps(arguments))
        except ValidationError as error:
            raise ToolError(_explain(error)) from None
        return {parameter: value for parameter, (_, value) in zip(parameters, values, strict=True)}

    return summary, {"type": "object", **schema}, convert


def context_parameters(function: Function) -> tuple[str, ...]:
    return tuple(name for name, hint in hints_of(function).items() if is_context(hint))


def _model_parameters(function: Function) -> list[Parameter]:
    hidden = context_parameters(function)
    return [parameter for parameter in open_parameters(function) if parameter.name not in hidden]


def arguments_model(function: Function, name: str) -> type[BaseModel]:
    """A Pydantic model with one field for each parameter."""
    hints = hints_of(function)
    fields: dict[str, Any] = {}
    for index, parameter in enumerate(_model_parameters(function)):
        if parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
            raise TypeError(
                f"الوسيط `{parameter}` في الدالة `{name}` لا يصلح لأداة: النموذج يرسل كل وسيط "
                "باسمه. اكتب الوسائط واحدًا واحدًا، دون `*args` أو `**kwargs` أو `/`."
            )
        if parameter.name not in hints:
            raise TypeError(
                f"الوسيط `{parameter.name}` في الدالة `{name}` بلا تصريح بنوعه، فلن يعرف النموذج "
                f"ماذا يرسل. اكتب مثلًا `{parameter.name}: str`."
            )
        default = ... if parameter.default is parameter.empty else parameter.default
        # As in LangChain, plain text in `Annotated` describes the argument.
        texts = [
            one
            for one in getattr(hints[parameter.name], "__metadata__", ())
            if isinstance(one, str)
        ]
        described: Any = {"description": texts[0]} if texts else {}
        # The alias frees names such as `json` and `schema`, which BaseModel uses itself.
        hint, alias = hints[parameter.name], Field(alias=parameter.name, **described)
        fields[f"field_{index}"] = (Annotated[hint, alias], default)
    return create_model("Arguments", **fields)


def without_titles(schema: Schema) -> Schema:
    """Pydantic repeats each name as a title, which costs tokens and tells the model nothing."""
    cleaned = map_children(schema, without_titles)
    cleaned.pop("title", None)
    return cleaned


def _explain(error: ValidationError) -> str:
    """Pydantic checks what a schema cannot, such as a real date or a validator's own rule."""
    messages = [
        f"قيمة {place(fault['loc'])} غير مقبولة: وصل {quote(fault['input'])}، "
        f"والسبب: {backticked(fault['msg'].removeprefix('Value error, '), 200)}."
        for fault in error.errors()
    ]
    return listed(messages, "\n")
