"""What a page shows under a sample before Python has loaded."""

from pkgutil import resolve_name
from types import SimpleNamespace

import pytest
from markdown import markdown

from istidaa.content.blocks import Sample, parse_blocks
from istidaa.markup.bidi import output_html
from istidaa.steps.outputs import printed_by

HERE = SimpleNamespace(call=lambda target, **arguments: resolve_name(target)(**arguments))


def sample(code, options=""):
    blocks = parse_blocks(f"```python run a {options}\n{code}\n```", "page")
    return next(block for block in blocks if isinstance(block, Sample))


@pytest.mark.parametrize(
    ("code", "options", "shown"),
    [
        ("print('  أ')\nprint(2)", "", "  أ\n2"),
        ("print(1)\n{}['x']", "raises=KeyError", "1\nKeyError: 'x'"),
        ("print(1)\n{}['x']", "", ""),
        ("print(1)", "raises=KeyError", ""),
    ],
)
def test_only_a_run_that_ends_as_the_lesson_says_is_shown(code, options, shown):
    assert printed_by(sample(code, options), HERE) == shown


def test_the_run_replaces_a_written_output_and_stays_text():
    html = markdown(
        "```python run a\npass\n```\n\n```output\nwritten\n```",
        extensions=["istidaa.markup"],
        extension_configs={"istidaa.markup": {"outputs": {"a": "<img src=x>"}}},
    )
    assert "&lt;img src=x&gt;" in html
    assert "written" not in html


def test_an_arabic_line_reads_from_the_right_and_its_data_from_the_left():
    assert output_html("  يوم 2026-01-05 (غدًا): [1, '<'] فقط\nok") == (
        '  <bdi dir="rtl">يوم <bdi dir="ltr">2026-01-05</bdi> (غدًا): '
        "<bdi dir=\"ltr\">[1, '&lt;']</bdi> فقط</bdi>\nok"
    )
