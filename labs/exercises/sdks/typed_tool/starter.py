from typing import Literal

from openai import OpenAI, pydantic_function_tool
from pydantic import BaseModel

client = OpenAI()


class ReserveBook(BaseModel):
    """يحجز نسخًا من كتاب في أحد فروع المكتبة."""

    title: str


def read_reservations(request: str) -> list:
    # أرسل الطلب ومعه الأداة، ثم اقرأ الاستدعاءات.
    return []


if __name__ == "__main__":
    print(read_reservations("احجز 3 نسخ من كتاب «الأيام» في مسقط"))
