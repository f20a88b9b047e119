"""Units of measure: which one a word or an argument names, and how one becomes another."""

import re
from functools import lru_cache

from toolcall.model.filling.readers.numbers import VALUES, Number, find_numbers, with_fraction
from toolcall.model.inputs.schemas import Field
from toolcall.model.language.reading import Passage, forms, pattern, split_words, word_set
from toolcall.model.language.text import fold

_DAY = 86400
# A unit's dimension, its size, its singulars, then its plurals and abbreviations.
_TABLE = {
    "millisecond": ("time", 0.001, "millisecond", "ms milliseconds millis"),
    "second": ("time", 1, "ثانية second", "ثوان ثواني seconds sec secs"),
    "minute": ("time", 60, "دقيقة دقيقا دكيكة دقيجة minute", "دقائق دكايك دقايج minutes min mins"),
    "hour": ("time", 3600, "ساعة hour", "ساعات سوايع hours hr hrs h"),
    "day": ("time", _DAY, "يوم نهار day", "أيام تيام يام days"),
    "night": ("time", _DAY, "ليلة night", "ليال ليالي nights"),
    "week": ("time", 7 * _DAY, "أسبوع سبوع سيمانة جمعة week", "أسابيع سيمانات weeks"),
    "month": ("time", 30 * _DAY, "شهر month", "أشهر شهور تشهر months"),
    "year": ("time", 365 * _DAY, "سنة عام year", "سنوات سنين أعوام years"),
    "millimeter": ("length", 0.001, "مليمتر millimeter", "ملم مم mm millimeters"),
    "centimeter": ("length", 0.01, "سنتيمتر سنتمتر سنتي سانتي", "سم cm centimeter centimeters"),
    "meter": ("length", 1, "متر ميترو meter metre", "أمتار m meters metres"),
    "kilometer": ("length", 1000, "كيلومتر kilometer", "كيلومترات كلم كم km kilometers kilometres"),
    "inch": ("length", 0.0254, "بوصة إنش inch", "بوصات inches"),
    "foot": ("length", 0.3048, "قدم foot", "أقدام ft feet"),
    "mile": ("length", 1609.344, "ميل mile", "أميال miles"),
    "milligram": ("mass", 0.001, "مليغرام مليجرام", "ملغ ملجم mg milligrams"),
    "gram": ("mass", 1, "غرام جرام gram", "غرامات جرامات غم جم g grams"),
    "kilogram": ("mass", 1000, "كيلو كيلوغرام كيلوجرام kilo", "كيلوات كغ كجم كغم kg kilograms"),
    "pound": ("mass", 453.59237, "رطل", "أرطال lb lbs"),
    "ton": ("mass", 10**6, "طن ton tonne", "أطنان tons tonnes"),
    "milliliter": ("volume", 1, "مليلتر", "مل ml milliliters"),
    "liter": ("volume", 1000, "لتر ليتر liter litre", "لترات liters litres"),
    "megabyte": ("data", 1, "ميغا ميجا ميغابايت ميجابايت", "mb megabytes"),
    "gigabyte": ("data", 1024, "غيغا جيجا قيقا جيغا غيغابايت جيجابايت", "gb gigabytes"),
}
_SINGULARS = {word: unit for unit, row in _TABLE.items() for word in word_set(row[2])}
_WORDS = _SINGULARS | {word: unit for unit, row in _TABLE.items() for word in word_set(row[3])}
_AMBIGUOUS = word_set("كم min m h g جمعة نهار عام قدم ميل مل ثانية second")
_THIS = word_set("هاد هاذ هذا هذه آخر هاي this last past")
_NOT_A_LENGTH = pattern(r"(?<!\w)(?:كم|كام|أي|نفس|ذات|شحال|what|which|per|في|بال) $")
_NAMED_UNIT = pattern(r"(?:(?<!\w)(?:بال|عدد ال|in |number of |how many )|\()(\w+)")


def unit_named(word: str) -> str:
    spellings = (one for form in forms(word) for one in (form, form.removesuffix("ا")))
    return next((_WORDS[one] for one in spellings if one in _WORDS), "")


def dimension(unit: str) -> str:
    return _TABLE[unit][0] if unit else ""


@lru_cache(maxsize=1024)
def _unit_in(name: str, description: str) -> str:
    words = split_words(name)
    if "per" in words:
        return ""
    named = [word for word in words if word not in _AMBIGUOUS or word == words[-1] != words[0]]
    told = [word for word in _NAMED_UNIT.findall(fold(description)) if word != "min"]
    loose = [word for word in split_words(description)[:3] if word not in _AMBIGUOUS]
    return next(filter(None, map(unit_named, [*reversed(named), *told, *loose])), "")


def unit_of_field(field: Field) -> str:
    return _unit_in(field.name, field.description)


def unit_of_number(number: Number, text: Passage) -> str:
    if number.unit or number.percent:
        return unit_named(number.unit) if number.unit else ""
    words = [word for word in text.after(number.end, 3) if word.text not in ("د", "ديال", "an")]
    if not words or text.folded[number.end : words[0].start].strip() not in ("", "د", "ديال", "an"):
        return ""
    if words[0].text == "كيلو" and words[1:] and words[1].text == "متر":
        return "kilometer"
    is_attached = words[0].text.startswith(("و", "بال", "فال", "لل"))
    return "" if is_attached else unit_named(words[0].text)


def convert(value: float, given: str, wanted: str) -> float | None:
    """None where the two measure different things."""
    if given == "kilogram" and dimension(wanted) == "length":
        given = "kilometer"  # «خمسة كيلو»
    if dimension(given) != dimension(wanted):
        return None
    if {given, wanted} == {"year", "month"}:
        return value * 12 if given == "year" else value / 12
    if wanted == "week" and given in ("month", "year"):
        return value * (4 if given == "month" else 52)
    return round(value * _TABLE[given][1] / _TABLE[wanted][1], 6)


def find_measures(text: Passage, wanted: set[str]) -> list[Number]:
    """The numbers, with «ساعة» as one hour and «ساعة وعشر دقائق» as one amount.

    `wanted` are the units that have an argument: two of them are never added together.
    """
    numbers = find_numbers(text)
    dimensions = set(map(dimension, wanted))
    bare = [n for n in _bare_units(text, numbers) if dimension(unit_named(n.unit)) in dimensions]
    merged: list[Number] = []
    for number in sorted([*numbers, *bare], key=lambda number: number.start):
        whole = _added(merged[-1], number, text, wanted) if merged else None
        merged[len(merged) - bool(whole) :] = [whole or number]
    return merged


def measure_end(number: Number, text: Passage) -> int:
    """Where a number ends, with its unit and any «ونصف» after that."""
    if number.unit or not unit_of_number(number, text):
        return number.end
    end = next(word.end for word in text.after(number.end, 3) if unit_named(word.text))
    return with_fraction(text, number._replace(end=end, unit="unit")).end


def _added(first: Number, second: Number, text: Passage, wanted: set[str]) -> Number | None:
    large, small = unit_of_number(first, text), unit_of_number(second, text)
    if not (large and small) or {large, small} <= wanted or dimension(large) != dimension(small):
        return None
    gap = text.folded[measure_end(first, text) : second.start].strip()
    is_joined = gap in ("و", "and", "الا") or (
        not gap and text.folded[second.start] in "و0123456789"
    )
    if not is_joined or _TABLE[large][1] <= _TABLE[small][1]:
        return None
    total = (convert(first.value, large, small) or 0) + second.value * (-1 if gap == "الا" else 1)
    word = _TABLE[small][2].split()[0]
    return Number(total, first.start, measure_end(second, text), unit=fold(word))


def _bare_units(text: Passage, numbers: list[Number]) -> list[Number]:
    found = []
    for word in text.words:
        before = "".join(one.text for one in text.before(word.start, 1))
        after = "".join(one.text for one in text.after(word.end, 1))
        is_this = before in _THIS or word.text.startswith("هال")
        noun = re.sub("^ه?ال" if is_this else "^[وبل](?=...)(?!يل|وص|تر)", "", word.text)
        noun = noun if noun in _SINGULARS else noun.removesuffix("ا")
        if noun not in _SINGULARS or not text.is_free(word.start, word.end):
            continue
        is_counted = any(number.start - 1 <= word.start <= number.end + 1 for number in numbers)
        is_counted &= word.text[0] != "و" or any(n.start == word.start for n in numbers)
        names_one = after.isdigit() or (after.startswith("ال") and after != "الا" and noun == "يوم")
        asks = _NOT_A_LENGTH.search(text.folded, max(word.start - 8, 0), word.start)
        one = with_fraction(text, Number(1, word.start, word.end, unit=noun, implied=True))
        is_unsure = (noun in _AMBIGUOUS and one.value == 1) or VALUES.get(after, 0) >= 1
        if not (is_counted or names_one or asks or is_unsure):
            found.append(one)
    return found
