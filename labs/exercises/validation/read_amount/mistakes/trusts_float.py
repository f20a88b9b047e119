# message: نصوصًا ليست مبالغ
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
    if not plain:
        raise ValueError(f"ليس مبلغًا: {text}")
    return float(plain)
