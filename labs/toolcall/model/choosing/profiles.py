"""What the model takes from one definition. Worked out once and remembered."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from toolcall.model.choosing.clauses import clauses, names_in
from toolcall.model.language.terms import Bag, Term, best_match, term, terms, weighed
from toolcall.model.language.text import fold
from toolcall.shapes import Definition

MOST_CHARACTERS = 4_000
MOST_PURPOSE_WORDS = 80
MOST_DETAIL_WORDS = 60
MOST_NAME_WORDS = 8
DEEPEST_SCHEMA = 4
REMEMBERED = 2_000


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
    details: list[Term]  # from the parameters: names, descriptions and enums
    redirects: list[Redirect]
    searches_everything: bool


def profiles(definitions: list[Definition]) -> list[Profile]:
    functions = [definition.get("function", definition) for definition in definitions]
    names = {fold(function["name"]) for function in functions}
    found = []
    for function in functions:
        description = str(function.get("description") or "")[:MOST_CHARACTERS]
        others = _mentioned(description) & names - {fold(function["name"])}
        details = " ".join(_schema_texts(function.get("parameters"), DEEPEST_SCHEMA))
        found.append(_profile(function["name"], description, details[:MOST_CHARACTERS], others))
    return found


@lru_cache(maxsize=REMEMBERED)
def _mentioned(description: str) -> frozenset[str]:
    return frozenset(names_in(fold(description)))


@lru_cache(maxsize=REMEMBERED)
def _profile(name: str, description: str, details: str, others: frozenset[str]) -> Profile:
    said = clauses(description, others)
    purpose = terms(said.purpose, MOST_PURPOSE_WORDS)
    stems = {word.stem for word in purpose}
    named = terms(name, MOST_NAME_WORDS)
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
    return Profile(name, weighed(purpose), weighed(named), extra, redirects, searches)


def _speaks_of(words: list[Term], ideas: str) -> bool:
    return any(best_match(term(idea), words) > 0.9 for idea in ideas.split())


def _schema_texts(schema: Any, depth: int) -> Iterator[str]:
    if not isinstance(schema, dict) or not depth:
        return
    if isinstance(schema.get("description"), str):
        yield schema["description"]
    if isinstance(schema.get("enum"), list):
        yield from (value for value in schema["enum"] if isinstance(value, str))
    for keyword in ("properties", "$defs"):
        if isinstance(schema.get(keyword), dict):
            for name, inner in schema[keyword].items():
                yield str(name)
                yield from _schema_texts(inner, depth - 1)
    for keyword in ("anyOf", "oneOf", "allOf"):
        if isinstance(schema.get(keyword), list):
            for inner in schema[keyword]:
                yield from _schema_texts(inner, depth - 1)
    yield from _schema_texts(schema.get("items"), depth - 1)
