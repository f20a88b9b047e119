"""Takes a task out of the English instructions that CrewAI wraps around it."""

import re

_CONTEXT = re.compile(r"This is the context you're working with:|^(?:السياق|Context):", re.M)
# Everything from one of these on steers an LLM, and is not what the user asked.
_STEERING = re.compile(
    r"^(?:This is the expected criteria|Format your final answer according|Begin!|"
    r"Provide your complete response|Analyze the tool result|Now it's time you MUST)",
    re.M,
)


def unwrap(message: str) -> tuple[str, str]:
    """The request, and what an earlier task handed over."""
    request, *context = _CONTEXT.split(message, maxsplit=1)
    request, handed = (_STEERING.split(part)[0].strip() for part in (request, "".join(context)))
    return request.removeprefix("Current Task:").strip(), handed
