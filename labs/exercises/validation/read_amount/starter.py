import re

EASTERN = "٠١٢٣٤٥٦٧٨٩"
PERSIAN = "۰۱۲۳۴۵۶۷۸۹"
DECIMAL = "٫"
THOUSANDS = "٬"


def read_amount(text: str) -> float:
    return float(text)


for text in ("٤٢", "٢٥٫٥", "١٬٥٠٠", "nan"):
    try:
        print(read_amount(text))
    except ValueError as error:
        print("مرفوض:", error)
