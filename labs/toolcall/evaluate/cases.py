"""A case: a request, and the calls that should answer it."""

import hashlib
import json
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from difflib import get_close_matches
from functools import cached_property
from typing import Any, NamedTuple

from toolcall.arguments import ArgumentsError, parse_json
from toolcall.evaluate.errors import CaseError
from toolcall.shapes import Definition, Message, Schema
from toolcall.shapes.problems import backticked, json_problem, quote

MAX_REQUEST = 4_000
MAX_HISTORY = 200
MAX_CALLS = 20

FIELDS = ("request", "tool", "arguments", "result", "calls", "history", "kind")
ROLES = ("system", "developer", "user", "assistant", "tool")
NO_TOOL = ("", "null", "none", "-", "بلا أداة", "بلا", "لا شيء")


class Step(NamedTuple):
    """One expected call."""

    tool: str
    arguments: dict[str, Any]
    result: str | None  # What the model is told. None ends the case at this turn.


@dataclass(frozen=True)
class Case:
    number: int  # Its place in the file, from 1.
    request: str
    steps: list[Step]  # Empty when no tool should be called.
    history: list[Message]
    kind: str

    @cached_property
    def key(self) -> str:
        """The same in two runs only if the case asks and expects the same."""
        return digest([self.request, self.steps, self.history])

    @property
    def most_requests(self) -> int:
        return 1 + sum(step.result is not None for step in self.steps)


@dataclass
class CaseFile:
    tools: list[Definition]
    cases: list[Case]
    today: date | None = None
    system: str = ""
    notes: list[str] = field(default_factory=list)  # What was mended or not used.

    @cached_property
    def schemas(self) -> dict[str, Schema]:
        return {one["function"]["name"]: one["function"]["parameters"] for one in self.tools}


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:16]


def plain(text: str) -> str:
    """Without outer spaces and invisible marks, which come along with pasted Arabic."""
    return "".join(letter for letter in text if unicodedata.category(letter) != "Cf").strip()


def read_case(given: Any, number: int, schemas: Mapping[str, Schema]) -> Case:
    fields = _fields(given, FIELDS)
    if problem := json_problem(given):
        raise CaseError(problem.message)
    request = fields.get("request")
    if not isinstance(request, str) or not plain(request):
        raise CaseError("اكتب نص الطلب في `request`.")
    if len(request) > MAX_REQUEST:
        raise CaseError(f"الطلب أطول من الحد، وهو {MAX_REQUEST} حرف.")
    steps, history = _steps(fields, schemas), _history(fields)
    if isinstance(kind := fields.get("kind"), dict | list):
        raise CaseError(f"`kind` اسم واحد للصنف، لكن وصل {quote(kind)}.")
    kind = plain("" if kind is None else str(kind)) or _kind(steps, history)
    return Case(number, request.strip(), steps, history, kind)


def _fields(given: Any, known: tuple[str, ...]) -> dict[str, Any]:
    """Other fields are the writer's own, unless one looks like a slip that would skip a test."""
    if not isinstance(given, dict):
        raise CaseError(f"المتوقع كائن بين `{{` و`}}`، لكن وصل {quote(given)}.")
    fields = {plain(str(key)).lower(): value for key, value in given.items()}
    for key in sorted(fields.keys() - set(known)):
        is_alias = key in ("args", "params", "parameters")
        meant = ["arguments"] if is_alias else get_close_matches(key, known, 1, 0.8)
        if meant and meant[0] not in fields:
            raise CaseError(f"الحقل {backticked(key)} غير معروف. لعلك تقصد `{meant[0]}`.")
    return fields


def _structured(fields: dict[str, Any], name: str, kind: type) -> Any:
    """An object or a list. A spreadsheet's cell holds it as JSON text."""
    value = fields.get(name)
    try:
        value = parse_json(value) if isinstance(value, str) and plain(value) else value
    except ArgumentsError as error:
        raise CaseError(f"في `{name}`: {error}") from None
    if value is None or (isinstance(value, str) and not plain(value)):
        return kind()
    if not isinstance(value, kind):
        wanted = "كائنًا" if kind is dict else "قائمة"
        raise CaseError(f"يجب أن تكون قيمة `{name}` {wanted}، لكن وصل {quote(value)}.")
    return value


def _steps(fields: dict[str, Any], schemas: Mapping[str, Schema]) -> list[Step]:
    calls = _structured(fields, "calls", list)
    if not calls:
        step = _step(fields, schemas)
        return [step] if step else []
    if len(calls) > MAX_CALLS:
        raise CaseError(f"في `calls` أكثر من الحد، وهو {MAX_CALLS} استدعاءً.")
    found = [_step(_fields(call, ("tool", "arguments", "result")), schemas) for call in calls]
    steps = [step for step in found if step]
    if len(steps) < len(found):
        raise CaseError("كل عنصر في `calls` استدعاء، فاكتب اسم أداته في `tool`.")
    beside = _step({"tool": None} | fields, schemas)
    if beside not in (None, Step(steps[0].tool, {}, None)):
        raise CaseError("اكتب الاستدعاءات كلها في `calls`، أو استدعاءً واحدًا في `tool`، لا كليهما.")
    return steps


def _step(fields: dict[str, Any], schemas: Mapping[str, Schema]) -> Step | None:
    if "tool" not in fields:
        raise CaseError("اكتب اسم الأداة الصحيحة في `tool`، أو `null` إن لم يلزم استدعاء.")
    name, arguments = _tool_name(fields["tool"], schemas), _structured(fields, "arguments", dict)
    result = fields.get("result")
    if name is None:
        if arguments or result is not None:
            raise CaseError("للحالة وسائط أو نتيجة وليس لها أداة. اكتب اسم الأداة في `tool`.")
        return None
    if result is not None and not isinstance(result, str):
        result = json.dumps(result, ensure_ascii=False)
    return Step(name, arguments, result)


def _tool_name(given: Any, schemas: Mapping[str, Schema]) -> str | None:
    if given is None or (isinstance(given, str) and given in schemas):
        return given
    if not isinstance(given, str):
        raise CaseError(f"`tool` اسم أداة واحدة، لكن وصل {quote(given)}. للتسلسل استعمل `calls`.")
    name = plain(given).lower()
    if len(same := [one for one in schemas if one.lower() == name]) == 1:
        return same[0]
    if name in NO_TOOL:
        return None
    meant = "".join(f" لعلك تقصد {backticked(one)}." for one in get_close_matches(name, schemas, 1))
    raise CaseError(f"ليس بين الأدوات أداة باسم {backticked(given)}.{meant}")


def _history(fields: dict[str, Any]) -> list[Message]:
    given = _structured(fields, "history", list)
    if len(given) > MAX_HISTORY:
        raise CaseError(f"في `history` أكثر من الحد، وهو {MAX_HISTORY} رسالة.")
    for number, message in enumerate(given, start=1):
        if not _is_message(message):
            raise CaseError(
                f"الرسالة {number} في `history` ليست بصيغة Chat Completions، مثل "
                '`{"role": "user", "content": "..."}`.'
            )
    return [message | {"role": message["role"].lower()} for message in given]


def _is_message(message: Any) -> bool:
    if not isinstance(message, dict) or str(message.get("role")).lower() not in ROLES:
        return False
    content = message.get("content")
    if isinstance(content, list) and message["role"] != "tool":
        return all(isinstance(part, dict) and part.get("type") == "text" for part in content)
    return content is not None or isinstance(message.get("tool_calls"), list)


def _kind(steps: list[Step], history: list[Message]) -> str:
    """For a case that names none: the hardest thing that it tests."""
    if len(steps) > 1:
        return "تسلسل"
    if history:
        return "محادثة"
    if not steps:
        return "بلا استدعاء"
    return "وسائط" if steps[0].arguments else "اختيار الأداة"
