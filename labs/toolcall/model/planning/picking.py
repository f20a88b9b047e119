"""Picks a tool for some words: by its definition, and by the call that the words would make."""

import math
from collections.abc import Iterator
from datetime import date
from functools import cached_property
from typing import Any

from toolcall.model.choosing.cues import request_terms
from toolcall.model.choosing.profiles import Profile, profiles
from toolcall.model.choosing.scoring import (
    THRESHOLD,
    Choice,
    choice_among,
    score_of,
    weigh,
    with_search_as_last_resort,
)
from toolcall.model.choosing.signals import SUBSTANTIAL, Evidence, Signal, contrasts, share_of
from toolcall.model.filling.readers.literals import values_in
from toolcall.model.filling.readers.phrases import BODY_LEAD
from toolcall.model.inputs.conversation import Round
from toolcall.model.inputs.schemas import OfferedTool
from toolcall.model.language.meanings import has_object, is_command, shared_words
from toolcall.model.language.moods import READING, mood
from toolcall.model.language.reading import Passage, split_words
from toolcall.model.language.terms import Bag, term, weighed
from toolcall.model.language.text import fold
from toolcall.model.planning.jobs import Job
from toolcall.model.planning.recalling import job_in_context

CANDIDATES = 5  # The tools whose arguments are tried.
CLEAR_LEAD = 0.06  # On the corpus, a choice that leads by less is wrong two times in three.
# The trace shows these beside the words of the request.
VALUES, EARLIER = "(القيم)", "(ما سبق)"
_TELLING_ROLES = ("sql", "expression", "url", "path")


class Picker:
    """Chooses tools, and remembers each choice for the trace."""

    def __init__(self, tools: list[OfferedTool], today: date) -> None:
        self.tools = {tool.name: tool for tool in tools}
        self.today = today
        self.past: list[Round] = []
        self._choices: dict[tuple[str, int], Choice] = {}
        self._unfitted: set[str] = set()
        self._drafts: dict[tuple[str, str, int], Job] = {}

    @cached_property
    def profiles(self) -> dict[str, Profile]:
        found = profiles([tool.definition for tool in self.tools.values()])
        return {profile.name: profile for profile in found}

    def draft(self, tool: OfferedTool, text: str) -> Job:
        """The call that these words would make of a tool."""
        key = tool.name, text, len(self.past)
        if key not in self._drafts:
            self._drafts[key] = job_in_context(tool, text, self.today, self.past)
        return self._drafts[key].copy()

    def choice(self, text: str) -> Choice:
        key = text, len(self.past)
        if key not in self._choices:
            self._choices[key] = self._choose(text)
        return self._choices[key]

    def signals(self, text: str) -> Iterator[tuple[str, list[Signal], list[Signal]]]:
        """Each tool with the signals of `rank` and those that a turn adds, for training."""
        words, found, apart = self._weigh(text)
        for name, tool in self.tools.items():
            of_call = self._of_call(tool, text, words, found[name])
            yield name, found[name].signals, [*apart[name], *of_call]

    def explain(self, text: str) -> dict[str, Any]:
        choice = self.choice(text)
        scores = [{"name": s.name, "score": s.score, "words": list(s.words)} for s in choice.scores]
        return {"request": text, "threshold": choice.threshold, "scores": scores}

    def ranked(self, text: str) -> list[OfferedTool]:
        return [self.tools[score.name] for score in self.choice(text).scores]

    def pick(self, text: str, *, lenient: bool = False) -> OfferedTool | None:
        """The chosen tool, or else one whose kind of input is there, such as a sum or a link."""
        if not self.tools:
            return None
        if dictated := self._takes_dictation(text):
            return dictated
        chosen = self.tools.get(self.choice(text).name or "")
        near = [tool for tool in self.ranked(text)[:CANDIDATES] if self.can_do(tool, text)]
        chosen = chosen if chosen in near else None
        if chosen and not self.draft(chosen, text).missing:
            return chosen
        # It may stand in for a tool that lacks a value only if neither changes anything.
        holders = [tool for tool in near if self._holds(tool, text, lenient)]
        if chosen and self.changes(chosen):
            return chosen
        if telling := next((tool for tool in holders if lenient or not self.changes(tool)), chosen):
            return telling
        # A short command in the middle of a request has few words to score with.
        best = max(near, key=lambda tool: shared_words(text, tool.purpose), default=None)
        return best if lenient and best and shared_words(text, best.purpose) else None

    def fits(self, text: str) -> bool:
        """Whether a tool reaches the threshold by itself, not as the last resort."""
        return bool(self.choice(text).name) and text not in self._unfitted

    def rival(self, tool: OfferedTool, text: str) -> OfferedTool | None:
        """A tool that fits about as well as one that would change something."""
        scores = self.choice(text).scores
        if len(scores) < 2 or scores[0].name != tool.name or not self.changes(tool):
            return None
        if self._takes_dictation(text):
            return None
        other = self.tools[scores[1].name]
        is_close = scores[0].score - scores[1].score < CLEAR_LEAD
        return other if is_close and other.description != tool.description else None

    def changes(self, tool: OfferedTool) -> bool:
        actions = self.profiles[tool.name].actions
        return bool(actions) and not actions & READING

    def only_reads(self, tool: OfferedTool) -> bool:
        actions = self.profiles[tool.name].actions
        return bool(actions) and actions <= READING

    def can_do(self, tool: OfferedTool, text: str) -> bool:
        """A tool that does not delete cannot, however well the rest fits."""
        asked = mood(text).orders.keys()
        if not asked or asked & (READING | self.profiles[tool.name].all_actions):
            return True
        values, own = self.draft(tool, text).values, self.profiles[tool.name].actions
        roles = {field.role for field in values}
        statements = [str(value) for field, value in values.items() if field.role == "sql"]
        if statements:  # The model writes only queries. The user may write anything.
            return statements[0] in text or not asked & {"remove", "create", "change"}
        if not own:
            return True
        if "remove" in asked and term(mood(text).orders["remove"]).actions:
            has_switch = any(field.options or field.type == "boolean" for field in tool.fields)
            return bool(own & {"off", "undo", "down", "change"}) or (
                has_switch and "path" not in roles
            )
        return not (own <= READING and "path" in roles and not asked & {"on", "do"})

    def complete(self, tool: OfferedTool, text: str) -> int:
        """How many arguments the text surely gives, or 0 if a required one is missing."""
        job = self.draft(tool, text)
        return 0 if job.missing else len(job.values.keys() - job.guessed - job.recalled)

    def _weigh(self, text: str) -> tuple[Bag, dict[str, Evidence], dict[str, list[Signal]]]:
        offered = list(self.profiles.values())
        words = weighed(request_terms(text, offered))
        found = weigh(text, words, offered)
        apart = contrasts(words, offered, found)
        return (
            words,
            dict(zip(self.tools, found, strict=True)),
            dict(zip(self.tools, apart, strict=True)),
        )

    def _choose(self, text: str) -> Choice:
        words, found, apart = self._weigh(text)
        scores = {name: score_of(name, found[name].signals + apart[name]) for name in self.tools}
        untried = sorted(scores, key=lambda name: -scores[name].score)
        tried: list[float] = []
        while untried and (len(tried) < CANDIDATES or scores[untried[0]].score > max(tried)):
            name = untried.pop(0)
            of_call = self._of_call(self.tools[name], text, words, found[name])
            scores[name] = score_of(name, [*found[name].signals, *apart[name], *of_call])
            tried.append(scores[name].score)
        offered = list(self.profiles.values())
        if all(score.score < THRESHOLD for score in scores.values()):
            self._unfitted.add(text)
        return choice_among(with_search_as_last_resort(text, offered, list(scores.values())))

    def _of_call(
        self, tool: OfferedTool, text: str, words: Bag, evidence: Evidence
    ) -> Iterator[Signal]:
        """Whether the request has the tool's arguments, and nothing that the call would drop."""
        if self.profiles[tool.name].is_handoff:
            return  # The whole conversation goes with it, so it drops nothing.
        if not tool.fields and not self.past:
            yield from _dropped(split_words(text), "dropped_by_bare")
            yield from _left_out(words, evidence, split_words(text))
            return
        job = self.draft(tool, text)
        carries_on = self.past and any(map(has_object, split_words(text)[:1]))
        if carries_on and [f.role for f in job.missing] == ["expression"]:
            return  # «اضربه في 2»: the sum is written later, from the last result.
        sure = job.values.keys() - job.guessed - job.recalled
        worded = {field for field in sure if field.role in ("query", "body", "place", "person")}
        worded -= {field for field in worded if field.options}
        is_lax = not any(field.required for field in tool.fields)
        numeric = [f for f in tool.fields if is_lax and f.is_numeric and "default" not in f.schema]
        counts = {
            "values": min(len(sure - worded), 3),
            "any_value": bool(sure - worded),
            "value_by_fit": bool(sure - worded) * share_of(words, evidence.found),
            "worded": min(len(worded), 2),
            "guessed": bool(job.guessed),
            "missing": min(len(job.missing), 2),
            "no_numbers": bool(numeric) and not any(field.is_numeric for field in job.values),
            "guessed_by_fit": bool(job.guessed) * share_of(words, evidence.stated),
            "missing_by_fit": bool(job.missing) * share_of(words, evidence.stated),
            "unfilled": is_lax and len(tool.fields) > 1 and 1 - len(job.values) / len(tool.fields),
            "unread": bool(job.unread),
            "shaped": any(field.role in (*_TELLING_ROLES, "email") for field in sure),
        }
        yield from (Signal(VALUES, name, float(count)) for name, count in counts.items() if count)
        yield from _dropped(job.unused, "dropped" if tool.fields else "dropped_by_bare")
        total = math.sqrt(max(words.weight, 1.0))
        for word, found in zip(words.terms, evidence.found, strict=True) if tool.fields else ():
            is_thing = word.is_known and word.weight > SUBSTANTIAL and not word.actions
            if is_thing and fold(word.word) in job.unused:
                yield Signal(word.word, "unexplained", word.weight * (1 - found) / total)
        yield from _left_out(words, evidence, job.unused)
        if job.recalled:
            yield Signal(EARLIER, "pointed_at" if mood(text).points_back else "recalled", 1.0)

    def _takes_dictation(self, text: str) -> OfferedTool | None:
        """In «دوّن أن ...» the verb names the tool, whatever the dictated words are about."""
        said = Passage(text)
        lead = BODY_LEAD.search(said.folded)
        if not lead or not said.words or not is_command(said.words[0].text):
            return None
        for tool in self.ranked(said.quote(0, lead.start()))[:2]:
            takes_text = any(field.role == "body" and field.required for field in tool.fields)
            if takes_text and shared_words(said.words[0].text, tool.purpose):
                return tool
        return None

    def _holds(self, tool: OfferedTool, text: str, lenient: bool) -> bool:
        needed = [field.role for field in tool.fields if field.required]
        if lenient and "email" in needed and "body" in needed:
            return bool(values_in(text, "email"))
        is_telling = len(needed) == 1 and needed[0] in _TELLING_ROLES
        is_unasked = "remove" in self.profiles[tool.name].actions - mood(text).orders.keys()
        if not is_telling or is_unasked:
            return False
        undescribed = OfferedTool(tool.name, "", tool.parameters)
        return bool(job_in_context(undescribed, text, self.today, []).values)


def _left_out(words: Bag, evidence: Evidence, unused: list[str]) -> Iterator[Signal]:
    """A request's first nouns say what it is about: «حجم كرة» is not served by a circle's area."""
    things = [
        (word, found)
        for word, found in zip(words.terms, evidence.found, strict=True)
        if word.is_known
        and word.weight > SUBSTANTIAL
        and not word.actions
        and fold(word.word).split()[0] in unused
    ]
    for name, (word, found) in zip(("first_unmet", "second_unmet"), things, strict=False):
        yield Signal(word.word, name, (1 - found) * min(word.weight, 1.0))


def _dropped(unused: list[str], name: str) -> Iterator[Signal]:
    for number in [word for word in unused if word.isdigit()][:1]:
        yield Signal(number, name, 1.0)
