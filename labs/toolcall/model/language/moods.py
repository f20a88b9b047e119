"""What a message does: it orders, asks, wishes, complains or forbids. Read in any dialect."""

import re
from functools import lru_cache
from typing import NamedTuple

from toolcall.model.language.reading import Passage, Span, any_of, pattern, word_set
from toolcall.model.language.terms import term
from toolcall.model.language.text import SILENT

READING = frozenset({"read", "compute"})  # The actions that change nothing.
MOST_CHARACTERS = 600
MOST_OWNING_WORDS = 3  # Later in a sentence, a pronoun points within it: «دائرة نصف قطرها…».

_WANT = (
    "[أن]ريد|[أن]ود|[أن]رغب|[أن]حتاج|محتاج(?:ة|ين)?|[أن]بغ[ىا]|[أن]بي|أبا|بدي|بدنا|ودي|ودنا|"
    "عا[يو]ز(?:ة|ين)?|بغيت|بغينا|باغية?|حابب?ة?|نحب|خا?صني|خا?صنا|لازمني|يلزمني|رايد|نفسي"
)
_WISH = any_of(
    rf"{_WANT}|لازم|ممكن|يا ?ريت|ياليت|[أن]رجو|يرجى|الرجاء|(?:هل )?(?:يمكنك|بإمكانك|تستطيع|تقدر|"
    r"بتقدر|تكدر|تنجم|فيك)|قم|i (?:want|need|d like|would like)|(?:can|could|would) you|please"
)
_QUESTION = any_of(
    "هل|ماذا|ألاقي(?= عند)|ماهو|ماهي|بكم|لكم|كم|ب?كام|ب?قديش|أديش|ب?شحال|شكد|شگد|شقد|ب?قداش|قداه|"
    "جم|چم|بيش|"
    "متى|إمتى|أيمتى|ايمت|وقتاش|فوقاش|شوكت|يمته|أين|وين|ل?فين|منين|مين|منو|شكون|"
    "شو|إيش|وش|وشو|شنو|شنوة|شنهي|أشنو|آش|واش|شمن|شصار|شعندي|أكو|كاين|كاينة|أيهما|"
    "كيف|شلون|كيفاش|ازاي|لماذا|ليش|ليه|علاش|(?:ولا|لو) (?:لا|لأ|لسه|لسا|باقي|بعد|بعده)|"
    "(?:ولا|أم)(?= [^ت\\s]\\w+\\W*$)|"
    "(?:في|على|من|عن|إلى) أي|لمن(?= [أتني])|[أن]عرف|معرفة|حدثني|"
    "(?:قول لي|قل لي|قولي|[أ]?خبرني)(?= (?:عن|إذا|لو|ما))|[أن]شوف|what|when|where|which|who|how|why"
)
# These ask only at the start of a clause, and «إيه» only after it.
_OPENING_QUESTION = pattern(
    r"^\W*(?:و?ما (?!عاد|بقي|عندي|لقيت|لكيت|بد[ين]|[أن]ب[يغ]|[أن]ريد|\w+ش\b)|من (?:هو|هي|الذي)\b|"
    r"أي |عندكم|لديكم|فيه |is |are |do |does |did |will )|(?<!\w)إيه(?!\w)"
)
_MANNER = pattern(
    r"(?<!\w)(?:(?:كيف|شلون|كيفاش|ازاي|منين) (?:يمكن\w*|[أنبت](?!ل)\w{2,})|ازاي|"
    r"(?:ما|شو|وش|إيش|إيه|شنو) (?:هي |هو )?(?:ال)?(?:فرق|شروط|طريقة|خطوات|فائدة|فوائد|سبب|مزايا)|"
    r"(?:ماذا|شو|وش|إيش|شنو|إيه اللي) (?:[سبه]?ي|غادي ي)(?:حدث|ترتب|صير|حصل|وقع) (?:لو|إذا|إن|"
    r"عند|بعد|على|إلا)|"
    r"لماذا|ليش|ليه|علاش|لويش|(?:كم|قديش|شكد) [يت]ستغرق|يجوز|ينبغي|أيهما|"
    r"how (?:do|does|to|can)|why|what happens)(?!\w)"
)
_ALLOWED = any_of(
    "هل (?:يضر|يؤثر|يلزم|يجب|يحتاج|س\\w+)|ماذا لو|هل يمكن|هل يمكنني|هل [أن]ستطيع|[أن]قدر|بقدر|"
    "أكدر|فيني|ينفع|يصير|بيصير|يمديني|can i|may i"
)
_MEANS = any_of("(?<=[وشاه] )[يت]عني|^يعني|means?")
_CONDITION = pattern(r"(?<!\w)(?:لو|إذا|لما|عندما|إلا|if)(?! سمح| تكرم| ممكن| لا\b)(?!\w)")
_GRIEVANCE = any_of(
    r"\w{3,}تو(?:ا|ني|نا|لي|ه|ها)|(?:مين|من|منو|شكون) (?:قال ?لك|قلك|طلب منك)|غلط|"
    r"مغشوش|تعبان|(?:\w+ مرات|مرتين)(?! في| بال| كل| يوميا)|على الفاضي|"
    r"\w{3,}تم(?:وني|ونا)|حرام|حسبي الله|نصب|هالنصب|فاشلة?|زفت|سيئة?|"
    r"مهزلة|عيب|طفشنا|زهقت|زهقنا|تعبنا|وللحين|ولهلأ|ولحد الآن|صارلي|بقالي|مع إني|مع أن|رغم|"
    r"بدون سبب|بلا سبب|فجأة|لحاله|لوحده|كل مرة|هالخدمة|أسوأ|مستاء|زعلان|terrible|awful|worst"
)
_NEGATED_EVENT = pattern(
    rf"(?<!\w)(?:و?(?:ما|لم|محد|ماحد|محدش) (?!{_WANT}|عاد|عند|في|ه[وي]\b|ال|[أن]عرف)\w{{2,}}|"
    rf"م\w{{3,}}ش)(?!\w)"
)
_NOBODY = pattern(r"\s*و?(?:محدش?|ما ?حدا?|ماحدش|لا أحد|ولا [أا]حد) ")
# «هل يضر الشحن…؟» asks how things are, where «هل وصل…؟» asks what has happened.
_GENERAL = any_of(
    r"(?:هل|متى) (?![يت]وجد|[يت]مكن|تستطيع|تقدر|[يت]توفر)[يت]\w{2,}(?= \w)|عادة|عموما|أفضل|أحسن"
)
_GIVING_UP = any_of(
    rf"(?:ما|لم|مش|مو|مب) (?:عاد |عدت |أعد |بقيتش |بقيت )?(?:{_WANT}|بحاجة)\w*|لا [أن]ريد|"
    "بطلت|بطلنا|تراجعت|غيرت رأيي|استغنيت|no longer"
)
_SUBCLAUSE = any_of("أن|بأن|إني|إنه|لأن|لأنه|لأني|عشان|علشان|دون|بدون|اللي|الذي|التي|that")
_CLAUSE = re.compile(r"[^,،;.!?\n]+\??")
_DICTATED = re.compile(r":\s.*|«[^»]*»|\"[^\"]*\"|`[^`]*`|\S*[/@]\S*", re.DOTALL)
_PERSONAL = re.compile("(?:لي|ليا|لنا|ني)$")
_POINTING = re.compile("(?<=...)(?:ه|ها|هم|و|هولي|هالي)$")
_OWNED = re.compile("(?<=..)(?:ها|هم|ته)$")  # as typed, where ة is not ه
_PRONOUN = any_of(
    "من[هو]|منها|فيه|فيها|عليه|عليها|عنه|عنها|له|لها|به|بها|إليه|إليها|ذلك|هذا|هذه|هناك|نفسه|نفسها|"
    "نفس|ده|دي|هاد|هاي|إياه|إياها|ياه|ياها|it|them|that|this|there"
)

_BEFORE_BAN = r"(?:^|(?<=[,،;.!?]))\s*(?:(?:رجاء|أرجوك|لو سمحت|من فضلك|please|لا|خلاص)[\s,،]+)?"
_BAN = pattern(
    rf"(?:{_BEFORE_BAN}|\s(?:و|بس |لكن |and |but ))"
    r"(?:(?P<plain>(?:لا|أرجو أل?لا) ت\w+|don'?t \w+|do not \w+|never \w+|(?:ما ?|م)ت\w{2,}ش\b)|"
    r"(?:ما (?=ت)|ل(?=ت)|(?:إياك|اوعى?|اوعك|حذار|بلاش|ممنوع|مش لازم|لا داعي|ما في داعي|مو لازم|"
    rf"(?:ما|لا|مش|مو|مب) ?(?:{_WANT})(?:ش|ك)?) (?:أن )?)(?P<verb>\w+))"
    r"(?:(?! (?:بس|لكن|بل|but) )(?:[^,،;.]|\.(?=\S)))*"
)
_NO_BANS = pattern(
    r"لا ت(?:نس|زيد|زد|قل\b|تجاوز|تعد[ىا]|وجد|زال|عمل\b)|(?:ما ?|م)تنس|\S+ forget|"
    r"لا ت(?:سع|لات|لت|مان|من|نين)"  # «لا تسعة» corrects a number
)
_FILLING_VERBS = word_set("اعمل سوي سو دير اعملي سويلي ديرلي اعمللي تعمل تسوي")


class Mood(NamedTuple):
    cues: dict[
        str, str
    ]  # "question", "wish", "manner", "allowed", "condition", "grievance", "past"
    orders: dict[str, str]  # each kind of action that is asked for, with its verb as typed
    points_back: bool  # it has a pronoun for something said before


@lru_cache(maxsize=256)
def mood(message: str) -> Mood:
    text = Passage(_DICTATED.sub(" ", SILENT.sub("", message[:MOST_CHARACTERS])))
    cues: dict[str, str] = {}
    orders: dict[str, str] = {}
    points_back = bool(_PRONOUN.search(text.folded)) or any(
        _OWNED.search(text.quote(word.start, word.end)) and _is_owned(word.text)
        for word in text.words[:MOST_OWNING_WORDS]
    )
    for clause in _CLAUSE.finditer(text.folded):
        own = Passage(text.quote(*clause.span()))
        asking = _QUESTION.search(own.folded) or _OPENING_QUESTION.search(own.folded)
        wish = _WISH.search(_GIVING_UP.sub(lambda found: " " * len(found[0]), own.folded))
        verbs = [] if _NOBODY.match(own.folded) else _verbs_of(own, asking, wish)
        for verb in verbs:
            orders |= dict.fromkeys(term(verb).actions - orders.keys(), verb)
            points_back |= _has_pronoun(verb)
        if wish:
            cues.setdefault("wish", own.quote(*wish.span()))
        if not verbs and asking and not (wish and asking.start() == wish.start()):
            cues.setdefault("question", own.quote(*asking.span()).strip(" ،,"))
        elif not verbs and not wish and own.folded.endswith("?"):
            cues.setdefault("question", "؟")
    is_asking = "question" in cues or bool(_ALLOWED.match(text.folded) and not orders)
    marks = {"manner": _MANNER, "allowed": _ALLOWED, "condition": _CONDITION, "meaning": _MEANS}
    marks["general"] = _GENERAL
    for kind, expression in marks.items() if is_asking else ():
        if found := expression.search(text.folded):
            cues[kind] = text.quote(*found.span())
    if not orders and (found := _GIVING_UP.search(text.folded)):
        orders["remove"] = text.quote(*found.span())
    elif not orders and "wish" not in cues and (found := _GRIEVANCE.search(text.folded)):
        cues["grievance"] = text.quote(*found.span())
    if not orders and not cues and (past := _past_event(text)):
        cues["past"] = past
    return Mood(cues, orders, points_back)


def prohibitions(text: Passage) -> list[Span]:
    """The clauses that say not to do something: «ولا تحذفه»، «متلغيش الطلب»."""
    spans = []
    for found in _BAN.finditer(text.folded):
        if found["plain"]:
            is_ban = not _NO_BANS.match(found["plain"])
        else:
            verb = found["verb"]
            is_bare = found[0].split()[0] in ("ما", "ل" + verb)  # Or it asks: «ما تكلفة…؟»
            is_noun = is_bare and (found[0].endswith("?") or _is_masdar(verb) or verb[-2:] == "ات")
            is_verb = term(verb).actions or (verb[0] == "ت" and term("ي" + verb[1:]).actions)
            is_verb = is_verb or (verb[0] == "ت" and not is_bare and not _is_masdar(verb))
            is_ban = bool(is_verb) and not is_noun and not _is_definite(verb)
        if is_ban:
            spans.append(found.span())
    return spans


def _verbs_of(
    clause: Passage, asking: re.Match[str] | None, wish: re.Match[str] | None
) -> list[str]:
    """The verbs with which a clause asks for an action. Most nouns of action look the same."""
    verbs: list[str] = []
    is_expected = True
    limit = _SUBCLAUSE.search(clause.folded, wish.end() + 4 if wish else 0)
    for word in clause.words:
        read, typed = term(word.text), clause.quote(word.start, word.end)
        is_wished = wish is not None and wish.end() <= word.start
        if limit and word.start > limit.start() and verbs:
            break
        if asking and asking.start() <= word.start and not (wish and wish.start() < asking.end()):
            break
        if asking and wish and wish.end() <= asking.start() <= word.start:
            break  # «أريد أن أعرف…»
        if wish and word.end == wish.end():
            is_expected = True
        elif read.actions and not _is_definite(word.text) and not _is_past(word.text):
            is_clear = bool(_PERSONAL.search(word.text)) and not _is_masdar(read.stem)
            is_clear |= read.stem.startswith("ا") and not _is_masdar(read.stem)
            is_clear &= word.text[0] not in "يبل" or word.text[0] == read.stem[0]
            is_doubtful = asking or (clause.folded.endswith("?") and not is_wished)
            if (
                (is_expected and not is_doubtful)
                or (is_clear and (is_expected or not verbs))
                or (_has_pronoun(word.text) and not verbs and word is clause.words[-1])
            ):
                verbs.append(typed)
            is_expected = False
        elif read.weight > 0.25 and word.text not in _FILLING_VERBS and not word.text.isdigit():
            is_expected = False
    return verbs


def _past_event(text: Passage) -> str:
    """The words with which a statement tells what happened, or failed to."""
    if found := _NEGATED_EVENT.search(text.folded):
        return text.quote(*found.span())
    past = (word for word in text.words if _is_past(word.text) and term(word.text).actions)
    return next((text.quote(word.start, word.end) for word in past), "")


def _has_pronoun(verb: str) -> bool:
    read = term(verb)
    return bool(_POINTING.search(verb)) and not _POINTING.search(read.stem)


def _is_owned(noun: str) -> bool:
    """«مساحتها» is the area of something said before."""
    read = term(noun)
    return (
        read.is_known
        and read.weight > 0.25
        and not _is_definite(noun)
        and noun not in ("درهم", "سهم", "اسهم")
    )


def _is_definite(word: str) -> bool:
    return word.startswith(("ال", "بال", "لل", "وال", "فال", "عال")) and "الغ" not in word[:4]


def _is_past(word: str) -> bool:
    if word.isascii():
        return word.endswith("ed") and term(word).stem != word
    ending = re.search("(?<!ا)(?:ت|تو|توا|تم|توني|تلي|تني|تها)$", word)
    return bool(ending) and not term(word).stem.endswith("ت")


def _is_masdar(stem: str) -> bool:
    """A noun of action: إلغاء، تحويل، إضافة."""
    return len(stem) > 4 and (stem[-2] == "ا" or stem[0] == "ت" or stem[-1] == "ه")
