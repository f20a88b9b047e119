from toolcall import Tool, tool, validate
from toolcall.arguments import ArgumentsError, convert_digits, parse_arguments


def handle(name: str, payload: str, tools: dict[str, Tool]) -> dict:
    if name not in tools:
        return {"error": f"لا أداة باسم {name}. المتاح: {', '.join(tools)}"}
    try:
        arguments = parse_arguments(payload)
    except ArgumentsError as error:
        return {"error": error.message}
    schema = tools[name].parameters
    arguments, _ = convert_digits(schema, arguments)
    problems = validate(schema, arguments, strict=True)
    if problems:
        return {"error": "\n".join(problem.message for problem in problems)}
    return {"result": tools[name](**arguments)}


def should_stop(outcomes: list[dict], max_retries: int) -> bool:
    failures = 0
    for outcome in outcomes:
        failures = failures + 1 if "error" in outcome else 0
    return failures > max_retries


@tool
def extend_loan(title: str, days: int) -> str:
    """يمدد استعارة كتاب عددًا من الأيام."""
    return f"مُدّدت استعارة {title}. الأيام: {days}"


tools = {"extend_loan": extend_loan}
print(handle("extend_loan", '{"title": "الأيام", "days": "٧"}', tools))
print(handle("extend_loan", '{"title": 7, "days": "أسبوع"}', tools))
