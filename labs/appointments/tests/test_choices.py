"""بوابة على اختيار الأدوات. تقيس هنا النموذج المحاكى، وفي README.md أمر النموذج الحقيقي."""

from pathlib import Path

from app import TOOLS

from toolcall.evaluate import evaluate

CASES = Path(__file__).parents[1] / "cases.json"


def test_the_model_chooses_the_right_tool():
    report = evaluate(CASES, tools=TOOLS)
    assert report.complete, str(report)
    assert report.percent >= 80, str(report)
