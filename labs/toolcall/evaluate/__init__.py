"""Tests an agent's tools against a file of cases, the same in the page and in CI."""

from toolcall.evaluate.cases import Case, CaseFile
from toolcall.evaluate.comparing import Comparison, compare
from toolcall.evaluate.errors import CaseError
from toolcall.evaluate.files import load_cases, load_report
from toolcall.evaluate.noise import interval
from toolcall.evaluate.report import Report, Result, Score
from toolcall.evaluate.running import evaluate

__all__ = [
    "Case",
    "CaseError",
    "CaseFile",
    "Comparison",
    "Report",
    "Result",
    "Score",
    "compare",
    "evaluate",
    "interval",
    "load_cases",
    "load_report",
]
