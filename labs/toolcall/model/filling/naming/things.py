"""Finds the name of a thing (a product, a team, a book) among the words that frame a request."""

import re
from typing import NamedTuple

from toolcall.model import table
from toolcall.model.filling.lexicon.grammar import (
    OWNING,
    QUALITIES,
    is_small,
    is_verb,
    starts_phrase,
)
from toolcall.model.filling.lexicon.personal_names import GIVEN
from toolcall.model.filling.lexicon.place_names import PLACES
from toolcall.model.filling.naming.likeness import nearness, shared_sounds
from toolcall.model.filling.naming.name import Name
from toolcall.model.filling.readers import units
from toolcall.model.filling.readers.literals import quotations
from toolcall.model.filling.readers.numbers import VALUES
from toolcall.model.inputs.schemas import Field, OfferedTool
from toolcall.model.language.meanings import meanings, topic
from toolcall.model.language.reading import Passage, Word, split_words, word_set
from toolcall.model.language.terms import term, terms

MOST_WORDS = 40  # a longer request is a story, in which position says little
_SPANS = {"minute", "hour", "day", "week", "month", "year"}
_NEAR, _SAME = 0.5, 0.8
_LATIN = re.compile(r"(?<![a-z\d_])[@#]?(?=[\d_.]*[a-z])[a-z\d_](?:[a-z\d_.:/+#@-]*[a-z\d_+#])?")
_POINTING = OWNING | word_set("عن على ل ب إلى في من about for of to on")
_NAMING = word_set("اسم اسمه اسمها باسم بعنوان كلمة called named")
_GENERIC = topic("name type new اسم نوع جديد")
_LABELS = word_set("موديل مقاس حجم لون نوع رقم عدد سعر")
_AMOUNTS = word_set(
    "كيلو علبة علبتين علب حبة حبتين حبات قطعة قطعتين قطع كرتون كراتين كيس أكياس لتر صحن صحنين صحون "
    "كوب أكواب كاسة زجاجة قنينة قناني ربطة صندوق صناديق"
)
_COUNTS = topic("count quantity qty عدد كمية")
_LINKS = word_set("في من إلى على بين و of the and")


class _Run(NamedTuple):
    score: float
    words: list[Word]


class ThingReader:
    def __init__(
        self, text: Passage, field: Field, tool: OfferedTool, subject: frozenset[str]
    ) -> None:
        self.text, self.field, self.tool, self.subject = text, field, tool, subject
        heads = [word for word in split_words(field.description) if not is_small(word)][:2]
        own = " ".join([*split_words(field.name), *heads])
        self.nouns = topic(own) - _GENERIC
        self.own = [one for one in terms(own, 6) if not meanings(one.word) & _GENERIC]
        first_sentence = re.split(r"[.\n؛]", tool.description.strip())[0]
        self.about = terms(f"{' '.join(split_words(tool.name))} {first_sentence}", 16)
        self.said_by_tool = set(split_words(f"{tool.name} {tool.description} {field.name}"))

    def find(self, *, led_only: bool = False) -> Name | None:
        """With `led_only`, just what follows the argument's own noun."""
        if len(self.text.words) > MOST_WORDS and not led_only:
            return None
        for start, end in quotations(self.text):
            if not led_only or self.lead(start) >= 2:
                return Name(start, end, self.text.quote(start, end))
        if latin := self._latin(led_only):
            return latin
        runs = sorted(self._runs(), key=lambda run: -run.score)
        if not runs and not led_only:
            return self._one_of_the_kind()
        if not runs or runs[0].score < (2 if led_only else -0.4):
            return None
        if len(runs) > 2 and runs[0].score < 2 and runs[0].score - runs[1].score < 0.3:
            return None  # several stretches are as likely, so it is better to ask
        first, last = runs[0].words[0], runs[0].words[-1]
        value = without_particle(self.text.quote(first.start, last.end), first.text)
        return Name(first.start, last.end, value)

    def _one_of_the_kind(self) -> Name | None:
        """«الايباد» is so near `device` that it passes for the tool's own word. It is a device."""
        for word in reversed(self.text.words):
            read = term(word.text)
            is_said = meanings(word.text) & self.subject or nearness(word.text, self.about) > _SAME
            is_noun = not (is_small(word.text) or read.actions or word.text in VALUES)
            is_kin = _NEAR < nearness(word.text, self.own) < _SAME
            if is_noun and is_kin and not is_said and self.text.is_free(word.start, word.end):
                typed = self.text.quote(word.start, word.end)
                return Name(word.start, word.end, without_particle(typed, word.text))
        return None

    def _latin(self, led_only: bool) -> Name | None:
        """A Latin word in an Arabic sentence, or in any sentence one with a code's shape."""
        text = self.text
        is_arabic = bool(re.search("[ء-ي]", text.folded))
        spans: list[tuple[int, int]] = []
        for found in text.search(_LATIN):
            typed = text.quote(*found.span())
            is_coded = re.search(r"[_.@#]|[a-z]\d+$", found[0]) or (
                found.start() and not typed.islower()
            )
            is_framing = found[0] in self.said_by_tool or (is_small(found[0]) and typed.islower())
            if is_framing or typed == "I" or not (is_arabic or is_coded):
                continue
            if spans and text.folded[spans[-1][1] : found.start()] == " ":
                spans[-1] = (spans[-1][0], found.end())
            else:
                spans.append(found.span())
        best = max(spans, key=lambda span: self.lead(span[0]), default=None)
        if not best or (led_only and self.lead(best[0]) < 2):
            return None
        start, end = best
        # «فيتامين D», «آيفون 15 Pro»: a Latin word may only end the name.
        for run in self._runs() if is_arabic else []:
            is_noun = run.score >= 2 or end - start == 1
            if is_noun and run.words[0].start < start <= run.words[-1].end + 1:
                start = run.words[0].start
        if model := re.compile(r" \d{1,3}(?![\w.])(?! [ء-ي])").match(text.folded, end):
            end = model.end() if text.is_free(*model.span()) else end
        return Name(start, end, text.quote(start, end))

    def is_own(self, word: Word) -> bool:
        if is_small(word.text) or word.text.isdigit():
            return False
        is_loan = any(shared_sounds(word.text, one.word) > 2 for one in self.own)
        return (
            bool(meanings(word.text) & self.nouns) or is_loan or nearness(word.text, self.own) > 0.6
        )

    def _is_about(self, word: Word) -> bool:
        is_loan = any(shared_sounds(word.text, one.word) > 2 for one in self.about)
        return (
            bool(meanings(word.text) & self.subject)
            or is_loan
            or nearness(word.text, self.about) > _NEAR
        )

    def lead(self, position: int) -> float:
        """How strongly the words before a position announce the value."""
        before = self.text.before(position, 2)
        if not before or re.search("[,،.?]", self.text.folded[before[0].end : position]):
            return 0
        is_linked = before[0].text in OWNING | {"هو", "هي", "الي", "is"}
        noun = before[-1] if is_linked else before[0]
        if noun.text == "كلمه" and self.field.role == "secret":
            return 0  # «كلمة السر» is the argument's noun, whole
        if noun.text in _NAMING or (self.is_own(noun) and not is_verb(noun.text, " ")):
            return 2.5 if meanings(noun.text) & self.nouns else 2
        return 0.8 if before[0].text in _POINTING or self._is_about(before[0]) else 0

    def _runs(self) -> list[_Run]:
        text, runs, previous = self.text, [], ""
        run: list[Word] = []
        for word in text.words[: MOST_WORDS * 5]:
            is_open = bool(run) and text.folded[run[-1].end : word.start] in (" ", "-")
            if not self._is_content(word, previous, run if is_open else []):
                run = []
            elif is_open and not starts_phrase(word.text):
                run.append(word)
            else:
                runs.append(run := [word])
            previous = "" if re.match(r"\s*[,،.?]", text.folded[word.end :]) else word.text
        for run in runs:
            while run and run[-1].text in _LINKS:
                run.pop()
        return [_Run(self._score(run), run) for run in runs if run]

    def _is_content(self, word: Word, previous: str, run: list[Word]) -> bool:
        said = word.text
        if not self.text.is_free(word.start, word.end):
            return False
        if run and said in _LINKS and self.field.role == "title":
            return not is_verb(run[-1].text, " ") and not run[0].text.startswith("ال")
        if said.isdigit() or len(said) == 1:
            return (
                bool(run)
                and said not in "وبلفع"
                and not (said == "د" and self.text.after(word.end, 1))
            )
        if said in GIVEN:
            return True
        if is_small(said) or said in VALUES or said in _NAMING or units.unit_named(said) in _SPANS:
            return False
        if said in _AMOUNTS or (previous and said in QUALITIES) or self._labels_a_value(word):
            return False
        is_announced = not run and self.lead(word.start) >= 2
        if not is_announced and (
            is_verb(said, previous) or (said[0] == "و" and is_verb(said[1:], " "))
        ):
            return False
        if is_announced or (run and said.startswith("ال")) or self._is_counted(word, run):
            return not (meanings(said) & self.subject)
        # A word near the argument's noun is a kind of it («رواية») only if a name follows.
        following = [one for one in self.text.after(word.end, 1) if not is_small(one.text)]
        is_kind = self.is_own(word) and (following or meanings(said) & self.nouns)
        narrows = bool(meanings(previous) & self.subject) and nearness(said, self.about) < 0.65
        if narrows and not meanings(said) & self.subject:  # «دكتور جلدية»
            return not is_kind
        return not (is_kind or self._is_about(word))

    def _is_counted(self, word: Word, run: list[Word]) -> bool:
        """What follows a count is the thing ordered, however like the tool's words: «3 كشري»."""
        if not any(field.topic & _COUNTS for field in self.tool.fields if field.is_numeric):
            return False
        before = self.text.before((run or [word])[0].start, 1)
        return any(one.text.isdigit() or one.text in VALUES.keys() | _AMOUNTS for one in before)

    def _labels_a_value(self, word: Word) -> bool:
        """«موديل» in «تويوتا موديل 2020» belongs to the argument that took the number."""
        following = self.text.after(word.end, 1)
        if not following or self.text.is_free(*following[0][1:]):
            return False
        others = [one for one in self.tool.fields if one is not self.field]
        names = [part for one in others for part in split_words(f"{one.name} {one.description}")]
        return word.text in _LABELS or any(shared_sounds(word.text, name) > 2 for name in names)

    def _score(self, run: list[Word]) -> float:
        first = run[0].text
        score = self.lead(run[0].start) + 0.4 * first.startswith(("ال", "عال", "لل"))
        score += 0.3 * any(term(word.text).stem not in table.vocabulary() for word in run)
        score += 0.8 * max(nearness(word.text, self.own) for word in run)
        score -= 0.6 * (first.startswith(("و", "بال")) or (len(run) == 1 and first.endswith("ي")))
        is_opening = run[0] == self.text.words[0] and len(run) < len(self.text.words)
        return score - 0.9 * (is_opening and not first.startswith("ال") and first not in GIVEN)


def without_particle(typed: str, first: str) -> str:
    """«عالعراقية» is «العراقية», and «لخديجة» is «خديجة»."""
    if first.startswith(("بال", "عال", "فال", "لل")) and first not in table.vocabulary():
        return re.sub("^(?:[بعف]ال|لل)", "ال", typed)
    if first.startswith(("بال", "لل")) and "ا" + first[1:] in table.vocabulary():
        return re.sub("^(?:بال|لل)", "ال", typed)
    is_known = first[1:] in GIVEN or first[1:] in PLACES
    return typed[1:] if first[0] in "لب" and is_known and first not in GIVEN else typed
