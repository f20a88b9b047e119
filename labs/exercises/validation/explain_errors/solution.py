from pydantic import BaseModel, ValidationError


def explain(error: ValidationError) -> str:
    lines = []
    for fault in error.errors():
        path = ".".join(str(part) for part in fault["loc"])
        lines.append(f"{path}: {fault['msg']}")
    return "\n".join(lines)


class Book(BaseModel):
    title: str


class Loan(BaseModel):
    days: int
    books: list[Book]


try:
    Loan.model_validate({"books": [{"title": "الأيام"}, {}]})
except ValidationError as error:
    print(explain(error))
