# message: في غير مكانها
from toolcall import SimulatedModel, run_loop, tool


@tool
def book_hotel(c: str, n: int, p: int) -> str:
    """يحجز غرفة في فندق.

    Args:
        c: المدينة.
        n: عدد صحيح.
        p: عدد صحيح.
    """
    return f"المدينة: {c}، الليالي: {n}، الأشخاص: {p}"
