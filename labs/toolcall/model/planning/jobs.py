"""One call that the model means to make, and how it finds the arguments."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from toolcall.model.filling.arguments import assemble, fill, leaves
from toolcall.model.filling.readers.phrases import search_words
from toolcall.model.inputs.conversation import Conversation, Exchange
from toolcall.model.inputs.schemas import Field, OfferedTool
from toolcall.model.language.meanings import has_object, topic
from toolcall.model.language.reading import EDGES, Passage, Several, split_words
from toolcall.model.planning.borrowing import borrow, is_reference, mentions_result

# What only a result can give. Other values of earlier requests are recalled, not borrowed.
_FOUND_ROLES = ("body", "url", "source", "expression", "path", "email", "phone")


@dataclass(eq=False)
class Job:
    tool: OfferedTool
    text: str  # its part of the request
    waits: bool = False
    planted: bool = False  # asked for by a tool's result, not by the user
    values: dict[Field, Any] = field(default_factory=dict)
    guessed: set[Field] = field(default_factory=set)
    attempts: list[Exchange] = field(default_factory=list)
    supplier: "Job | None" = None  # a call made only to find a value for this one
    settled: bool = False  # earlier results have been consulted
    recalled: set[Field] = field(default_factory=set)  # taken from before the request
    unused: list[str] = field(default_factory=list)  # the folded words that gave no value
    unread: list[str] = field(default_factory=list)  # conditions that no value could express
    rival: OfferedTool | None = None  # the words fit this tool as well, so neither is called

    def copy(self, **changes: Any) -> "Job":
        own = replace(self, values=dict(self.values), guessed=set(self.guessed), attempts=[])
        return replace(own, **changes)

    @property
    def arguments(self) -> dict[str, Any]:
        return assemble(self.tool.fields, self.values)[0]

    @property
    def missing(self) -> list[Field]:
        return assemble(self.tool.fields, self.values)[1]

    @property
    def needs_from_results(self) -> list[Field]:
        """The arguments that an earlier result should give, if there is one."""
        pointing = [
            field
            for field, value in self.values.items()
            if (field in self.guessed and field.required and field.role in ("body", "title"))
            or (
                (field in self.guessed or field.role in ("body", "query"))
                and is_reference(str(value))
            )
        ]
        return [*self.missing, *pointing]

    def spread(self) -> list["Job"]:
        """One job for each value, when the user listed several."""
        listed = [field for field, value in self.values.items() if isinstance(value, Several)]
        count = len(self.values[listed[0]]) if listed else 0
        jobs = []
        for index in range(count):
            own = {f: self.values[f][min(index, len(self.values[f]) - 1)] for f in listed}
            jobs.append(self.copy(values=self.values | own))
        return jobs or [self]


def start_job(
    tool: OfferedTool,
    text: str,
    today: date,
    *,
    waits: bool = False,
    only: list[Field] | None = None,
) -> Job:
    filled = fill(tool, text, today, only)
    job = Job(tool, text, waits, values=filled.values, unread=filled.unread)
    job.guessed = filled.guessed & filled.values.keys()
    job.unused = [w.text for w in filled.text.words if filled.text.is_free(w.end - 1, w.end)]
    return job


def inherit(job: Job, other: Job) -> None:
    """«ما الطقس في دبي وكم الساعة هناك؟»: a later part leaves out what an earlier one said."""
    shared = {"place", "date", "person", "id"} | ({"path", "url"} if _has_object(job) else set())
    for needed in job.missing:
        for given, value in other.values.items():
            same_kind = given.role == needed.role and given.role in shared
            same_field = given is needed and given.role not in ("url", "expression", "body")
            fits = given.type == needed.type and not isinstance(value, Several)
            if fits and (same_kind or same_field):
                job.values[needed] = value


def _has_object(job: Job) -> bool:
    """«ثم احذفه»."""
    return any(has_object(word) for word in split_words(job.text)[:1])


def consult(job: Job, sources: list[Exchange], talk: Conversation) -> None:
    """Fill what it needs from earlier results."""
    optional = [f for f in leaves(job.tool.fields) if "source" in f.name and f not in job.values]
    takes_source = any("source" in field.name for field in job.tool.fields)
    carries_on, past = _has_object(job), set(map(id, talk.earlier))
    for wanted in dict.fromkeys([*job.needs_from_results, *optional]):
        said = job.values.get(wanted)
        points_back = carries_on or job.supplier or takes_source or mentions_result(str(said))
        if said and not is_reference(str(said)) and (wanted.role != "body" or not points_back):
            continue  # a result does not displace what the user has said
        is_found = wanted.role in _FOUND_ROLES or "source" in wanted.name
        usable = sources if is_found else [call for call in sources if id(call) not in past]
        value = borrow(wanted, job.text, talk.request, usable, is_cited=takes_source)
        if value is not None:
            job.values[wanted] = value
            job.guessed.discard(wanted)
            if wanted.role == "url":  # «الصفحة الثانية» picked a link, not a page of it
                job.values = {f: v for f, v in job.values.items() if f.required or not f.is_numeric}
    job.settled = True


def add_title(job: Job, request: str) -> None:
    """A message with a text needs no question about its subject line."""
    bodies = [value for key, value in job.values.items() if key.role == "body"]
    for wanted in job.needs_from_results if bodies else []:
        if wanted.role == "title" and (
            wanted not in job.values or is_reference(job.values[wanted])
        ):
            words = str(bodies[0]).split()[:6]
            about = (
                search_words(Passage(request.split(" ثم ")[0]), topic(""))
                if job.waits and not job.supplier
                else None
            )
            if job.supplier and job.supplier.text != job.text:
                about = job.supplier.text
            job.values[wanted] = (about or " ".join(words))[:80].strip(EDGES)
