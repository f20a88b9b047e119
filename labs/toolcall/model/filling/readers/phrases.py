"""Free text: what to search for, what to say, and names that nothing else explains."""

import re
from itertools import pairwise

from toolcall.model.filling.lexicon.grammar import WANTS, is_small, is_verb
from toolcall.model.filling.readers.literals import quotations
from toolcall.model.inputs.schemas import Field
from toolcall.model.language.meanings import is_command, is_filler, meanings, topic
from toolcall.model.language.reading import EDGES, Passage, Span, Word, any_of, pattern, split_words

BODY_LEAD = pattern(
    r"(?::\s|(?<!\w)(?:و?(?:قل|قول|قولي|اكتب) (?:له|لها|لهم|ليه|ليها|فيها?)|"
    r"و?(?:قو?ل|گو?ل|كو?ل(?=ل)|احكي|اكتب)ل?(?:له|لو|لها|لهم)|و?قول(?:ه|ها|هم)|و?(?:أخبر|أبلغ|خبر|بلغ)"
    r"(?:ه|ها|هم)|و?(?:نصها?|مضمونها?|مفادها?|محتواها?|بنص|النص|والمحتوى)|"
    r"[تيأ]قول(?: فيها| له| لها)?|saying|"
    r"that says|with (?:the )?(?:body|text|message))(?: ب?أن(?= )| that)?:?\s|"
    r"(?<!\w)(?:ب?أن(?:ي|ني|نا)?|that)\s)"
)
_TITLE_LEAD = pattern(
    r"(?<!\w)و?(?:بعنوان|عنوانها?|العنوان|موضوعها?|الموضوع|بموضوع|بخصوص|باسم|اسمها?|titled|called|"
    r"named|subject|title):?\s"
)
_ABOUT = pattern(r"(?<!\w)(?:عن|حول|بخصوص|على(?= )|about|for|on)\s")
_WANTS = any_of("أريد|أود|أحتاج|ممكن|يمكنك|يجب|أرجو|لازم")
_SOURCE_LABEL = pattern(r"[,،.]? \(?(?:و?المصدر|ومصدرها?|source)(?: هو)?:? ")
_HOW = pattern(
    r"(?:كيف|شلون|ازاي|كيفاش) [أن]\w+|طريقة (?:عمل|تحضير)|how (?:do i|to) \w+|"
    r"^(?:يعني (?:إيه|شو|إيش)|(?:شو|إيش|وش|شنو|ماذا) [يت]عني|(?:ما|شو|وش) معنى)|"
    r"^(?:فكرني|ذكرني|نبهني)(?= [أن](?!ن )\w{3})"
)
# From here on the user says why, or what they think of it.
_ASIDE = pattern(r" (?:عشان|علشان|لأني|لأنه|لأن|حيت|مش عايز|ما بدي|ما أبي)(?!\w)")
_REMINDS_OF = pattern(r"(?<=ذكرني )ب(?!عد |كر)|(?<=نبهني )[بل](?=\w{3})")
_CLAUSE_END = re.compile(r"[,،;?\n]|\.(?:\s|$)|$")
_FRAME = topic(
    "ويب إنترنت نت جوجل معلومات نتيجة مصدر result web internet online information source up "
    "رسالة ملاحظة message note reminder تذكير مهمة قائمة list جديد التالي التالية "
    "كلمة جملة عبارة word phrase"
)


def explicit_title(text: Passage) -> str | None:
    for lead in text.search(_TITLE_LEAD):
        quoted = [span for span in quotations(text) if 0 <= span[0] - lead.end() <= 2]
        stops = (_CLAUSE_END, BODY_LEAD, pattern(r" (?:إلى|to) \S+@"))
        ends = [found.start() for stop in stops if (found := stop.search(text.folded, lead.end()))]
        start, end = quoted[0] if quoted else _free_part(text, lead.end(), min(ends))
        if start < end:
            text.take(lead.start(), end + bool(quoted))
            return text.quote(start, end).strip(EDGES)
    return None


def explicit_body(text: Passage) -> str | None:
    """Words that the user marked as a message: quoted, or after a colon or «أن»."""
    quoted = quotations(text)
    for label in text.search(_SOURCE_LABEL):
        text.take(*label.span())
    for lead in text.search(BODY_LEAD):
        previous = text.before(lead.start(), 1)
        if previous and _WANTS.fullmatch(previous[0].text):
            continue
        if quoted and quoted[0][0] <= lead.end() + 1:
            break
        start, end = _free_part(text, lead.end(), len(text.folded))
        if start < end:
            text.take(lead.start(), end)
            return text.quote(start, end).strip()
    if quoted:
        return text.take(*max(quoted, key=lambda span: span[1] - span[0]))
    return None


def labelled_body(field: Field, text: Passage) -> str | None:
    """An optional text that its own noun announces: «مع ملاحظة إيجار الشهر», «والسبب: السفر»."""
    nouns = topic(" ".join([field.name, *split_words(field.description)[:1]]))
    for previous, word in pairwise(text.words):
        is_added = previous.text in ("مع", "with") or word.text[0] in "وب"
        if is_added and meanings(word.text) & nouns and text.is_free(word.start, word.end):
            start, end = _free_part(text, word.end, len(text.folded))
            if said := text.quote(start, end).strip(EDGES):
                text.take(word.start, end)
                return re.sub("^(?:هو|هي|أن|is) ", "", said)
    return None


def _free_part(text: Passage, start: int, end: int) -> Span:
    """Up to the first thing that is taken, less the small word that led to it."""
    stop = next((at for at in range(start, end) if not text.is_free(at, at + 1)), end)
    if stop < end:
        words = [word for word in text.words if start <= word.start and word.end <= stop]
        while words and is_filler(words[-1].text):
            words.pop()
        return start, words[-1].end if words else start
    return start, stop


def search_words(text: Passage, subject: frozenset[str]) -> str | None:
    """What is being asked about, without «ابحث لي في الويب عن»."""
    if quoted := quotations(text):
        return text.take(*quoted[0])
    for aside in text.search(_ASIDE)[:1]:
        text.take(aside.start(), len(text.folded))
    for previous, word in pairwise(text.words[:4]):
        if previous.text in WANTS and is_verb(word.text, previous.text):
            text.take(word.start, word.end)  # «نفسي اتعلم فوتوشوب»
    for lead in text.search(_ABOUT):
        earlier = [word for word in text.before(lead.start(), 8) if text.is_free(*word[1:])]
        is_framed = all(_is_frame(word, subject) or _says_where(word) for word in earlier)
        if is_framed or (lead[0].strip() == "عن" and is_command(text.words[0].text)):
            words = [word for word in text.words if word.start >= lead.end()]
            return _stretch(text, words, frozenset(), subject)
    # «متى توفي الخوارزمي؟ ابحث في الويب»: the question is the query.
    question = text.folded.find("?")
    asked = [word for word in text.words if word.start < question]
    return _stretch(text, asked, subject, frozenset()) or _stretch(
        text, text.words, subject, frozenset()
    )


def leftover(text: Passage, subject: frozenset[str]) -> str | None:
    """The longest stretch that nothing else has explained."""
    if quoted := quotations(text):
        return text.take(*quoted[0])
    for manner in text.search(_HOW):
        text.take(*manner.span())
    for particle in text.search(_REMINDS_OF):
        text.take(*particle.span())
    return _stretch(text, text.words, subject, subject)


def after_own_noun(field: Field, text: Passage, subject: frozenset[str]) -> str | None:
    """The words after the argument's own noun: «فريق الهلال» for `team`."""
    heads = [word for word in split_words(field.description) if not is_filler(word)][:2]
    nouns = topic(" ".join([field.name, *heads])) - topic("name type")
    for index, word in enumerate(text.words[:-1]):
        if is_filler(word.text) or is_command(word.text) or not meanings(word.text) & nouns:
            continue
        quoted = [span for span in quotations(text) if 0 < span[0] - word.end <= 3]
        if quoted:
            return text.take(*quoted[0])
        run: list[Word] = []
        for following in text.words[index + 1 : index + 6]:
            gap = text.folded[(run[-1] if run else word).end : following.start]
            if not run and following.text in ("هو", "هي", "is"):
                word = following
                continue
            if gap.strip(" :=-_") or not text.is_free(*following[1:]) or is_filler(following.text):
                break
            if meanings(following.text) & subject or (run and following.text[0] == "ب"):
                break
            if following.text[0] == "و" and (not run or is_command(following.text[1:])):
                break
            run.append(following)
        if run:
            return text.take(run[0].start, run[-1].end)
    return None


def split_items(listed: str) -> list[str]:
    items = re.split(r"\s*[,،؛]\s*(?:و\s?|and\s)?|\s+و\s?|\s+and\s+", listed.strip("[]() "))
    return [item.strip(EDGES) for item in items if item.strip(EDGES)]


def _says_where(word: Word) -> bool:
    """«قلب ليا فالميساجات على…»"""
    return is_small(word.text) or word.text.startswith(("فال", "بال", "عال"))


def _is_frame(word: Word, subject: frozenset[str]) -> bool:
    if word.text in WANTS or (word.start == 0 and is_verb(word.text) and word.text[0] != "ي"):
        return True
    if is_filler(word.text) or is_command(word.text) or is_command(word.text.removeprefix("و")):
        return True
    return not meanings(word.text).isdisjoint(subject | _FRAME)


def _stretch(
    text: Passage, words: list[Word], skip_first: frozenset[str], skip_last: frozenset[str]
) -> str | None:
    runs: list[list[Word]] = [[]]
    for word in words:
        if not text.is_free(word.start, word.start + 1) and len(word.text) > 1:
            word = Word(word.text[1:], word.start + 1, word.end)  # only its particle may be taken
        if text.is_free(word.start, word.end):
            runs[-1].append(word)
        else:
            runs.append([])
    best: list[Word] = []
    for run in runs:
        first = next((i for i, word in enumerate(run) if not _is_frame(word, skip_first)), len(run))
        run = run[first:]
        # A closing «في الويب» or «من فضلك» goes; the last word of «تاريخ الإنترنت» stays.
        tail = len(run)
        while tail and _is_frame(run[tail - 1], skip_last):
            tail -= 1
        cut = next((i for i in range(tail, len(run)) if is_filler(run[i].text)), len(run))
        best = max(best, run[:cut], key=len)
    return text.take(best[0].start, best[-1].end) if best else None
