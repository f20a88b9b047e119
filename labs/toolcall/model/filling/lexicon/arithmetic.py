"""The ways to say arithmetic. `N` is a number, or a part of the sum that is already read."""

import re

from toolcall.model.language.reading import any_of, pattern

PART = "[\ue000-\uf8ff]"  # one private character stands for each part that is read
_SIGN = r"(?<![\d)\ue000-\uf8ff])(?<![\d)\ue000-\uf8ff] )-"  # a minus that follows no operand
N = rf"(?:{_SIGN})?(?<![\d.])\d[\d.]{{0,39}}(?![\d.])|{PART}"
_N = f"({N})"
_W = r"(?:,? [^\W\d]+){0,3}?"  # what is counted: «450 ريال على 6 أشخاص»
_LIST = (
    rf"(?: [^\W\d]+){{0,2}}?:? ((?:{N})(?:(?: [^\W\d]+)??(?:, ?(?:و ?)?| و ?| and | مع )(?:{N}))+)"
)
_OF = "(?: ل| للعدد| لل| العدد| of)? ?"
_LESS = "بعد (?:ال)?(?:خصم|تخفيض|حسم)|(?:و?عليها?|مع) (?:خصم|تخفيض)|بخصم|ناقص|minus"
_MORE = "(?:بعد|مع|و?عليها?) (?:إضافة )?(?:ال)?(?:ضريبة|زيادة|إكرامية|خدمة|ربح)|بزيادة|زائد|plus"
_SPENT = "و?(?:صرف|دفع|أنفق|خسر|أعطي|بع|أكل|سحب)(?:ت|نا)"
VERBS = {
    "*": "[اتن]ضرب|multiply",
    "/": "[اتن]?قسم|[اتن]?وزع|split|divide|share",
    "-": "[اتن]طرح|اخصم|ا?نقص|subtract",
    "+": "[اتن]جمع|أضف|ضيف|زد|زود|زيد|add",
}


def _rules(*rules: tuple[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(pattern(rf"(?<![^\W\d]){source}"), template) for source, template in rules]


# What binds to one number, and so is read first.
TIGHT = _rules(
    (rf"(?:ال)?جذر (?:ال)?تكعيبي{_OF}{_N}", "{0} ** (1 / 3)"),
    (rf"(?:(?:ال)?جذر(?: (?:ال)?تربيعي)?|square root){_OF}{_N}", "sqrt({0})"),
    (rf"(?:مربع{_OF}{_N}|{_N} (?:تربيع|squared))", "{0} ** 2"),
    (rf"(?:مكعب{_OF}{_N}|{_N} (?:تكعيب|cubed))", "{0} ** 3"),
    (rf"{_N} (?:أضعاف|أمثال) {_N}", "{0} * {1}"),
    (rf"(?:نصف?|half of) {_N}", "{0} / 2"),
    (rf"ربع {_N}", "{0} / 4"),
    (rf"(?:ثلث|تلت) {_N}", "{0} / 3"),
    (rf"ثلث(?:ا|ي|ين) {_N}", "{0} * 2 / 3"),
    (rf"(?:ضعف|double|twice) {_N}", "{0} * 2"),
    (rf"(0\.\d+) (?:من |of )?{_N}", "{1} * {0}"),
)
# In the order of reading. A template of one operator joins a whole list with it.
REWRITES = TIGHT + _rules(
    (rf"(?:اخصم|اطرح|ا?نقص|خصم) {_N} ?% من{_W} {_N}", "{1} * (1 - {0} / 100)"),
    (rf"(?:{VERBS['+']}){_W} {_N} ?% (?:إلى|على){_W} {_N}", "{1} * (1 + {0} / 100)"),
    (rf"{_N} ?%{_W} (?:من|على|of|on|ديال){_W} {_N}", "{1} * {0} / 100"),
    (rf"باقي قسمة {_N} على {_N}", "{0} % {1}"),
    (rf"نسبة {_N}{_W} (?:من|إلى){_W} {_N}", "{0} / {1} * 100"),
    (rf"(?:(?:ال)?مجموع|(?:حاصل |ناتج )?جمع|sum of){_LIST}", "+"),
    (rf"(?:(?:ال)?(?:متوسط|معدل)|average|mean){_LIST}", "mean"),
    (rf"(?:(?:حاصل|ناتج) ضرب|product of|{VERBS['*']}){_LIST}", "*"),
    (rf"(?:الفرق بين|difference between) {_N} (?:و|and) ?{_N}", "{0} - {1}"),
    (rf"(?:[اتن]جمع|add)(?:لي)?{_LIST}", "+"),
    (rf"(?:{VERBS['-']}|طرح)(?: ?لي)? {_N}{_W} (?:من|from) {_N}", "{1} - {0}"),
    (rf"(?:{VERBS['+']})(?: ?لي)? {_N}{_W} (?:إلى|على|ل|to) ?{_N}", "{1} + {0}"),
    (rf"(?:{VERBS['*']}|(?:حاصل|ناتج) ضرب)(?: ?لي)? {_N}{_W} (?:في|ب|by) ?{_N}", "{0} * {1}"),
    (
        rf"و?(?:{VERBS['/']}|تقسيم)\w*{_W} {_N}{_W} (?:على|بين|ع|among|between|by){_W} {_N}",
        "{0} / {1}",
    ),
    (
        rf"{_N}{_W} (?:ب ?|بسعر |سعر \w+ |كل \w+ ب ?){_N}(?={_W} (?:لل\w+|لكل|الواحدة?|each))",
        "{0} * {1}",
    ),
    (rf"{_N}{_W},? (?:و?سعر (?:ال\w+|كل \w+)|كل \w+ ب|الواحدة? ب) ?{_N}", "{0} * {1}"),
    (rf"{_N}{_W} (?:{_LESS}){_W} {_N} ?%", "{0} * (1 - {1} / 100)"),
    (rf"{_N}{_W} (?:{_MORE}){_W} {_N} ?%", "{0} * (1 + {1} / 100)"),
    (rf"{_N}{_W},? {_SPENT}{_W} {_N}(?=.{{0,80}}(?:بق[يا]|باقي|فاضل|فضل|ضل))", "{0} - {1}"),
)
OPERATORS = [
    (r"مرفوعة?ا? (?:إلى |لل)(?:ال)?(?:قوة|أس)|(?:لل|ال)?(?:أس|قوة)|to the power of", "**"),
    (r"مضروبة?ا? (?:في|ب)|ضرب|في|times|multiplied by|x", "*"),
    (r"مقسومة?ا? على|تقسيم|قسمة|على|divided by|over", "/"),
    (r"زائدا?|زيد|و ?زيد|plus", "+"),
    (r"ناقصا?|نقص|minus", "-"),
    (r"mod", "%"),
]
# Left over beside a sum, one of these means that the sum is not what was asked.
OPERATION = any_of(
    r"(?:ال)?(?:لوغاريتم|لوجاريتم|جذر|مربع|مكعب|تربيع|تكعيب|مضروب|عاملي|"
    r"جيب(?= [\d\ue000-\uf8ff])|جتا|جا|ظا|"
    r"مقلوب|مطلقة|متوسط|ضعف|نصف|ربع|ثلث|مشتقة|تكامل)|زائد|ناقص|أس|[اتن]ضرب\w*|[اتن]طرح\w*|"
    r"logarithm|factorial|root|plus|minus"
)
