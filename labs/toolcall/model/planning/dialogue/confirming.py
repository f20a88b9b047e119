"""«هل ألغي الطلب؟» A yes makes the call that was offered, and a no makes none."""

from toolcall.model.choosing.scoring import THRESHOLD
from toolcall.model.inputs.conversation import Exchange, Round
from toolcall.model.language.courtesies import opening_answer
from toolcall.model.language.moods import READING, mood, prohibitions
from toolcall.model.language.reading import Passage, pattern
from toolcall.model.planning.dialogue.correcting import changed_values
from toolcall.model.planning.dialogue.replies import asks_yes_or_no, last_question
from toolcall.model.planning.jobs import Job, start_job
from toolcall.model.planning.picking import Picker

_OFFERING = pattern(
    r"\s*(?:و?هل |shall i |should i |(?:do|would) you (?:want|like) (?:me )?to )?"
    r"(?:(?:أ?تريد(?:ني)?|تود|ترغب(?: في)?|تحب(?:ني)?|تبي(?:ني)?|تبغى|تبغاني|بدك|عايزني|بغيتي|تؤكد|"
    r"توافق(?: على)?|أنت متأكد(?: من)?|متأكد(?: من)?|أقوم) (?:أن |مني أن )?)?"
)
_HESITATING = pattern(r"(?<!\w)(?:لكن|بس|ولكن|but)\W+(?:لا|مش|مو|ليس|بعدين|لاحقا|not|later|wait)")


def after_offer(said: str, offer: Round, picker: Picker) -> list[Job] | None:
    """The jobs that a yes or a no leads to. None if the message is neither."""
    if not asks_yes_or_no(offer.closing):
        return None
    answer, rest = opening_answer(said)
    text, asked = Passage(said), mood(rest)
    if prohibitions(text) or _HESITATING.search(text.folded):
        answer = False
    job = _offered_job(offer, picker)
    own = picker.pick(rest) if asked.orders or asked.cues.keys() & {"question", "wish"} else None
    is_other = own is not None and (job is None or own is not job.tool)
    # «ألغه» says yes in the offer's own verb.
    verbs = mood(job.text).orders.keys() if job else set()
    if answer is None and asked.orders.keys() & verbs:
        answer = True
    if answer is None or (is_other and not asked.orders.keys() & verbs):
        return None
    if job is None or "question" in asked.cues:
        return []
    changes = changed_values(job.tool, job.arguments, rest, picker, needs_marker=not answer)
    job.values |= changes
    return job.spread() if answer or changes else []


def _offered_job(offer: Round, picker: Picker) -> Job | None:
    question = Passage(last_question(offer.closing))
    lead = _OFFERING.match(question.folded)
    order = question.quote(lead.end() if lead else 0).rstrip("؟?")
    is_served = any(call.result and not call.result.error for call in offer.calls)
    # «هل أنت متأكد؟» offers what was said before it.
    statement = offer.closing.rpartition(question.raw)[0].strip() if not is_served else ""
    shares = {order: 1.0, statement: 0.5, offer.said: 0.2 if is_served else 0.5}
    totals = dict.fromkeys(picker.tools, 0.0)
    for text, share in shares.items():
        for score in picker.choice(text).scores if text else ():
            totals[score.name] += share * max(score.score, 0.0)
    changes = bool(mood(order).orders.keys() - READING)
    made = {call.name for call in offer.calls}
    for name in totals:
        totals[name] -= THRESHOLD * (changes and picker.only_reads(picker.tools[name]))
        totals[name] -= THRESHOLD / 2 * (name in made)
    name = max(totals, key=lambda name: totals[name], default="")
    is_offer = bool(mood(order).orders) or (order[:1] == "أ" and len(order.split()) > 1)
    if (
        name not in totals
        or totals[name] < THRESHOLD / (4 if is_offer else 1)
        or (is_served and not is_offer)
    ):
        return None
    tool = picker.tools[name]
    job = start_job(tool, order, picker.today)
    asked = picker.draft(tool, offer.said)
    if not asked.missing and job.missing and not is_served:
        job = asked  # «هل أحجز لخمسة؟» repeats only a part.
    for field in job.guessed & job.values.keys() if mood(order).points_back else ():
        del job.values[field]
    for text in (offer.said, statement):
        earlier = picker.draft(tool, text)
        for field, value in earlier.values.items() if text else ():
            is_better = field in job.guessed and (
                field not in earlier.guessed or mood(order).points_back
            )
            if (field not in job.values and (field.required or not is_served)) or is_better:
                job.values[field] = value
                job.guessed -= {field} - earlier.guessed
    recalled = picker.draft(tool, order)
    job.values = {field: recalled.values[field] for field in recalled.recalled} | job.values
    job.values |= {f: recalled.values[f] for f in recalled.recalled if is_served}
    return None if any(_repeats(job, call) for call in offer.calls) else job


def _repeats(job: Job, call: Exchange) -> bool:
    is_done = call.result is not None and not call.result.error
    return is_done and (call.name, call.arguments) == (job.tool.name, job.arguments)
