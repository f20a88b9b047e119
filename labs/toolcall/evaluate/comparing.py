"""Two runs, case by case: what was fixed, what broke, and whether chance would explain it."""

from dataclasses import dataclass
from typing import Any

from toolcall.evaluate.noise import chance
from toolcall.evaluate.report import Report, Result, printable

SIGNIFICANT = 0.05


@dataclass
class Comparison:
    fixed: list[Result]
    broke: list[Result]
    shared: int  # Cases that both runs scored. A repeated case counts once.
    unshared: int
    same_repeats: bool = True

    @property
    def p_value(self) -> float:
        return chance(len(self.fixed), len(self.broke))

    @property
    def is_noise(self) -> bool:
        """True means that these cases cannot tell the runs apart, not that they are equal."""
        return self.p_value >= SIGNIFICANT

    @property
    def summary(self) -> str:
        if not self.shared:
            return "لا حالات مشتركة بين القياسين، فلا مقارنة."
        lines = [f"الحالات المشتركة: {self.shared}."]
        lines.append(f"صلح منها {len(self.fixed)}، وفسد {len(self.broke)}.")
        p_value = "`p < 0.001`" if self.p_value < 0.001 else f"`p = {self.p_value:.3f}`"
        if self.is_noise and (self.fixed or self.broke):
            lines.append(f"قد يكون الفرق ضجيجًا ({p_value})، فهذه الحالات لا تكفي للحكم.")
        elif not self.is_noise:
            change = "التحسّن" if len(self.fixed) > len(self.broke) else "التراجع"
            lines.append(f"{change} أكبر من أن تفسّره المصادفة ({p_value}).")
        if self.unshared:
            lines.append(f"حالات قيست في أحدهما فقط فلم تُقارن: {self.unshared}.")
        if not self.same_repeats:
            lines.append("عدد المحاولات مختلف، والقياس الأكثر محاولاتٍ أشدّ.")
        return " ".join(lines)

    def to_json(self) -> dict[str, Any]:
        return {
            "fixed": [result.to_json() for result in self.fixed],
            "broke": [result.to_json() for result in self.broke],
            "shared": self.shared,
            "unshared": self.unshared,
            "p_value": self.p_value,
            "is_noise": self.is_noise,
            "summary": self.summary,
        }

    def __str__(self) -> str:
        fixed = [f"صلحت {result}" for result in self.fixed]
        broke = [f"فسدت {result} {result.reason}" for result in self.broke]
        return printable("\n".join([self.summary, *fixed, *broke]))


def compare(before: Report, after: Report) -> Comparison:
    """Cases are paired by what they ask and expect, so their order does not matter."""
    old, new = ({result.key: result for result in run.scored} for run in (before, after))
    changed = [one for key, one in new.items() if key in old and old[key].right != one.right]
    return Comparison(
        fixed=[result for result in changed if result.right],
        broke=[result for result in changed if not result.right],
        shared=len(old.keys() & new.keys()),
        unshared=len(old.keys() ^ new.keys()),
        same_repeats=before.repeats == after.repeats,
    )
