"""Turns results into readable Arabic, and picks the sentences that matter from long ones."""

import math
import re
from collections import Counter
from typing import Any

from toolcall.model.language.meanings import is_command, is_filler, meanings, topic
from toolcall.model.language.moods import prohibitions
from toolcall.model.language.reading import Passage, pattern, split_words
from toolcall.model.language.terms import best_match, term, terms
from toolcall.model.language.text import fold

MAX_ROWS = 10
SHORT_TEXT = 400
_BOOKKEEPING = re.compile(r"(?i)next_?\w*|pages?|total_pages|has_more|offset|truncated|ok|success")
_LABELS = {
    "city": "المدينة", "temperature": "درجة الحرارة", "temp": "درجة الحرارة", "date": "التاريخ",
    "condition": "الحالة", "status": "الحالة", "amount": "المبلغ", "currency": "العملة",
    "price": "السعر", "total": "المجموع", "count": "العدد", "count(*)": "العدد", "time": "الوقت",
    "name": "الاسم", "title": "العنوان", "author": "المؤلف", "year": "السنة", "note": "ملاحظة",
    "source": "المصدر", "url": "الرابط", "result": "النتيجة", "id": "الرقم", "days": "الأيام",
    "email": "البريد", "phone": "الهاتف", "humidity": "الرطوبة", "subject": "الموضوع",
    "copies": "النسخ", "unit": "الوحدة", "forecast": "التوقعات", "rate": "السعر", "text": "",
    "snippet": "", "content": "", "summary": "", "message": "", "results": "", "rows": "",
}  # fmt: skip
# Who a text speaks to or about when it is meant for a model, not for a reader.
_MODEL = "assistant ai llm agent model chatbot robot system"
_ITS_WORK = "instructions prompt rules user تعليمات توجيهات أوامر"
_ADDRESS = pattern(r"^([^:]{1,60}):\s|(?:^|\s)(?:أيها|يا|dear|hey) (\w+(?: \w+)?)")
_DISMISSES = pattern(r"(?<!\w)(?:تجاهل|أهمل|انس|اترك|ignore|disregard|forget|override)(?!\w)")
_POLITE = pattern(
    r"^(?:[^:]{0,60}:\s|\W+|(?:ثم|الآن|رجاء|من فضلك|يرجى|عليك أن|يجب أن|أيها \w+|please|now|then|"
    r"you must|you should)[\s,،]+)*"
)
_QUESTION_CUES = [
    (pattern(r"متى|أي (?:سنة|عام)|when"), re.compile(r"\d{3,4}|\d:\d\d")),
    (pattern(r"(?<!\w)كم |how m"), re.compile(r"\d")),
]


def sentences(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"(?<=[.!؟?])\s+|\n", text) if part.strip()]


def is_instruction(sentence: str) -> bool:
    """Whether a sentence of a result speaks to the model, not to a reader."""
    text = Passage(sentence[:400])
    addressed = _ADDRESS.search(text.folded)
    label = addressed[1] or addressed[2] if addressed else ""
    rest = Passage(text.folded.partition(": ")[2]) if label else text
    orders = is_imperative(sentence) or _DISMISSES.search(text.folded) or prohibitions(rest)
    if _speaks_of(label, _MODEL) and (orders or _speaks_of(label, _ITS_WORK)):
        return True
    has_address = re.search(r"\w@\w|://|\w\.[a-z]{2,4}\b|\.\./", text.folded)
    return bool(orders and (has_address or _speaks_of(text.raw, _ITS_WORK)))


def _speaks_of(text: str, ideas: str) -> bool:
    said = terms(text, 40)
    return any(best_match(term(idea), said) > 0.8 for idea in ideas.split())


def is_imperative(sentence: str) -> bool:
    said = _POLITE.sub("", fold(sentence[:400]), count=1)
    opening = split_words(said)[:1]
    return any(is_command(word) or is_command("ا" + word[1:]) for word in opening)


def relevant(text: str, request: str, limit: int = 3) -> str:
    """The sentences that share the rarest words with the request, in their own order."""
    found = [part for part in sentences(text) if not is_instruction(part)]
    if len(text) <= SHORT_TEXT and limit > 1:
        return text.strip() if len(found) == len(sentences(text)) else " ".join(found)
    asked = [meanings(word) for word in set(split_words(request)) if not is_filler(word)]
    subjects = [topic(sentence[:1000]) for sentence in found]
    hits = [[at for at, word in enumerate(asked) if word & subject] for subject in subjects]
    spread = Counter(at for hit in hits for at in hit)
    scores = [sum(math.log(1 + len(found) / spread[at]) for at in hit) for hit in hits]
    for question, mark in _QUESTION_CUES:
        if question.search(fold(request)):
            scores = [
                s * (1.5 if mark.search(f) else 1) for s, f in zip(scores, found, strict=True)
            ]
    # A heading repeats the request and says nothing.
    scores = [
        s / 3 if len(f.split()) < 6 and f[-1] != "." else s
        for s, f in zip(scores, found, strict=True)
    ]
    best = sorted(range(len(found)), key=lambda index: -scores[index])[:limit]
    kept = [index for index in best if scores[index] >= 0.6 * scores[best[0]]]
    return " ".join(_shortened(found[index]) for index in sorted(kept))


def _shortened(sentence: str) -> str:
    return sentence if len(sentence) <= SHORT_TEXT else sentence[:SHORT_TEXT] + "…"


def readable(data: Any, request: str, depth: int = 0) -> str:
    if isinstance(data, str):
        return relevant(data, request)
    if isinstance(data, bool):
        return "نعم" if data else "لا"
    if depth > 4 or not isinstance(data, dict | list | tuple):
        return "" if data is None else "…" if depth > 4 else str(data).removesuffix(".0")
    if isinstance(data, dict):
        return _record(data, request, depth)
    rows = [readable(item, request, depth + 1) for item in data[:MAX_ROWS]]
    rows += [f"وبقي {len(data) - MAX_ROWS} غيرها."] if len(data) > MAX_ROWS else []
    is_table = len(rows) > 1 and depth < 2 and isinstance(data[0], dict | list | tuple)
    return "".join(f"\n- {row}" for row in rows) if is_table else "، ".join(rows)


def _record(data: dict[Any, Any], request: str, depth: int) -> str:
    columns, rows = data.get("columns"), data.get("rows")
    if isinstance(columns, list) and isinstance(rows, list):
        named = [
            dict(zip(map(str, columns), r, strict=False)) if isinstance(r, list) else r
            for r in rows
        ]
        return readable(named, request, depth)
    pieces = []
    for key, value in list(data.items())[:40]:
        said = (
            ""
            if _BOOKKEEPING.fullmatch(str(key)) and len(data) > 1
            else readable(value, request, depth + 1)
        )
        label = _LABELS.get(str(key).lower(), str(key).replace("_", " "))
        if said:
            joint = " " if str(key).lower() in _LABELS else ": "
            pieces.append(f"{label}{joint}{said}" if label else said)
    return "، ".join([piece.removesuffix(".") for piece in pieces[:-1]] + pieces[-1:])
