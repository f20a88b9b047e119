import unicodedata
from pathlib import Path

from pypdf import PdfReader

from labworld import guide


def page_texts(path: Path) -> dict[int, str]:
    texts = {}
    for number, page in enumerate(PdfReader(path).pages, start=1):
        texts[number] = unicodedata.normalize("NFKC", page.extract_text())
    return texts


for number, text in page_texts(guide.PATH).items():
    print(number, "المخطوطات" in text)
