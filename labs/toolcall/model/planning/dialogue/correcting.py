"""«لا، خليها ستة» and «وفي الرباط؟» repeat the last call with a value changed."""

import re
from typing import Any

from toolcall.model import table
from toolcall.model.choosing.scoring import similarity
from toolcall.model.choosing.signals import SUBSTANTIAL
from toolcall.model.filling.arguments import leaves
from toolcall.model.inputs.conversation import Exchange
from toolcall.model.inputs.schemas import Field, OfferedTool
from toolcall.model.language.courtesies import without_pleasantries
from toolcall.model.language.meanings import meanings, topic
from toolcall.model.language.moods import READING, mood
from toolcall.model.language.reading import EDGES, Passage, any_of, pattern
from toolcall.model.language.terms import best_match, term
from toolcall.model.language.text import fold
from toolcall.model.planning.jobs import Job, start_job
from toolcall.model.planning.paging import next_page, wants_more
from toolcall.model.planning.picking import Picker
from toolcall.model.planning.recalling import is_identifier, leans_on_the_past

MOST_WORDS = 12
UNSENT_JUMP = 10  # An unsent value is meant only if the sent ones are this many times off.
_AMENDING = (
    r"لا+|لأ|كلا|بل|قصدي|[أن]قصد|قصدت|عفوا|عذرا|المعذرة|آسفة?|سوري|معلش|معليش|سمح ?ليا?|غلطت|غلطان|"
    r"أخطأت|غلط|خطأ|ولا (?:أقولك|أقول لك)|أقولك|الصحيح|الصح|غيرت رأيي|استنى|لحظة|نسيت|خلاص|يبقى|"
    r"إحنا|نحن|"
    r"(?:خلي?|ا?جعل|[دس][يو][ري]|اعمل|حط|غير|بدل|عدل|رد)(?:ه|ها|هم|و)(?:لي)?(?: إلى| ل)?|خلي|خل|"
    r"اجعل|"
    r"no|sorry|actually|i meant?|make it"
)
_CONTINUING = (
    r"طيب|طب|زين|تمام|حسنا|أوكي?|ماشي|إذن|جرب|كمان|أيضا|برضه|و?(?:ماذا|شو|إيش|وش|شنو) عن|و?بالنسبة|"
    r"و?لو|و?إذا|ok|and|what about|how about|try|و"
)
_MARKER = pattern(rf"\W*(?:(?P<amends>{_AMENDING})|{_CONTINUING})(?!\w)[\s,،]*")
_JOINED = pattern(
    r"و(?=ال(?!له)|في |من |إلى |على |عن |بعد |\d|[a-z])|و(?!ين|ش|اش|الله)(?=\w{3}.*\?)"
)
_INSTEAD = pattern(r"[,،]?\s(?:و?ليس|و?مش|و?مو|ماشي|لا|بدلا? (?:من|عن)|بدا?ل|not|instead of) \S.*")
_REJECTED = pattern(r"(?:ليس|مش|مو|ماشي|not) [^,،]{1,30}?(?:[,،]| بل| but)")
_CLOSING = any_of("بداله|بدالها|بدله|بدلها|مكانه|مكانها|أحسن|أفضل|كمان|أيضا|برضه|instead|too")
_PERIOD = any_of(
    r"(?:بال|ال)?(?:صباحا?|صبح|فجرا?|مساءا?|مسا|ليلا?|عصرا?|[ظض]هرا?|عشية)|am|pm|\d\d:\d\d"
)
_APPROVAL = any_of(
    "حلو|جميل|كويس|مناسب|جيد|عظيم|خوش|مزيان|منيح|يكفي|كفاية|بأس|داعي|مشكلة|يهم|غالي[ة]?|good|"
    "fine|nice"
)
_BARE_QUESTION = pattern(
    r"و?(?:(?:متى|إمتى|أين|وين|فين|كيف|لماذا|ليش|ماذا) (?:[يت]?قع|[يت]?وجد|ولدت?|ا?توف[ىي]ت?|"
    r"ماتت?|عاشت?|بنيت?|ت?أسست?|حدثت?|كتبت?|ألفت?|اكتشفت?|اخترعت?|درست?)|"
    r"(?:كم|ما|من|مين|شو|وش|إيه) (?!ال)\w{2,}(?:ه|ها|هم))\W*"
)
_NAMED_ROLES = ("", "place", "person", "query", "title")


def after_call(said: str, last: Exchange, picker: Picker) -> Job | None:
    """The job that a message makes of the last call, if it only continues or amends that."""
    if last.arguments is None or last.name not in picker.tools:
        return None
    tool = picker.tools[last.name]
    if following := next_page(tool, last) if wants_more(said) else None:
        return _job(tool, said, following, {})
    if asked := _same_subject(tool, said, last.arguments, picker):
        return asked
    if leans_on_the_past(said) and any(field.role == "sql" for field in tool.fields):
        return None
    words, is_marked, amends = _without_markers(said)
    is_question = not amends and said.endswith(("؟", "?"))
    if len(said.split()) > MOST_WORDS or (is_question and picker.changes(tool)):
        return None
    if mood(said).orders.keys() - READING and picker.only_reads(tool) and picker.pick(said):
        return None
    other = picker.pick(said)
    has_own_words = other and other is not tool and _asks_for(other, tool, words, picker)
    if has_own_words or (not is_marked and (other or len(said.split()) > 4)):
        return None
    if changes := changed_values(tool, last.arguments, said, picker, needs_marker=False):
        return _job(tool, said, last.arguments, changes)
    # «وغدًا؟» after the weather now: a sister tool takes the new value too.
    for sister in picker.ranked(f"{said} {tool.description}")[:3] if is_marked else ():
        changes = changed_values(sister, {}, words, picker, needs_marker=False)
        job = _job(sister, said, last.arguments, changes)
        if (
            changes
            and len(job.values) > len(changes)
            and not job.missing
            and not picker.changes(sister)
        ):
            return job
    return None


def _same_subject(tool: OfferedTool, said: str, sent: dict[str, Any], picker: Picker) -> Job | None:
    """After a search for someone, «متى وُلد؟» asks about him."""
    query = next((f for f in tool.fields if f.role == "query" and sent.get(f.name)), None)
    found = _BARE_QUESTION.fullmatch(fold(said))
    if not (query and found and picker.profiles[tool.name].searches_everything):
        return None
    asked, subject = said.strip(EDGES).split()[-1], str(sent[query.name]).partition("، ")[0]
    return _job(tool, said, sent, {query: f"{subject}، {asked}"})


def changed_values(
    tool: OfferedTool, sent: dict[str, Any], said: str, picker: Picker, *, needs_marker: bool
) -> dict[Field, Any]:
    """The new values in a message that says nothing else."""
    words, is_marked, _ = _without_markers(said)
    asked = mood(words)
    is_foreign = asked.orders.keys() - READING - picker.profiles[tool.name].all_actions - {"change"}
    if not words or is_foreign or asked.cues.keys() & {"grievance", "manner"}:
        return {}
    fields = list(leaves(tool.fields))
    readings = [start_job(tool, words, picker.today)]
    for field in reversed(fields):
        lead = "الساعة " if field.role == "time" else ""
        readings.append(start_job(tool, lead + words, picker.today, only=[field]))
    best: dict[Field, Any] = {}
    least = (1, False, 0.0, 0.0)
    for job in readings:
        sure = {f: v for f, v in job.values.items() if f not in job.guessed and f.role != "query"}
        sure = {f: _same_half_of_day(f, v, sent.get(f.name), words) for f, v in sure.items()}
        left = _unexplained(job, picker) + sum(
            len(str(job.values[f]).split()) for f in job.values.keys() - sure.keys()
        )
        is_id = any(is_identifier(f) and not f.topic & _meanings(words) for f in sure)
        cost = (left, is_id, len(job.unused) - len(sure) / 10, _jump(sure, sent))
        if (
            sure
            and (not left or (is_marked and not needs_marker and left < 2))
            and (not best or cost < least)
        ):
            best, least = sure, cost
    if (not best or least[0]) and is_marked and not needs_marker and not asked.orders:
        best = best or _renamed(fields, sent, words, picker, tool)
    return {field: value for field, value in best.items() if value != sent.get(field.name)}


def _jump(values: dict[Field, Any], sent: dict[str, Any]) -> float:
    """After 900 among 3, «خمسة» replaces the 3: a correction is near what it corrects."""
    sizes = []
    for field, new in values.items():
        old = sent.get(field.name)
        is_number = all(isinstance(one, int | float) and one > 0 for one in (new, old))
        sizes.append(max(new / old, old / new) if is_number else 1 if old else UNSENT_JUMP)
    return float(max(sizes, default=1))


def _job(tool: OfferedTool, said: str, kept: dict[str, Any], changes: dict[Field, Any]) -> Job:
    values = {field: kept[field.name] for field in tool.fields if field.name in kept}
    return Job(tool, said, values=values | changes, settled=True)


def _without_markers(said: str) -> tuple[str, bool, bool]:
    """The new words, whether anything marked them as a sequel, and whether as a correction."""
    text, start, amends = Passage(without_pleasantries(said)), 0, False
    while found := _REJECTED.match(text.folded, start) or _MARKER.match(text.folded, start):
        start, amends = found.end(), amends or found.re is _REJECTED or bool(found["amends"])
    # «واليابان؟» has its «و» attached, and «ورد» has its own.
    joined = _JOINED.match(text.folded, start)
    first = text.after(start, 1)[0].text if joined else ""
    if joined and (first not in table.classes()[table.GLOSSARY] or first.startswith("وال")):
        start = joined.end()
    tail = _INSTEAD.search(text.folded, start) or _CLOSING.search(text.folded, start)
    words = text.quote(start, tail.start() if tail else None).strip(EDGES)
    return words, bool(start or tail), amends or bool(tail)


def _meanings(words: str) -> frozenset[str]:
    return frozenset().union(*(meanings(word) for word in fold(words).split()))


def _is_about(word: str, tool: OfferedTool, picker: Picker) -> bool:
    profile = picker.profiles[tool.name]
    return (
        best_match(term(word), profile.purpose.terms + profile.title.terms + profile.details) > 0.6
    )


def _unexplained(job: Job, picker: Picker) -> int:
    heavy = [word for word in job.unused if len(word) > 1 and term(word).weight > 0.25]
    return sum(word.isdigit() or not _is_about(word, job.tool, picker) for word in heavy)


def _asks_for(other: OfferedTool, tool: OfferedTool, words: str, picker: Picker) -> bool:
    """Whether the words name another tool, and are not just a value that it also takes."""
    if mood(words).orders.keys() - picker.profiles[tool.name].all_actions - READING:
        return True
    stated = picker.profiles[other.name].purpose.terms + picker.profiles[other.name].title.terms
    return any(
        term(word).weight > SUBSTANTIAL
        and best_match(term(word), stated) > 0.6
        and not _is_about(word, tool, picker)
        for word in start_job(
            tool,
            words,
            picker.today,
            only=[f for f in tool.fields if f.role not in _NAMED_ROLES or f.options],
        ).unused
    )


def _renamed(
    fields: list[Field], sent: dict[str, Any], words: str, picker: Picker, tool: OfferedTool
) -> dict[Field, Any]:
    """A few words that are no number and no date replace the name that they are most like."""
    named = [
        f
        for f in fields
        if f.role in _NAMED_ROLES and not f.options and isinstance(sent.get(f.name), str)
    ]
    value = re.sub(r"^(?:في|إلى|الى|عن|من|على|in|to) |^ب(?=ال)", "", words)
    value = re.sub("^لل", "ال", value)
    if value[:1] in ("ب", "ل") and term(value).stem == term(value[1:]).stem:
        value = value[1:]
    head, _, tail = value.partition(" ")
    if tail and _is_about(fold(head), tool, picker):  # «والعمود D؟»
        named = [f for f in named if f.topic & topic(head)] or named
        value = tail
    parts = fold(value).split()
    is_name = 0 < len(parts) <= 3 and all(
        term(word).weight > 0.25 or word.isascii() for word in parts
    )
    if not named or not is_name or mood(value).cues or _APPROVAL.search(fold(value)):
        return {}
    return {max(named, key=lambda field: similarity(value, sent[field.name])): value}


def _same_half_of_day(field: Field, value: Any, before: Any, words: str) -> Any:
    """After 15:00, «ثلاثة ونص» is 15:30."""
    times = [re.fullmatch(r"(\d\d):(\d\d)", str(one)) for one in (value, before)]
    if field.role != "time" or not times[0] or not times[1] or _PERIOD.search(fold(words)):
        return value
    said, old = int(times[0][1]) % 12, int(times[1][1])
    return f"{min(said, said + 12, key=lambda hour: abs(hour - old)):02}:{times[0][2]}"
