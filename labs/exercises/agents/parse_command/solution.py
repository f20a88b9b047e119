EDGES = " \t\r\n\u200e\u200f"


def parse(text: str) -> tuple[str, str] | None:
    text = text.strip(EDGES)
    if not text.startswith("/"):
        return None
    first, *rest = text.split(maxsplit=1)
    name = first[1:]
    if not name.isalpha():
        return None
    return name.lower(), "".join(rest)


if __name__ == "__main__":
    for text in ("/Help", "\u200f/plan\nجرد المخزن", "/home/salma", "مرحبًا"):
        print(parse(text))
