from toolcall import SimulatedModel, run_loop, tool


@tool
def book_hotel(c: str, n: int, p: int) -> str:
    """يحجز غرفة في فندق."""
    return f"المدينة: {c}، الليالي: {n}، الأشخاص: {p}"


request = "أبي فندق في جدة لـ 5 أشخاص مدة 7 ليال"
print(run_loop(SimulatedModel(), [book_hotel], request).answer)
