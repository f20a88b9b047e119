# message: ضع رسالة المكتبة
from pydantic import BaseModel, ValidationError


def explain(error: ValidationError) -> str:
    lines = []
    for fault in error.errors():
        path = ".".join(str(part) for part in fault["loc"])
        lines.append(f"{path}: قيمة خاطئة")
    return "\n".join(lines)
