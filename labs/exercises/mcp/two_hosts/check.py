from copy import deepcopy

from labkit.checks import Work


def check(work: Work) -> None:
    extras = {"title": "عنوان", "annotations": {"readOnlyHint": True}, work.word(): 1}
    cases: list[tuple[dict, str]] = [
        ({"description": work.word()}, "أعد الاسم والوصف، والمخطط كله في `input_schema`."),
        ({}, "إن غاب الوصف فضع مكانه نصًا فارغًا."),
        ({"description": work.word(), **extras}, "أعد المفاتيح الثلاثة فقط."),
    ]
    for more, rule in cases:
        field = work.word()
        schema = {"type": "object", "properties": {field: {"type": "string"}}, "required": [field]}
        tool = {"name": work.word(), "inputSchema": schema, **more}
        given = deepcopy(tool)
        outcome = work.attempt("for_anthropic", given)
        if outcome.error:
            raise work.failed(rule, given=tool) from outcome.error
        wanted = {"name": tool["name"], "description": more.get("description", "")}
        work.expect(outcome.value, wanted | {"input_schema": schema}, rule, given=tool)
        work.expect(given, tool, "لا تغيّر القاموس `tool`.", given=tool)
