"""Reads a request's fields, and refuses a wrong one in its provider's manner."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from toolcall.provider.refusals import Refusal, not_simulated
from toolcall.shapes.problems import Path, backticked, listed, place, quote

_KINDS = {
    str: ("a string", "نصًا"),
    int: ("an integer", "عددًا صحيحًا"),
    float: ("a number", "عددًا"),
    bool: ("a boolean", "قيمة منطقية"),
    list: ("an array", "قائمة"),
    dict: ("an object", "كائنًا"),
}


@dataclass(frozen=True)
class Field:
    """A value and its place in the request. An absent one holds None."""

    value: Any
    provider: str
    path: Path = ()

    def __getitem__(self, key: str) -> "Field":
        fields = self.maybe(dict) or {}
        # Gemini takes a field's name in either spelling.
        spelling = _snake(key) if self.provider == "gemini" and key not in fields else key
        return Field(fields.get(spelling), self.provider, (*self.path, key))

    def __bool__(self) -> bool:
        return self.value is not None

    def __str__(self) -> str:
        if self.provider == "anthropic":
            return ".".join(map(str, self.path))
        steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.path)
        return "".join(steps).removeprefix(".")

    def need(self, *kinds: type) -> Any:
        if self.value is None:
            wording = {"anthropic": f"{self}: Field required", "gemini": f"{self} is not specified"}
            raise Refusal(
                wording.get(self.provider, f"Missing required parameter: '{self}'."),
                f"الحقل {place(self.path)} مطلوب في هذه الصيغة، وليس في الطلب.",
                param=str(self),
                code="missing_required_parameter",
            )
        return self.maybe(*kinds)

    def maybe(self, *kinds: type) -> Any:
        kind = float if type(self.value) is int and float in kinds else type(self.value)
        if self.value is None or kind in kinds:
            return self.value
        english, arabic = zip(*(_KINDS[one] for one in kinds), strict=True)
        raise self.refuse(
            f"expected {' or '.join(english)}, but got {_KINDS[kind][0]} instead.",
            f"يجب أن يكون {' أو '.join(arabic)}، لكن وصل {quote(self.value)}.",
            "invalid_type",
        )

    def items(self) -> list["Field"]:
        values = enumerate(self.maybe(list) or ())
        return [Field(value, self.provider, (*self.path, at)) for at, value in values]

    def filled(self) -> list["Field"]:
        """The items of a list that must have some."""
        if not self.need(list):
            raise self.refuse("empty array.", "القائمة فارغة، ويلزمها عنصر واحد على الأقل.")
        return self.items()

    def texts(self) -> list[str]:
        return [item.need(str) for item in self.items()]

    def one_of(self, *values: str) -> str:
        if (value := self.need(str)) not in values:
            accepted = listed(list(map(backticked, values)))
            raise self.refuse(
                f"got '{value[:80]}'. Supported values are: {', '.join(map(repr, values))}.",
                f"القيمة {backticked(value)} غير مقبولة. المقبول: {accepted}.",
            )
        return str(value)

    def within(self, kind: type, lowest: float, highest: float = float("inf")) -> Any:
        if self and not lowest <= self.maybe(kind) <= highest:
            sign, bound = (">=", lowest) if self.value < lowest else ("<=", highest)
            raise self.refuse(
                f"expected a value {sign} {bound}, but got {self.value} instead.",
                f"القيمة {quote(self.value)} خارج الحد {backticked(f'{sign} {bound}')}.",
            )
        return self.value

    def only(self, known: Collection[str], unsimulated: Collection[str] = ()) -> None:
        """Refuse a field that the API lacks, and one that it has and we do not simulate."""
        for key, value in self.need(dict).items():
            name = _camel(key) if self.provider == "gemini" else key
            field = Field(value, self.provider, (*self.path, key[:80]))
            if name in unsimulated and value not in (None, False, []):
                raise not_simulated(str(field))
            if name not in known and name not in unsimulated:
                wording = {
                    "anthropic": f"{field}: Extra inputs are not permitted",
                    "gemini": f'Invalid JSON payload received. Unknown name "{key[:80]}" at '
                    f"'{self}': Cannot find field.",
                }
                raise Refusal(
                    wording.get(self.provider, f"Unknown parameter: '{field}'."),
                    f"ليس في هذه الصيغة حقل اسمه {place(field.path)}. راجع كتابته، فقد يكون من "
                    "صيغة أخرى.",
                    param=str(field),
                    code="unknown_parameter",
                )

    def refuse(self, message: str, explanation: str, code: str = "invalid_value") -> Refusal:
        opening = f"{self}:" if self.provider in ("anthropic", "gemini") else f"Invalid '{self}':"
        return Refusal(
            f"{opening} {message}",
            f"في {place(self.path)}: {explanation}",
            param=str(self),
            code=code,
        )


def _snake(name: str) -> str:
    return re.sub("[A-Z]", lambda letter: f"_{letter[0].lower()}", name)


def _camel(name: str) -> str:
    return re.sub("_([a-z])", lambda letter: letter[1].upper(), name)
