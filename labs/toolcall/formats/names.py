"""Which tool names each provider accepts, and renaming those that it does not."""

import re
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from toolcall.formats.providers import FormatError, check_provider
from toolcall.shapes.problems import backticked, listed


class Rule(NamedTuple):
    signs: str  # Allowed beside ASCII letters and digits.
    longest: int
    digit_first: bool = True


RULES = {
    "chat": Rule("_-", 64),
    "responses": Rule("_-", 64),
    "anthropic": Rule("_-", 128),
    "gemini": Rule("_-.:", 128, digit_first=False),
    "mcp": Rule("_-.", 128),
}
EVERYWHERE = Rule("_-", 64, digit_first=False)

# A rough spelling in Latin letters, so that an Arabic name stays recognisable.
LATIN = dict(
    zip(
        "اأإآبتثجحخدذرزسشصضطظعغفقكلمنهويىةؤئ٠١٢٣٤٥٦٧٨٩",
        "a a i a b t th j h kh d dh r z s sh s d t z a gh f q k l m n h w y a a w y".split()  # noqa: SIM905
        + list("0123456789"),
        strict=True,
    )
)
SPELLING = str.maketrans({**LATIN, **dict.fromkeys("ءـًٌٍَُِّْ", "")})


def name_problems(name: str, provider: str | None = None) -> list[str]:
    """Why a provider would not accept a name. With no provider, why any of them would not."""
    rule = _rule(provider)
    if not name:
        return ["الاسم فارغ."]
    problems = []
    if illegal := re.findall(_illegal(rule), name):
        found = ["حروف عربية" if letter in LATIN else _letter(letter) for letter in illegal]
        problems.append(
            f"في الاسم ما لا يُقبل: {listed(list(dict.fromkeys(found)))}. "
            f"المسموح به {backticked(' '.join(['a-z A-Z 0-9', *rule.signs]))} فقط."
        )
    elif not rule.digit_first and not re.match("[A-Za-z_]", name):
        problems.append(
            f"يجب أن يبدأ الاسم بحرف لاتيني أو `_`، لكنه يبدأ بـ {backticked(name[0])}."
        )
    if len(name) > rule.longest:
        problems.append(f"طول الاسم {len(name)}، والحد الأقصى {rule.longest}.")
    return problems


class Names:
    """A two-way map between your tools' names and the names that a provider is sent.

    A legal name is kept. With no provider, the names suit all of them.
    """

    def __init__(self, names: Iterable[str], provider: str | None = None) -> None:
        rule, own = _rule(provider), sorted(set(names))
        self._own = {name: name for name in own if not name_problems(name, provider)}
        self._sent = dict(self._own)
        numbers: dict[str, count[int]] = {}
        for name in own:
            if name in self._sent:
                continue
            sent = base = _legal(name, rule)
            while sent in self._own:
                suffix = f"_{next(numbers.setdefault(base, count(2)))}"
                sent = base[: rule.longest - len(suffix)] + suffix
            self._own[sent], self._sent[name] = name, sent

    def outward(self, name: str) -> str:
        """The name to send to the provider."""
        if name not in self._sent:
            raise FormatError(f"الاسم {backticked(name)} ليس من أسماء هذه الأدوات.")
        return self._sent[name]

    def inward(self, name: str) -> str:
        """Your own name for a call. An invented one is left for the loop to refuse."""
        return self._own.get(name, name)


def _rule(provider: str | None) -> Rule:
    if provider is None:
        return EVERYWHERE
    check_provider(provider)
    return RULES[provider]


def _illegal(rule: Rule) -> str:
    return f"[^A-Za-z0-9{re.escape(rule.signs)}]"


def _letter(letter: str) -> str:
    return {" ": "مسافة", ".": "نقطة", ":": "نقطتان"}.get(letter) or backticked(letter)


def _legal(name: str, rule: Rule) -> str:
    latin = re.sub(_illegal(rule) + "+", "_", name.translate(SPELLING)).strip("_") or "tool"
    if not rule.digit_first and not latin[0].isalpha():
        latin = f"tool_{latin}"
    return latin[: rule.longest]
