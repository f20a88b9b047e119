# message: وصلت قيمة مخالفة
from typing import Annotated

from langchain.tools import tool
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import Field


@tool("reserve_seats")
def reserve(
    hall: Annotated[str, Field(description="اسم القاعة")],
    seats: Annotated[int, Field(description="عدد المقاعد")],
) -> str:
    """يحجز مقاعد في قاعة مطالعة."""
    return str(seats)
