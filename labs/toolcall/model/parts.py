"""Cuts a request into parts, and finds the tool for each."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Any

from toolcall.model.choosing import Choice, choose
from toolcall.model.filling import assemble, fill
from toolcall.model.literals import protected, values_in
from toolcall.model.meanings import QUESTIONS, is_command, shared_words
from toolcall.model.phrases import BODY_LEAD
from toolcall.model.reading import Text, pattern
from toolcall.model.schemas import Offer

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
    offer: Offer
    waits: bool = False  # «ثم»: not before the earlier parts are done


class Picker:
    """Chooses tools, and remembers each choice for the trace."""

    def __init__(self, offers: list[Offer], today: date) -> None:
        self.offers = {offer.name: offer for offer in offers}
        self.today = today
        self._definitions = [offer.definition for offer in offers]
        self._choices: dict[str, Choice] = {}

    def choice(self, text: str) -> Choice:
        if text not in self._choices:
            self._choices[text] = choose(text, self._definitions)
        return self._choices[text]

    def explain(self, text: str) -> dict[str, Any]:
        choice = self.choice(text)
        scores = [{"name": s.name, "score": s.score, "words": list(s.words)} for s in choice.scores]
        return {"request": text, "threshold": choice.threshold, "scores": scores}

    def ranked(self, text: str) -> list[Offer]:
        return [self.offers[score.name] for score in self.choice(text).scores]

    def pick(self, text: str, *, lenient: bool = False) -> Offer | None:
        """The chosen tool, or else one whose kind of input is there, such as a sum or a link."""
        if not self.offers:
            return None
        if dictated := self._takes_dictation(text):
            return dictated
        chosen = self.offers.get(self.choice(text).name or "")
        if chosen and not assemble(chosen.fields, fill(chosen, text, self.today).values)[1]:
            return chosen
        near = self.ranked(text)[:10]
        if telling := next((offer for offer in near if self._holds(offer, text, lenient)), chosen):
            return telling
        # A short command in the middle of a request has few words to score with.
        near = self.ranked(text)[:5] if lenient else []
        best = max(near, key=lambda offer: shared_words(text, offer.purpose), default=None)
        return best if best and shared_words(text, best.purpose) else None

    def _takes_dictation(self, text: str) -> Offer | None:
        """In «دوّن أن ...» the verb names the tool, whatever the dictated words are about."""
        said = Text(text)
        lead = BODY_LEAD.search(said.plain)
        if not lead or not said.words or not is_command(said.words[0].text):
            return None
        for offer in self.ranked(said.quote(0, lead.start()))[:2]:
            takes_text = any(field.role == "body" and field.required for field in offer.fields)
            if takes_text and shared_words(said.words[0].text, offer.purpose):
                return offer
        return None

    def _holds(self, offer: Offer, text: str, lenient: bool) -> bool:
        needed = [field.role for field in offer.fields if field.required]
        if lenient and "email" in needed and "body" in needed:
            return bool(values_in(text, "email"))
        is_telling = len(needed) == 1 and needed[0] in _TELLING_ROLES
        return is_telling and self.complete(Offer(offer.name, "", offer.parameters), text) > 0

    def complete(self, offer: Offer, text: str) -> int:
        """How many arguments the text surely gives, or 0 if a required one is missing."""
        filled = fill(offer, text, self.today)
        missing = assemble(offer.fields, filled.values)[1]
        return 0 if missing else len(filled.values.keys() - filled.guessed)


def split_request(request: str, picker: Picker) -> list[Part]:
    request = _without_prohibitions(request)
    pieces = _pieces(Text(request))
    whole = picker.pick(request) if request.strip() else None
    spans: list[tuple[int, int, Offer | None, bool]] = []
    text = Text(request)
    for start, end, joint in pieces:
        piece = text.quote(start, end)
        if spans:
            first, last, current, waits = spans[-1]
            offer = _own_tool(piece, joint, current, text.quote(first, last), picker)
            if not offer or not current:
                current = current or offer or picker.pick(text.quote(first, end))
                spans[-1] = (first, end, current, waits)
                continue
        else:
            offer = picker.pick(piece, lenient=whole is not None and _opens_request(piece))
        spans.append((start, end, offer, joint == "then"))
    if len(spans) > 1 and _is_background(text, spans[0][1]) and not spans[1][3]:
        spans[:2] = [(0, *spans[1][1:])]
        whole = spans[0][2] or whole
    parts = [Part(text.quote(a, b), offer, waits) for a, b, offer, waits in spans if offer]
    if len(parts) > 1:
        return parts
    is_marked = any(joint != "and" for _, _, joint in pieces[1:])
    only = whole or (parts[0].offer if parts and is_marked and len(pieces) > 1 else None)
    return [Part(request, only)] if only else []


def _is_background(text: Text, end: int) -> bool:
    """«أنا في الفندق. كيف الطقس؟» opens with a sentence that asks for nothing."""
    opening = text.plain[:end]
    is_sentence = text.plain[end : end + 1] == "."
    return is_sentence and bool(_ABOUT_ONESELF.match(opening)) and not _WISH.search(opening)


def _without_prohibitions(request: str) -> str:
    """«ولا تحذفه» is no request for the tool that deletes."""
    text = Text(request)
    dictated = BODY_LEAD.search(text.plain)
    for found in _PROHIBITION.finditer(
        text.plain, 0, dictated.start() if dictated else len(text.plain)
    ):
        is_ours = is_command("ا" + found[1]) or is_command(found[1])
        if is_ours and found.start() + 1 not in protected(text):
            return text.quote(0, found.start()) + text.quote(found.end())
    return request


def _opens_request(piece: str) -> bool:
    words = [word.text for word in Text(piece[:40]).words[:1]]
    return any(is_command(word) or word in QUESTIONS for word in words)


def _pieces(text: Text) -> list[tuple[int, int, str]]:
    """Each stretch between possible joints, with the kind of joint before it."""
    closed = protected(text)
    pieces: list[tuple[int, int, str]] = []
    start, kind = 0, "start"
    for joint in _JOINT.finditer(text.plain):
        rest = text.plain[joint.end() : joint.end() + 40]
        if joint.start() in closed or not re.search(r"\w", rest) or len(pieces) > 2 * MAX_PARTS:
            continue
        if joint.lastgroup == "comma" and not _opens_request(rest):
            continue
        end = joint.start() + (text.plain[joint.start()] == "?")
        pieces.append((start, end, kind))
        start = joint.end()
        kind = "then" if joint["then"] else "command" if _opens_request(rest) else "and"
    return [*pieces, (start, len(text.plain), kind)]


def _own_tool(
    piece: str, joint: str, current: Offer | None, so_far: str, picker: Picker
) -> Offer | None:
    """The tool of a piece that stands by itself, or None if it continues the part before."""
    takes_text = current and any(field.role == "body" for field in current.fields)
    in_message = takes_text and BODY_LEAD.search(Text(f"{so_far} {piece[:12]} ").plain)
    if in_message and (joint == "and" or BODY_LEAD.match(Text(piece + " ").plain)):
        return None
    offer = picker.pick(piece, lenient=joint != "and")
    if current is None:
        return offer
    said = Text(piece).plain
    if joint == "and" and _OPEN_RANGE.search(Text(so_far).plain):
        return None
    if _CARRIES_ON.match(said) and any(field.role == "expression" for field in current.fields):
        return current
    if offer and _ABOUT_RESULT.match(said):
        is_named = shared_words(piece, offer.purpose - current.topic) > 0
        if not is_named and not picker.complete(offer, piece):
            return None
    if offer and offer is not current:
        is_plain = shared_words(piece, offer.purpose - current.topic) > 0
        takes_nothing = not offer.fields and shared_words(piece, offer.purpose) > 1
        stands = takes_nothing or picker.complete(offer, piece)
        choice = picker.choice(piece)
        is_sure = choice.name == offer.name and choice.scores[0].score > 2 * choice.threshold
        if joint != "and" or ((is_plain or is_sure) and stands and len(piece.split()) > 1):
            return offer
    # The same tool again, with values of its own: «100 دولار إلى يورو و50 دينار إلى ريال».
    if joint != "and" and offer is current:
        given = fill(current, piece, picker.today).values.keys()
        earlier = fill(current, so_far, picker.today).values.keys()
        repeats = any(field.required for field in given & earlier)
        return current if repeats or joint == "then" else None
    enough = 2 if joint == "and" else 1
    repeats = (
        picker.complete(current, piece) >= enough and picker.complete(current, so_far) >= enough
    )
    return current if repeats and (joint != "command" or offer) else None
