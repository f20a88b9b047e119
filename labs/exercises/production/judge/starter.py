def judge(case: dict, calls: list) -> str:
    if calls and calls[0]["name"] == case["tool"]:
        return "right"
    return "wrong_tool"


if __name__ == "__main__":
    case = {"tool": "book_slot", "arguments": {"slot_id": "S11"}}
    print(judge(case, [{"name": "book_slot", "arguments": {"slot_id": "S1"}}]))
    print(judge(case, []))
    print(judge({"tool": None}, []))
