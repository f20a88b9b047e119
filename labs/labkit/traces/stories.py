"""Joins the conversations that belong in one trace. Only their messages and order are evidence."""

from collections.abc import Iterator

from labkit.traces.changes import handoff, identity, missing_from
from labkit.traces.conversations import NEAR, Conversation
from labkit.traces.plans import plan_in, step_asked
from labkit.traces.reading import arguments_of, calls_in, content_of, is_system, parsed
from toolcall.events import Event
from toolcall.shapes import Message

MAX_DEPTH = 8
# A shorter argument, such as a city, may be in another request by chance.
TELLING_CHARACTERS = 12


def stories(found: list[Conversation]) -> list[Conversation]:
    """The last part of each outermost story, in the order in which the stories began."""
    joined: list[Conversation] = []
    for conversation in found:
        for place in reversed(range(max(0, len(joined) - NEAR), len(joined))):
            if _carry_on(joined[place], conversation, is_next=place == len(joined) - 1):
                joined[place] = conversation
                break
        else:
            joined.append(conversation)
    outermost: list[Conversation] = []
    for place, story in enumerate(joined):
        near = [*reversed(joined[max(0, place - NEAR) : place]), *outermost[-1:]]
        # Approval buttons belong to a whole trace.
        is_waiting = story.loop and story.loop["trace"].stop == "pending"
        if is_waiting or not any(_nest(story, outer) for outer in near):
            outermost.append(story)
    return outermost


def _carry_on(earlier: Conversation, later: Conversation, is_next: bool) -> bool:
    """Links `later` if it goes on from `earlier`'s last reply, with another history."""
    if not (earlier.turns and later.turns) or earlier.ended > later.began:
        return False
    if earlier.loop and earlier.loop["trace"].stop == "pending":
        return False
    last, first = earlier.turns[max(earlier.turns)], min(later.turns)
    sent, reply = [identity(one) for one in later.messages[:first]], identity(last["reply"])
    known = {identity(one) for one in earlier.messages[: earlier.asked] if not is_system(one)}
    if reply in sent:
        start = len(sent) - sent[::-1].index(reply)
        # Two models may well say the same few words.
        if not (calls_in(last["reply"]) or known.intersection(sent[:start])):
            return False
        start += len(earlier.messages) - earlier.asked - 1
    elif is_next and known.intersection(sent) and handoff(last, later.turns[first]):
        start = first  # The handoff's filter took the calls out.
    else:
        return False
    later.earlier, later.start, later.began = earlier, min(start, first), earlier.began
    return True


def _nest(story: Conversation, outer: Conversation) -> bool:
    if not story.turns or outer.depth >= MAX_DEPTH:
        return False
    opening = story.parts()[0]
    asked = [one for one in opening.messages[: min(opening.turns)] if one.get("role") == "user"]
    request = content_of(asked[-1]) if asked else ""
    answer = content_of(story.turns[max(story.turns)]["reply"]).strip()
    turns = [(part, turn) for part in outer.parts() for turn in part.turns.values()]
    before = [(part, turn) for part, turn in turns if turn["at"] < story.began]
    after = turns[len(before) : len(before) + 1]
    if not before or (after and after[0][1]["at"] < story.ended):
        return False
    part, turn = before[-1]
    following = after[0][0] if after else part
    if following is not part and _is_put_in(answer, part, following):
        following.summaries.append(story)
    elif call := next(_calls_served(turn, following.messages, request, answer), None):
        part.inner.setdefault((turn["at"], str(call.get("id"))), []).append(story)
    elif _is_planned(story, request, turn):
        part.inner.setdefault((turn["at"], None), []).append(story)
    else:
        return False
    story.depth = outer.depth + 1
    return True


def _is_put_in(answer: str, before: Conversation, after: Conversation) -> bool:
    """Whether the answer stands in the history where older messages stood."""
    history = after.messages[: after.start]
    new = [*history[:1], *missing_from(before.messages, history)]
    is_cut = bool(missing_from(history, before.messages))
    return bool(answer) and is_cut and any(answer in content_of(one) for one in new)


def _calls_served(
    turn: Event, later: list[Message], request: str, answer: str
) -> Iterator[Message]:
    """The calls that handed this request on, and then those that got this answer back."""
    results = {str(one.get("tool_call_id")): content_of(one) for one in later}
    calls = [call for call in calls_in(turn["reply"]) if str(call.get("id")) in results]
    for call in calls:
        arguments = parsed(arguments_of(call))
        values = arguments.values() if isinstance(arguments, dict) else ()
        for text in (value for value in values if value and isinstance(value, str)):
            if text == request or (len(text) >= TELLING_CHARACTERS and text in request):
                yield call
    for call in calls:
        result = results[str(call.get("id"))].strip()
        if answer and (
            answer == result or (len(answer) >= TELLING_CHARACTERS and answer in result)
        ):
            yield call


def _is_planned(story: Conversation, request: str, turn: Event) -> bool:
    """A new plan quotes the old one's steps without carrying them out."""
    if plan_in(story.turns[max(story.turns)]["reply"]):
        return False
    return step_asked(plan_in(turn["reply"]), request, set()) is not None
