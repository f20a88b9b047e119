"""Tells the user what the calls gave."""

from typing import Any

from toolcall.model.answers.hits import best_hits
from toolcall.model.filling.readers.literals import values_in
from toolcall.model.inputs.conversation import Exchange
from toolcall.model.inputs.excerpts import readable, relevant, sentences
from toolcall.model.inputs.observations import Observation
from toolcall.model.language.meanings import is_command, is_filler
from toolcall.model.language.moods import prohibitions
from toolcall.model.language.reading import EDGES, Passage
from toolcall.model.planning.agenda import Agenda
from toolcall.model.planning.jobs import Job
from toolcall.model.planning.paging import next_page


def report(agenda: Agenda) -> str:
    """A line for each job that the user asked for."""
    jobs = [job for job in agenda.jobs if not job.planted]
    lines = []
    for index, job in enumerate(jobs):
        if job.attempts and not _is_stepping_stone(job, jobs[index + 1 :]):
            is_repeated = sum(other.tool is job.tool for other in jobs) > 1
            lines.append(_outcome(job, agenda.talk.request, is_repeated))
        elif agenda.is_stranded(job):
            lines.append(f"لم أستدعِ `{job.tool.name}` لأن الخطوة السابقة لم تعطني ما تحتاج إليه.")
    return "\n".join(dict.fromkeys(lines))


def form_outcome(calls: list[Exchange]) -> str:
    """After a structured answer. A second try would find the same values, so none is made."""
    errors = [call.result.error for call in calls if call.result and call.result.error]
    if not errors:
        return "أرسلت الجواب بالشكل المطلوب."
    return (
        "لم أجد في الطلب ولا في النتائج قيمًا لكل حقول الجواب، وهذا حدّ النموذج المحاكى. "
        f"السبب: {errors[0][:400]}"
    )


def _is_stepping_stone(job: Job, later: list[Job]) -> bool:
    """A call that only served a later one need not be reported."""
    result = job.attempts[-1].result
    if not result or result.error:
        return False
    for other in later:
        outcome = other.attempts[-1].result if other.attempts else None
        if other.supplier is job and outcome and not outcome.error:
            return True
        links = [v for f, v in other.values.items() if f.role == "url" and "source" not in f.name]
        if outcome and not outcome.error and any(str(link) in result.text for link in links):
            return True
    return False


def _outcome(job: Job, request: str, is_repeated: bool) -> str:
    last, name = job.attempts[-1], f"`{job.tool.name}`"
    if last.result is None:
        return f"لم تصلني نتيجة {name}."
    sent = last.arguments or {}
    label = " ".join(str(value) for key, value in sent.items() if key in _needed(job))[:60]
    if last.result.error:
        reason = _for_the_user(last.result.error[:2000])[:400]
        subject = f"{name} ({label})" if is_repeated and label else name
        opening = "لم يُنفَّذ استدعاء" if last.result.is_refusal else "لم ينجح استدعاء"
        return f"{opening} {subject}. السبب: {reason}"
    pages = [call.result for call in job.attempts if call.result and not call.result.error]
    query = " ".join(str(value) for field, value in job.values.items() if field.role == "query")
    said = best_hits(pages[0].data, query) if len(pages) == 1 else ""
    said = said or _findings(pages, request)
    if not said:
        return f"لم تُرجع {name} أي نتيجة."
    if type(last.result.data) in (int, float, bool):
        said = said if is_repeated and label else f"النتيجة: {said}"
    elif said.startswith("- "):
        said = f"هذا ما وجدته:\n{said}"
    if len(pages) == 1 and _is_flat(last.result.data) and not last.result.is_receipt:
        lead = label if is_repeated else _subject(job.text)
        said = _sentence(last.result.data, lead, is_repeated, request) or said
    elif is_repeated and label and label not in said:
        said = f"{label}: {said}"
    sources = values_in(" ".join(str(value) for value in sent.values())[:2000], "url")
    notes = (
        [f"(المصدر: {sources[0]})"]
        if sources and not last.result.is_receipt and sources[0] not in said
        else []
    )
    for key, asked in job.arguments.items():
        if (
            len(job.attempts) > len(pages)
            and type(asked) in (int, float)
            and sent.get(key, asked) != asked
        ):
            notes.append(f"(استعملت {sent[key]} بدل {asked} في `{key}`.)")
    if next_page(job.tool, last) or dict(last.result.pairs).get("truncated"):
        notes.append("(للنتيجة بقية لم أقرأها.)")
    return " ".join([said, *notes])


def _is_flat(data: Any) -> bool:
    """A small record, such as a weather report."""
    values = list(data.values()) if isinstance(data, dict) else []
    is_short = all(not isinstance(v, dict | list) and len(str(v)) < 80 for v in values)
    return bool(values) and is_short


def _subject(part: str) -> str:
    """What a short request is about: «الطقس في عمّان» for «كيف الطقس في عمّان؟»."""
    text = Passage(part)
    first = next((w for w in text.words if not is_filler(w.text) and not is_command(w.text)), None)
    return text.quote(first.start).strip(EDGES) if first and len(text.words) < 10 else ""


def _sentence(record: dict[str, Any], lead: str, is_repeated: bool, request: str) -> str:
    """A record after its subject, without the fields that only repeat it."""
    facts = {
        key: value
        for key, value in record.items()
        if key != "note" and not (isinstance(value, str) and len(value) > 3 and value in lead)
    }
    said = readable(facts, request).removesuffix(".")
    note = f" ({str(record['note']).removesuffix('.')})" if record.get("note") else ""
    opening = lead if is_repeated else f"إليك ما وجدته عن {lead}" if lead else "إليك النتيجة"
    return said and f"{opening}: {said}{note}.".removeprefix(": ")


def _needed(job: Job) -> set[str]:
    return {field.name for field in job.tool.fields if field.required}


def _for_the_user(error: str) -> str:
    """An error up to where it starts telling the model what not to do."""
    bans = [one for one in sentences(error)[1:] if prohibitions(Passage(one))]
    return (error.partition(bans[0])[0] if bans else error).strip()


def _findings(pages: list[Observation], request: str) -> str:
    if len(pages) > 1 and all(
        max(map(len, page.text.split("\n"))) < len(page.text) > 400 for page in pages[:-1]
    ):
        texts = (value for page in pages for _, value in page.pairs if isinstance(value, str))
        return relevant("".join(texts), request)
    return "\n".join(readable(page.data, request).strip() for page in pages).strip()
