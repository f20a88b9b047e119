"""Search results as an answer. A hit that only shares a word with the question is not one."""

from typing import Any

from toolcall.model.inputs.excerpts import MAX_ROWS, relevant
from toolcall.model.language.meanings import is_command, meanings, topic
from toolcall.model.language.reading import word_set
from toolcall.model.language.terms import Term, best_match, terms
from toolcall.model.language.text import fold

MOST_WORDS = 200
SAME_MEANING = 0.75
_FRAMING = word_set("عدد حدث اسم معلومة نبذة موضوع ويب إنترنت")


def best_hits(data: Any, query: str) -> str:
    """What the first hit says, its source, then the other titles. Empty for other data."""
    hits = data.get("results") if isinstance(data, dict) else data
    if not (isinstance(hits, list) and hits and all(isinstance(hit, dict) for hit in hits)):
        return ""
    snippet, link = hits[0].get("snippet"), hits[0].get("url") or hits[0].get("link")
    if not (isinstance(snippet, str) and link):
        return ""
    titles = [f"«{hit['title']}»" for hit in hits[:MAX_ROWS] if hit.get("title")]
    title = str(hits[0].get("title") or "")
    asked = [word for word in terms(query, 20) if word.weight > 0.25 and not _is_framing(word)]
    absent = _absent(asked, f"{title} {snippet}")
    named = [word for word in terms(title, 20) if word.weight > 0.25]
    unasked = _absent(named, query)
    is_on_subject = named and (named[0] not in unasked or 2 * len(unasked) <= len(named))
    is_on_subject = is_on_subject and len(absent) < len(asked)
    quoted = " و".join(f"«{word.word}»" for word in absent[:3])
    if absent and not is_on_subject and (asked[-1] in absent or 2 * len(absent) >= len(asked)):
        nearest = f" أقرب النتائج: {'، '.join(titles)}." if titles else ""
        return f"بحثت فلم أجد جوابًا، فليس في النتيجة الأولى ذكر لـ{quoted}.{nearest}"
    lines = [f"لم أجد ذكرًا لـ{quoted}. وهذا أقرب ما وجدته:"] if absent else []
    lines += [relevant(snippet, ""), f"المصدر: {f'«{title}»، ' if title else ''}{link}"]
    if others := titles[bool(title) :]:
        lines.append(f"نتائج أخرى: {'، '.join(others)}.")
    return "\n".join(lines).strip()


def _is_framing(word: Term) -> bool:
    return is_command(fold(word.word)) or word.stem in _FRAMING


def _in_other_script(word: Term, said: list[Term]) -> list[Term]:
    """Within one language, near is not enough: every city is near every other."""
    return [
        other
        for other in said
        if other.word.isascii() != word.word.isascii() or other.meaning == word.meaning
    ]


def _absent(words: list[Term], text: str) -> list[Term]:
    said, subject = terms(text, MOST_WORDS), topic(text[:2000])
    roots = {word.root for word in said if word.root}
    return [
        word
        for word in words
        if not (meanings(fold(word.word)) & subject or word.root in roots)
        and best_match(word, _in_other_script(word, said)) < SAME_MEANING
    ]
