"""Turns arithmetic in words or symbols into an expression: «اثنان أس عشرة» is `2 ** 10`."""

import ast
import re

from toolcall.model.filling.lexicon.arithmetic import (
    OPERATION,
    OPERATORS,
    PART,
    REWRITES,
    TIGHT,
    VERBS,
    N,
)
from toolcall.model.filling.readers.numbers import ORDINALS, find_numbers
from toolcall.model.language.reading import Passage, forms, pattern

MOST_NUMBERS = 60  # in a sum that is said in words
_FUNCTIONS = "sqrt|abs|round|sin|cos|tan|log10|log|exp|min|max|pow|factorial|pi"
_RUN = re.compile(rf"(?:(?<![a-z])(?:{_FUNCTIONS})(?![a-z])|[\d.,()+*/%\s-]|{PART})+")
_COMPUTES = re.compile(rf"[\d)] ?[-+*/%]+ ?[\d(a-z-]|[a-z]\(|{PART}")
_TYPED = re.compile(r"[\d)] ?[-+*/×÷^]+ ?[\d(]|[a-z]\(")
_CODE = re.compile(r"(?<![\w.])[a-z_][\w.]*\(.*\)")
_SYMBOLS = str.maketrans({"×": "*", "÷": "/", "^": "**", "،": ",", "√": " جذر "})
_ANY_VERB = "|".join(VERBS.values())
_NEXT_STEP = pattern(
    rf"(?<!\w)(?:ثم|و?بعدين|و?بعدها|(?:and )?then|و?الكل)(?!\w)"
    rf"|(?<=[\d%)]),? (?:و|and )(?={_ANY_VERB})"
)
_RESULT = pattern(r"(?<!\w)(?:لل|و?ال)(?:ناتج|نتيجة|مجموع|حاصل)(?!\w)|the result")
_CARRIED = {
    symbol: pattern(
        rf"\W*و?(?:{verbs})[^\W\d]*(?: [^\W\d]+){{0,4}}? ب?({N})( ?%)?[^\d\ue000-\uf8ff]*"
    )
    for symbol, verbs in VERBS.items()
}
_INFIXES = [
    (
        pattern(
            rf"(?<=[\d)\ue000-\uf8ff])(?:\s*| [^\W\d]+ (?=زائد|ناقص|ضرب|تقسيم|مقسوم|مضروب))"
            rf"(?:{source})\s*(?=[\d(-]|sqrt|{PART})"
        ),
        f" {symbol} ",
    )
    for source, symbol in OPERATORS
]


def find_expressions(text: Passage, about: str) -> list[str]:
    """Each sum that is asked for, or none if any number or operation has no place in them.

    `about` describes the calculator, which may ask for `^` or lack `sqrt`.
    """
    code = _CODE.search(text.folded)
    if code and not re.match(rf"(?:{_FUNCTIONS})\(", code[0]):
        return [text.quote(*code.span())]
    sums = _Sums(has_sqrt="sqrt" in about or "sqrt" in text.folded)
    found = sums.read(_with_digits(text), is_typed=bool(_TYPED.search(text.folded)))
    wants_caret = "^" in about and "**" not in about
    return [one.replace("**", "^") if wants_caret else one for one in found]


def carry_on(request: str, earlier: float) -> str | None:
    """«ثم اضرب الناتج في 3», given the earlier result."""
    found = _Sums(has_sqrt=False).read(_with_digits(Passage(request)), earlier=str(earlier))
    return found[-1] if found else None


class _Sums:
    """Reads from the inside out. Each part that is read shrinks to one character of the line."""

    def __init__(self, *, has_sqrt: bool) -> None:
        self.has_sqrt = has_sqrt
        self.parts: dict[str, str] = {}

    def read(self, line: str, *, earlier: str = "", is_typed: bool = False) -> list[str]:
        found: list[str] = []
        for step in _NEXT_STEP.split(line):
            last = found[-1] if found else earlier
            if not (re.search(r"\d", step) or OPERATION.search(step)):
                continue
            carried = self._carried(step, last) if last else []
            sums = carried or self._step(step, is_typed=is_typed)
            if not sums:
                return []
            found[len(found) - bool(carried and found) :] = sums
        return found

    def _carried(self, step: str, last: str) -> list[str]:
        """A step that works on the last result."""
        result, step = self._part(last), self._rewritten(step, TIGHT)
        for symbol, expression in _CARRIED.items():
            is_reversed = symbol in "-/" and re.search(r"(?:ناتج|نتيجه) من|علي ال(?:نات|نتي)", step)
            if (found := expression.fullmatch(step)) and not is_reversed:
                share = f"{found[1]} / 100"
                value = f"* (1 {symbol} {share})" if symbol in "+-" else f"{symbol} ({share})"
                return self._step(f"{result} {value if found[2] else f'{symbol} {found[1]}'}")
        if _RESULT.search(step):
            return self._step(_RESULT.sub(result, step, count=1))
        return [] if self._step(step) else self._step(f"{result} {step.strip()}")

    def _step(self, line: str, *, is_typed: bool = False) -> list[str]:
        line = self._rewritten(line, REWRITES)
        for expression, symbol in _INFIXES:
            line = expression.sub(symbol, line)
        runs = [run for run in _RUN.findall(line) if _COMPUTES.search(run)]
        rest = _RUN.sub(lambda run: " 0 " * (run[0] in runs) or run[0], line)
        unused = [run for run in _RUN.findall(line) if run not in runs and re.search(r"\d", run)]
        if OPERATION.search(rest) or (unused and not is_typed):
            return []
        sums = [" ".join(run.split()).strip(" .,") for run in runs]
        written = [one if is_typed and one.isascii() else self._written(one) for one in sums]
        return written if all(written) else []

    def _rewritten(self, line: str, rules: list[tuple[re.Pattern[str], str]]) -> str:
        for _ in range(MOST_NUMBERS):
            matches = ((rule.search(line), template) for rule, template in rules)
            found, template = next((match for match in matches if match[0]), (None, ""))
            if not found:
                break
            part = self._part(self._applied(template, [one for one in found.groups() if one]))
            line = line[: found.start()] + part + line[found.end() :]
        return line

    def _applied(self, template: str, operands: list[str]) -> str:
        if "{" in template:
            spelled = template if self.has_sqrt else template.replace("sqrt({0})", "{0} ** 0.5")
            return spelled.format(*(f"({one})" for one in operands))
        listed = re.findall(N, operands[0])
        if template == "mean":
            return f"({' + '.join(listed)}) / {len(listed)}"
        return f" {template} ".join(listed)

    def _part(self, expression: str) -> str:
        key = chr(0xE000 + len(self.parts))
        self.parts[key] = f"({self._expanded(expression)})"
        return key

    def _expanded(self, line: str) -> str:
        return re.sub(PART, lambda key: self.parts[key[0]], line)

    def _written(self, line: str) -> str:
        """With no needless brackets. Empty if it is no expression, as two sums side by side."""
        source = re.sub(r"(?<![\d.])0+(?=\d)", "", self._expanded(line))
        try:
            tree = ast.parse(source, mode="eval")
            is_sum = not re.search(r"[\d)] ?\(", source) and not isinstance(tree.body, ast.Tuple)
            return ast.unparse(tree) if is_sum else ""
        except (SyntaxError, RecursionError, MemoryError):
            return ""


def _with_digits(text: Passage) -> str:
    pieces, at = [], 0
    for number in find_numbers(text):
        written = text.folded[number.start : number.end]
        is_power = text.folded.endswith(("قوه ", "اس "), 0, number.start)
        is_rank = not is_power and any(form in ORDINALS for form in forms(written))
        if re.fullmatch(r"[\d./%e+ *^()-]+", written) or number.implied or is_rank:
            continue
        particle = re.match("و(?!احد)|[لب]", written)
        lead = f"{particle[0]} " if particle else ""
        pieces += [text.folded[at : number.start], lead, str(number.value), "%" * number.percent]
        at = number.end
    line = re.sub(PART, " ", "".join(pieces) + text.folded[at:]).translate(_SYMBOLS)
    return re.sub(r"(?<=[\d ] و)(?=[^\W\d])(?=مربع|مكعب|جذر|نصف|ربع|ثلث|ضعف)", " ", line)
