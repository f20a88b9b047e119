from typing import Literal

from openai import OpenAI
from pydantic import BaseModel, Field

client = OpenAI()


class Loan(BaseModel):
    title: str = Field(description="عنوان الكتاب")
    branch: Literal["عمّان", "تونس", "مسقط"] | None
    days: int | None = Field(description="عدد الأيام")


def extract(text: str) -> Loan | None:
    completion = client.chat.completions.parse(
        model="gpt-5.5",
        messages=[{"role": "user", "content": text}],
        response_format=Loan,
    )
    return completion.choices[0].message.parsed


if __name__ == "__main__":
    print(extract("أريد كتاب «البخلاء»"))
