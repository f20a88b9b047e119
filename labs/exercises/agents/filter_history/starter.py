def for_handoff(messages: list[dict]) -> list[dict]:
    return [one for one in messages if one["role"] != "tool"]


if __name__ == "__main__":
    history: list[dict] = [
        {"role": "user", "content": "كم غرامتي؟"},
        {"role": "assistant", "content": "لحظة.", "tool_calls": [{"id": "call_1"}]},
        {"role": "tool", "tool_call_id": "call_1", "content": "رقم البطاقة المصرفية…"},
    ]
    print(for_handoff(history))
