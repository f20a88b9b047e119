import json
import unicodedata
from pathlib import Path

from crewai.tools import BaseTool
from pypdf import PdfReader

from labworld import guide
from toolcall.shapes.spelling import fold


def matches(query: str, line: str) -> bool:
    words, text = fold(query).split(), fold(line)
    return bool(words) and all(word in text for word in words)


def page_texts(path: Path) -> dict[int, str]:
    pages = enumerate(PdfReader(path).pages, start=1)
    return {n: unicodedata.normalize("NFKC", page.extract_text()) for n, page in pages}


class PdfSearch(BaseTool):
    name: str = "search_guide"
    description: str = "يبحث عن كلمات في دليل الأعضاء، ويذكر رقم الصفحة."
    path: Path

    def _run(self, query: str) -> str:
        found, unread = [], []
        for number, text in page_texts(self.path).items():
            if not text.strip():
                unread.append(number)
            for line in text.splitlines():
                if matches(query, line):
                    digits = any(letter.isdigit() for letter in line)
                    found.append({"page": number, "line": line, "check_numbers": digits})
        result = {"matches": found, "unread_pages": unread}
        return json.dumps(result, ensure_ascii=False)


search = PdfSearch(path=guide.PATH)
print(search.run(query="غرامة"))
print(search.run(query="العيد"))
