# message: مفروضة
from toolcall import SimulatedModel, run_loop, tool


@tool
def book_hotel(city: str, nights: int, people: int) -> str:
    """يحجز غرفة في فندق."""
    return f"المدينة: {city}، الليالي: {nights}، الأشخاص: {people}"
