def trim(messages: list, keep: int) -> list:
    starts = [i for i, one in enumerate(messages) if one["role"] == "user"]
    if len(starts) <= keep:
        return list(messages)
    return messages[: starts[0]] + messages[starts[-keep] :]


if __name__ == "__main__":
    roles = ["system", "user", "assistant", "user", "assistant", "tool", "assistant"]
    print(trim([{"role": role} for role in roles], 1))
