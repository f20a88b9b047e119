"""What a run found. Every figure is worked out from the attempts."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from toolcall.evaluate.noise import interval
from toolcall.evaluate.scoring import VERDICTS, WRONG, Attempt

SIMULATED = "simulated"
CAUTION = "هذه درجة النموذج المحاكى: تهديك في صياغة الأدوات، ولا تتنبأ بدرجة نموذج لغوي."


class Score(NamedTuple):
    right: int
    total: int

    @property
    def percent(self) -> float:
        return 100 * self.right / self.total if self.total else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return interval(self.right, self.total)

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"percent": round(self.percent, 1), "interval": [*self.interval]}

    def __str__(self) -> str:
        low, high = self.interval
        return f"{f'{self.right}/{self.total}':>11} {self.percent:6.1f}%  [{low:5.1f}, {high:5.1f}]"


@dataclass
class Result:
    """One case. It is right only if every attempt that got an answer is."""

    number: int
    key: str
    request: str
    kind: str
    attempts: list[Attempt] = field(default_factory=list)

    @property
    def answered(self) -> list[Attempt]:
        return [one for one in self.attempts if one.verdict != "failed"]

    @property
    def deciding(self) -> Attempt:
        """The first wrong attempt, or else a right one, or else a failed one."""
        wrong = [one for one in self.answered if one.verdict != "right"]
        return (wrong or self.answered or self.attempts or [Attempt("pending")])[0]

    @property
    def verdict(self) -> str:
        return self.deciding.verdict

    @property
    def reason(self) -> str:
        return self.deciding.reason

    @property
    def right(self) -> bool:
        return self.verdict == "right"

    @property
    def unstable(self) -> bool:
        return not self.right and any(one.verdict == "right" for one in self.attempts)

    def to_json(self) -> dict[str, Any]:
        named = {"number": self.number, "request": self.request, "kind": self.kind}
        return named | asdict(self.deciding) | {"unstable": self.unstable}

    def __str__(self) -> str:
        request = " ".join(self.request.split())
        return f"الحالة {self.number}: «{request[:80]}{'…' * (len(request) > 80)}»"


@dataclass
class Report:
    model: str
    results: list[Result]
    repeats: int = 1
    setup: str = ""  # A digest of the tools, the day and the system message.
    stopped: str | None = None  # Why it ended early.
    notes: list[str] = field(default_factory=list)

    @property
    def cases(self) -> int:
        return len(self.results)

    @property
    def scored(self) -> list[Result]:
        """A failed request is not a wrong answer, so its case is in no score."""
        return [result for result in self.results if result.answered]

    @property
    def score(self) -> Score:
        return _score(self.scored)

    @property
    def right(self) -> int:
        return self.score.right

    @property
    def percent(self) -> float:
        return self.score.percent

    @property
    def interval(self) -> tuple[float, float]:
        return self.score.interval

    @property
    def complete(self) -> bool:
        return all(len(result.answered) >= self.repeats for result in self.results)

    @property
    def by_kind(self) -> dict[str, Score]:
        groups = defaultdict(list)
        for result in self.scored:
            groups[result.kind].append(result)
        return {kind: _score(results) for kind, results in groups.items()}

    @property
    def misses(self) -> list[Result]:
        """Wrong calls first, then missed ones."""
        return [*self.wrong_calls, *self.missed_calls]

    @property
    def wrong_calls(self) -> list[Result]:
        return [result for result in self.results if result.verdict in WRONG]

    @property
    def missed_calls(self) -> list[Result]:
        return [result for result in self.results if result.verdict == "missed_call"]

    @property
    def failed(self) -> list[Result]:
        return [result for result in self.results if result.verdict == "failed"]

    @property
    def confusion(self) -> Counter[tuple[str | None, str | None]]:
        """Cases by the tool expected and the tool called. None is no call."""
        return Counter((one.deciding.expected, one.deciding.got) for one in self.scored)

    def to_json(self) -> dict[str, Any]:
        verdicts = Counter(result.verdict for result in self.results)
        attempts = [one.verdict for result in self.results for one in result.answered]
        return {
            "cases": self.cases,
            "right": self.right,
            "scored": self.score.total,
            "percent": round(self.percent, 1),
            "interval": [*self.interval],
            "wrong_calls": len(self.wrong_calls),
            "missed_calls": len(self.missed_calls),
            "failed": verdicts["failed"],
            "pending": verdicts["pending"],
            "unstable": sum(result.unstable for result in self.results),
            "attempts": {"right": attempts.count("right"), "total": len(attempts)},
            "complete": self.complete,
            **{name: getattr(self, name) for name in _STORED},
            "verdicts": {name: verdicts[name] for name in VERDICTS},
            "by_kind": {kind: score.to_json() for kind, score in self.by_kind.items()},
            "confusion": [
                {"expected": expected, "got": got, "count": count}
                for (expected, got), count in self.confusion.items()
            ],
            "misses": [result.to_json() for result in self.misses],
            "failures": [result.to_json() for result in self.failed],
            "results": [asdict(result) for result in self.results],
        }

    @classmethod
    def from_json(cls, data: Any) -> "Report":
        results = [
            Result(**one | {"attempts": [Attempt(**attempt) for attempt in one["attempts"]]})
            for one in data["results"]
        ]
        return cls(results=results, **{name: data[name] for name in _STORED if name in data})

    def __str__(self) -> str:
        from_model = CAUTION if self.model == SIMULATED else f"النموذج: {self.model}"
        parts = [[from_model, *self.notes], _scores(self), _counts(self), _confusions(self)]
        parts += [_listed(self.wrong_calls), _listed(self.missed_calls), _listed(self.failed)]
        return printable("\n\n".join("\n".join(lines) for lines in parts if lines))


_STORED = ("model", "repeats", "setup", "stopped", "notes")


def printable(text: str) -> str:
    """A request or a reply must not steer the terminal."""
    return "".join(one if one.isprintable() or one == "\n" else " " for one in text)


def _score(results: Sequence[Result]) -> Score:
    return Score(sum(result.right for result in results), len(results))


# Figures come first on each line, since Arabic text of any length would push them out of column.
def _scores(report: Report) -> list[str]:
    if not report.scored:
        return ["لم يصل أي جواب، فلا درجة."]
    kinds = [f"{score}  {kind}" for kind, score in report.by_kind.items()]
    return ["الصحيح، ونسبته، ومجال الثقة 95%:", *kinds, f"{report.score}  الكل"]


def _counts(report: Report) -> list[str]:
    lines = [f"استدعاءات خاطئة: {len(report.wrong_calls)}، وفائتة: {len(report.missed_calls)}"]
    if report.repeats > 1:
        unstable = sum(result.unstable for result in report.results)
        lines.append(f"المحاولات لكل حالة: {report.repeats}. حالات تصيب مرة وتخطئ مرة: {unstable}")
    if not report.complete:
        outside = report.cases - report.score.total
        lines.append(f"لم يكتمل القياس. حالات بلا جواب، وهي خارج الدرجة: {outside}")
    return [*lines, report.stopped] if report.stopped else lines


def _confusions(report: Report) -> list[str]:
    """The matrix's cells that are not empty: it has a row and a column for each tool."""
    cells = sorted(report.confusion.items(), key=lambda cell: (cell[0][0] or "", -cell[1]))
    lines = [f"{count:>6}  {wanted or '-'} -> {got or '-'}" for (wanted, got), count in cells]
    return ["مصفوفة الالتباس: العدد، فالأداة المتوقعة، فالمستدعاة:", *lines] if lines else []


def _listed(results: list[Result]) -> list[str]:
    return [f"{result}\n    {VERDICTS[result.verdict]}. {result.reason}" for result in results]
