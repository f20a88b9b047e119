"""The evidence that a tool fits a request. Each piece belongs to a word of the request.

The signals fail in different places. `table.weights()` says what each counts for.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from toolcall.model.choosing.profiles import Profile
from toolcall.model.language.moods import READING, Mood
from toolcall.model.language.reading import word_set
from toolcall.model.language.terms import (
    Bag,
    Term,
    best_match,
    cosines,
    match,
    spelling_match,
    term,
)
from toolcall.model.language.text import fold

# A request or text that weighs less than this says too little to be sure of.
LEAST_REQUEST, LEAST_TEXT = 1.0, 1.1
THOROUGH_TEXT = 4.0  # Past this weight, more words cost less: thorough is not padded.
DILUTION = 0.75
NAME_ALONE = 2.0  # A name must speak for a tool that has no description.
SUBSTANTIAL = 0.35  # A word that weighs less goes with every tool.
EXACT = 0.85  # A match this good is the same word, not a neighbour such as "circle" for "sphere".
OPPOSITES = (
    {"on", "off"}, {"up", "down"}, {"create", "remove"}, {"renew", "remove"}, {"accept", "remove"},
)  # fmt: skip
AKIN = (
    {"off", "remove"}, {"on", "create"}, {"create", "send"}, {"create", "pay"}, {"change", "up"},
    {"change", "down"}, {"change", "renew"}, {"send", "pay"}, {"undo", "on"}, {"undo", "remove"},
    {"change", "create"},
)  # fmt: skip

_FITTING = {
    "question_reads",
    "reading_reads",
    "same_reading",
    "wish_reads",
    "wish_either",
    "wish_logs",
}
_ANSWERS = {
    "متى إمتى أيمتى ايمت وقتاش فوقاش شوكت يمته when": "موعد time date schedule deadline",
    "أين وين فين لفين منين where": "location track nearest status",
    "بكم بكام بقديش بشحال بقداش بيش": "price cost fee quote",
    "كم كام قديش أديش شحال شكد شقد قداش جم": "count price total balance amount level",
    "كيف شلون كيفاش ازاي how": "طريقة status",
    "يعني تعني means mean": "meaning definition",
    "مين منو شكون who": "list people",
}


class Signal(NamedTuple):
    word: str  # of the request, as it was typed
    name: str
    strength: float


class Fit(NamedTuple):
    """How each word of a request meets one text."""

    found: list[float]  # its best match there
    topic: list[float]  # its part in the nearness of the two as wholes
    covers: list[float]  # the share of the text that it answers to


class Evidence(NamedTuple):
    signals: list[Signal]
    stated: list[float]  # for each word of the request, its best match in the name and description
    found: list[float]  # the same, with the parameters


def evidence(request: Bag, said: Mood, tool: Profile) -> Evidence:
    """The evidence for one tool, whatever others are offered."""
    purpose, title = _fit(request, tool.purpose), _fit(request, tool.title)
    stated = list(map(max, purpose.found, title.found))
    options = [best_match(word, tool.options) for word in request.terms]
    details = [best_match(word, tool.details) for word in request.terms]
    found = list(map(max, stated, options, details))
    roots = [float(word.root in tool.roots) for word in request.terms]
    signals = [
        *_by_weight(request, "stated", stated),
        *_by_weight(request, "option", map(mul, _beyond(options, stated), options)),
        *_by_weight(request, "detail", _beyond(details, stated)),
        *_by_weight(request, "root", _beyond(roots, stated)),
        *_by_weight(request, "exact", (float(met > EXACT) for met in stated)),
        *_of_key_words(request, tool),
        *_as_wholes(request, tool, purpose, title),
        *_of_subject(request, tool, found),
        *_of_mood(request, said, tool, share_of(request, stated)),
    ]
    return Evidence([signal for signal in signals if signal.strength], stated, found)


def contrasts(request: Bag, tools: list[Profile], found: list[Evidence]) -> Iterator[list[Signal]]:
    """For each tool, what sets it apart from the others that are offered."""
    columns = list(zip(*(one.stated for one in found), strict=True))
    best, shared = list(map(max, columns)), list(map(math.fsum, columns))
    spread = Counter(gram for tool in tools for gram in request.grams & tool.grams)
    for tool, one in zip(tools, found, strict=True):
        rare = (own * own / max(total, 1.0) for own, total in zip(one.stated, shared, strict=True))
        letters = (_letters(word.grams, tool.grams, spread) for word in request.terms)
        yield [
            *_by_weight(request, "rare", rare),
            *_by_weight(request, "letters", letters),
            *_by_weight(request, "elsewhere", _beyond(best, one.stated)),
        ]


def share_of(request: Bag, matches: list[float]) -> float:
    """How much of a request some matches of its words come to."""
    return math.fsum(map(mul, matches, request.weights)) / max(request.weight, LEAST_REQUEST)


def _beyond(matches: list[float], others: list[float]) -> list[float]:
    return [max(0.0, one - other) for one, other in zip(matches, others, strict=True)]


def _fit(request: Bag, text: Bag) -> Fit:
    nothing = [0.0] * len(request.terms)
    if not request.terms or not text.terms:
        return Fit(nothing, nothing, nothing)
    nearness = [cosines(meaning, text.meanings) for meaning in request.meanings]
    lengths = max(request.length, LEAST_REQUEST) * max(text.length, LEAST_TEXT)
    found, topic, covers = [], [], nothing.copy()
    for word, row in zip(request.terms, nearness, strict=True):
        found.append(max(match(max(row)), spelling_match(word, text.grams)))
        topic.append(word.weight * math.fsum(map(mul, row, text.weights)) / lengths)
    to_cover = max(min(text.weight, math.sqrt(text.weight * THOROUGH_TEXT)), LEAST_TEXT)
    for weight, column in zip(text.weights, zip(*nearness, strict=True), strict=True):
        nearest = max(column)
        covers[column.index(nearest)] += weight * match(nearest) / to_cover
    return Fit(found, topic, covers)


def _letters(own: frozenset[str], offered: frozenset[str], spread: Counter[str]) -> float:
    """A word's letter triples that a definition has, each shared among the tools that have it."""
    common = own & offered
    if len(common) < 2:
        return 0.0
    return math.fsum(1 / spread[gram] for gram in common) * len(common) / len(own) ** 2


def _by_weight(request: Bag, name: str, strengths: Iterable[float]) -> Iterator[Signal]:
    """More words meet a text by chance, so each word of a long request proves less."""
    total = round(max(request.weight, LEAST_REQUEST) ** DILUTION, 6)
    for word, strength in zip(request.terms, strengths, strict=True):
        if strength:
            yield Signal(word.word, name, word.weight * strength / total)


def _as_wholes(request: Bag, tool: Profile, purpose: Fit, title: Fit) -> Iterator[Signal]:
    alone = 1.0 if tool.purpose.terms else NAME_ALONE
    for place, word in enumerate(request.terms):
        yield Signal(word.word, "topic", purpose.topic[place])
        yield Signal(word.word, "description_covered", purpose.covers[place])
        yield Signal(word.word, "name_topic", alone * title.topic[place])
        yield Signal(word.word, "name_covered", alone * title.covers[place])


def _of_key_words(request: Bag, tool: Profile) -> Iterator[Signal]:
    """`circle_area` needs both a circle and an area. A sum would let one stand for the other."""
    for kind, keys in (("name", tool.name_things), ("subject", tool.subject)):
        if not keys:
            continue
        rarest = min(keys, key=lambda key: best_match(key, request.terms))
        word = max(request.terms, key=lambda word: best_match(word, [rarest]))
        met = best_match(word, [rarest])
        yield Signal(word.word, f"{kind}_pair", met * (len(keys) > 1))
        if kind == "name":
            yield Signal(word.word, "name_least", met)


def _of_subject(request: Bag, tool: Profile, found: list[float]) -> Iterator[Signal]:
    """A shared verb is not enough: «احذف الفرع» and «يحذف رسالة» are about different things."""
    things = [
        (word, met)
        for word, met in zip(request.terms, found, strict=True)
        if word.weight > SUBSTANTIAL and not word.actions
    ]
    for word, met in things:
        far = max(0.0, 1 - 2 * met)
        yield Signal(word.word, "unmet", word.is_known * word.weight * far / len(things))
    if things and tool.heads:
        word = max(request.terms, key=lambda word: best_match(word, tool.heads))
        yield Signal(word.word, "head", best_match(word, tool.heads))


def _of_mood(request: Bag, said: Mood, tool: Profile, fit: float) -> Iterator[Signal]:
    """Whether the request asks or orders, and whether the tool does that."""
    reads, changes = tool.actions & READING, tool.actions - READING
    effect = "either" if bool(reads) == bool(changes) else "reads" if reads else "changes"
    if tool.logs and not said.orders and "question" not in said.cues:
        effect = "logs"
    unheeded = {
        "meaning",
        *(("manner", "allowed", "condition", "general") if tool.explains else ()),
    }
    moods = [(word, f"{kind}_{effect}") for kind, word in said.cues.items() if kind not in unheeded]
    if said.orders:
        asked = said.orders.keys() - READING
        same = sorted(asked & tool.all_actions or said.orders.keys() & tool.all_actions)
        verb = said.orders[same[0] if same else min(asked or said.orders)]
        met = best_match(term(verb), tool.purpose.terms + tool.title.terms)
        yield Signal(verb, "verb_unmet", max(0.0, 1 - 2 * met) * min(term(verb).weight, 1.0))
        moods.append((verb, _relation(set(said.orders), tool, effect)))
    for word, name in moods:
        if name not in _FITTING:
            yield Signal(word, name, 1.0)
            # The more words a tool shares with a request, the more a wrong mood must take away.
            yield Signal(word, name + "_by_fit", fit)
    asking = said.cues.get("meaning") or said.cues.get("question", "")
    if sought := _sought(asking):
        stated = tool.purpose.terms + tool.title.terms
        yield Signal(asking, "answer", max(best_match(word, stated) for word in sought))


@lru_cache(maxsize=64)
def _sought(question_word: str) -> list[Term]:
    """What kind of answer a question word asks for."""
    asked = fold(question_word)
    kinds = (answer for words, answer in _ANSWERS.items() if {asked, asked[1:]} & word_set(words))
    return [term(word) for word in next(kinds, "").split()]


def _relation(asked: set[str], tool: Profile, effect: str) -> str:
    if asked <= READING or asked & READING & tool.actions:
        return "same_reading" if asked & tool.all_actions else f"reading_{effect}"
    if asked & tool.all_actions - READING or (asked == {"create"} and "compute" in tool.actions):
        return "same_action"
    pairs = [{one, other} for one in asked for other in tool.actions]
    if any(pair in OPPOSITES for pair in pairs):
        return "opposite_action"
    if any(pair in AKIN for pair in pairs):
        return "akin_action"
    if "remove" in asked or "remove" in tool.actions:
        return "removal_unasked" if "remove" in tool.actions else "removal_unmet"
    return f"order_{effect}" if tool.actions else "order_unknown"
