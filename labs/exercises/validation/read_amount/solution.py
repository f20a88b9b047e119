import re

EASTERN = "٠١٢٣٤٥٦٧٨٩"
PERSIAN = "۰۱۲۳۴۵۶۷۸۹"
DECIMAL = "٫"
THOUSANDS = "٬"


def read_amount(text: str) -> float:
    table = str.maketrans(
        EASTERN + PERSIAN + DECIMAL,
        "0123456789" * 2 + ".",
        THOUSANDS + "\u200e\u200f",
    )
    plain = text.translate(table).strip()
    if not re.fullmatch(r"[0-9]+(\.[0-9]+)?", plain):
        raise ValueError(f"ليس مبلغًا: {text}")
    return float(plain)


for text in ("٤٢", "٢٥٫٥", "١٬٥٠٠", "nan"):
    try:
        print(read_amount(text))
    except ValueError as error:
        print("مرفوض:", error)
