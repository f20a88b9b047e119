from typing import Literal

from toolcall import tool


def lend_book(title, days, branch):
    return f"{title}: {days} يومًا من الفرع {branch}"


print(lend_book("المقدمة", 7, "main"))
# حين تصير أداة، اطبع lend_book.definition لترى ما يراه النموذج
