from openai import LengthFinishReasonError, OpenAI
from pydantic import BaseModel, Field, ValidationError, field_validator

client = OpenAI()


class Loan(BaseModel):
    title: str = Field(description="عنوان الكتاب")
    days: int = Field(description="عدد الأيام")

    @field_validator("days")
    @classmethod
    def whole_weeks(cls, days: int) -> int:
        if days % 7:
            raise ValueError("الاستعارة بالأسابيع الكاملة")
        return days


def extract(text: str, limit: int) -> tuple:
    completion = client.chat.completions.parse(
        model="gpt-5.5",
        messages=[{"role": "user", "content": text}],
        response_format=Loan,
        max_completion_tokens=limit,
    )
    return "ok", completion.choices[0].message.parsed


if __name__ == "__main__":
    print(extract("أريد كتاب «الأيام» لمدة 7 أيام", 6))
