"""The model's words when it makes no call: what was done, what it needs, what it cannot do."""

import re

from toolcall.model.answers.reports import report
from toolcall.model.inputs.conversation import QUESTION_OPENING
from toolcall.model.inputs.excerpts import MAX_ROWS, relevant, sentences
from toolcall.model.inputs.schemas import Field
from toolcall.model.language.courtesies import (
    ABILITIES,
    GREETING,
    THANKS,
    opening_answer,
    without_pleasantries,
)
from toolcall.model.language.moods import READING, mood
from toolcall.model.language.reading import EDGES
from toolcall.model.language.terms import terms
from toolcall.model.language.text import fold
from toolcall.model.planning.agenda import Agenda
from toolcall.model.planning.dialogue.replies import last_question
from toolcall.model.planning.jobs import Job
from toolcall.model.planning.parts import without_prohibitions

SIMULATION = "أنا نموذج محاكى ولست نموذجًا لغويًا، فلا أستطيع الإجابة من معرفتي."
LIMIT = "هذا حدّ النموذج المحاكى، ولك أن تصل نموذجًا لغويًا من صفحة «نموذج حقيقي»."
_KINDS = {
    "place": "المكان", "date": "التاريخ", "time": "الوقت", "datetime": "التاريخ والوقت",
    "email": "البريد الإلكتروني", "url": "الرابط", "path": "مسار الملف", "person": "الاسم",
    "currency": "العملة", "language": "اللغة", "query": "موضوع البحث", "body": "النص",
    "title": "العنوان", "phone": "رقم الهاتف", "id": "الرقم أو المعرّف", "source": "المصدر",
    "unit": "الوحدة",
}  # fmt: skip
# The model should write these itself, so it does not ask the user for them by name.
_UNWRITTEN = {
    "sql": "لم أستطع تحويل سؤالك إلى استعلام على هذه الجداول. جرّب سؤالًا أبسط عن جدول واحد.",
    "expression": "لم أفهم الحساب الذي تريده. اكتبه بالأرقام، مثل 120 ÷ 4.",
}
_DEEDS = {
    "remove": "يحذف أو يلغي", "send": "يرسل", "pay": "يدفع", "change": "يعدّل",
    "create": "يكتب أو ينشئ",
}  # fmt: skip


def closing_words(agenda: Agenda, ready: list[Job], *, may_call: bool) -> str:
    lines = [report(agenda)]
    if may_call:
        lines += [
            f"لم أنفّذ «{_short(part)}»، فليس بين الأدوات ما يفعله." for part in agenda.unserved
        ]
        lines += [_what_stops(job) for job in ready[:1]]
    if said := "\n".join(filter(None, lines)):
        return said
    talk = agenda.talk
    if talk.context:
        return f"من السياق الذي وصلني: {relevant(talk.context[:50_000], talk.request, 6)}"
    if said := _small_talk(
        talk.request, is_answer=bool(talk.past and last_question(talk.past[-1].closing))
    ):
        return said
    if ABILITIES.search(fold(talk.request)) and agenda.picker.tools:
        tools = list(agenda.picker.tools.values())[:MAX_ROWS]
        listed = (f"- `{tool.name}`: {''.join(sentences(tool.description)[:1])}" for tool in tools)
        return "\n".join(["أنا نموذج محاكى، وأستدعي لك أدوات مثل:", *listed])
    if not may_call:
        return f"استدعاء الأدوات ممنوع في هذا الطلب. {SIMULATION}"
    return _why_not(agenda) if agenda.picker.tools else f"ليست لديّ أدوات. {SIMULATION}"


def _what_stops(job: Job) -> str:
    if job.rival and not job.missing:
        names = f"`{job.tool.name}` و`{job.rival.name}`"
        return f"طلبك يحتمل أداتين، هما {names}، فلم أغيّر شيئًا. اكتبه بعبارة أوضح."
    if job.unread:
        parts = " و".join(f"«{_short(part)}»" for part in job.unread[:3])
        return f"لم أفهم {parts} في طلبك، فلم أستدعِ `{job.tool.name}` حتى لا أخطئ. {LIMIT}"
    if unwritten := next((field.role for field in job.missing if field.role in _UNWRITTEN), None):
        return f"{_UNWRITTEN[unwritten]} {LIMIT}"
    missing = job.missing
    if any(field.role == "body" for field in missing):
        missing = [field for field in missing if field.role != "title"]  # the text will give one
    wanted = "، و".join(_ask_for(field) for field in missing[:6])
    return f"{QUESTION_OPENING} قبل أن أكمل: {wanted}؟"


def _ask_for(field: Field) -> str:
    told = re.split(r"[.,،؛:(\n]", field.description.strip())[0].strip()
    is_arabic = re.match("[ء-ي]", told) and len(told) < 60
    kind = _KINDS.get(field.role, "قيمة") if field.type == "string" else "قيمة"
    asked = f"ما {told}" if is_arabic else f"ما {kind} `{field.name}`"
    if not is_arabic and kind != "قيمة":
        asked = f"ما {kind} (`{field.name}`)"
    listed = "، ".join(str(option) for option in field.options[:12])
    return f"{asked} (الخيارات: {listed})" if listed else asked


def _small_talk(request: str, *, is_answer: bool) -> str:
    answer, rest = opening_answer(without_pleasantries(request))
    is_bare = len(terms(rest, 2)) < 2 and "question" not in mood(rest).cues
    allowed = without_prohibitions(request)
    if (is_answer and answer is False and "question" not in mood(rest).cues) or (
        not allowed and request
    ):
        return "حسنًا، لن أفعل."
    if is_bare and THANKS.search(fold(request)):
        return "على الرحب والسعة."
    if is_bare and GREETING.search(fold(request)):
        return "أهلًا بك. أنا نموذج محاكى، أساعدك بما يُعرض عليّ من أدوات."
    return "حسنًا. اكتب ما تريد أن أفعله." if answer is not None and not terms(rest, 1) else ""


def _why_not(agenda: Agenda) -> str:
    asked = mood(agenda.talk.request)
    offered = set().union(*(profile.all_actions for profile in agenda.picker.profiles.values()))
    if "grievance" in asked.cues:
        return "يؤسفني ذلك. لم أفهم من كلامك طلبًا، فلم أستدعِ أداة. اكتب ما تريد أن أفعله."
    deeds = [_DEEDS[action] for action in _DEEDS if action in asked.orders]
    only_read = not any(map(agenda.picker.changes, agenda.picker.tools.values()))
    if (
        deeds
        and not asked.orders.keys() & (offered | READING)
        and (only_read or "remove" in asked.orders)
    ):
        return f"لا أستطيع ذلك، فليس بين الأدوات ما {deeds[0]}. لم أغيّر شيئًا."
    return f"لا أجد بين الأدوات ما يناسب هذا الطلب. {SIMULATION}"


def _short(words: str) -> str:
    return words.strip(EDGES)[:80]
