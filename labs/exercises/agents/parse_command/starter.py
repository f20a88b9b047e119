EDGES = " \t\r\n\u200e\u200f"


def parse(text: str) -> tuple[str, str] | None:
    if not text.startswith("/"):
        return None
    name, _, rest = text[1:].partition(" ")
    return name, rest


if __name__ == "__main__":
    for text in ("/Help", "\u200f/plan\nجرد المخزن", "/home/salma", "مرحبًا"):
        print(parse(text))
