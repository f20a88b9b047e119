"""Tells an answer to the assistant's question from a change of subject, and takes its value."""

import re
from datetime import date

from toolcall.model.choosing.scoring import THRESHOLD, similarity
from toolcall.model.filling.readers.phrases import split_items
from toolcall.model.inputs.conversation import QUESTION_OPENING, Conversation, Round
from toolcall.model.inputs.schemas import Field
from toolcall.model.language.courtesies import opening_answer, without_pleasantries
from toolcall.model.language.moods import mood, prohibitions
from toolcall.model.language.reading import EDGES, Passage, any_of, pattern
from toolcall.model.language.terms import terms
from toolcall.model.language.text import fold
from toolcall.model.planning.jobs import Job, start_job
from toolcall.model.planning.picking import CANDIDATES, Picker

MOST_REPLIES = 8
_PROSE_ROLES = ("query", "title", "body")
_NAME_ROLES = ("", "place", "person", "source", "id", "path", "secret")
_ASKS_VALUE = any_of(
    "ما|ماذا|كم|بكم|لكم|كام|متى|أين|وين|فين|أي|لأي|بأي|كيف|من(?= ه[وي]| ال)|لمن|مين|شو|إيش|وش|"
    "شنو|إيه|"
    "إمتى|قديش|شحال|what|which|when|where|who|how"
)
_ASKS_YES_OR_NO = pattern(r"(?<!\w)(?:و?هل|shall|should|do you|would you|are you)(?!\w)")
_SHRUG = pattern(
    r"(?:لا|ما|مش|مو) ?(?:[أب]عرف|أدري|عارف|عرفت|أذكر|فاكر)|مدري|معرفش|نسيت|don'?t know"
)
_LEAD = pattern(
    r"(?:(?:في|من|إلى|على|ف|هو|هي|إنه|اسمه|اسمها|اسمي|رقمه|رقمها|عنوانه|عنوانها|in|from|to|"
    r"it is)\s)*"
)


def last_question(closing: str) -> str:
    """The sentence in which the assistant asked something, if it ended by asking."""
    asked = re.findall(r"[^.!?؟\n]+[?؟]", closing[-400:])
    is_last = asked and len(closing.rpartition(asked[-1])[2]) < 60
    return str(asked[-1]).strip() if is_last else ""


def asks_yes_or_no(closing: str) -> bool:
    question = fold(last_question(closing))
    if not question or QUESTION_OPENING in closing:
        return False
    return bool(_ASKS_YES_OR_NO.search(question)) or not _ASKS_VALUE.search(question)


def find_request(talk: Conversation, picker: Picker) -> None:
    """Move the conversation's opening back over the messages that answer questions about it."""
    rounds, first = talk.rounds, len(talk.rounds) - 1
    while first > max(1, len(rounds) - MOST_REPLIES) and _asks_value(rounds[first - 1]):
        first -= 1
    talk.opening = first
    for place in range(first + 1, len(rounds)):
        picker.past = talk.past
        job = pending_job(talk, picker)
        for earlier in range(talk.opening + 1, place):
            if job:
                hear_reply(job, rounds[earlier].said, rounds[earlier - 1].closing, picker.today)
        if not _is_reply(rounds[place].said, rounds[place - 1].closing, job, picker):
            talk.opening = place
    picker.past = talk.past


def is_foreign_question(talk: Conversation) -> bool:
    """Whether another model, or a person, asked about the request."""
    return bool(talk.replies) and QUESTION_OPENING not in talk.rounds[talk.opening].closing


def pending_job(talk: Conversation, picker: Picker) -> Job | None:
    """The call that the assistant asked about. That it asked shows that some tool fitted."""
    request, question = talk.request, last_question(talk.rounds[talk.opening].closing)
    reply = talk.rounds[min(talk.opening + 1, len(talk.rounds) - 1)].said
    if QUESTION_OPENING in talk.rounds[talk.opening].closing and (tool := picker.pick(request)):
        return picker.draft(tool, request)
    scores = {score.name: score.score for score in picker.choice(request).scores[:CANDIDATES]}
    together = {score.name: score.score for score in picker.choice(f"{request} {reply}").scores}

    def fit(job: Job) -> float:
        asked = max((_nearness(question, f) for f in [*job.missing, *job.guessed]), default=-0.5)
        answered = job.copy()
        hear_reply(answered, reply, question, picker.today)
        is_answered = not answered.missing and answered.values != job.values
        return scores[job.tool.name] + together[job.tool.name] + THRESHOLD * (asked + is_answered)

    drafts = [picker.draft(picker.tools[name], request) for name in scores]
    return max((job for job in drafts if job.tool.fields), key=fit, default=None)


def hear_reply(job: Job, reply: str, closing: str, today: date) -> None:
    """Use the user's answer to a question."""
    field = _asked_field(job, closing)
    if field is None:
        return
    wanted = [field, *(other for other in job.missing if other is not field)]
    heard = start_job(job.tool, reply, today, only=wanted)
    sure = {key: value for key, value in heard.values.items() if key not in heard.guessed}
    if not sure and field.role == "time":  # «خمسة ونص»
        sure = start_job(job.tool, f"الساعة {reply}", today, only=[field]).values
    kind, (answer, _) = field.item or field, opening_answer(reply)
    words = _bare_words(reply, field)
    if field.role == "body" and len(wanted) == 1:
        sure = {}
    if sure:
        sure |= {field: heard.values[field]} if field in heard.values else {}
    elif kind.type == "boolean" and answer is not None:
        sure = {field: answer}
    elif kind.type == "string" and not kind.options and words:
        sure = {field: split_items(words) if field.item else words}
    job.values |= sure
    job.guessed -= sure.keys()


def _asks_value(one: Round) -> bool:
    if QUESTION_OPENING in one.closing:
        return True
    is_done = any(call.result and not call.result.error for call in one.calls)
    return bool(last_question(one.closing)) and not is_done and not asks_yes_or_no(one.closing)


def _asked_field(job: Job, closing: str) -> Field | None:
    doubtful = [field for field in job.tool.fields if field in job.guessed]
    fields = job.missing or doubtful
    if QUESTION_OPENING in closing:
        return min(fields, key=lambda field: field.role == "title", default=None)
    fields = fields or [
        field for field in job.tool.fields if field.role in _PROSE_ROLES + _NAME_ROLES
    ]
    return max(fields, key=lambda field: _nearness(last_question(closing), field), default=None)


def _nearness(question: str, field: Field) -> float:
    return similarity(question, f"{field.name} {field.description}")


def _bare_words(reply: str, field: Field) -> str:
    """The reply as a value, if it could be one: a sentence is no path and no name."""
    text = Passage(reply.strip(EDGES))
    if _SHRUG.search(text.folded) or not opening_answer(reply)[1].strip(EDGES):
        return ""
    if field.role in _PROSE_ROLES:
        return text.raw
    lead = _LEAD.match(text.folded)
    words = without_pleasantries(text.quote(lead.end() if lead else 0)).strip(EDGES)
    most = 1 if field.role in ("id", "path") else 12 if field.item else 5
    return words if field.role in _NAME_ROLES and len(words.split()) <= most else ""


def _is_reply(said: str, closing: str, job: Job | None, picker: Picker) -> bool:
    field = _asked_field(job, closing) if job else None
    is_ours = QUESTION_OPENING in closing
    if not is_ours and not field:
        return False
    answer, rest = opening_answer(said)
    if field and field.type == "boolean" and answer is not None:
        return True
    is_prose = field is not None and field.role in _PROSE_ROLES
    is_dropped = answer is False and not (is_prose and field and len(terms(rest, 3)) > 2)
    if is_dropped or (prohibitions(Passage(said)) and not is_prose):
        return False
    if not without_pleasantries(said).strip(EDGES):
        return field is not None and field.role == "body"
    asked = mood(said)
    is_question = asked.cues.get("question", "؟") != "؟"
    if not (is_question or asked.orders or "wish" in asked.cues):
        return True
    other = picker.pick(said)
    if other and job and other is not job.tool:
        return is_prose and not picker.complete(other, said) and bool(other.fields)
    if other and picker.complete(other, said) and not is_prose:
        return False
    heard = start_job(job.tool, said, picker.today, only=[field]) if job and field else None
    gives_value = heard is not None and bool(heard.values.keys() - heard.guessed)
    return is_prose or (not is_question and (gives_value or len(said.split()) < 3))
