from typing import Annotated

from langchain.tools import tool
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import Field


@tool
def reserve(hall: str, seats) -> str:
    """يحجز مقاعد في قاعة مطالعة.

    Args:
        hall: اسم القاعة.
        seats: عدد المقاعد.
    """
    return f"حُجزت المقاعد ({seats}) في قاعة {hall}"


print(convert_to_openai_tool(reserve))
