import unicodedata
from pathlib import Path
from tempfile import TemporaryDirectory

from pypdf import PdfReader, PdfWriter

from labkit.checks import Words, Work
from labworld import guide


def reordered(place: str, order: list[int]) -> Path:
    """A PDF made of the guide's pages, counted from 1. The fourth is a picture."""
    writer = PdfWriter()
    for number in order:
        writer.add_page(PdfReader(guide.PATH).pages[number - 1])
    path = Path(place, f"{''.join(map(str, order))}.pdf")
    writer.write(path)
    return path


def check(work: Work) -> None:
    with TemporaryDirectory() as place:
        for order in ([1, 4, 3], [3, 2]):
            path = reordered(place, order)
            texts = work.call("page_texts", path)
            given = Words(f"ملف عدد صفحاته {len(order)}")
            message = "اجعل لكل صفحة مفتاحًا، بدءًا من 1، ولو كانت بلا نص."
            work.expect(sorted(texts), list(range(1, len(order) + 1)), message, given=given)
            for number, page in enumerate(PdfReader(path).pages, start=1):
                plain = unicodedata.normalize("NFKC", page.extract_text())
                message = "أعد أشكال العرض إلى حروفها، ولا تغيّر الإملاء."
                work.expect(texts[number].strip(), plain.strip(), message, given=given)
