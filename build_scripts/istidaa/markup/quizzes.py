"""The HTML of a quiz, of any kind."""

from random import Random

from istidaa.content.quizzes import Option, Quiz
from istidaa.markup.fragments import inline, prose

_LEGENDS = {
    "several": "سؤال: اختر كل ما يصح",
    "line": "سؤال: جد السطر المعيب",
    "order": "سؤال: رتّب الخطوات",
}


def quiz_fieldset(quiz: Quiz) -> str:
    asked = quiz.question
    if quiz.kind == "line":
        asked = asked.replace("~~~python\n", '~~~python linenums="1"\n', 1)
    options = _steps(quiz) if quiz.kind == "order" else _choices(quiz)
    return (
        f"<fieldset><legend>{_LEGENDS.get(quiz.kind, 'سؤال')}</legend>"
        f'<div data-part="question">{prose(asked)}</div>{options}</fieldset>'
    )


def _choices(quiz: Quiz) -> str:
    control = f'<input type="{"checkbox" if quiz.kind == "several" else "radio"}" name="{quiz.id}">'
    return "".join(
        f'<div data-part="option" data-correct="{str(option.correct).lower()}">'
        f"<label>{control}<span>{inline(option.text)}</span></label>{_why(option)}</div>"
        for option in quiz.options
    )


def _steps(quiz: Quiz) -> str:
    """Mixed the same way in every build, with no step left in its place."""
    places, random = list(range(len(quiz.options))), Random(quiz.id)
    while any(shown == place for shown, place in enumerate(places)):
        random.shuffle(places)
    steps = "".join(
        f'<div data-part="option" data-place="{place}" role="listitem"><div data-part="step">'
        f"<span>{inline(quiz.options[place].text)}</span></div>{_why(quiz.options[place])}</div>"
        for place in places
    )
    return f'<div data-part="steps" role="list">{steps}</div>'


def _why(option: Option) -> str:
    return f'<div data-part="why" hidden>{prose(option.why)}</div>'
