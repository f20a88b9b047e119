from pathlib import Path

from crewai.tools import BaseTool

from labworld import files
from toolcall.shapes.spelling import fold


def matches(query: str, line: str) -> bool:
    words, text = fold(query).split(), fold(line)
    return bool(words) and all(word in text for word in words)


class FolderSearch(BaseTool):
    name: str = "search_documents"
    description: str = "يبحث عن كلمات في مستندات المكتبة."
    folder: Path
    limit: int = 5

    def _run(self, query: str) -> str:
        root = self.folder.resolve()
        found = []
        for path in sorted(root.glob("*.txt")):
            for line in path.read_text("utf-8").splitlines():
                if matches(query, line):
                    found.append(line)
        return "\n".join(found)


search = FolderSearch(folder=files.documents_folder())
print(search.run(query="السبت"))
print(search.run(query="مفتاح"))
