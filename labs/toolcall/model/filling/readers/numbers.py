"""Finds numbers, in any digits or in Arabic or English words."""

import re
from typing import NamedTuple

from toolcall.model.language.reading import Passage, Word, forms, pattern, word_set
from toolcall.model.language.text import fold

_SPELLED = {
    0: "صفر zero",
    1: "واحد واحدة وحدة أحد إحدى one",
    2: "اثنان اثنين اثنتان اثنتين اثنا اثني اثنتا اثنتي اتنين ثنين تنين "
    "ثنتين تنتين اثنينه جوج زوج زوز two",
    3: "ثلاث ثلاثة تلات تلاتة تلاث تلاثة ثلاته three",
    4: "أربع أربعة ربعة four",
    5: "خمس خمسة five",
    6: "ست ستة six",
    7: "سبع سبعة seven",
    8: "ثمان ثماني ثمانية تمن تمانية تماني تمنية ثمنية eight",
    9: "تسع تسعة تسعود nine",
    10: "عشر عشرة ten",
    11: "حداشر احداشر احدعش حدعش حداش حضاش إيدعش دعش eleven",
    12: "اتناشر اثنعش اطنعش طنعش اثناعش طناش تناش اطناش ثنعش اتناش twelve dozen دزينة درزن دستة",
    13: "تلتاشر ثلطعش تلطعش thirteen",
    14: "اربعتاشر اربعطعش fourteen",
    15: "خمستاشر خمسطعش خمسطاش fifteen",
    16: "ستاشر سطعش sixteen",
    17: "سبعتاشر سبعطعش seventeen",
    18: "تمنتاشر ثمنطعش eighteen",
    19: "تسعتاشر تسعطعش nineteen",
    20: "عشرون عشرين twenty",
    30: "ثلاثون ثلاثين تلاتين تلاثين thirty",
    40: "أربعون أربعين forty",
    50: "خمسون خمسين fifty",
    60: "ستون ستين sixty",
    70: "سبعون سبعين seventy",
    80: "ثمانون ثمانين تمانين eighty",
    90: "تسعون تسعين ninety",
    100: "مئة مائة مية ميت ميا hundred",
    200: "مئتان مئتين مائتان مائتين ميتين ميتان متين مئتا مئتي مائتي",
    1000: "ألف ألفا آلاف تلاف تالاف ألوف thousand",
    2000: "ألفان ألفين ألفي ألفاين",
    10**6: "مليون مليونا ملايين million",
    2 * 10**6: "مليونان مليونين",
    10**9: "مليار مليارات billion",
    0.5: "نصف نص half",
    0.25: "ربع quarter",
    1 / 3: "ثلث تلت",
}
VALUES = {word: value for value, listed in _SPELLED.items() for word in word_set(listed)}
del VALUES["وحده"]  # also "a unit"
_STEMS = {word: value for word, value in VALUES.items() if 3 <= value <= 9 and not word.isascii()}
_STEMS |= {"تلت": 3, "تلث": 3, "ثلث": 3, "ثلط": 3, "ربع": 4, "ثمن": 8, "س": 6}
_TEENS = word_set("طعش تعش طاش تاش طعشر تعشر تاشر طاشر طاعش تاعش عش")
for _stem, _value in _STEMS.items():
    VALUES |= {_stem + teen: _value + 10 for teen in _TEENS if len(_stem + teen) > 3}
    if len(_stem) > 1:
        VALUES |= {_stem + hundred: _value * 100 for hundred in ("ميه", "مايه", "ميت", "ميا")}
        VALUES |= {_stem + thousand: _value * 1000 for thousand in ("الاف", "تالاف", "تلاف")}
VALUES |= {
    word + "ا": VALUES[word] for word in ("واحد", "نصف", "ربع", "ثلث", "خمس", "عشر", "مليار")
}
_ORDINALS = "أول ثاني ثالث رابع خامس سادس سابع ثامن تاسع عاشر"
_ORDINALS_EN = "first second third fourth fifth sixth seventh eighth ninth tenth"
ORDINALS = {word: rank for rank, word in enumerate(fold(_ORDINALS).split(), 1)}
ORDINALS |= {word + "ه": rank for word, rank in ORDINALS.items()} | {"اولي": 1, "حادي": 1}
ORDINALS |= {word: rank for rank, word in enumerate(_ORDINALS_EN.split(), 1)}
_COUNTED = word_set(
    "يوم أسبوع شهر سنة عام ساعة دقيقة ثانية ليلة شخص طفل بالغ راكب ضيف غرفة تذكرة مقعد نتيجة "
    "صفحة كتاب نسخة مرة قطعة حبة علبة كوب متر كيلومتر لتر دولار ريال دينار درهم جنيه درجة نجمة "
    "وجبة فرد نفر سطر جملة مقال خبر رسالة غرام جرام طن كيلو ميل جمعة سيمانة سبوع نهار"
)
_DUALS = {
    re.sub("ه$", "ت", noun) + end: noun for noun in _COUNTED for end in ("ين", "ان", "اين")
}  # fmt: skip
_ALONE = word_set("يوم أسبوع شهر سنة ساعة دقيقة ليلة day week month year hour minute night")
_LASTING = word_set("لمدة مدة بعد خلال a an")
_MEASURES = _ALONE | _COUNTED | word_set("الساعة an a")
_PLURAL = pattern(r"\w+ات|ت?[أا]?يام|ت?شهر|شهور|دقائق|سنين|أسابيع|ليالي|أشخاص|أنفار|ت?[آا]?لاف|مية")
_PARTS = {"ارباع": 4, "تربع": 4, "ترباع": 4, "اثلاث": 3, "اخماس": 5}
_FRACTION = r" (و|الا) ?(?:ال)?(نصف?|ربع|ثلث|تلت)ا?(?! ?(?:ال)?قطر)(?!\w)"
_FRACTION_NEXT, _FRACTION_PAST_UNIT = re.compile(_FRACTION), re.compile(rf"(?: \w+)?{_FRACTION}")
# In Arabizi a digit is a letter: 7awel, 3ala.
_ARABIZI = re.compile(r"[235-9](?!(?:st|nd|rd|th|am|pm)\b|[kmgc]?[mgbl]\b|mi|h[or]|day|se)[a-z]{2}")
_SCALES = (1000, 10**6, 10**9)
_DIGITS = re.compile(
    r"(?<![a-z\d_])(?<!\d\.)(\d{1,3}(?:,\d{3})+(?!\d)|\d{1,30}|(?=\.\d))(\.\d{1,30})?"
    r"(?:e([-+]?\d{1,2})(?!\d)|\s?[x×*]\s?10\^\(?(-?\d{1,2})\)?)?(?:/(\d{1,3})(?![\d/]))?(?!\d)"
)
_PERCENT = pattern(r"\s?(?:%|(?:بال|في ال|فال|ف ال)(?:مئة|مائة|مية|ميا)|percent)")
_NEGATIVE = pattern(r"(?:(?<![a-z\d)])-|سالب |minus |negative )$")
_BELOW_ZERO = pattern(r"(?: \w+){0,2} (?:تحت الصفر|below zero)")


class Number(NamedTuple):
    value: float
    start: int
    end: int
    unit: str = ""  # a noun that holds the number, as «يومين» holds 2
    percent: bool = False
    weak: bool = False  # an ordinal or the like, which often is no quantity at all
    implied: bool = False  # no number was said: «ساعة» is one hour


def tidy(value: float) -> float:
    return int(value) if value == int(value) else value


def find_numbers(text: Passage) -> list[Number]:
    """The numbers that nobody has taken, in order."""
    found = sorted([*_in_digits(text), *_in_words(text)], key=lambda number: number.start)
    numbers: list[Number] = []
    for number in found:
        if not numbers or number.start >= numbers[-1].end:
            numbers.append(_with_signs(text, number))
    return [number for number in numbers if text.is_free(number.start, number.end)]


def _in_digits(text: Passage) -> list[Number]:
    numbers = []
    for found in _DIGITS.finditer(text.folded):
        whole, fraction, exponent, power, divisor = found.groups()
        digits = whole.replace(",", "") + (fraction or "")
        if not digits or _ARABIZI.match(text.folded, found.start()):
            continue
        exact = digits.isdigit() and not (exponent or power)
        value = int(digits) if exact else float(f"{digits}e{exponent or power or 0}")
        value, end = value / int(divisor) if int(divisor or 0) else value, found.end()
        for word in text.after(end, 1):
            if VALUES.get(word.text) in _SCALES and not text.folded[end : word.start].strip():
                value, end = round(value * VALUES[word.text], 6), word.end
        numbers.append(Number(value, found.start(), end))
    return numbers


def _in_words(text: Passage) -> list[Number]:
    numbers, end = [], 0
    for word in text.words:
        number = _starting_at(text, word) if word.start >= end else None
        if number:
            numbers.append(number)
            end = number.end
    return numbers


def _starting_at(text: Passage, word: Word) -> Number | None:
    previous = "".join(found.text for found in text.before(word.start, 1))
    following = "".join(found.text for found in text.after(word.end, 1))
    if word.text in ("تلث", "ثلت") and _PLURAL.fullmatch(following):
        return _compound(text, word, 3)
    for form in forms(word.text):
        has_article = word.text.removesuffix(form).endswith(("ال", "لل"))
        if form in _DUALS:
            return Number(2, word.start, word.end, unit=_DUALS[form])
        if form in ORDINALS:
            teen = [found for found in text.after(word.end, 1) if VALUES.get(found.text) == 10]
            end = teen[0].end if teen else word.end
            tens = VALUES.get(following.removeprefix("وال"), 0) if following[:3] == "وال" else 0
            if tens in range(20, 100, 10):
                end = text.after(word.end, 1)[0].end
                return Number(ORDINALS[form] + tens, word.start, end, weak=True)
            return Number(ORDINALS[form] + 10 * len(teen), word.start, end, weak=True)
        if form in VALUES and has_article and VALUES[form] >= 2 and form not in ("احد", "اثنين"):
            return _compound(text, word, VALUES[form])._replace(weak=True)  # «الأيام العشرة»
        is_denial = word.text in ("لست", "ليست") and not _PLURAL.fullmatch(following)
        if form in VALUES and not has_article and not is_denial:
            if form in ("ثلث", "تلت") and _PLURAL.fullmatch(following) and following != "شهر":
                return _compound(text, word, 3)
            if (
                0 < VALUES[form] < 1
                and following not in _MEASURES
                and VALUES.get(following) not in _SCALES
            ):
                return None  # «نصف قطر», «نص الرسالة»
            if following in _PARTS:
                return Number(
                    VALUES[form] / _PARTS[following], word.start, text.after(word.end, 1)[0].end
                )
            number = _compound(text, word, VALUES[form])
            return number._replace(weak=form in ("احد", "احدي") and number.value == 1)
        counted_after = VALUES.get(following) == 1
        lasts = previous in _LASTING or (word.text == "ل" + form and not following.isdigit())
        if form in _ALONE and lasts and not has_article and not counted_after:
            return Number(1, word.start, word.end, unit=form, implied=True)
    return None


def _compound(text: Passage, first: Word, value: float) -> Number:
    """Read on through «ثلاثة آلاف وخمسمئة وخمسة وعشرون»."""
    total, group, last, end = 0.0, value, value, first.end
    joined = False
    for word in text.after(end, 16):
        if text.folded[end : word.start].strip(" -") and not joined:
            break
        if word.text in ("و", "and"):
            joined = True
            continue
        if word.text in ("فاصله", "point"):
            for after in text.after(word.end, 1):
                if after.text in VALUES:
                    decimals = _compound(text, after, VALUES[after.text])
                    whole = f"{int(total + group)}.{int(decimals.value)}"
                    return Number(float(whole), first.start, decimals.end)
        attached = word.text not in VALUES and word.text.startswith("و")
        part = VALUES.get(word.text[1:] if attached else word.text)
        joined = joined or attached
        if part is None:
            break
        if not joined and part in _SCALES:
            total, group = total + group * part, 0
        elif not joined and part == 100 and group < 10:
            group *= 100
        elif part < 1 and joined:
            group += part * (last if last in _SCALES else 1)
        elif last >= 1000 and part < last:
            total, group = total + group, part
        elif _adds_up(last, part, joined, word.text.isascii()):
            group += part
        else:
            break
        last, end, joined = part, word.end, False
    return Number(total + group, first.start, end)


def _adds_up(last: float, part: float, joined: bool, english: bool) -> bool:
    if last >= 100:
        return part < 100 and last < 1000
    if english:
        return last >= 20 and part < 10 and not joined
    return last < 10 and (part in range(20, 100, 10) if joined else part == 10)


def with_fraction(text: Passage, number: Number) -> Number:
    """«ساعتين ونصف», «ساعة إلا ربع». In «3 ساعات ونصف» the unit is left for its own reader."""
    if part := _FRACTION_NEXT.match(text.folded, number.end):
        number = number._replace(end=part.end())
    elif not number.unit:
        part = _FRACTION_PAST_UNIT.match(text.folded, number.end)
    share = VALUES[part[2]] * (1 if part[1] == "و" else -1) if part else 0
    return number._replace(value=number.value + share)


def _with_signs(text: Passage, number: Number) -> Number:
    value, start, end = with_fraction(text, number)[:3]
    if sign := _NEGATIVE.search(text.folded, max(start - 9, 0), start):
        value, start = -value, sign.start()
    elif _BELOW_ZERO.match(text.folded, end):
        value = -value
    percent = _PERCENT.match(text.folded, end)
    is_percent = bool(percent) or text.folded[start - 1 : start] == "%"
    end = percent.end() if percent else end
    return number._replace(value=tidy(value), start=start, end=end, percent=is_percent)
