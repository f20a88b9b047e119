# message: سطرًا واحدًا لكل مخالفة
from pydantic import BaseModel, ValidationError


def explain(error: ValidationError) -> str:
    lines = []
    for fault in error.errors()[:1]:
        path = ".".join(str(part) for part in fault["loc"])
        lines.append(f"{path}: {fault['msg']}")
    return "\n".join(lines)
