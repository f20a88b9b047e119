"""The small words of a conversation, in every dialect: yes, no, never mind, thanks, hello."""

import re

from toolcall.model.language.reading import Passage, any_of, pattern

_AGREEING = (
    "نعم|أجل(?! ال| \\w+ \\d)|بلى|إي+|إي+ه|أبشر|جرب(?=\\W*$)|أيوه|أيوا|أيون|آه|اه+|هيه|يب|يس|"
    "تمام|أكيد|طبعا|بالتأكيد|"
    "موافقة?|أوافق|حسنا|طيب|ماشي|حاضر|واخا|باهي|زين|أوكي?|أوكيه|يلا|يالله|ياليت|يا ?ريت|صح|صحيح|"
    "مضبوط|بالضبط|تم|تفضل|اتفضل|هيا|(?:ا?توكل|اتكل|توكلنا)(?: على الله)?|على بركة الله|"
    "كمل|أكمل|تابع|نفذ|أكد|أؤكد|اعتمد|سوها|سويها|اعملها|ديرها|افعل|"
    "(?:لا|ما ?في|ما ?فيش|ماكو|ما عندي|معنديش) (?:مانع|مشكلة|بأس)|ليش لا|لم لا|ليه لا|"
    "yes|yeah|yep|ok|okay|sure|oui|go ahead|do it|confirm"
)
_DECLINING = (
    "لا+|لأ+|لاء|لع|كلا|لالا|نو|(?:مازال|لسه|لسا|بعدني)(?=\\W*$|[,،])|تسنى|بلاش|بلاها|"
    "مش (?:دلوقتي|عايزة?|لازم|هلأ|هلق)|"
    "(?:مو|مب|ليس|ماشي) (?:الآن|الحين|هسة|هلأ|هلق|دابا)|ما ?(?:بدي|أبي|أبغى|أريد|بغيتش)|ما في داعي|"
    "تراجعت|غيرت رأيي|بطلت|هونت|انس[ىي]?(?: الأمر| الموضوع)?|انسا?ه|اتركها?|دعها?|دعك|سيبها?|سيبك|"
    "عوفها?|عيفها?|خلي?ها?(?! \\w*\\d)|خلاص(?=\\W*$)|بعدين|لاحقا|استنى?|انتظر|اصبر|لحظة|"
    "(?:توقف|وقف|كنسل|إلغاء)(?=\\W*$)|no|nope|non|not now|never ?mind|forget it|wait|stop(?=\\W*$)"
)
_THANKING = (
    r"شكرا(?: جزيلا)?(?: لكم?)?|[أن]شكركم?|مشكور(?:ة|ين)?|متشكر\w*|تسلم\w*|يسلمو?ا?(?: [أا]?يديك)?|"
    r"مي?رسي|ثانكس|ممنون\w*|عاشت [أا]يدك|ما قصرتو?ا?|كت?ثر (?:الله )?خيرك|يعيشك|"
    r"(?:الله )?يعطيكم? (?:ألف )?(?:ال)?(?:عافية|صحة)|(?:جزاكم?|بارك) الله \w+|"
    r"(?:ربنا|الله) (?:يخليك|يجازيك|يحفظك|يسعدك|يرضى عليك)|thanks|thank you|thx|merci"
)
_GREETING = (
    r"مرحبا|أهلا(?: وسهلا)?|هلا(?= و|\W*$)|هاي(?=\W*$)|(?:ال)?سلام(?: عليكم)?(?=\W*$)|"
    r"السلام عليكم(?: ورحمة الله(?: وبركاته)?)?|(?:صباح|مساء?) (?:ال)?(?:خير|نور|ورد|فل)|"
    r"(?:كيف|شو|إيش|وش|شنو|إيه|ما) (?:هي )?(?:حالك|الحال|أخبارك|أحوالك|اسمك)م?(?: اليوم)?|"
    r"(?:كيفك|شلونك|ازيك|شخبارك|(?:^|أنت )عامل إيه)(?: اليوم| النهارده)?|من أنت|"
    r"hello|hi|good (?:morning|evening|afternoon)|how are you(?: doing)?(?: today)?|"
    r"what(?: i|')s (?:up|your name)|nice to meet you"
)
_PARTING = (
    r"مع السلامة|إلى اللقاء|تصبح على خير|الحمد لله|إن شاء الله|(?:يوم|نهار)ك سعيد|ليلة سعيدة|"
    r"كل عام وأنتم? بخير|من فضلك|لو سمحت|بلا زحمة|good (?:night|job)|have a \w+ day|"
    r"see you(?: later)?"
)
_ABILITIES = (
    r"(?:ماذا|ما|شو|وش|إيش|إيه|شنو) (?:الذي |اللي )?(?:تستطيع|يمكنك|ب?تقدر|تكدر|بتعرف|تعرف|فيك) "
    r"(?:أن )?(?:تفعل|فعله|تعمل|تسوي|تدير)ه?|(?:ماذا|شو|وش|إيش|شنو) (?:تفعل|بتعمل|تسوي)(?=\W*$)|"
    r"ما (?:هي )?(?:أدواتك|قدراتك|الأدوات المتاحة)|(?:بماذا|كيف) (?:يمكنك أن )?تساعدني|"
    r"^(?:مساعدة|ساعدني|(?:هل يمكنك|ممكن|تقدر) (?:مساعدتي|تساعدني))(?=\W*$)|"
    r"what can you do|^help(?=\W*$)"
)
ABILITIES = any_of(_ABILITIES)
THANKS = any_of(_THANKING)
GREETING = any_of(_GREETING)
PLEASANTRY = any_of(f"{_THANKING}|{_GREETING}|{_PARTING}|{_ABILITIES}")
_ANSWER = pattern(
    rf"\W*(?:(?:والله|يا \w+|امم+)\W+)?(?:(?P<sure>(?:لا|ما ?في\w?|ماكو) (?:مانع|مشكلة|بأس))|"
    rf"(?P<no>{_DECLINING})|{_AGREEING})(?!\w)[\s,،.!]*"
)


def opening_answer(message: str) -> tuple[bool | None, str]:
    """The yes or no that a message opens with, if any, and the rest. One no outweighs a yes."""
    text = Passage(message)
    answer, position = None, 0
    while found := _ANSWER.match(text.folded, position):
        answer, position = answer is not False and not found["no"], found.end()
    return answer, text.quote(position)


def without_pleasantries(message: str) -> str:
    text = Passage(message)
    edges = [0, *(at for found in PLEASANTRY.finditer(text.folded) for at in found.span())]
    kept = zip(edges[::2], [*edges[1::2], len(text.folded)], strict=True)
    return re.sub("  +", " ", " ".join(text.quote(*span) for span in kept)).strip()
