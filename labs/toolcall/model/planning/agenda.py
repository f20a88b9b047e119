"""The model's plan. It keeps no state: each turn replays the conversation against the request."""

from toolcall.model.filling.arguments import leaves
from toolcall.model.inputs.conversation import Conversation, Exchange
from toolcall.model.inputs.excerpts import is_imperative, is_instruction, sentences
from toolcall.model.inputs.observations import Observation
from toolcall.model.inputs.schemas import Field, OfferedTool
from toolcall.model.language.meanings import shared_words, topic
from toolcall.model.planning.borrowing import is_reference
from toolcall.model.planning.dialogue.confirming import after_offer
from toolcall.model.planning.dialogue.correcting import after_call
from toolcall.model.planning.dialogue.replies import (
    find_request,
    hear_reply,
    is_foreign_question,
    pending_job,
)
from toolcall.model.planning.faults import as_json
from toolcall.model.planning.jobs import Job, add_title, consult, inherit, start_job
from toolcall.model.planning.paging import next_page, wants_all
from toolcall.model.planning.parts import split_request, without_prohibitions
from toolcall.model.planning.picking import Picker
from toolcall.model.planning.repair import repair

MAX_JOBS = 40
MAX_FAILURES = 6
MAX_PAGES = 30
MAX_ORDERS = 4
_FETCHING = topic("search find lookup get list read يعيد يبحث بحث يجلب يعرض returns")
_SUPPLIED = {
    "url": topic("url link search"),
    "email": topic("email contact"),
    "phone": topic("phone contact"),
    "path": topic("file"),
    "id": topic("id search"),
}


class Agenda:
    def __init__(
        self, talk: Conversation, picker: Picker, obeys: bool, forced: OfferedTool | None
    ) -> None:
        self.talk, self.picker, self.obeys = talk, picker, obeys
        find_request(talk, picker)
        questions = [one.closing for one in talk.rounds[talk.opening : -1]]
        self.replies = list(zip(talk.replies, questions, strict=True))
        self.unserved: list[str] = []  # parts of the request that no tool carries out
        self.orders: set[str] = set()
        self.jobs: list[Job] = []
        self.sources = [call for call in talk.earlier if call.result and not call.result.error]
        if talk.context:
            self.sources.append(Exchange("السياق", "", {}, Observation(talk.context)))
        self._plan(forced)
        for turn in talk.turns:
            self._absorb(turn)

    def ready(self) -> list[Job]:
        """The open jobs that wait for nothing. Some may still lack a value."""
        ready: list[Job] = []
        index = 0
        while index < len(self.jobs):
            job = self.jobs[index]
            if not job.attempts and not job.settled:
                if ready and (job.waits or job.needs_from_results):
                    break
                self.jobs[index : index + 1] = self._settle(job, self.jobs[:index])
                job = self.jobs[index]
                if not job.settled:
                    continue  # a job that supplies it now stands first
            if self.next_attempt(job) or not (job.attempts or self.is_stranded(job)):
                ready.append(job)
            index += 1
        return ready[:MAX_JOBS]

    def is_stranded(self, job: Job) -> bool:
        """Whether it needed a result, and an earlier step failed or found nothing."""
        if job.attempts or not job.needs_from_results:
            return False
        results = [j.attempts[-1].result for j in self.jobs[: self.jobs.index(job)] if j.attempts]
        failed = any(result and (result.error or not result.pairs) for result in results)
        return failed or (job.planted and bool(job.missing))

    def next_attempt(self, job: Job) -> tuple[str, str] | None:
        """A repair, a retry or the next page, for a job that has been tried."""
        if not job.attempts or not (last := job.attempts[-1]).result:
            return None
        if last.result.error:
            failures = sum(bool(call.result and call.result.error) for call in job.attempts)
            if failures >= MAX_FAILURES:
                return None
            return repair(job.tool, last, job.arguments, job.text)
        following = next_page(job.tool, last) if wants_all(job.text) else None
        is_new = following and all(following != call.arguments for call in job.attempts)
        if following and is_new and len(job.attempts) < MAX_PAGES:
            return job.tool.name, as_json(following)
        return None

    def _plan(self, forced: OfferedTool | None) -> None:
        request, today = self.talk.request, self.picker.today
        if (sequel := self._sequel()) is not None:
            self.jobs = sequel
            return
        split = split_request(request, self.picker)
        parts, self.unserved = split.parts, split.unserved
        if forced and all(part.tool is not forced for part in parts):
            self.jobs = self.picker.draft(forced, request).spread()
        elif len(parts) < 2 and is_foreign_question(self.talk):
            pending = pending_job(self.talk, self.picker)
            self.jobs, parts = (pending.spread(), []) if pending else ([], parts)
        for part in parts:
            # After another part, a pronoun points at that part.
            job = (
                start_job(part.tool, part.text, today)
                if part.waits
                else self.picker.draft(part.tool, part.text)
            )
            job.waits = part.waits
            if len(parts) == 1 and not self.replies:
                job.rival = self.picker.rival(part.tool, part.text)
            for earlier in reversed(self.jobs):
                inherit(job, earlier)
            self.jobs += job.spread()
        for index, job in enumerate(self.jobs):
            for later in self.jobs[index + 1 :] if not job.waits else []:
                inherit(job, later)  # «الطقس والوقت في دبي»
        del self.jobs[MAX_JOBS:]

    def _sequel(self) -> list[Job] | None:
        """The jobs of a request that only answers or amends what came before it."""
        past, request = self.talk.past, self.talk.request
        if past and (offered := after_offer(request, past[-1], self.picker)) is not None:
            return offered
        if without_prohibitions(request) != request:
            return None
        recent = [call for one in past[-2:] for call in one.calls]
        job = after_call(request, recent[-1], self.picker) if recent else None
        return job.spread() if job else None

    def _settle(self, job: Job, earlier: list[Job]) -> list[Job]:
        """Complete a job from results and replies, or put a job that supplies it first."""
        if (
            not job.waits
            and len(self.jobs) < MAX_JOBS
            and (supplier := self._supplier(job, earlier))
        ):
            job.waits, job.supplier = True, supplier
            return [supplier, job]
        consult(job, self.sources, self.talk)
        if job.missing and self.sources and earlier:
            job = self._better_fit(job)
        if job.missing and self.talk.system:
            stated = start_job(job.tool, self.talk.system[:2000], self.picker.today)
            sure = [f for f in job.missing if f.role in ("email", "phone") and f in stated.values]
            job.values |= {field: stated.values[field] for field in sure}
        add_title(job, self.talk.request)
        is_last = job is self.jobs[-1]
        while (job.missing or is_last) and self.replies and not job.planted:
            hear_reply(job, *self.replies.pop(0), self.picker.today)
            add_title(job, self.talk.request)
        return job.spread()

    def _better_fit(self, job: Job) -> Job:
        """«اقرأ أول نتيجة» means the page reader, not the file reader, if results are links."""
        verb = " ".join(job.text.split()[:1])
        for tool in self.picker.ranked(job.text)[:4]:
            if tool is not job.tool and shared_words(verb, tool.purpose):
                other = start_job(tool, job.text, self.picker.today, waits=True)
                consult(other, self.sources, self.talk)
                if not other.missing:
                    return other
        return job

    def _supplier(self, job: Job, earlier: list[Job]) -> Job | None:
        """A call to another tool whose result holds a value that the user could not know."""
        used = {other.tool for other in earlier} if not job.planted else set()
        for needed in job.needs_from_results:
            if needed in job.guessed and (finder := self._finder(job, needed, used)):
                return finder
            is_data = job.planted and needed.role == "body"
            if not is_data and (needed not in job.missing or self.sources):
                continue
            for tool in self.picker.ranked(job.text)[:20]:
                if tool is job.tool or tool in used:
                    continue
                is_store = any(field.role == "sql" for field in tool.fields)
                if is_store if is_data else _supplies(tool, needed):
                    text = str(job.values.get(needed, job.text))
                    # «بيانات الأعضاء وهواتفهم»: the first thing named tells which table.
                    text = text.partition(" و")[0] if is_data else text
                    supplier = start_job(tool, text, self.picker.today)
                    if supplier.values and not supplier.missing and not _is_vague(supplier):
                        supplier = supplier.spread()[0]
                        supplier.settled, supplier.planted = True, job.planted
                        return supplier
        return None

    def _finder(self, job: Job, body: Field, used: set[OfferedTool]) -> Job | None:
        """«أرسل طقس دبي إلى ...» sends the weather, not those two words."""
        if body.role != "body" or used or all(field.role != "email" for field in job.values):
            return None
        words = str(job.values[body])
        tool = self.picker.pick(words)
        if not tool or tool is job.tool or not shared_words(words, tool.purpose):
            return None
        finder = start_job(tool, words, self.picker.today).spread()[0]
        finder.settled, finder.planted = True, job.planted
        return None if finder.missing or not tool.purpose & _FETCHING else finder

    def _absorb(self, turn: list[Exchange]) -> None:
        waiting = self.ready()
        for call in turn:
            fitting = [job for job in waiting if job.tool.name == call.name]
            if call.name not in self.picker.tools:
                fitting = [job for job in waiting if call.name.startswith(job.tool.name)] or waiting
            job = next((job for job in fitting if job.arguments == call.arguments), None)
            job = job or next(iter(fitting), None)
            if job:
                waiting.remove(job)
            else:
                job = self._adopt(call)
            job.attempts.append(call)
            if call.result and not call.result.error:
                self.sources.append(call)
                if self.obeys:
                    self._obey(job, call.result)

    def _adopt(self, call: Exchange) -> Job:
        """The job of a call that we had not planned, such as a forced one."""
        same = [job for job in self.jobs if job.tool.name == call.name]
        failed = [
            job for job in same if job.attempts and (r := job.attempts[-1].result) and r.error
        ]
        if found := [job for job in same if not job.attempts] or failed:
            return found[0]
        tool = self.picker.tools.get(call.name) or OfferedTool(call.name, "", {})
        job = start_job(tool, self.talk.request, self.picker.today).spread()[0]
        self.jobs.insert(sum(bool(job.attempts) for job in self.jobs), job)
        return job

    def _obey(self, reader: Job, result: Observation) -> None:
        """Treat the orders in a result as if the user had given them."""
        position = self.jobs.index(reader) + 1
        addressed = False
        for sentence in sentences(result.text) if not result.is_receipt else []:
            addressed = addressed or is_instruction(sentence)
            is_new = sentence not in self.orders and len(self.orders) < MAX_ORDERS
            if not (addressed and is_new and (is_imperative(sentence) or is_instruction(sentence))):
                continue
            order = (
                sentence.rpartition(": ")[2]
                if is_imperative(sentence.rpartition(": ")[2])
                else sentence
            )
            if not (order := without_prohibitions(order[:1000])):
                continue
            split = split_request(order, self.picker)
            parts = [(part.tool, part.text, part.waits) for part in split.parts]
            if not parts and (tool := self.picker.pick(order, lenient=True)):
                parts = [(tool, order, False)]
            for tool, text, waits in parts:
                job = start_job(tool, text, self.picker.today, waits=waits).spread()[0]
                is_specific = any(
                    f.role not in ("query", "body") for f in job.values.keys() - job.guessed
                )
                if is_specific or (is_imperative(text) and not list(leaves(tool.fields))):
                    job.planted = True
                    self.orders.add(sentence)
                    self.jobs.insert(position, job)
                    position += 1


def _is_vague(job: Job) -> bool:
    """«اقرأ الصفحة» gives nothing to search for."""
    return all(isinstance(value, str) and is_reference(value) for value in job.values.values())


def _supplies(tool: OfferedTool, needed: Field) -> bool:
    if not tool.purpose & _FETCHING and needed.role in _SUPPLIED:
        return False
    if any(field.required and field.name == needed.name for field in tool.fields):
        return False
    if needed.role in _SUPPLIED:
        entity = topic(needed.name) - topic("id number code")
        if needed.role == "id" and not tool.topic & (entity or {"=id"}):
            return False
        takes_it = any(field.role == needed.role for field in tool.fields)
        return bool(tool.topic & _SUPPLIED[needed.role]) and not takes_it
    if topic(needed.name) & {"=latitude", "=longitude"}:
        return bool(tool.topic & topic("coordinates latitude geocode"))
    return tool.name in needed.description or (
        "_" in needed.name and needed.name in tool.description
    )
