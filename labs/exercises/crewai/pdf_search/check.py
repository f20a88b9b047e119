import json
from pathlib import Path
from tempfile import TemporaryDirectory

from pypdf import PdfReader, PdfWriter

from labkit.checks import Work
from labworld import guide


def reordered(place: str, order: list[int]) -> Path:
    """A PDF made of the guide's pages, counted from 1. The fourth is a picture."""
    writer = PdfWriter()
    for number in order:
        writer.add_page(PdfReader(guide.PATH).pages[number - 1])
    path = Path(place, f"{''.join(map(str, order))}.pdf")
    writer.write(path)
    return path


def search(work: Work, path: Path, query: str) -> dict:
    text = work.call(work.call("PdfSearch", path=path).run, query=query)
    work.require(isinstance(text, str), "أعد نص JSON، بـ `json.dumps`.")
    result: dict = work.attempt(json.loads, text).value or {}
    shaped = set(result) == {"matches", "unread_pages"}
    work.require(shaped, "أعد دائمًا المفتاحين `matches` و`unread_pages`.", given=query, got=text)
    work.require("\\u06" not in text, "اكتب الحروف العربية كما هي.", given=query, got=text)
    return result


def check(work: Work) -> None:
    with TemporaryDirectory() as place:
        path = reordered(place, [4, 3, 4, 2])
        for query, pages, marks, word in (
            ("قاعة", [2, 2, 4], [False] * 3, "قاعة"),
            ("مدة", [4], [True], "14"),
            ("غرامة التاخير", [4], [True], "التأخير"),
            ("العيد", [], [], ""),
        ):
            result = search(work, path, query)
            found = result["matches"]
            message = "أعد كل سطر مطابق، مع رقم صفحته."
            work.expect([one.get("page") for one in found], pages, message, given=query)
            lines = [str(one.get("line")) for one in found]
            whole = all(word in line and "\n" not in line for line in lines)
            work.require(whole, "ضع في `line` السطر وحده، بإملائه.", given=query, got=lines)
            message = "اجعل `check_numbers` صحيحة للسطر الذي فيه رقم غربي أو مشرقي، وله وحده."
            work.expect([one.get("check_numbers") for one in found], marks, message, given=query)
            message = "اذكر كل صفحة لم يخرج منها نص، في كل نتيجة."
            work.expect(result["unread_pages"], [1, 3], message, given=query)
