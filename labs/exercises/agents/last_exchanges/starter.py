def trim(messages: list, keep: int) -> list:
    return messages[-keep:]


if __name__ == "__main__":
    roles = ["system", "user", "assistant", "user", "assistant", "tool", "assistant"]
    print(trim([{"role": role} for role in roles], 1))
