"""A description split into what the tool is for and what it is not for."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from toolcall.model.language.text import fold


class Exclusion(NamedTuple):
    topic: str  # "Do not use this for TOPIC;
    instead: str  # use INSTEAD."


class Clauses(NamedTuple):
    purpose: str
    exclusions: list[Exclusion]


_SENTENCE_END = re.compile(r"[.!?؟](?=\s|$)|[;؛()]|\n\s*(?:\n|[-*•])|\s[-–—]+\s|—")
_USE_AR = r"(?:ستعمل|ستخدم|ستدع|ستعن|ختر|لجا)\w*"
_NEGATION = re.compile(
    r"\b(?:"
    # Wherever they stand.
    rf"[وف]?(?:لا|ما) (?:[تين]{_USE_AR}|[تي](?:صلح|ناسب|شمل|دعم|غطي|فيد)\w*)"
    r"|[وف]?(?:لا (?:يجوز|ينبغي|يجب)|تجنب|يمنع|ممنوع|اياك(?: ان)?|عدم) \w?(?:است|ست)\w+"
    r"|[وف]?(?:ليس|ليست|مش|مو|غير) "
    r"(?:(?:مخصص|مناسب|صالح|معد|مصمم)\w*|(?=ل)|من (?:عمل|مهام|اختصاص)\w*)"
    r"|باستثناء|ما عدا|(?:بدلا|عوضا) (?:من|عن)(?! ذلك| هذ)"
    r"|(?:do not|don['’]?t|never|not to be|(?:should|must) ?(?:not|never|n['’]t)(?: be)?|avoid)"
    r" (?:us|call|invok|pick|choos)\w*"
    r"|(?:not|isn['’]t) (?:(?:meant|intended|suitable|designed|used) )?for"
    r"|not (?:meant|intended) to"
    r"|unsuitable|except(?: for)?|excluding|(?:instead of|rather than)(?! this)"
    r")\b"
    # "Not" elsewhere is usually part of a condition: "use it when the user does not know".
    r"|(?:^|(?<=[،,:])|\b(?:و?لكن\w*|but|and))\s*(?:(?:it|this tool|this|هذه الاداه|و?ه[وي]) )?"
    r"(?:[وف]?(?:لا|لن|ليس|ليست)|تجنب|not|no|never|avoid|cannot|can['’]t|won['’]t"
    r"|(?:does|do|will|is) ?n['’o]t)\b"
    r"|\bو(?:لا|ليس|ليست)\b|\bلا (?=لل)"
    r"|\b[وف]?(?:ليس|ليست|مش|مو) (?=ل)"
)
_ONLY = re.compile(r"\b(?:الا|سوي|unless|except|other than)\b")
_USE = re.compile(
    rf"\b(?:[وف]?(?:ا{_USE_AR}|[يت]ستعمل|[يت]ستخدم|عليك|راجع|انظر|جرب)|بل"
    r"|use|call|prefer|see|try)\b"
)
_USE_THIS = re.compile(
    r"\b[وف]?(?:ا(?:ستعمل|ستخدم|ستدع|ختر)(?:ه|ها|يه|يها)|\w+ هذ(?:ه|ا)(?! الغرض))\b"
    r"|\b(?:use|call|prefer) (?:it|this|me|when|for|to|only|if)\b"
    r"|\b\w*(?:ستعمل|ستخدم) (?:ل\w+|حين|عند\w*|اذا|في|فقط)\b(?!.*[a-z])"
)
_ELSEWHERE = re.compile(r"\b(?:instead|بدلا|عوضا|و?اما)\b")
_THAT = re.compile(r"\b(?:[وف]?(?:لذلك|لهذا|ذلك)|for (?:that|those|these|them))\b")
_POINTERS = re.compile(r"\b(?:\w*ست(?:عمل|خدم|دع)\w*|\w*اداه|\w?هذ[ها]|use|this|tool|it)\b")
# "Call search first" and "use it after search" give an order of work, not an exclusion.
_SEQUENCE = re.compile(r"\b(?:اولا|قبل\w*|بعد\w*|ثم|first|before|after\w*|then)\b")
_NAME = re.compile(r"[a-z][\w.-]*\w")


def clauses(description: str, other_names: frozenset[str]) -> Clauses:
    """Split a description. `other_names` are the folded names of the other tools it mentions."""
    purpose: list[str] = []
    exclusions: list[Exclusion] = []
    awaiting_instead = False
    for sentence in _sentences(description):
        kept, topic, rest = _split_at_negation(sentence)
        redirect = _redirection(
            rest if topic else kept, other_names, bool(topic) or awaiting_instead
        )
        if topic:
            purpose.append(kept)
            exclusions.append(Exclusion(topic, rest if redirect else ""))
            purpose.append("" if redirect else rest)
        elif redirect and awaiting_instead:
            exclusions[-1] = Exclusion(exclusions[-1].topic, kept)
            if names_in(kept) & other_names:  # "...; for refunds use refund_order"
                exclusions.append(Exclusion(_without_names(kept, other_names), kept))
        elif redirect:
            own, aside = _split_at_aside(kept, is_first=not purpose)
            purpose.append(own)
            exclusions.append(Exclusion(_without_names(aside, other_names), aside))
        else:
            purpose.append(kept)
        awaiting_instead = bool(topic) and not redirect
    return Clauses(" ".join(purpose), exclusions)


def names_in(folded: str) -> set[str]:
    """Whatever in a folded text could be a tool's name."""
    return set(_NAME.findall(folded))


def _sentences(description: str) -> Iterator[str]:
    for sentence in _SENTENCE_END.split(fold(description)):
        if sentence.strip():
            yield " ".join(sentence.split())


def _split_at_negation(sentence: str) -> tuple[str, str, str]:
    """What comes before a negation, what it negates, and the advice that follows."""
    negation = _NEGATION.search(sentence)
    if not negation:
        return sentence, "", ""
    before, after = sentence[: negation.start()], sentence[negation.end() :]
    if only := _ONLY.search(after):  # "Do not use it except for X" is a use.
        return f"{before} {after[only.end() :]}", "", ""
    advice = next((use for use in _USE.finditer(after) if use.start() > 1), None)
    this = _USE_THIS.search(after)
    end = min((found.start() for found in (advice, this) if found), default=len(after))
    topic, rest = after[:end], after[end:]
    if re.search(r"\w{3}", _POINTERS.sub("", topic)):
        return before, topic, rest
    return "", before, rest  # "For X, do not use this tool."


def _redirection(text: str, other_names: frozenset[str], follows_negation: bool) -> bool:
    """Whether a clause sends the reader to another tool."""
    use, named = _USE.search(text), bool(names_in(text) & other_names)
    if _USE_THIS.search(text) or (_SEQUENCE.search(text) and not follows_negation):
        return False
    if follows_negation:
        return named or bool(use or _THAT.search(text))
    return bool(use and (named or _ELSEWHERE.search(text))) or (named and "اما " in text)


def _split_at_aside(sentence: str, *, is_first: bool) -> tuple[str, str]:
    """A first sentence starts with the tool's own purpose: "Reads a page, for files use X"."""
    own, *aside = re.split(r"[،,]|\b(?=و?اما\b)", sentence, maxsplit=1)
    return (own, aside[0]) if is_first and aside else ("", sentence)


def _without_names(text: str, names: frozenset[str]) -> str:
    return _NAME.sub(lambda found: "" if found[0] in names else found[0], text)
