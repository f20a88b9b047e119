"""Cuts a request into parts, and finds the tool for each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from toolcall.model.filling.readers.literals import protected
from toolcall.model.filling.readers.phrases import BODY_LEAD
from toolcall.model.inputs.conversation import MAX_REQUEST_CHARS
from toolcall.model.inputs.schemas import OfferedTool, read_tool
from toolcall.model.language.meanings import QUESTIONS, is_command, shared_words
from toolcall.model.language.moods import READING, mood, prohibitions
from toolcall.model.language.reading import Passage, pattern
from toolcall.model.planning.picking import Picker

MAX_PARTS = 12
_THEN = r"ثم|و?بعدها|و?بعدين|و?بعد ذلك|(?:and )?then|after that"
_JOINT = pattern(
    rf"(?P<then>[\s,،.;]{{1,8}}(?:{_THEN})[,،]?\s+)|(?P<stop>(?:[?;\n]|\.(?=\s))\s*(?:و(?=\w\w))?)|"
    r"[,،]?\s{1,8}(?:و(?:أيضا |كمان |كذلك |\s)?|and (?:also )?)(?=\w)|(?P<comma>[,،]\s*)"
)
_CARRIES_ON = pattern("اضرب|اقسم|اطرح|اجمع|multiply|divide|subtract")
_ABOUT_RESULT = pattern("أخبرني|خبرني|قل لي|قول لي|أعطني|اذكر|لخص|اشرح|استخرج|tell me|summari[sz]e")
_OPEN_RANGE = pattern(r"(?:بين|between) \S+(?: \S+)?$")


@dataclass
class Part:
    text: str
    tool: OfferedTool
    waits: bool = False  # «ثم»: not before the earlier parts are done


@dataclass
class Split:
    parts: list[Part]
    unserved: list[str]  # orders that no tool carries out


def request_steps(request: str) -> list[str]:
    """The request cut wherever a new order or question begins, whatever tools there are."""
    text = Passage(request[:MAX_REQUEST_CHARS])
    spans: list[tuple[int, int]] = []
    for start, end, joint in _pieces(text):
        if spans and joint == "and":
            start = spans.pop()[0]
        spans.append((start, end))
    steps = (text.quote(start, end).strip(" .،,") for start, end in spans)
    return [step for step in steps if step]


def request_parts(request: str, tools: Sequence[Any]) -> list[tuple[str, str]]:
    """Each part of a request that a tool fits, in order, as (its words, the tool's name)."""
    offered = [read_tool(getattr(tool, "definition", tool)) for tool in tools]
    parts = split_request(request[:MAX_REQUEST_CHARS], Picker(offered, date.today())).parts
    return [(part.text, part.tool.name) for part in parts]


def split_request(request: str, picker: Picker) -> Split:
    request = without_prohibitions(request)
    text = Passage(request)
    if not text.words:
        return Split([], [])
    pieces, whole = _pieces(text), picker.pick(request)
    spans: list[tuple[int, int, OfferedTool | None, bool]] = []
    unserved: list[str] = []
    for start, end, joint in pieces:
        piece = text.quote(start, end)
        if not spans:
            is_opening = len(pieces) > 1 and whole is not None and _opens_request(piece)
            spans.append((start, end, picker.pick(piece, lenient=is_opening), False))
            continue
        first, last, current, waits = spans[-1]
        so_far = text.quote(first, last)
        tool = _own_tool(piece, joint, current, so_far, picker)
        if current and not tool and _is_unserved(piece, joint, current, so_far, picker):
            unserved.append(piece)
        elif (
            not current
            and tool
            and joint != "and"
            and _is_unserved(so_far, joint, tool, "", picker)
        ):
            unserved.append(so_far)
            spans[-1] = (start, end, tool, False)
        elif tool and current and (joint == "then" or _stands(so_far, joint, current, picker)):
            spans.append((start, end, tool, joint == "then"))
        elif tool and current:  # «أنا في الفندق. كيف الطقس؟» opens with background.
            spans[-1] = (first, end, tool, waits)
            whole = tool if picker.complete(tool, piece) or not tool.fields else whole
        else:
            spans[-1] = (first, end, current or tool or picker.pick(text.quote(first, end)), waits)
    parts = [Part(text.quote(a, b), tool, waits) for a, b, tool, waits in spans if tool]
    if len(parts) > 1 or unserved:
        return Split(parts, unserved)
    is_marked = any(joint != "and" for _, _, joint in pieces[1:])
    only = whole or (
        parts[0].tool
        if parts and is_marked and _is_asked(text, pieces, parts[0].tool, picker)
        else None
    )
    return Split([Part(request, only)] if only else [], [])


def without_prohibitions(request: str) -> str:
    """«ولا تحذفه» is no request for the tool that deletes."""
    text = Passage(request)
    dictated = BODY_LEAD.search(text.folded)
    limit, closed = dictated.start() if dictated else len(text.folded), protected(text)
    banned = [span for span in prohibitions(text) if span[0] < limit and span[0] + 1 not in closed]
    edges = [0, *(edge for span in banned for edge in span), len(text.folded)]
    left = "".join(text.quote(*span) for span in zip(edges[::2], edges[1::2], strict=True))
    return left if not banned or _is_asking(left) else ""


def _is_asked(
    text: Passage, pieces: list[tuple[int, int, str]], tool: OfferedTool, picker: Picker
) -> bool:
    """Whether one sentence asks for a tool that the whole, with its background, did not reach."""
    said = [text.quote(start, end) for start, end, _ in pieces]
    return any(_asks(one, tool, picker) and picker.pick(one) is tool for one in said)


def _stands(piece: str, joint: str, tool: OfferedTool, picker: Picker) -> bool:
    return _asks(piece, tool, picker) and (
        joint != "and"
        or picker.fits(piece)
        or (picker.complete(tool, piece) > 0 and not picker.profiles[tool.name].searches_everything)
    )


def _asks(piece: str, tool: OfferedTool, picker: Picker) -> bool:
    return _is_asking(piece) or (picker.complete(tool, piece) > 0 and picker.only_reads(tool))


def _is_asking(piece: str) -> bool:
    said = mood(piece)
    return bool(said.orders or said.cues.keys() & {"question", "wish"}) or _opens_request(piece)


def _is_unserved(piece: str, joint: str, near: OfferedTool, so_far: str, picker: Picker) -> bool:
    """Whether a piece orders a change that no tool makes: «ثم احذفه», with no tool that deletes."""
    asked = mood(piece).orders.keys()
    if (
        joint == "and"
        or not asked
        or asked & {*READING, "on", "do"}
        or _is_dictated(near, so_far, piece)
    ):
        return False
    return not any(
        asked & profile.all_actions for profile in picker.profiles.values()
    ) and picker.only_reads(near)


def _is_dictated(tool: OfferedTool | None, so_far: str, piece: str) -> bool:
    said = Passage(f"{so_far} {piece[:12]} ").folded
    return bool(tool and _takes_text(tool) and BODY_LEAD.search(said))


def _takes_text(tool: OfferedTool) -> bool:
    return any(field.role == "body" for field in tool.fields)


def _opens_request(piece: str) -> bool:
    words = [word.text for word in Passage(piece[:40]).words[:1]]
    return any(is_command(word) or word in QUESTIONS or _is_order(word) for word in words)


def _is_order(word: str) -> bool:
    """Only a verb that no noun looks like: «ادفع», «حوللي», not «تحويل»."""
    is_clear = word.startswith("ا") or word.endswith(("لي", "ني"))
    return is_clear and word[-2:-1] != "ا" and not word.endswith("ه") and bool(mood(word).orders)


def _pieces(text: Passage) -> list[tuple[int, int, str]]:
    """Each stretch between possible joints, with the kind of joint before it."""
    closed = protected(text)
    pieces: list[tuple[int, int, str]] = []
    start, kind = 0, "start"
    for joint in _JOINT.finditer(text.folded):
        rest = text.folded[joint.end() : joint.end() + 40]
        if joint.start() in closed or not re.search(r"\w", rest) or len(pieces) > 2 * MAX_PARTS:
            continue
        if joint.lastgroup == "comma" and not _opens_request(rest):
            continue
        end = joint.start() + (text.folded[joint.start()] == "?")
        pieces.append((start, end, kind))
        start = joint.end()
        kind = "then" if joint["then"] else "command" if _opens_request(rest) else "and"
    return [*pieces, (start, len(text.folded), kind)]


def _adds_value(tool: OfferedTool, so_far: str, piece: str, picker: Picker) -> bool:
    before, after = picker.draft(tool, so_far), picker.draft(tool, f"{so_far} {piece}")
    added = after.values.keys() - before.values.keys() - after.guessed
    return any(field.role not in ("body", "query", "place", "date") for field in added)


def _own_tool(
    piece: str, joint: str, current: OfferedTool | None, so_far: str, picker: Picker
) -> OfferedTool | None:
    """The tool of a piece that stands by itself, or None if it continues the part before."""
    in_message = _is_dictated(current, so_far, piece)
    if in_message and (joint == "and" or BODY_LEAD.match(Passage(piece + " ").folded)):
        return None
    if current is None:
        return picker.pick(piece, lenient=joint == "then")
    if joint == "and" and _takes_text(current) and not _is_asking(piece):
        return None  # «أرسل الأسماء وأرقام الهواتف» sends both.
    tool = picker.pick(piece, lenient=joint != "and")
    said = Passage(piece).folded
    if joint == "and" and _OPEN_RANGE.search(Passage(so_far).folded):
        return None
    if _CARRIES_ON.match(said) and any(field.role == "expression" for field in current.fields):
        return current
    if tool and _ABOUT_RESULT.match(said):
        is_named = shared_words(piece, tool.purpose - current.topic) > 0
        if not is_named and not picker.complete(tool, piece):
            return None
    if tool and tool is not current:
        is_plain = shared_words(piece, tool.purpose - current.topic) > 0
        takes_nothing = not tool.fields and shared_words(piece, tool.purpose) > 1
        stands = takes_nothing or picker.complete(tool, piece)
        choice = picker.choice(piece)
        is_sure = choice.name == tool.name and choice.scores[0].score > 2 * choice.threshold
        # «هل توجد مخالفات؟ لوحتي 4821»: the second sentence gives a value to the first.
        if joint != "then" and _adds_value(current, so_far, piece, picker):
            is_own = is_sure and stands and is_plain and mood(piece).orders.keys() != {"change"}
            return tool if is_own else None
        if joint != "and" or ((is_plain or is_sure) and stands and len(piece.split()) > 1):
            return tool
    # The same tool again, with values of its own: «100 دولار إلى يورو و50 دينار إلى ريال».
    if joint != "and" and tool is current:
        given, earlier = picker.draft(current, piece), picker.draft(current, so_far)
        both = (given.values.keys() & earlier.values.keys()) - given.recalled - earlier.recalled
        repeats = any(field.required for field in both - (given.guessed ^ earlier.guessed))
        return current if repeats or joint == "then" else None
    enough = 2 if joint == "and" else 1
    repeats = (
        picker.complete(current, piece) >= enough and picker.complete(current, so_far) >= enough
    )
    return current if repeats and (joint != "command" or tool) else None
