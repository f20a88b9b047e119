"""A summary by extraction: the sentences that hold the most facts, quoted in their order."""

import re
from collections import Counter

from toolcall.model.inputs.conversation import Conversation
from toolcall.model.inputs.excerpts import is_imperative, sentences
from toolcall.model.language.meanings import is_filler
from toolcall.model.language.reading import pattern, split_words
from toolcall.model.language.text import fold

HEADING = "ملخص مقتبس من النص:"
MAX_SOURCE_CHARS = 100_000
MAX_SENTENCES = 6
MAX_SENTENCE_CHARS = 160
_ASKS = pattern(
    r"\b(?:[وف]?(?:لخص|اختصر|أوجز)(?:ي|لي|ها|ه)?|(?:اكتب|أعطني|أريد) (?:لي )?(?:ملخصا?|خلاصة)"
    r"|summari[sz]e|(?:write|create|give me) an? (?:\w+ )?summary|context extraction)\b"
)
# Prompts mark off their material with tags, or put it after the instruction's colon or line.
_TAGGED = re.compile(r"<(\w{1,30})>\s(.*)</\1>\s*\Z", re.DOTALL)
_INSTRUCTION_END = re.compile(r":\s|\n")
_SPEAKER = re.compile(
    r"^[-•*\s]*(?:(user|human|المستخدم)|assistant|ai|tool|system|المساعد)?\b:?\s*", re.I
)
_VALUE = re.compile(r"\d|\w@\w|://|«")


def summary(talk: Conversation) -> str | None:
    """None unless a summary is asked for, and there is something to take it from."""
    if _ASKS.search(fold(talk.request[:300])):
        source = _material(talk.request)
        # Instructions are no part of what was said, but an earlier summary is.
        earlier = [said for said in talk.spoken[:-1] if said[0] != "system" or HEADING in said[1]]
        spoken = [("user", source)] if source else earlier
    elif _ASKS.search(fold(talk.system[:200])) and "\n" in talk.request.strip():
        spoken = [("user", talk.request)]
    else:
        return None
    found = _statements(spoken)
    spread = Counter(word for text in found for word in _content(text))
    ranked = sorted(found, key=lambda text: -_worth(text, found[text], spread))
    kept = set(ranked[: min(MAX_SENTENCES, len(found) // 3 + 1)])
    lines = [f"- {text}" for text in found if text in kept]
    return "\n".join([HEADING, *lines]) if lines else None


def _material(request: str) -> str:
    last_tag = request.rfind("\n<", 0, request.rstrip().rfind("</") - 1)
    tagged = _TAGGED.match(request[last_tag + 1 :]) if last_tag >= 0 else None
    _, *rest = _INSTRUCTION_END.split(request, maxsplit=1)
    material = tagged[2] if tagged else "".join(rest)
    return material if len(sentences(material)) > 1 else ""


def _statements(spoken: list[tuple[str, str]]) -> dict[str, bool]:
    """Each sentence once, and whether the user said it."""
    found: dict[str, bool] = {}
    room = MAX_SOURCE_CHARS
    for role, content in spoken:
        for line in content[: max(room, 0)].replace(HEADING, "").splitlines():
            speaker = _SPEAKER.match(line)
            is_labelled = speaker is not None and ":" in speaker[0]
            by_user = bool(speaker and speaker[1]) if is_labelled else role != "assistant"
            said = line[speaker.end() :] if speaker and is_labelled else line.lstrip("-•* ")
            for text in sentences(said):
                cut = text[:MAX_SENTENCE_CHARS] + "…" * (len(text) > MAX_SENTENCE_CHARS)
                if len(_content(cut)) > 1 or _VALUE.search(cut):
                    found.setdefault(cut, by_user and role != "tool")
        room -= len(content)
    return found


def _content(text: str) -> set[str]:
    return {word for word in split_words(text) if not is_filler(word)}


def _worth(text: str, by_user: bool, spread: Counter[str]) -> float:
    """What the user stated, and what holds a value, cannot be asked for again."""
    words = _content(text)
    news = sum(1 / spread[word] for word in sorted(words)) / (len(words) or 1)
    is_raw = text.startswith(("{", "["))
    is_statement = not (text.endswith(("؟", "?")) or is_imperative(text))
    return news + 2 * (by_user and is_statement) + bool(_VALUE.search(text)) + is_statement - is_raw
