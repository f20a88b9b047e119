"""Turns arithmetic in words or symbols into an expression: «اثنان أس عشرة» is `2 ** 10`."""

import re

from toolcall.model.filling.readers.numbers import find_numbers
from toolcall.model.language.reading import Passage, any_of, pattern

_N = r"(-?(?<![\d.])[\d.]{1,40}|\([^()]*\))"
_W = r"(?:,? [^\W\d]+){0,3}?"  # what is counted: «450 ريال على 6 أشخاص»
_LESS = "بعد (?:ال)?(?:خصم|تخفيض|حسم)|(?:و?عليها?|مع) (?:خصم|تخفيض)|بخصم|ناقص|minus"
_MORE = "(?:بعد|مع|و?عليها?) (?:إضافة )?(?:ال)?(?:ضريبة|زيادة|إكرامية|خدمة|ربح)|بزيادة|زائد|plus"
_SPLIT = "[اتن]?قسم|[اتن]?وزع|تقسيم|split|divide|share"
_REWRITES = [
    (rf"باقي قسمة {_N} على {_N}", "{0} mod {1}"),
    (rf"(?:ال)?جذر(?: ال)?(?: ?تربيعي)?(?: ل| للعدد| لل)? ?{_N}|square root of {_N}", "sqrt({0})"),
    (rf"مربع(?: العدد)? {_N}|{_N} (?:تربيع|squared)", "{0} ** 2"),
    (rf"مكعب(?: العدد)? {_N}|{_N} (?:تكعيب|cubed)", "{0} ** 3"),
    (rf"{_N}{_W} (?:{_LESS}){_W} {_N} ?%", "{0} * (1 - {1} / 100)"),
    (rf"{_N}{_W} (?:{_MORE}){_W} {_N} ?%", "{0} * (1 + {1} / 100)"),
    (rf"(?:اخصم|اطرح|نقص|انقص) {_N} ?% من{_W} {_N}", "{1} * (1 - {0} / 100)"),
    (rf"(?:أضف|ضيف|زد|زود|زيد){_W} {_N} ?% (?:إلى|على){_W} {_N}", "{1} * (1 + {0} / 100)"),
    (rf"{_N} ?%{_W} (?:من|على|of|on|ديال){_W} {_N}", "{1} * {0} / 100"),
    (rf"نسبة {_N}{_W} (?:من|إلى){_W} {_N}", "{0} / {1} * 100"),
    (rf"(?:{_SPLIT})\w*{_W} {_N}{_W} (?:على|بين|ع|among|between|by){_W} {_N}", "{0} / {1}"),
    (
        rf"{_N}{_W} (?:ب ?|بسعر |سعر \w+ |كل \w+ ب ?){_N}(?={_W} (?:لل\w+|لكل|الواحدة?|each))",
        "{0} * {1}",
    ),
    (rf"{_N}{_W},? (?:و?سعر (?:ال\w+|كل \w+)|كل \w+ ب|الواحدة? ب) ?{_N}", "{0} * {1}"),
    (rf"{_N} (?:أضعاف|أمثال) {_N}", "{0} * {1}"),
    (rf"(?:نصف?|half of) {_N}", "{0} / 2"),
    (rf"ربع {_N}", "{0} / 4"),
    (rf"(?:ثلث|تلت) {_N}", "{0} / 3"),
    (rf"ضعف {_N}", "{0} * 2"),
    (rf"(?:اطرح|طرح|subtract) {_N} (?:من|from) {_N}", "{1} - {0}"),
    (rf"(?:الفرق بين|difference between) {_N} (?:و|and) ?{_N}", "{0} - {1}"),
    (rf"(?:اضرب|ضرب|multiply|product of) {_N} (?:و|ب|by|and) ?{_N}", "{0} * {1}"),
    (rf"(?:أضف|add) {_N} (?:إلى|to) {_N}", "{1} + {0}"),
]
_OPERATORS = [
    (r"مرفوعة?ا? (?:إلى |لل)(?:ال)?(?:قوة|أس)|(?:لل|ال)?(?:أس|قوة)|to the power of", "**"),
    (r"مضروبة?ا? (?:في|ب)|ضرب|في|times|multiplied by|x", "*"),
    (r"مقسومة?ا? على|تقسيم|قسمة|على|divided by|over", "/"),
    (r"زائد|زيد|و ?زيد|plus", "+"),
    (r"ناقص|نقص|minus", "-"),
    (r"mod", "%"),
]
_SUM = any_of("اجمع|مجموع|جمع|sum|add")
_MEAN = any_of("متوسط|المتوسط|معدل|average|mean")
_FUNCTIONS = "sqrt|abs|round|sin|cos|tan|log10|log|exp|min|max|pow|factorial|pi"
_RUN = re.compile(rf"(?:(?<![a-z])(?:{_FUNCTIONS})(?![a-z])|[\d.,()+*/%\s-])+")
_CARRIED = [
    (any_of(r"اضرب\w*|multiply"), "*"),
    (any_of(r"اقسم\w*|divide"), "/"),
    (any_of(r"اطرح\w*|subtract"), "-"),
    (any_of(r"اجمع\w*|أضف|زد|add"), "+"),
]
_NUMERAL = re.compile(r"\d+(?:\.\d+)?")
_CODE = re.compile(r"(?<![\w.])[a-z_][\w.]*\(.*\)")


def find_expression(text: Passage, about: str) -> str | None:
    """`about` describes the calculator, which may ask for `^` or lack `sqrt`."""
    code = _CODE.search(text.folded)
    if code and not re.match(rf"(?:{_FUNCTIONS})\(", code[0]):
        return text.quote(*code.span())
    line = _with_digits(text).translate(str.maketrans({"×": "*", "÷": "/", "^": "**", "،": ","}))
    line = re.sub("√ ?", "جذر ", line)
    for source, template in _REWRITES:
        for found in reversed(list(pattern(source).finditer(line))):
            rewritten = template.format(*filter(None, found.groups()))
            line = f"{line[: found.start()]} {rewritten} {line[found.end() :]}"
    for source, symbol in _OPERATORS:
        between = pattern(
            rf"(?<=[\d)])(?:\s*| [^\W\d]+ (?=زائد|ناقص|ضرب|تقسيم|مقسوم|مضروب))"
            rf"(?:{source})\s*(?=[\d(-]|sqrt)"
        )
        line = between.sub(f" {symbol} ", line)
    runs = [" ".join(run.split()).strip(" .,") for run in _RUN.findall(line)]
    runs = [run for run in runs if re.search(r"[\d)] ?[-+*/%]+ ?[\d(a-z-]|[a-z]\(", run)]
    numbers = [str(number.value) for number in find_numbers(text) if not number.weak]
    if not runs:
        total = " + ".join(numbers)
        if len(numbers) > 1 and _MEAN.search(line):
            return f"({total}) / {len(numbers)}"
        return total if len(numbers) > 1 and _SUM.search(line) else None
    expression = max(runs, key=len)
    is_typed = re.search(r"\d ?[-+*/×÷^]+ ?[\d(]", text.folded)
    if (
        len(_NUMERAL.findall(expression)) < len(_NUMERAL.findall(line))
        and len(runs) == 1
        and not is_typed
    ):
        return None  # a number of the story has no place in the sum
    if "sqrt" not in about and "sqrt" not in text.folded:
        expression = re.sub(r"sqrt\(([^()]*)\)", r"(\1) ** 0.5", expression)
        expression = re.sub(r"\(([\d.]+)\)", r"\1", expression)
    return expression.replace("**", "^") if "^" in about and "**" not in about else expression


def carry_on(request: str, earlier: float) -> str | None:
    """«ثم اضرب الناتج في 3», given the earlier result."""
    text = Passage(request)
    numbers = find_numbers(text)
    symbols = [symbol for verb, symbol in _CARRIED if verb.search(text.folded)]
    if symbols and numbers:
        return f"{earlier} {symbols[0]} {numbers[-1].value}"
    stated = pattern(r"لل(?:ناتج|نتيجة)|ال(?:ناتج|نتيجة)|the result").sub(str(earlier), text.folded)
    return find_expression(Passage(stated), "")


def _with_digits(text: Passage) -> str:
    pieces, at = [], 0
    for number in find_numbers(text):
        written = text.folded[number.start : number.end]
        if re.fullmatch(r"[\d./%e+ *^()-]+", written) or number.implied:
            continue
        particle = re.match("و(?!احد)|[لب]", written)
        lead = f"{particle[0]} " if particle else ""
        pieces += [text.folded[at : number.start], lead, str(number.value), "%" * number.percent]
        at = number.end
    return "".join(pieces) + text.folded[at:]
