# message: اذكر مسار الحقل كاملًا
from pydantic import BaseModel, ValidationError


def explain(error: ValidationError) -> str:
    lines = []
    for fault in error.errors():
        path = fault["loc"][-1]
        lines.append(f"{path}: {fault['msg']}")
    return "\n".join(lines)
