from typing import Literal

from openai import OpenAI, pydantic_function_tool
from pydantic import BaseModel

client = OpenAI()


class ReserveBook(BaseModel):
    """يحجز نسخًا من كتاب في أحد فروع المكتبة."""

    title: str
    branch: Literal["عمّان", "تونس", "مسقط"]
    copies: int


def read_reservations(request: str) -> list:
    completion = client.chat.completions.parse(
        model="gpt-5.5",
        messages=[{"role": "user", "content": request}],
        tools=[pydantic_function_tool(ReserveBook, name="reserve_book")],
    )
    calls = completion.choices[0].message.tool_calls or []
    return [call.function.parsed_arguments for call in calls]


if __name__ == "__main__":
    print(read_reservations("احجز 3 نسخ من كتاب «الأيام» في مسقط"))
