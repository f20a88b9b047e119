from pydantic import BaseModel, ValidationError


def explain(error: ValidationError) -> str:
    return error.errors()[0]["msg"]


class Book(BaseModel):
    title: str


class Loan(BaseModel):
    days: int
    books: list[Book]


try:
    Loan.model_validate({"books": [{"title": "الأيام"}, {}]})
except ValidationError as error:
    print(explain(error))
