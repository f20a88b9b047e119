"""Words that frame a request in each dialect, and so are no part of a value."""

import re
from functools import lru_cache

from toolcall.model import table
from toolcall.model.filling.lexicon.personal_names import GIVEN, HALVES
from toolcall.model.language.meanings import is_command, is_filler
from toolcall.model.language.reading import word_set
from toolcall.model.language.terms import term

WANTS = word_set("""
أريد نريد أود أرغب أحتاج نحتاج محتاج محتاجة محتاجين أبغى أبغا نبغى أبي نبي أبا بدي بدنا ودي عايز
عايزة عايزين عاوز عاوزة بغيت بغينا باغي حاب حابب حابة نحب خاصني خاصنا خصني لازم رايد نفسي ممكن
أقدر بقدر أكدر فيني ينفع ياريت خلي خليني خل يمكنني أستطيع راح رح غادي
""")
OWNING = word_set("ديال د بتاع بتاعة بتاعت تبع حق حقت مال مالت متاع")
# They describe what is wanted, and are no part of its name.
QUALITIES = word_set("""
قريب قريبة رخيص رخيصة غالي غالية كويس كويسة منيح منيحة زين زينة مزيان مزيانة حلو حلوة جيد جيدة مناسب
مناسبة ممتاز ممتازة فاضي فاضية واقف شغال شغالة زحمة شاطر شاطرة ممتازين محترم أمين ثقة
""")
KIN = word_set("""
ماما بابا أمي والدي والدتي أخي أختي أخوي أخويا خويا زوجي زوجتي مرتي مراتي جوزي ابني بنتي ولدي جدي
جدتي عمي عمتي خالي خالتي الوالد الوالدة
""")
_SMALL = word_set("""
بكم بكام شمن لين راني شحال بشحال شكد شقد قداش بقداش بقديش أديش بيش جم مين منو شكون إمتى أيمتى وقتاش
فوقاش شوكت ليش ليه علاش ازاي كيفاش واش آش أشنو وشو شنهو منين يعني أكو ماكو كاين كاينة مش مو مب ماشي
مافي ولا لسه هسه هسا هلق هلأ دلوقتي دابا الحين توا شي حاجة حدا حد أحد واحد ده دي دا هاد هاذ هاي هيدا
هذي ذا اللي يلي الي كل كله كلها بس خلاص خالص كتير كثير وايد هواية بزاف أوي شوية شوي بعدين تاني ثاني
أخرى آخر مرة ليا إلي عليا علي عليه عليها معي معايا معاي ويا وياي يم جنب عندنا عنده ديالي بتاعي تبعي
حقي مالتي عشان علشان لأن لأنه لأني حيت باش لكن إني إنه طيب يلا عافاك بليز الله يخليك أمانة دغيا
بسرعة فورا ضروري حالا لطفا رجاءا تكرما نعم أيوه هلا مرحبا السلام عليكم حسب نحو ضمن لدينا زي مثل غير
أما ع اليوم غدا بكرة أمس امبارح مبارح البارح باجر باچر el il le 3ala fi please
""")
_VERBS = word_set("""
شيل خابر دز صيفط سيفط دير طلع نزل فك سكر بطل حبس وقف خذ خد ودي جدد مدد ثبت ركب سلم زيد زود نقص
رجع روح تعال بدل صلح عبي دل ورجي فرجي وري سمع علم كلم اتصل بيع كنقلب كندور بدور أدور عمل صار سوى
قلب نقلب ادع ادعو اعزم طالع باقي بقى خلص يطلع يكلف بيكلف يسوى مسموح ممنوع متاح متوفر موجود
""")
_BEFORE_VERBS = word_set("كيف شلون كيفاش ازاي مرة لا تنس تنسى ليش")
_FOR_ME = re.compile(r"(?!ال).{2,}(?:[وي]?لي|لنا|ليا|[^ا]ني)")
_FOR_US = re.compile(r"[تي]\w{3,}(?:وني|ولي|ونا|ولنا|ون)")
_PRESENT = re.compile(r"(?:[بهح]|ك|س)?[يتن]\w{3,}|[بهح]?ا(?!ل)\w{3,}")


def is_small(word: str) -> bool:
    bare = word.removeprefix("و")
    return is_filler(word) or any(
        w in group for w in (word, bare) for group in (_SMALL, WANTS, OWNING)
    )


@lru_cache(maxsize=4096)
def is_verb(word: str, previous: str = "") -> bool:
    """By a list, or by its shape where the place in the sentence calls for a verb."""
    if word.isascii() or word.startswith("ال"):
        return is_command(word)
    bare = re.sub("(?:[وي]?لي|لنا|ني|ها|هم|ه|وا|و|ي)$", "", word)
    if is_command(word) or word in _VERBS or (bare != word and word[-1] != "ه" and _is_order(bare)):
        return True
    if _FOR_US.fullmatch(word) and word not in table.vocabulary() and term(word).stem[0] == "ي":
        return True
    if previous in WANTS and word[0] in "ان" and len(word) > 3 and word[-1] != "ه":
        return (
            term(word).stem[0] == "ي" or term(word).stem not in (word, "ال" + word) or _is_new(word)
        )
    if previous in _BEFORE_VERBS and re.fullmatch(r"[اتن]\w{2,}", word) and word[-1] != "ه":
        return previous != "لا" or word[0] == "ت"
    if not previous and (_FOR_ME.fullmatch(word) or re.fullmatch(r"\w{3,}(?<!ا)ت", word)):
        return term(word).stem != word or _is_new(word) or word.endswith(("لي", "ني"))
    return bool(_PRESENT.fullmatch(word)) and term(word).stem[0] == "ي" and not _is_new(word)


def starts_phrase(word: str) -> bool:
    """Whether a word has a preposition or an owner attached, and so ends the name before it."""
    if word.startswith(("بال", "لل", "عال", "فال", "هال")):
        return True
    known = table.vocabulary()
    is_for_someone = word[0] == "ل" and word[1:] in GIVEN | HALVES | KIN and word not in GIVEN
    has_particle = word[0] in "بل" and word not in known and word[1:] in known
    return is_for_someone or has_particle or (len(word) > 4 and word.endswith(("تي", "ته", "تها")))


def _is_order(word: str) -> bool:
    return len(word) > 2 and (is_command(word) or word in _VERBS)


def _is_new(word: str) -> bool:
    return term(word).stem not in table.vocabulary()
