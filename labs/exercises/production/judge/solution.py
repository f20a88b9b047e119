def judge(case: dict, calls: list) -> str:
    wanted = 0 if case["tool"] is None else 1
    if len(calls) > wanted:
        return "unwanted_call"
    if not calls:
        return "missed_call" if wanted else "right"
    if calls[0]["name"] != case["tool"]:
        return "wrong_tool"
    given = calls[0]["arguments"]
    for name, value in case.get("arguments", {}).items():
        if name not in given or given[name] != value:
            return "wrong_arguments"
    return "right"


if __name__ == "__main__":
    case = {"tool": "book_slot", "arguments": {"slot_id": "S11"}}
    print(judge(case, [{"name": "book_slot", "arguments": {"slot_id": "S1"}}]))
    print(judge(case, []))
    print(judge({"tool": None}, []))
