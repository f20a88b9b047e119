"""What the model takes from one definition. Worked out once and remembered."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from toolcall.model.choosing.clauses import clauses, names_in
from toolcall.model.language.arabizi import sound
from toolcall.model.language.moods import READING
from toolcall.model.language.reading import word_set
from toolcall.model.language.terms import Bag, Term, best_match, term, terms, weighed
from toolcall.model.language.text import fold, words
from toolcall.shapes import Definition

MOST_CHARACTERS = 4_000
MOST_PURPOSE_WORDS = 80
MOST_DETAIL_WORDS = 60
MOST_NAME_WORDS = 8
DEEPEST_SCHEMA = 4
REMEMBERED = 2_000
_LATER_VERB = re.compile(r"\bو?ي\w+|(?:(?<=\band )|(?<=\bor )|(?<=\bto )|(?<=^))[a-z]+")
_IS_VERB = re.compile("و?ي|[a-z]")
_HANDOFF = re.compile("(?:transfer|handoff|delegate|route)_to_")
_HANDING_OFF = re.compile(r"(?i)^hand ?off to [^.]{1,80}\.\s*")
_MONEY = re.compile("مبلغ|amount|money|funds")
_EXPLAINING = (
    "طريقة خطوات شروط recipe guide faq help docs explain instructions policy knowledge web"
)
_RECORDS = word_set(
    "status details info price history availability count balance time date rating version fee "
    "fees state"
)
_NOUNS_TOO = word_set(
    "file book order log report schedule issue rate note post call record transfer share place "
    "alarm alert complaint request tip deposit refund return"
)
_REDONE = word_set("جدولة تشغيل تعيين ضبط توجيه إرسال فتح تسمية صرف تفعيل")  # after «يعيد»
_READ = frozenset({"read"})
_SETTING = frozenset({"change", "remove", "up", "down", "on", "off"})


@dataclass(frozen=True)
class Redirect:
    topic: list[Term]
    named: frozenset[str]  # the tools that the description sends this topic to,
    described: list[Term]  # or else the words in which it points to one


@dataclass(frozen=True)
class Profile:
    name: str
    purpose: Bag  # the description, less what it excludes
    title: Bag  # the name
    details: list[Term]  # the parameters' names and descriptions
    options: list[Term]  # their enums
    heads: list[Term]  # what the name and the description first say that it works on
    name_things: list[Term]  # the nouns of the name
    subject: list[Term]  # the first two of the description
    grams: frozenset[str]
    roots: frozenset[str]
    sounds: dict[str, Term]  # its English words, by their consonants
    actions: frozenset[str]  # what it does, by the first words of its name and description
    all_actions: frozenset[str]  # with the description's other verbs
    explains: bool  # it answers "how" and "why"
    logs: bool  # it records what the user tells of
    redirects: list[Redirect]
    searches_everything: bool
    is_handoff: bool


def profiles(definitions: list[Definition]) -> list[Profile]:
    functions = [definition.get("function", definition) for definition in definitions]
    names = {fold(function["name"]) for function in functions}
    found = []
    for function in functions:
        description = str(function.get("description") or "")[:MOST_CHARACTERS]
        others = _mentioned(description) & names - {fold(function["name"])}
        texts = list(_schema_texts(function.get("parameters"), DEEPEST_SCHEMA))
        details, options = (
            " ".join(text for text, kind in texts if kind is is_option)[:MOST_CHARACTERS]
            for is_option in (False, True)
        )
        found.append(_profile(function["name"], description, details, options, others))
    return found


@lru_cache(maxsize=REMEMBERED)
def _mentioned(description: str) -> frozenset[str]:
    return frozenset(names_in(fold(description)))


@lru_cache(maxsize=REMEMBERED)
def _profile(
    name: str, description: str, details: str, options: str, others: frozenset[str]
) -> Profile:
    # What every handoff says of itself tells none from another.
    is_handoff = bool(_HANDOFF.match(name)) and not _MONEY.search(description)
    said = clauses(_HANDING_OFF.sub("", description) if is_handoff else description, others)
    purpose = terms(said.purpose, MOST_PURPOSE_WORDS)
    stems = {word.stem for word in purpose}
    named = terms(_HANDOFF.sub("", name) if is_handoff else name, MOST_NAME_WORDS)
    extra = [word for word in terms(details, MOST_DETAIL_WORDS) if word.stem not in stems]
    redirects = [
        Redirect(
            terms(topic, MOST_DETAIL_WORDS),
            others & names_in(instead),
            terms(instead, MOST_DETAIL_WORDS),
        )
        for topic, instead in said.exclusions
    ]
    searches = all(
        _speaks_of(purpose + named, ideas)
        for ideas in ("search", "web internet google page encyclopedia")
    )
    listed = terms(options, MOST_DETAIL_WORDS)
    english = [word for word in extra + listed + purpose + named if word.word.isascii()]
    # Another agent takes the request, be it a question or an order.
    actions = frozenset() if is_handoff else _actions(name, said.purpose)
    verbs = [term(word) for word in _LATER_VERB.findall(said.purpose)]
    return Profile(
        name=name,
        purpose=weighed(purpose),
        title=weighed(named),
        details=extra,
        options=listed,
        heads=[*_things(purpose)[:1], *_things(named)[-1:]],
        name_things=_things(named),
        subject=_things(purpose)[:2],
        grams=frozenset(gram for word in purpose + named for gram in word.grams),
        roots=frozenset(word.root for word in purpose if word.root),
        sounds={sound(word.word): word for word in english if len(sound(word.word)) > 2},
        actions=actions,
        all_actions=actions.union(*(verb.actions for verb in verbs)),
        logs="create" in actions
        and _speaks_of(purpose[:2] + named[:1], "log record report note register سجل"),
        explains=_speaks_of(purpose + named, _EXPLAINING) and not actions - READING,
        redirects=redirects,
        searches_everything=searches,
        is_handoff=is_handoff,
    )


def _things(said: list[Term]) -> list[Term]:
    return [word for word in said if word.weight > 0.35 and not word.actions]


def _actions(name: str, purpose: str) -> frozenset[str]:
    """What a tool does. One that opens with no verb, as `balance` and «رصيد الحساب» do, reads."""
    told = words(purpose)
    titled, stated = _action_in_name(words(name)), _action_in_description(told)
    if stated and not titled & stated and _NOUNS_TOO.intersection(words(name)[:1]):
        titled = stated  # `file_read` files nothing, and `book_summary` books nothing.
    if not titled and not stated and told and not _IS_VERB.match(told[0]):
        return _READ
    if titled and titled <= READING:
        return titled | stated & READING
    # Running a query or a command may do anything, so it says nothing.
    return (titled & stated or titled | stated) - {"do"}


def _action_in_name(named: list[str]) -> frozenset[str]:
    """`cancel_order` and `order_cancel` cancel, and `order_status` reads."""
    if not named:
        return frozenset()
    first, last = term(named[0]), term(named[-1])
    if named[0] in _NOUNS_TOO and named[-1] not in _NOUNS_TOO and last.actions:
        return last.actions
    if len(named) > 1 and named[-1] in _RECORDS and not first.actions & _SETTING:
        return _READ
    return first.actions or last.actions & (READING | {"remove", "send"})


def _action_in_description(told: list[str]) -> frozenset[str]:
    if told[:1] in (["يعيد"], ["اعاده"]) and _REDONE.intersection(told[1:2]):
        return frozenset({"change"})
    if told[:1] in (["returns"], ["return"], ["يرجع"]):
        return _READ
    return term(told[0]).actions if told else frozenset()


def _speaks_of(said: list[Term], ideas: str) -> bool:
    return any(best_match(term(idea), said) > 0.9 for idea in ideas.split())


def _schema_texts(schema: Any, depth: int) -> Iterator[tuple[str, bool]]:
    """Each text of a schema, and whether it is a value of an enum."""
    if not isinstance(schema, dict) or not depth:
        return
    if isinstance(schema.get("description"), str):
        yield schema["description"], False
    if isinstance(schema.get("enum"), list):
        yield from ((value, True) for value in schema["enum"] if isinstance(value, str))
    for keyword in ("properties", "$defs"):
        if isinstance(schema.get(keyword), dict):
            for name, inner in schema[keyword].items():
                yield str(name), False
                yield from _schema_texts(inner, depth - 1)
    for keyword in ("anyOf", "oneOf", "allOf"):
        if isinstance(schema.get(keyword), list):
            for inner in schema[keyword]:
                yield from _schema_texts(inner, depth - 1)
    yield from _schema_texts(schema.get("items"), depth - 1)
