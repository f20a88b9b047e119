def load(loaded: list[str], found: list[str], allowed: set[str], limit: int) -> list[str]:
    new = [name for name in found if name in allowed]
    old = [name for name in loaded if name not in new]
    return (old + new)[-limit:]


if __name__ == "__main__":
    mine = {"get_fine", "get_book", "print_card"}
    print(load(["get_fine", "get_book"], ["delete_fine", "get_fine", "print_card"], mine, 2))
