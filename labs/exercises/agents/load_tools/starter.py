def load(loaded: list[str], found: list[str], allowed: set[str], limit: int) -> list[str]:
    return loaded + found


if __name__ == "__main__":
    mine = {"get_fine", "get_book", "print_card"}
    print(load(["get_fine", "get_book"], ["delete_fine", "get_fine", "print_card"], mine, 2))
