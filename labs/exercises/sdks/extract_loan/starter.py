from typing import Literal

from openai import OpenAI
from pydantic import BaseModel, Field

client = OpenAI()


class Loan(BaseModel):
    title: str = Field(description="عنوان الكتاب")
    branch: Literal["عمّان", "تونس", "مسقط"]
    days: int = Field(description="عدد الأيام")


def extract(text: str) -> Loan | None:
    completion = client.chat.completions.create(
        model="gpt-5.5",
        messages=[{"role": "user", "content": f"أجب بـ JSON فقط: {text}"}],
    )
    return completion.choices[0].message.content


if __name__ == "__main__":
    print(extract("أريد كتاب «البخلاء»"))
