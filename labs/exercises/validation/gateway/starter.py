from toolcall import Tool, tool, validate
from toolcall.arguments import ArgumentsError, convert_digits, parse_arguments


def handle(name: str, payload: str, tools: dict[str, Tool]) -> dict:
    return {"result": tools[name](**parse_arguments(payload))}


def should_stop(outcomes: list[dict], max_retries: int) -> bool:
    return False


@tool
def extend_loan(title: str, days: int) -> str:
    """يمدد استعارة كتاب عددًا من الأيام."""
    return f"مُدّدت استعارة {title}. الأيام: {days}"


tools = {"extend_loan": extend_loan}
print(handle("extend_loan", '{"title": "الأيام", "days": "٧"}', tools))
print(handle("extend_loan", '{"title": 7, "days": "أسبوع"}', tools))
