"""The HTML of labs and quizzes. It is readable as it stands; the widgets bring it to life."""

import json
from html import escape

from istidaa.content.blocks import Generated, Sample, Widget
from istidaa.content.exercises import Exercise, Stage
from istidaa.content.figures import Flow, Sequence
from istidaa.content.quizzes import Quiz
from istidaa.markup.bidi import output_html
from istidaa.markup.figures import render_flow, render_sequence
from istidaa.markup.fragments import data_attributes, highlighted, inline, prose
from istidaa.markup.generated import render_generated
from istidaa.markup.quizzes import quiz_fieldset


def render_block(
    block: Sample | Exercise | Quiz | Widget | Flow | Sequence | Generated,
    outputs: dict[str, str] | None = None,
) -> str:
    match block:
        case Sample():
            return _sample(block, (outputs or {}).get(block.id) or block.output)
        case Exercise():
            return _exercise(block)
        case Quiz():
            options = {"revision": block.revision, "kind": block.kind}
            return _root("quiz", block.id, quiz_fieldset(block), **options)
        case Widget():
            return _root(block.name, block.id, "", **block.options)
        case Flow():
            return render_flow(block)
        case Sequence():
            return render_sequence(block)
        case Generated():
            return render_generated(block.name)


def _root(widget: str, lab_id: str, inner: str, /, **options: str | None) -> str:
    attributes = data_attributes(widget=widget, lab=lab_id, state="idle", **options)
    # An assignment links straight to its exercises.
    anchor = f' id="{lab_id}"' if options.get("kind") == "exercise" else ""
    return f'<div class="is-{widget}" {attributes}{anchor}>{inner}</div>'


def _sample(sample: Sample, output: str | None) -> str:
    code = f'<div data-part="code">{highlighted(sample.code)}</div>'
    html = _root(
        "lab", sample.id, code, kind="sample", revision=sample.revision, raises=sample.raises
    )
    if not output:
        return html
    return (
        f'{html}<details class="is-expected" open data-pagefind-ignore>'
        '<summary>الناتج المتوقع</summary><pre class="is-code" tabindex="0">'
        f"{output_html(output)}</pre></details>"
    )


def _exercise(exercise: Exercise) -> str:
    files = {"starter": exercise.starter, "solution": exercise.solution, "check": exercise.check}
    data = escape(json.dumps(files, ensure_ascii=False), quote=False)
    title = f'<p class="is-lab__title">{inline(exercise.title)}</p>'
    solution = highlighted(exercise.solution) + prose(exercise.explanation)
    stages = "".join(_stage(*numbered) for numbered in enumerate(exercise.stages, start=1))
    parts = [
        f'<div data-part="task">{title}{prose(exercise.task)}{stages}</div>',
        f'<div data-part="code">{highlighted(exercise.starter)}</div>',
        *_hints(exercise),
        f'<template data-part="solution">{solution}</template>',
        # Not a script element: Material runs those again when it swaps a page in.
        f'<div data-part="data" hidden data-pagefind-ignore>{data}</div>',
    ]
    options = {"kind": "exercise", "title": exercise.title, "revision": exercise.revision}
    return _root("lab", exercise.id, "".join(parts), **options)


def _stage(number: int, stage: Stage) -> str:
    return (
        f'<section data-part="stage" {data_attributes(skill=stage.title)}>'
        f"<p><strong>المرحلة {number}: {inline(stage.title)}</strong></p>"
        f"{prose(stage.task)}</section>"
    )


def _hints(exercise: Exercise) -> list[str]:
    """Those of the whole task come under stage 0."""
    groups = [exercise.hints, *(stage.hints for stage in exercise.stages)]
    return [
        f'<template data-part="hint" data-stage="{number}">{prose(hint)}</template>'
        for number, hints in enumerate(groups)
        for hint in hints
    ]
