"""Cuts a request into parts, and finds the tool for each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from toolcall.model.choosing.scoring import Choice, choose
from toolcall.model.filling.arguments import assemble, fill
from toolcall.model.filling.readers.literals import protected, values_in
from toolcall.model.filling.readers.phrases import BODY_LEAD
from toolcall.model.inputs.conversation import MAX_REQUEST_CHARS
from toolcall.model.inputs.schemas import OfferedTool, read_tool
from toolcall.model.language.meanings import QUESTIONS, is_command, shared_words
from toolcall.model.language.reading import Passage, pattern

MAX_PARTS = 12
_THEN = r"ثم|و?بعدها|و?بعدين|و?بعد ذلك|(?:and )?then|after that"
_JOINT = pattern(
    rf"(?P<then>[\s,،.;]{{1,8}}(?:{_THEN})[,،]?\s+)|(?P<stop>(?:[?;\n]|\.(?=\s))\s*(?:و(?=\w\w))?)|"
    r"[,،]?\s{1,8}(?:و(?:أيضا |كمان |كذلك |\s)?|and (?:also )?)(?=\w)|(?P<comma>[,،]\s*)"
)
_CARRIES_ON = pattern("اضرب|اقسم|اطرح|اجمع|multiply|divide|subtract")
_ABOUT_RESULT = pattern("أخبرني|خبرني|قل لي|قول لي|أعطني|اذكر|لخص|اشرح|استخرج|tell me|summari[sz]e")
_PROHIBITION = pattern(r"(?<!\w)(?:و?لا ت|don't |do not )(\w+)(?:[^,،;.]|\.(?=\S))*")
_OPEN_RANGE = pattern(r"(?:بين|between) \S+(?: \S+)?$")
_WISH = pattern(
    r"\b(?:أريد|نريد|أود|أرغب|أحتاج|أرجو|يرجى|الرجاء"
    r"|بدي|أبغى|أبي|عايز|عاوز|بغيت|ممكن|want|need|like|please)\b"
)
_ABOUT_ONESELF = pattern(
    r"\s*(?:أنا|إنني|إني|نحن|احنا|لدي|لدينا|عندي|عندنا|معي|كنت|لقد|هناك|أعمل|أملك|i|we|my|there)\b"
)
_TELLING_ROLES = ("sql", "expression", "url", "path")


@dataclass
class Part:
    text: str
    tool: OfferedTool
    waits: bool = False  # «ثم»: not before the earlier parts are done


class Picker:
    """Chooses tools, and remembers each choice for the trace."""

    def __init__(self, tools: list[OfferedTool], today: date) -> None:
        self.tools = {tool.name: tool for tool in tools}
        self.today = today
        self._definitions = [tool.definition for tool in tools]
        self._choices: dict[str, Choice] = {}

    def choice(self, text: str) -> Choice:
        if text not in self._choices:
            self._choices[text] = choose(text, self._definitions)
        return self._choices[text]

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
        if chosen and not assemble(chosen.fields, fill(chosen, text, self.today).values)[1]:
            return chosen
        near = self.ranked(text)[:10]
        if telling := next((tool for tool in near if self._holds(tool, text, lenient)), chosen):
            return telling
        # A short command in the middle of a request has few words to score with.
        near = self.ranked(text)[:5] if lenient else []
        best = max(near, key=lambda tool: shared_words(text, tool.purpose), default=None)
        return best if best and shared_words(text, best.purpose) else None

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
        return is_telling and self.complete(OfferedTool(tool.name, "", tool.parameters), text) > 0

    def complete(self, tool: OfferedTool, text: str) -> int:
        """How many arguments the text surely gives, or 0 if a required one is missing."""
        filled = fill(tool, text, self.today)
        missing = assemble(tool.fields, filled.values)[1]
        return 0 if missing else len(filled.values.keys() - filled.guessed)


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
    parts = split_request(request[:MAX_REQUEST_CHARS], Picker(offered, date.today()))
    return [(part.text, part.tool.name) for part in parts]


def split_request(request: str, picker: Picker) -> list[Part]:
    request = _without_prohibitions(request)
    pieces = _pieces(Passage(request))
    whole = picker.pick(request) if request.strip() else None
    spans: list[tuple[int, int, OfferedTool | None, bool]] = []
    text = Passage(request)
    for start, end, joint in pieces:
        piece = text.quote(start, end)
        if spans:
            first, last, current, waits = spans[-1]
            tool = _own_tool(piece, joint, current, text.quote(first, last), picker)
            if not tool or not current:
                current = current or tool or picker.pick(text.quote(first, end))
                spans[-1] = (first, end, current, waits)
                continue
        else:
            tool = picker.pick(piece, lenient=whole is not None and _opens_request(piece))
        spans.append((start, end, tool, joint == "then"))
    if len(spans) > 1 and _is_background(text, spans[0][1]) and not spans[1][3]:
        spans[:2] = [(0, *spans[1][1:])]
        whole = spans[0][2] or whole
    parts = [Part(text.quote(a, b), tool, waits) for a, b, tool, waits in spans if tool]
    if len(parts) > 1:
        return parts
    is_marked = any(joint != "and" for _, _, joint in pieces[1:])
    only = whole or (parts[0].tool if parts and is_marked and len(pieces) > 1 else None)
    return [Part(request, only)] if only else []


def _is_background(text: Passage, end: int) -> bool:
    """«أنا في الفندق. كيف الطقس؟» opens with a sentence that asks for nothing."""
    opening = text.folded[:end]
    is_sentence = text.folded[end : end + 1] == "."
    return is_sentence and bool(_ABOUT_ONESELF.match(opening)) and not _WISH.search(opening)


def _without_prohibitions(request: str) -> str:
    """«ولا تحذفه» is no request for the tool that deletes."""
    text = Passage(request)
    dictated = BODY_LEAD.search(text.folded)
    for found in _PROHIBITION.finditer(
        text.folded, 0, dictated.start() if dictated else len(text.folded)
    ):
        is_ours = is_command("ا" + found[1]) or is_command(found[1])
        if is_ours and found.start() + 1 not in protected(text):
            return text.quote(0, found.start()) + text.quote(found.end())
    return request


def _opens_request(piece: str) -> bool:
    words = [word.text for word in Passage(piece[:40]).words[:1]]
    return any(is_command(word) or word in QUESTIONS for word in words)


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


def _own_tool(
    piece: str, joint: str, current: OfferedTool | None, so_far: str, picker: Picker
) -> OfferedTool | None:
    """The tool of a piece that stands by itself, or None if it continues the part before."""
    takes_text = current and any(field.role == "body" for field in current.fields)
    in_message = takes_text and BODY_LEAD.search(Passage(f"{so_far} {piece[:12]} ").folded)
    if in_message and (joint == "and" or BODY_LEAD.match(Passage(piece + " ").folded)):
        return None
    tool = picker.pick(piece, lenient=joint != "and")
    if current is None:
        return tool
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
        if joint != "and" or ((is_plain or is_sure) and stands and len(piece.split()) > 1):
            return tool
    # The same tool again, with values of its own: «100 دولار إلى يورو و50 دينار إلى ريال».
    if joint != "and" and tool is current:
        given = fill(current, piece, picker.today).values.keys()
        earlier = fill(current, so_far, picker.today).values.keys()
        repeats = any(field.required for field in given & earlier)
        return current if repeats or joint == "then" else None
    enough = 2 if joint == "and" else 1
    repeats = (
        picker.complete(current, piece) >= enough and picker.complete(current, so_far) >= enough
    )
    return current if repeats and (joint != "command" or tool) else None
